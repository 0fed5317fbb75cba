//! The game file. A save is a replay with one more line.

use serde::{Deserialize, Serialize};

use super::frame::{Kind, Unreadable};
use super::layout::StoredLayout;
use super::step::StoredStep;
use super::words::Spelled;
use crate::config::clean_name;
use crate::generate::{BoardSpec, Mines};
use crate::play::{GameId, Layout, Millis, Mode, Recording, Setup};
use crate::records::{FormatError, Save};
use crate::rules::{FirstClick, QuestionMarks, Rules};

const KIND: Kind = Kind {
    name: "game",
    version: 1,
};

/// About 35 years, which leaves room for any arithmetic on a time.
pub(in crate::records) const LONGEST_GAME: Millis = 1 << 40;
/// Every dig of a run is judged by the solver, so these bound the work that a file can ask for.
const MOST_STAGE_CELLS: u32 = 400;
const MOST_STAGE_BOARDS: usize = 1000;
const STEPS_PER_LINE: usize = 50;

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
    Steps(Vec<StoredStep>),
}

#[derive(Serialize, Deserialize)]
struct SaveLine {
    sequence: u64,
    clean: bool,
}

#[derive(Serialize, Deserialize)]
struct GameLine {
    id: Spelled<GameId>,
    mode: Spelled<Mode>,
    name: String,
    board: Spelled<BoardSpec>,
    first_click: Spelled<FirstClick>,
    question_marks: Spelled<QuestionMarks>,
    limit_flags: bool,
    click_chords: bool,
    seed: u64,
    length_ms: Millis,
}

pub(crate) fn write_replay(recording: &Recording) -> Vec<u8> {
    KIND.write(entries(recording))
}

pub(crate) fn write_save(numbered: &NumberedSave) -> Vec<u8> {
    let line = Entry::Save(SaveLine {
        sequence: numbered.sequence,
        clean: numbered.save.clean,
    });
    KIND.write([line].into_iter().chain(entries(&numbered.save.recording)))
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

fn entries(recording: &Recording) -> impl Iterator<Item = Entry> {
    let layouts = recording.layouts.iter().map(StoredLayout::of);
    let steps = recording.steps.chunks(STEPS_PER_LINE);
    let steps = steps.map(|chunk| chunk.iter().map(StoredStep::of).collect());
    [Entry::Game(GameLine::of(recording))]
        .into_iter()
        .chain(layouts.map(Entry::Layout))
        .chain(steps.map(Entry::Steps))
}

/// A game with a piece missing would be another game, so any damage fails.
fn read(bytes: &[u8]) -> Result<(Recording, Option<SaveLine>), Unreadable> {
    let contents = KIND.read(bytes)?;
    if let Some(damage) = contents.damage {
        return Err(damage.into());
    }
    let (mut save, mut game) = (None, None);
    let (mut layouts, mut steps) = (Vec::new(), Vec::new());
    for entry in contents.entries {
        match entry {
            Entry::Save(line) => save = Some(line),
            Entry::Game(line) => game = Some(line),
            Entry::Layout(layout) => layouts.push(layout),
            Entry::Steps(more) => steps.extend(more.into_iter().map(StoredStep::step)),
        }
    }
    let game = game.ok_or(FormatError::new("it describes no game"))?;
    let setup = game.setup();
    let times = steps.iter().map(|step| step.at);
    if !times.chain([game.length_ms, LONGEST_GAME]).is_sorted() {
        return Err(FormatError::new("its times are out of order or too large").into());
    }
    let recording = Recording {
        id: game.id.0,
        layouts: checked_layouts(&setup, &layouts)?,
        setup,
        steps,
        length: game.length_ms,
    };
    Ok((recording, save))
}

fn checked_layouts(setup: &Setup, stored: &[StoredLayout]) -> Result<Vec<Layout>, FormatError> {
    let unfit = || FormatError::new("its boards do not suit its game");
    let is_run = setup.mode == Mode::Arcade;
    let allowed = match setup.mode {
        Mode::Classic | Mode::NoGuess(_) => 0..=1,
        Mode::Daily(_) => 1..=1,
        Mode::Arcade => 1..=MOST_STAGE_BOARDS,
    };
    // Sizes come first, since a few bytes can ask for a million cells.
    let has_fit_size = |layout: &StoredLayout| match layout.size() {
        size if is_run => size.cells() <= MOST_STAGE_CELLS,
        size => size == setup.spec.size(),
    };
    if !allowed.contains(&stored.len()) || !stored.iter().all(has_fit_size) {
        return Err(unfit());
    }
    let layouts = stored.iter().map(StoredLayout::layout);
    let layouts = layouts.collect::<Result<Vec<_>, _>>()?;
    match (setup.spec.mines(), layouts.first()) {
        (Mines::Count(count), Some(layout)) if !is_run && layout.field.mine_count() != count => {
            Err(unfit())
        }
        _ => Ok(layouts),
    }
}

impl GameLine {
    fn of(recording: &Recording) -> Self {
        let setup = &recording.setup;
        Self {
            id: Spelled(recording.id),
            mode: Spelled(setup.mode),
            name: setup.name.clone(),
            board: Spelled(setup.spec),
            first_click: Spelled(setup.first_click),
            question_marks: Spelled(setup.rules.question_marks),
            limit_flags: setup.rules.limit_flags,
            click_chords: setup.rules.click_chords,
            seed: setup.seed,
            length_ms: recording.length,
        }
    }

    fn setup(&self) -> Setup {
        Setup {
            mode: self.mode.0,
            name: clean_name(&self.name),
            spec: self.board.0,
            first_click: self.first_click.0,
            rules: Rules {
                question_marks: self.question_marks.0,
                limit_flags: self.limit_flags,
                click_chords: self.click_chords,
            },
            seed: self.seed,
        }
    }
}
