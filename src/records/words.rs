//! How the game's values are spelled in stored files. A released spelling can never change.

use jiff::civil::Date;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::generate::{BoardSpec, Mines};
use crate::grid::Size;
use crate::play::{Course, Device, GameId, Mode, Pace, Unranked};
use crate::records::drills::Mistake;
use crate::rules::{FirstClick, QuestionMarks, Status};
use crate::solver::advice::pattern::Topic;
use crate::solver::{Grade, Judgement};

pub(super) trait Word: Sized {
    fn spell(&self) -> String;
    fn read(word: &str) -> Option<Self>;
}

/// A value that is stored as its word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spelled<T>(pub(super) T);

impl<T: Word> Serialize for Spelled<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.spell())
    }
}

impl<'de, T: Word> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = T::read(&String::deserialize(deserializer)?);
        value.map(Self).ok_or_else(|| Error::custom("unknown word"))
    }
}

/// The `match` in `spell` makes the compiler ask for the word of any new variant.
macro_rules! words {
    ($type:ty { $($variant:ident = $word:literal),+ $(,)? }) => {
        impl Word for $type {
            fn spell(&self) -> String {
                match self {
                    $(Self::$variant => $word.into(),)+
                }
            }

            fn read(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

words!(Device { Pad = "pad", Keys = "keys", Touch = "touch", Mouse = "mouse" });
words!(FirstClick { Opening = "opening", Safe = "safe", Unprotected = "unprotected" });
words!(Grade { Single = "single", Pair = "pair", Several = "several", Count = "count" });
words!(QuestionMarks { Protect = "protect", Open = "open", Off = "off" });
words!(Status { Playing = "unfinished", Won = "won", Lost = "lost" });
words!(Unranked { KnownBoard = "known-board", Helped = "helped", Recovered = "recovered", Continued = "continued" });
words!(Mode { Classic = "classic", Fair = "fair", NoGuess = "no-guess" });
words!(Pace { Arcade = "arcade", Relaxed = "relaxed", SecondLoop = "second-loop" });
words!(Mistake { ProvableMine = "provable-mine", NeedlessGuess = "needless-guess", LongStare = "long-stare" });
words!(Topic {
    Basic = "basic",
    OneOne = "1-1",
    OneTwo = "1-2",
    OneTwoOne = "1-2-1",
    OneTwoTwoOne = "1-2-2-1",
    Reduction = "reduction",
    Hole = "hole",
    Triangle = "triangle",
    OneThreeOne = "1-3-1",
    TwoTwoTwo = "2-2-2",
    Chain = "chain",
    Counting = "counting",
});

impl Word for Course {
    fn spell(&self) -> String {
        match *self {
            Self::Endless => "endless".into(),
            Self::Expedition { pace, milestones } => {
                format!("expedition/{}/{milestones}", pace.spell())
            }
            Self::Rehearsal { passed, is_harder } => {
                format!(
                    "stage/{}/{passed}",
                    if is_harder { "harder" } else { "plain" }
                )
            }
        }
    }

    fn read(word: &str) -> Option<Self> {
        match Vec::from_iter(word.split('/'))[..] {
            ["endless"] => Some(Self::Endless),
            ["expedition", pace, milestones] => Some(Self::Expedition {
                pace: Word::read(pace)?,
                milestones: milestones.parse().ok()?,
            }),
            ["stage", way @ ("plain" | "harder"), passed] => Some(Self::Rehearsal {
                passed: passed.parse().ok()?,
                is_harder: way == "harder",
            }),
            _ => None,
        }
    }
}

impl Word for Judgement {
    fn spell(&self) -> String {
        match self {
            Self::Proven { grade, needed } => {
                format!("{}{}", grade.spell(), if *needed { "-needed" } else { "" })
            }
            Self::ProvableMine => "provable-mine".into(),
            Self::NeedlessGuess => "needless-guess".into(),
            Self::ForcedGuess => "forced-guess".into(),
            Self::Unknown => "unknown".into(),
        }
    }

    fn read(word: &str) -> Option<Self> {
        use Judgement::*;
        let unproven = [ProvableMine, NeedlessGuess, ForcedGuess, Unknown];
        match Grade::read(word.trim_end_matches("-needed")) {
            Some(grade) => Some(Proven {
                grade,
                needed: word.ends_with("-needed"),
            }),
            None => unproven.into_iter().find(|it| it.spell() == word),
        }
    }
}

impl Word for GameId {
    fn spell(&self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        u64::from_str_radix(word, 16).ok().map(Self)
    }
}

impl Word for Date {
    fn spell(&self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        word.parse().ok()
    }
}

/// `30x16/99`, or `30x16/250000ppm` when each cell is rolled.
impl Word for BoardSpec {
    fn spell(&self) -> String {
        match self.mines() {
            Mines::Count(count) => format!("{}/{count}", self.size()),
            Mines::PerMillion(chance) => format!("{}/{chance}ppm", self.size()),
        }
    }

    fn read(word: &str) -> Option<Self> {
        let (size, mines) = word.split_once('/')?;
        let mines = match mines.strip_suffix("ppm") {
            Some(chance) => Mines::PerMillion(chance.parse().ok()?),
            None => Mines::Count(mines.parse().ok()?),
        };
        Self::new(Size::read(size)?, mines).ok()
    }
}

impl Word for Size {
    fn spell(&self) -> String {
        self.to_string()
    }

    fn read(word: &str) -> Option<Self> {
        let (width, height) = word.split_once('x')?;
        Self::new(width.parse().ok()?, height.parse().ok()?).ok()
    }
}
