//! Reads the courses in `assets/courses`.

use std::sync::LazyLock;

use serde::Deserialize;
use toml::{Table, Value};

use super::Stage;
use super::combo::TOP_LEVEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Course {
    Endless,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    edition: u32,
    /// After the last stage the first comes round again.
    repeats: bool,
    every_stage: Table,
    stage: Vec<Table>,
}

/// A value that changes from stage to stage.
#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Curve {
    Fading {
        from: i64,
        halved_after: i64,
    },
    Growing {
        from: i64,
        step: Option<i64>,
        every: Option<i64>,
        most: Option<i64>,
    },
    /// The last of the list holds from then on.
    Listed {
        each: Vec<Value>,
        every: i64,
    },
}

static ENDLESS: LazyLock<CourseFile> =
    LazyLock::new(|| parse(include_str!("../../../assets/courses/endless.toml")));

fn parse(text: &str) -> CourseFile {
    toml::from_str(text).expect("a test reads every course")
}

impl Course {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Endless => "Arcade",
        }
    }

    pub(crate) fn edition(self) -> u32 {
        self.file().edition
    }

    /// The stage that comes after `passed` others, unless the course has ended.
    pub(super) fn stage(self, passed: u32) -> Option<Stage> {
        let file = self.file();
        let mut index = passed as usize;
        if file.repeats {
            index %= file.stage.len();
        }
        let mut row = file.every_stage.clone();
        row.extend(file.stage.get(index)?.clone());
        let stage = settled(Value::Table(row), passed.into()).try_into();
        Some(stage.expect("a test reads every course"))
    }

    fn file(self) -> &'static CourseFile {
        match self {
            Self::Endless => &ENDLESS,
        }
    }
}

/// Replaces each curve with its value after `passed` stages.
fn settled(value: Value, passed: i64) -> Value {
    let Value::Table(table) = value else {
        return value;
    };
    match table.clone().try_into() {
        Ok(Curve::Fading { from, halved_after }) => {
            (from * halved_after / (halved_after + passed)).into()
        }
        Ok(Curve::Growing {
            from,
            step,
            every,
            most,
        }) => {
            let grown = from + step.unwrap_or(1) * (passed / every.unwrap_or(1));
            grown.min(most.unwrap_or(grown)).into()
        }
        Ok(Curve::Listed { mut each, every }) => {
            each.swap_remove(((passed / every) as usize).min(each.len() - 1))
        }
        Err(_) => {
            let entries = table.into_iter();
            Value::Table(
                entries
                    .map(|(key, it)| (key, settled(it, passed)))
                    .collect(),
            )
        }
    }
}

/// Labels and values that explain the endless run's score at a glance.
pub(crate) fn scoring_card() -> Vec<(&'static str, String)> {
    let pay = Course::Endless.stage(0).expect("it never ends").pay;
    vec![
        ("SAFE DIG", pay.bbbv.to_string()),
        (
            "HARD DEDUCTION",
            format!("{}-{}", pay.insight, pay.deep_insight),
        ),
        ("STEADY PACE", format!("UP TO x{TOP_LEVEL}")),
        ("LUCKY GUESS", "NOTHING".into()),
        ("BONUS PUZZLE", format!("{} AND UP", pay.puzzle)),
        ("EXTRA LIFE AT", pay.extra_life.to_string()),
    ]
}
