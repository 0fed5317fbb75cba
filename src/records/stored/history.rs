//! The history file. It is only ever added to, so each line stands alone and has no checksum.

use std::borrow::Cow;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Not;
use std::sync::Arc;

use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::book_entry::Run;
use super::frame::{Kind, Unreadable, json, recognises};
use crate::config::{clean_name, decode_text};
use crate::play::{Device, GameId, Millis};
use crate::records::book::score::initials;
use crate::records::book::{Change, Finished, Records};
use crate::records::history::{Detail, History, Names, PastGame, Work};
use crate::records::text::lines;
use crate::records::words::{Spelled, Word};
use crate::rules::Status;

const KIND: Kind = Kind {
    name: "history",
    latest: 1,
};

/// Initials are entered after their game has been written, but never many games later.
const SIGNING_REACH: usize = 1_000;
/// A game is written again if its score could not be stored, and then follows closely.
const RETRY_REACH: usize = 16;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<'a> {
    Game(#[serde(borrow)] Game<'a>),
    Signed { id: Spelled<GameId>, player: String },
}

#[derive(Serialize, Deserialize)]
struct Game<'a> {
    id: Spelled<GameId>,
    date: Spelled<Date>,
    #[serde(borrow)]
    table: Cow<'a, str>,
    #[serde(borrow)]
    name: Cow<'a, str>,
    #[serde(borrow)]
    player: Cow<'a, str>,
    result: Spelled<Status>,
    ms: Millis,
    device: Spelled<Device>,
    /// This is the solved 3BV, and then the board's.
    #[serde(skip_serializing_if = "Option::is_none")]
    bbbv: Option<[u32; 2]>,
    /// These are left, right and chords.
    #[serde(skip_serializing_if = "Option::is_none")]
    clicks: Option<[u32; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Run>,
    #[serde(default, skip_serializing_if = "Not::not")]
    nf: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    aided: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    unranked: bool,
}

pub(crate) fn history_heading() -> String {
    KIND.heading(KIND.latest) + "\n"
}

pub(crate) fn check_history_heading(line: &[u8]) -> Result<(), Unreadable> {
    KIND.read::<IgnoredAny>(line).map(drop)
}

/// What a change adds to the history, judged before it is applied to the records.
pub(crate) fn history_line(change: &Change, records: &Records) -> Option<String> {
    let line = match change {
        Change::Finish(game) if !records.has_game(game.recording().id) => game_line(game, records),
        Change::Rename { id, name } => Line::Signed {
            id: Spelled(*id),
            player: name.clone(),
        },
        _ => return None,
    };
    Some(json(&line) + "\n")
}

fn game_line<'a>(game: &'a Finished, records: &'a Records) -> Line<'a> {
    let (recording, standing, summary) = (game.recording(), game.standing(), game.summary());
    let (is_round, clicks) = (standing.run.is_none(), summary.clicks);
    Line::Game(Game {
        id: Spelled(recording.id),
        date: Spelled(game.played_on()),
        table: game.table().spell().into(),
        name: recording.setup.name().into(),
        player: records.profile().initials.as_str().into(),
        result: Spelled(standing.status),
        ms: standing.time,
        device: Spelled(game.device()),
        bbbv: is_round.then_some([summary.bbbv.solved, summary.bbbv.total]),
        clicks: is_round.then_some([clicks.left, clicks.right, clicks.chords]),
        run: standing.run.map(Run::of),
        nf: is_round && summary.no_flags,
        aided: recording.used_flag_aid(),
        unranked: !records.would_rank(game),
    })
}

/// Builds a history from its file, a line at a time, so that the file is never all in memory.
#[derive(Default)]
pub(crate) struct HistoryReader {
    history: History,
    /// Each is found by the words that spell it.
    names: HashMap<String, Arc<Names>>,
}

impl HistoryReader {
    pub(crate) fn read_line(&mut self, line: &[u8]) -> Result<(), Unreadable> {
        let text = decode_text(line);
        let Some(text) = lines(&text).next().map(|line| line.text) else {
            return Ok(());
        };
        let is_read = match serde_json::from_str(text) {
            Ok(Line::Game(game)) => self.add(&game).is_some(),
            Ok(Line::Signed { id, player }) => {
                self.sign(id.0, &player);
                true
            }
            Err(_) => {
                check_history_heading(line)?;
                recognises(text)
            }
        };
        self.history.unread_lines += usize::from(!is_read);
        Ok(())
    }

    pub(crate) fn finish(self) -> History {
        self.history
    }

    fn add(&mut self, game: &Game) -> Option<()> {
        let detail = match (&game.run, game.bbbv, game.clicks) {
            (Some(run), ..) => Detail::Run(run.score()),
            (None, Some([solved_bbbv, bbbv]), Some([left, right, chords])) => Detail::Round(Work {
                solved_bbbv,
                bbbv,
                left,
                right,
                chords,
                no_flags: game.nf,
            }),
            _ => return None,
        };
        let mut latest = self.history.games.iter().rev().take(RETRY_REACH);
        if latest.any(|known| known.id == game.id.0) {
            return Some(());
        }
        let names = self.names(game)?;
        self.history.games.push(PastGame {
            id: game.id.0,
            date: game.date.0,
            names,
            status: game.result.0,
            time: game.ms,
            device: game.device.0,
            is_ranked: !game.unranked,
            is_aided: game.aided,
            detail,
        });
        Some(())
    }

    fn names(&mut self, game: &Game) -> Option<Arc<Names>> {
        let words = [&*game.table, &game.name, &game.player].join("\n");
        let names = match self.names.entry(words) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Arc::new(Names {
                table: Word::read(&game.table)?,
                board: clean_name(&game.name),
                player: clean_name(&game.player),
            })),
        };
        Some(names.clone())
    }

    fn sign(&mut self, id: GameId, player: &str) {
        let mut latest = self.history.games.iter_mut().rev().take(SIGNING_REACH);
        if let Some(game) = latest.find(|game| game.id == id) {
            Arc::make_mut(&mut game.names).player = initials(player).unwrap_or_default();
        }
    }
}
