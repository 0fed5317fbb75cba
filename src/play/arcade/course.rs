//! Reads the courses in `assets/courses`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Deserialize;
use toml::{Table, Value};

use super::Stage;
use super::combo::TOP_LEVEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Course {
    Endless,
    /// The player has reached so many `milestones`, which unlock gear.
    Expedition {
        pace: Pace,
        milestones: u8,
    },
    /// One stage of the Expedition is played alone, after so many others.
    SingleStage {
        passed: u8,
        is_harder: bool,
    },
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pace {
    Arcade,
    Relaxed,
    SecondLoop,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    edition: u32,
    /// After the last stage the first comes round again.
    repeats: bool,
    #[serde(default)]
    grades: Vec<u64>,
    every_stage: Table,
    #[serde(default)]
    pace: BTreeMap<Pace, PaceChanges>,
    stage: Vec<Table>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PaceChanges {
    set: Table,
    percent: BTreeMap<String, i64>,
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

static EXPEDITION: LazyLock<CourseFile> =
    LazyLock::new(|| parse(include_str!("../../../assets/courses/expedition.toml")));

fn parse(text: &str) -> CourseFile {
    toml::from_str(text).expect("a test reads every course")
}

/// The spelling in stored files.
impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Endless => f.write_str("endless"),
            Self::Expedition { pace, milestones } => write!(f, "expedition/{pace}/{milestones}"),
            Self::SingleStage { passed, is_harder } => {
                let way = if is_harder { "harder" } else { "plain" };
                write!(f, "stage/{way}/{passed}")
            }
        }
    }
}

impl FromStr for Course {
    type Err = Box<dyn Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Vec::from_iter(text.split('/'))[..] {
            ["endless"] => Ok(Self::Endless),
            ["expedition", pace, milestones] => Ok(Self::Expedition {
                pace: pace.parse()?,
                milestones: milestones.parse()?,
            }),
            ["stage", way @ ("plain" | "harder"), passed] => Ok(Self::SingleStage {
                passed: passed.parse()?,
                is_harder: way == "harder",
            }),
            _ => Err("unknown course".into()),
        }
    }
}

impl Course {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Endless => "Arcade",
            Self::Expedition { pace, .. } => pace.title(),
            Self::SingleStage { .. } => "Stage",
        }
    }

    pub(crate) fn edition(self) -> u32 {
        self.file().edition
    }

    /// The place of the stage that comes after `passed` others, such as `3-4` or `ST 7`.
    pub(crate) fn label(self, passed: u32) -> String {
        let place = expedition_label(passed as usize).filter(|_| self != Self::Endless);
        place.unwrap_or_else(|| format!("ST {}", passed + 1))
    }

    /// Whether it ends in a report with a grade, rather than in a result over the board.
    pub(crate) fn has_a_report(self) -> bool {
        !self.file().grades.is_empty()
    }

    /// How many stages come before the one that the course starts on.
    pub(super) fn start(self) -> u32 {
        match self {
            Self::SingleStage { passed, .. } => passed.into(),
            Self::Endless | Self::Expedition { .. } => 0,
        }
    }

    /// The stage that comes after `passed` others, unless the course has ended.
    pub(super) fn stage(self, passed: u32) -> Option<Stage> {
        match self {
            Self::Endless => ENDLESS.stage(passed, Pace::Arcade),
            Self::Expedition { pace, .. } => EXPEDITION.stage(passed, pace),
            Self::SingleStage { is_harder, .. } => {
                let stage = expedition_stages().get(passed as usize)?;
                Some(Stage {
                    shows_map: false,
                    gives_gear: false,
                    is_last: true,
                    harder: None,
                    ..stage.way(is_harder).clone()
                })
            }
        }
    }

    /// The letter that a score earns, and the points that the next one needs.
    pub(crate) fn grade(self, points: u64) -> (char, Option<u64>) {
        let grades = &self.file().grades;
        let earned = grades.partition_point(|&needed| needed <= points);
        (
            ['D', 'C', 'B', 'A', 'S'][earned],
            grades.get(earned).copied(),
        )
    }

    fn file(self) -> &'static CourseFile {
        match self {
            Self::Endless => &ENDLESS,
            Self::Expedition { .. } | Self::SingleStage { .. } => &EXPEDITION,
        }
    }
}

impl Pace {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Arcade => "Expedition",
            Self::Relaxed => "Relaxed",
            Self::SecondLoop => "Second loop",
        }
    }
}

/// Every stage of the Expedition in order, for maps and menus.
pub(crate) fn expedition_stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        (0..)
            .map_while(|it| EXPEDITION.stage(it, Pace::Arcade))
            .collect()
    });
    &STAGES
}

/// A stage's world and its place there, such as `3-4`.
pub(crate) fn expedition_label(passed: usize) -> Option<String> {
    let stages = expedition_stages();
    let world = stages.get(passed)?.world;
    let earlier = stages[..passed].iter().filter(|it| it.world == world);
    Some(format!("{}-{}", world + 1, earlier.count() + 1))
}

impl CourseFile {
    fn stage(&self, passed: u32, pace: Pace) -> Option<Stage> {
        let (mut index, count) = (passed as usize, self.stage.len());
        if self.repeats {
            index %= count;
        }
        let mut row = self.every_stage.clone();
        row.extend(self.stage.get(index)?.clone());
        row.insert(
            "is_last".into(),
            (!self.repeats && index + 1 == count).into(),
        );
        let harder = row
            .remove("harder")
            .and_then(|it| it.try_into::<Table>().ok());
        let mut stage = self.stage_of(row.clone(), passed, pace);
        stage.harder = harder.map(|changes| {
            row.extend(changes);
            Box::new(self.stage_of(row, passed, pace))
        });
        Some(stage)
    }

    fn stage_of(&self, row: Table, passed: u32, pace: Pace) -> Stage {
        let mut row = settled(Value::Table(row), passed.into());
        if let (Some(changes), Some(row)) = (self.pace.get(&pace), row.as_table_mut()) {
            row.extend(changes.set.clone());
            for (key, percent) in &changes.percent {
                if let Some(Value::Integer(number)) = row.get_mut(key) {
                    *number = *number * percent / 100;
                }
            }
        }
        row.try_into().expect("a test reads every course")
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

/// Labels and values that explain the Expedition's score at a glance.
pub(crate) fn scoring_card() -> Vec<(&'static str, String)> {
    let pay = expedition_stages()[0].pay;
    vec![
        ("PROVEN DIG", pay.bbbv.to_string()),
        ("MINE DEFUSED", pay.for_defusal(1).to_string()),
        ("DOUBLE", pay.for_defusal(2).to_string()),
        ("TRIPLE", pay.for_defusal(3).to_string()),
        (
            "HARD DEDUCTION",
            format!("{}-{}", pay.insight, pay.deep_insight),
        ),
        ("STEADY PACE", format!("UP TO x{TOP_LEVEL}")),
        ("LUCKY GUESS", "NOTHING".into()),
        ("EXTRA LIFE AT", pay.extra_life.to_string()),
    ]
}
