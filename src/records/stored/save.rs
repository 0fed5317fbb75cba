//! A save: a replay that says how its clock stood, and that grows by additions.

use super::frame::{Unreadable, end_of, json};
use super::game::{Entry, KIND, SaveLine, Sequel, lines, play_lines, read, says_practice};
use crate::config::decode_text;
use crate::play::Offset;
use crate::records::{FormatError, Save, SaveState, SaveSummary};

/// The number is higher for a later save. A Pi's clock could not tell which that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Numbered<T> {
    pub(crate) sequence: u64,
    pub(crate) save: T,
}

/// The whole file, or what must be added to one that holds the game up to `written`.
pub(crate) fn write_save(numbered: &Numbered<Save>, written: Option<Offset>) -> Vec<u8> {
    let game = &numbered.save.recording;
    let line = [json(&Entry::Save(SaveLine {
        sequence: numbered.sequence,
        state: numbered.save.state,
        goes_on: written.map(|written| Sequel {
            after_steps: written.steps,
            length_ms: game.length,
        }),
    }))];
    match written {
        Some(Offset { facts, steps }) => {
            let new_lines = play_lines(&game.facts[facts..], &game.steps[steps..]);
            KIND.write(line.into_iter().chain(new_lines))
        }
        None => KIND.write(line.into_iter().chain(lines(game))),
    }
}

/// The save, and how many of the bytes are whole.
pub(crate) fn read_save(bytes: &[u8]) -> Result<(Numbered<Save>, usize), Unreadable> {
    let file = read(bytes)?;
    let line = file.save.ok_or(FormatError::new("it is not a save"))?;
    let save = Save {
        recording: file.recording,
        state: state_of(&line, file.whole == bytes.len()),
    };
    let sequence = line.sequence;
    Ok((Numbered { sequence, save }, file.whole))
}

/// Describes a long save from the two ends of its file. `None` if they do not say enough.
pub(crate) fn skim_save(head: &[u8], tail: &[u8]) -> Option<Numbered<SaveSummary>> {
    let (head, tail) = (decode_text(head), decode_text(tail));
    let (mut game, mut latest) = (None, None);
    for text in [&head, &tail] {
        for entry in KIND.skim(text, &["game", "save"]) {
            match entry {
                Entry::Game(line) => game = line.recording(),
                Entry::Save(line) => latest = Some(line),
                _ => {}
            }
        }
    }
    let (game, line) = (game?, latest?);
    let save = SaveSummary {
        id: game.id,
        setup: game.setup,
        is_practice: says_practice(&head),
        state: state_of(&line, end_of(&tail).is_some()),
        played: line.goes_on.map_or(game.length, |it| it.length_ms),
        is_unranked: None,
    };
    let sequence = line.sequence;
    Some(Numbered { sequence, save })
}

/// An addition that was cut short shows that the game went on after it last stopped.
fn state_of(line: &SaveLine, is_whole: bool) -> SaveState {
    match line.state {
        SaveState::Stopped if !is_whole => SaveState::Running,
        state => state,
    }
}
