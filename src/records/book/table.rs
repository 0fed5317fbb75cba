//! Which games compete with each other.

use std::collections::HashMap;
use std::fmt;

use crate::config::Difficulty;
use crate::generate::{BoardSpec, Recipe};
use crate::play::{Course, Device, Pace, Setup};
use crate::records::words::Word;
use crate::rules::FirstClick;
use crate::solver::Grade;

/// A score table, and a row of the statistics. It holds no name, so editing or renaming a
/// difficulty neither mixes nor loses scores.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Table {
    Classic(BoardId, FirstClick),
    Fair(BoardId, FirstClick),
    /// The first click always opens here.
    NoGuess(BoardId, Grade),
    Daily,
    ArcadePointer,
    ArcadeButtons,
    Expedition {
        pace: Pace,
        by_pointer: bool,
    },
}

/// All that tells one board's tables from another's. An outline is only a checksum here.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct BoardId {
    spec: BoardSpec,
    /// This is empty for a plain board, and otherwise like `+hex+wrap`.
    shape: String,
}

/// The difficulties by their boards, so that naming a table needs no search through them all.
pub(crate) struct TableTitles<'a>(HashMap<BoardId, Vec<&'a Difficulty>>);

impl<'a> TableTitles<'a> {
    pub(crate) fn new(difficulties: &'a [Difficulty]) -> Self {
        let mut by_board = HashMap::<_, Vec<_>>::new();
        for difficulty in difficulties {
            let board = BoardId::of(&difficulty.recipe);
            by_board.entry(board).or_default().push(difficulty);
        }
        Self(by_board)
    }
}

impl BoardId {
    pub(crate) fn of(recipe: &Recipe) -> Self {
        let id = recipe.to_string();
        Self {
            spec: recipe.bounds(),
            shape: id[id.find('+').unwrap_or(id.len())..].to_owned(),
        }
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A checksum means nothing to a player.
        let words = self.shape.split('+').skip(1);
        let mut words = words.map(|it| {
            if it.starts_with("outline") {
                "outline"
            } else {
                it
            }
        });
        write!(f, "{}", self.spec)?;
        words.try_for_each(|word| write!(f, " {}", word.replace('-', " ")))
    }
}

impl Word for BoardId {
    fn spell(&self) -> String {
        self.spec.spell() + &self.shape
    }

    fn read(word: &str) -> Option<Self> {
        let (spec, shape) = word.split_at(word.find('+').unwrap_or(word.len()));
        let board = Self {
            spec: Word::read(spec)?,
            shape: shape.to_owned(),
        };
        shape
            .chars()
            .all(|it| it.is_ascii_graphic())
            .then_some(board)
    }
}

impl Table {
    pub(crate) fn of(setup: &Setup, device: Device) -> Self {
        match setup {
            Setup::Classic(board) => Self::Classic(BoardId::of(&board.recipe), board.first_click),
            Setup::Fair(board) => Self::Fair(BoardId::of(&board.recipe), board.first_click),
            Setup::NoGuess(board, grade) => Self::NoGuess(BoardId::of(&board.recipe), *grade),
            Setup::Daily(_) => Self::Daily,
            Setup::Run(Course::Endless) if device.is_pointer() => Self::ArcadePointer,
            Setup::Run(Course::Endless) => Self::ArcadeButtons,
            Setup::Run(course) => Self::Expedition {
                pace: match *course {
                    Course::Expedition { pace, .. } => pace,
                    _ => Pace::Arcade,
                },
                by_pointer: device.is_pointer(),
            },
        }
    }

    pub(crate) fn board(&self) -> Option<&BoardId> {
        match self {
            Self::Classic(board, _) | Self::Fair(board, _) | Self::NoGuess(board, _) => Some(board),
            Self::Daily | Self::ArcadePointer | Self::ArcadeButtons | Self::Expedition { .. } => {
                None
            }
        }
    }

    pub(crate) fn is_arcade(&self) -> bool {
        matches!(
            self,
            Self::ArcadePointer | Self::ArcadeButtons | Self::Expedition { .. }
        )
    }

    /// Named after a difficulty with this board, if there still is one.
    pub(crate) fn title(&self, titles: &TableTitles) -> String {
        let name = |board: &BoardId, logic: Option<Grade>| {
            let alike = titles.0.get(board).into_iter().flatten();
            let closest = alike.min_by_key(|known| logic.is_some_and(|it| it != known.logic));
            closest.map_or_else(|| board.to_string(), |known| known.name.clone())
        };
        match self {
            Self::Classic(board, _) => name(board, None),
            Self::Fair(board, _) => format!("{} fair", name(board, None)),
            Self::NoGuess(board, grade) => format!("{} no-guess", name(board, Some(*grade))),
            Self::Daily => "Daily".into(),
            Self::ArcadePointer => "Arcade: mouse".into(),
            Self::ArcadeButtons => "Arcade: pad".into(),
            Self::Expedition { pace, by_pointer } => {
                format!(
                    "{}: {}",
                    pace.title(),
                    if *by_pointer { "mouse" } else { "pad/keys" }
                )
            }
        }
    }

    /// What sets it apart from another table with the same title.
    pub(crate) fn detail(&self) -> String {
        match self {
            Self::Classic(board, first) | Self::Fair(board, first) => match first {
                FirstClick::Opening => board.to_string(),
                FirstClick::Safe => format!("{board}, safe first click"),
                FirstClick::Unprotected => format!("{board}, unprotected start"),
            },
            Self::NoGuess(board, Grade::Count) => format!("{board}, any logic"),
            Self::NoGuess(board, grade) => format!("{board}, logic: {}", grade.name()),
            Self::Daily => "First attempts".into(),
            Self::ArcadePointer
            | Self::Expedition {
                by_pointer: true, ..
            } => "Mouse or touch".into(),
            Self::ArcadeButtons | Self::Expedition { .. } => "Pad or keys".into(),
        }
    }
}

/// The id in stored files and JSON output, such as `classic/30x16/99/opening`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spell())
    }
}

impl Word for Table {
    fn spell(&self) -> String {
        match self {
            Self::Classic(board, first) => format!("classic/{}/{}", board.spell(), first.spell()),
            Self::Fair(board, first) => format!("fair/{}/{}", board.spell(), first.spell()),
            Self::NoGuess(board, grade) => format!("no-guess/{}/{}", board.spell(), grade.spell()),
            Self::Daily => "daily".into(),
            Self::ArcadePointer => "arcade/pointer".into(),
            Self::ArcadeButtons => "arcade/buttons".into(),
            Self::Expedition { pace, by_pointer } => {
                let device = if *by_pointer { "pointer" } else { "buttons" };
                format!("expedition/{}/{device}", pace.spell())
            }
        }
    }

    fn read(word: &str) -> Option<Self> {
        let (mode, rest) = word.split_once('/').unwrap_or((word, ""));
        let (board, rule) = rest.rsplit_once('/').unwrap_or(("", rest));
        match (mode, board, rule) {
            ("classic", ..) => Some(Self::Classic(Word::read(board)?, Word::read(rule)?)),
            ("fair", ..) => Some(Self::Fair(Word::read(board)?, Word::read(rule)?)),
            ("no-guess", ..) => Some(Self::NoGuess(Word::read(board)?, Word::read(rule)?)),
            ("expedition", pace, "pointer" | "buttons") => Some(Self::Expedition {
                pace: Word::read(pace)?,
                by_pointer: rule == "pointer",
            }),
            ("daily", "", "") => Some(Self::Daily),
            ("arcade", "", "pointer") => Some(Self::ArcadePointer),
            ("arcade", "", "buttons") => Some(Self::ArcadeButtons),
            _ => None,
        }
    }
}
