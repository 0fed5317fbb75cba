//! Values in a course file that change from stage to stage.

use std::num::NonZero;

use serde::Deserialize;
use toml::Value;

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Curve {
    Fading {
        from: i32,
        halved_after: NonZero<u16>,
    },
    Growing {
        from: i32,
        step: Option<i32>,
        every: Option<NonZero<u16>>,
        most: Option<i64>,
    },
    /// The last of the list holds from then on.
    Listed {
        each: Vec<Value>,
        every: NonZero<u16>,
    },
}

/// Replaces each curve with its value after `passed` stages.
pub(super) fn evaluated(value: Value, passed: u32) -> Value {
    let Value::Table(table) = value else {
        return value;
    };
    let steps = |every: NonZero<u16>| passed / u32::from(every.get());
    match table.clone().try_into() {
        Ok(Curve::Fading { from, halved_after }) => {
            let half = i64::from(halved_after.get());
            (i64::from(from) * half / (half + i64::from(passed))).into()
        }
        Ok(Curve::Growing {
            from,
            step,
            every,
            most,
        }) => {
            let growth = i64::from(step.unwrap_or(1)) * i64::from(every.map_or(passed, steps));
            let grown = i64::from(from) + growth;
            grown.min(most.unwrap_or(grown)).into()
        }
        Ok(Curve::Listed { mut each, every }) if !each.is_empty() => {
            each.swap_remove((steps(every) as usize).min(each.len() - 1))
        }
        _ => {
            let entries = table.into_iter();
            Value::Table(
                entries
                    .map(|(key, it)| (key, evaluated(it, passed)))
                    .collect(),
            )
        }
    }
}

/// Scales each number with this key, at any depth.
pub(super) fn scale(value: &mut Value, key: &str, percent: i64) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| scale(it, key, percent)),
        Value::Table(table) => {
            for (name, item) in table.iter_mut() {
                match item {
                    Value::Integer(number) if name == key => {
                        *number = number.saturating_mul(percent) / 100;
                    }
                    _ => scale(item, key, percent),
                }
            }
        }
        _ => {}
    }
}
