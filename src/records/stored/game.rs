//! The game file. A save is a replay with one more line.

use serde::{Deserialize, Serialize};

use super::frame::{Kind, Unreadable, json};
use super::layout::StoredLayout;
use super::step::StoredStep;
use crate::config::clean_name;
use crate::generate::{BoardSpec, Mines};
use crate::grid::Pos;
use crate::play::{
    Fact, GameId, Input, Layout, Millis, NamedBoard, Recording, Setup, Stage, Step, Unranked,
};
use crate::records::words::{Spelled, Word};
use crate::records::{FormatError, Save};
use crate::rules::{FirstClick, QuestionMarks, Rules};
use crate::solver::Judgement;

const KIND: Kind = Kind {
    name: "game",
    latest: 2,
};

/// About 35 years, which leaves room for any arithmetic on a time.
pub(in crate::records) const LONGEST_GAME: Millis = 1 << 40;
/// Every dig of a run may be judged by the solver, so this bounds the work that a file can ask for.
const MOST_STAGE_BOARDS: usize = 1000;
const STEPS_PER_LINE: usize = 50;
/// The file says that a game is practice by starting it with this.
const PRACTICE: Step = Step {
    at: 0,
    input: Input::Unrank(Unranked::KnownBoard),
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NumberedSave {
    /// Higher for a later save. A Pi's clock could not tell.
    pub(crate) sequence: u64,
    pub(crate) save: Save,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Save(SaveLine),
    Game(GameLine),
    Layout(StoredLayout),
    Stage(Box<Stage>),
    Judged(Spelled<Judgement>),
    Cells(Vec<(u16, u16)>),
    Steps(Vec<StoredStep>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveLine {
    sequence: u64,
    clean: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameLine {
    id: Spelled<GameId>,
    mode: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Spelled<BoardSpec>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_click: Option<Spelled<FirstClick>>,
    question_marks: Spelled<QuestionMarks>,
    limit_flags: bool,
    click_chords: bool,
    seed: u64,
    length_ms: Millis,
}

pub(crate) fn write_replay(recording: &Recording) -> Vec<u8> {
    KIND.write(version(recording), lines(recording))
}

pub(crate) fn write_save(numbered: &NumberedSave) -> Vec<u8> {
    let line = Entry::Save(SaveLine {
        sequence: numbered.sequence,
        clean: numbered.save.clean,
    });
    let recording = &numbered.save.recording;
    KIND.write(
        version(recording),
        [json(&line)].into_iter().chain(lines(recording)),
    )
}

/// Takes a save too.
pub(crate) fn read_replay(bytes: &[u8]) -> Result<Recording, Unreadable> {
    Ok(read(bytes)?.0)
}

pub(crate) fn read_save(bytes: &[u8]) -> Result<NumberedSave, Unreadable> {
    let (recording, line) = read(bytes)?;
    let SaveLine { sequence, clean } = line.ok_or(FormatError::new("it is not a save"))?;
    let save = Save { recording, clean };
    Ok(NumberedSave { sequence, save })
}

/// The lowest version that holds the game.
fn version(recording: &Recording) -> u64 {
    if recording.setup.is_one_board() { 1 } else { 2 }
}

fn lines(recording: &Recording) -> impl Iterator<Item = String> {
    let facts = recording.facts.iter().map(|fact| match fact {
        Fact::Board(layout) => Entry::Layout(StoredLayout::of(layout)),
        Fact::Stage(stage) => Entry::Stage(stage.clone()),
        Fact::Judgement(judgement) => Entry::Judged(Spelled(*judgement)),
        Fact::Cells(cells) => Entry::Cells(cells.iter().map(|pos| (pos.x, pos.y)).collect()),
    });
    let practice = recording.is_practice.then_some(&[PRACTICE][..]);
    let steps = practice
        .into_iter()
        .chain(recording.steps.chunks(STEPS_PER_LINE));
    let steps = steps.map(|chunk| Entry::Steps(chunk.iter().map(StoredStep::of).collect()));
    let entries = [Entry::Game(GameLine::of(recording))].into_iter();
    entries.chain(facts).chain(steps).map(|entry| json(&entry))
}

/// A game with a piece missing would be another game, so any damage or unknown line fails.
fn read(bytes: &[u8]) -> Result<(Recording, Option<SaveLine>), Unreadable> {
    let contents = KIND.read(bytes)?;
    if let Some(damage) = contents.damage {
        return Err(damage.into());
    }
    if !contents.unknown.lines.is_empty() {
        return Err(Unreadable::Newer);
    }
    let game = contents.entries.iter().find_map(|entry| match entry {
        Entry::Game(game) => Some(game),
        _ => None,
    });
    let game = game.ok_or(FormatError::new("it describes no game"))?;
    let mut recording = game.recording().ok_or(Unreadable::Newer)?;
    let mut save = None;
    for entry in contents.entries {
        match entry {
            Entry::Save(line) => save = Some(line),
            Entry::Game(_) => {}
            Entry::Layout(stored) => {
                let layout = checked_layout(&recording, &stored)?;
                recording.facts.push(Fact::Board(layout));
            }
            Entry::Stage(stage) => recording.facts.push(Fact::Stage(stage)),
            Entry::Judged(judgement) => recording.facts.push(Fact::Judgement(judgement.0)),
            Entry::Cells(cells) => {
                let cells = cells.into_iter().map(|(x, y)| Pos::new(x, y));
                recording.facts.push(Fact::Cells(cells.collect()));
            }
            Entry::Steps(steps) => recording
                .steps
                .extend(steps.into_iter().map(StoredStep::step)),
        }
    }
    let times = recording.steps.iter().map(|step| step.at);
    if !times.chain([recording.length, LONGEST_GAME]).is_sorted() {
        return Err(FormatError::new("its times are out of order or too large").into());
    }
    if recording.setup.board().is_none() && recording.layouts().next().is_none() {
        return Err(FormatError::new("it has no board").into());
    }
    recording.is_practice = recording.steps.contains(&PRACTICE);
    recording.steps.retain(|step| *step != PRACTICE);
    Ok((recording, save))
}

fn checked_layout(game: &Recording, stored: &StoredLayout) -> Result<Layout, FormatError> {
    let unfit = || FormatError::new("its boards do not suit its game");
    let spec = game.setup.spec();
    let boards = game.layouts().count();
    // Sizes come first, since a few bytes can ask for a million cells.
    let fits = match spec {
        Some(spec) => boards == 0 && stored.size() == spec.size(),
        None => boards < MOST_STAGE_BOARDS && stored.size().cells() <= Stage::MOST_CELLS,
    };
    let layout = fits.then(|| stored.layout()).ok_or_else(unfit)??;
    match spec.map(BoardSpec::mines) {
        Some(Mines::Count(count)) if layout.field.mine_count() != count => Err(unfit()),
        _ => Ok(layout),
    }
}

impl GameLine {
    fn of(recording: &Recording) -> Self {
        let setup = &recording.setup;
        let (mode, edition) = match setup {
            Setup::Classic(_) => ("classic".into(), None),
            Setup::NoGuess(_, grade) => (format!("no-guess/{}", grade.spell()), None),
            Setup::Daily(date) => (format!("daily/{}", date.spell()), None),
            Setup::Run(course) => (format!("run/{}", course.spell()), Some(course.edition())),
        };
        let first_click = setup
            .board()
            .map_or(FirstClick::Opening, |it| it.first_click);
        Self {
            id: Spelled(recording.id),
            mode,
            edition,
            name: setup.spec().map(|_| setup.name().to_owned()),
            board: setup.spec().map(Spelled),
            first_click: setup.spec().map(|_| Spelled(first_click)),
            question_marks: Spelled(recording.rules.question_marks),
            limit_flags: recording.rules.limit_flags,
            click_chords: recording.rules.click_chords,
            seed: recording.seed,
            length_ms: recording.length,
        }
    }

    /// `None` if this program does not know the mode.
    fn recording(&self) -> Option<Recording> {
        let board = || {
            Some(NamedBoard {
                name: clean_name(self.name.as_ref()?),
                spec: self.board?.0,
                first_click: self.first_click?.0,
            })
        };
        let setup = match self.mode.split_once('/').unwrap_or((&self.mode, "")) {
            ("classic", "") => Setup::Classic(board()?),
            ("no-guess", grade) => Setup::NoGuess(board()?, Word::read(grade)?),
            ("daily", date) => Setup::Daily(Word::read(date)?),
            ("run", course) => Setup::Run(Word::read(course)?),
            _ => return None,
        };
        let rules = Rules {
            question_marks: self.question_marks.0,
            limit_flags: self.limit_flags,
            click_chords: self.click_chords,
        };
        Some(Recording {
            length: self.length_ms,
            ..Recording::new(self.id.0, setup, rules, self.seed)
        })
    }
}
