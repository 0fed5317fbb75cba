//! Plays a recording through once, and measures it.

use std::collections::BTreeSet;

use super::level::RankedLevel;
use super::zini::{self, Zini};
use crate::grid::Pos;
use crate::play::round::Clicks;
use crate::play::{PlayEvent, Played, Recording, RunEvent, Session, Spot, Summary};
use crate::rules::{Minefield, Move, Outcome, Tile};

/// A run's figures are those of its last board. A ratio is `None` where it would divide by zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figures {
    /// This holds the time, the 3BV and all the clicks by kind.
    pub(crate) summary: Summary,
    /// These are the safe digs, each true mine's first flag, and the chords that opened something.
    pub(crate) effective: Clicks,
    /// A board has none if it is not laid, or has more than [`Figures::MOST_CELLS_FOR_ZINI`].
    pub(crate) zini: Option<Zini>,
    /// Only the three ranked boards have an STNB.
    pub(crate) stnb: Option<f64>,
    pub(crate) rqp: Option<f64>,
    pub(crate) correctness: Option<f64>,
    pub(crate) throughput: Option<f64>,
    /// The pointer or cursor went this far over the board while the clock ran, at 16 to a cell.
    pub(crate) path: f64,
}

/// What has to be counted as the game goes.
#[derive(Default)]
struct Counts {
    effective: Clicks,
    flagged_mines: BTreeSet<Pos>,
    path: f64,
    last_spot: Option<Spot>,
}

impl Figures {
    pub(crate) const MOST_CELLS_FOR_ZINI: u32 = zini::MOST_CELLS;

    pub(crate) fn of(recording: &Recording) -> Self {
        let mut session = Session::rewound(recording);
        // A flag is judged by the mines as Fair mode left them, as it is in an export.
        let final_field = recording.final_layout().map(|layout| layout.field);
        let final_field = final_field.as_ref();
        let mut counts = Counts::default();
        for step in &recording.steps {
            let events = session.apply(step.at, step.input);
            counts.follow(&events, &session, final_field);
        }
        counts.follow(&session.advance(recording.length), &session, final_field);

        let round = session.round();
        let field = round.game().minefield();
        let summary = round.summary(session.now());
        let (solved, seconds) = (summary.bbbv.solved.into(), summary.time as f64 / 1000.0);
        let effective = counts.effective.total().into();
        Self {
            summary,
            effective: counts.effective,
            zini: round.is_laid().then(|| Zini::of(field)).flatten(),
            stnb: RankedLevel::of(field).and_then(|level| {
                let completion = ratio(solved, summary.bbbv.total.into())?;
                Some(level.stnb_factor * ratio(solved, seconds.powf(1.7))? * completion.sqrt())
            }),
            rqp: ratio(seconds * seconds, solved),
            correctness: ratio(effective, summary.clicks.total().into()),
            throughput: ratio(solved, effective),
            path: counts.path,
        }
    }
}

fn ratio(amount: f64, per: f64) -> Option<f64> {
    (per > 0.0).then(|| amount / per)
}

impl Counts {
    fn follow(&mut self, events: &[PlayEvent], session: &Session, final_field: Option<&Minefield>) {
        let field = final_field.unwrap_or(session.round().game().minefield());
        for event in events {
            match event {
                PlayEvent::Played(played) => self.count(played, field),
                PlayEvent::Arcade(RunEvent::BoardDealt) => *self = Self::default(),
                _ => {}
            }
        }
        // When ms_toollib resets the clicks before the first dig, it forgets which mines had been
        // flagged, but leaves their flags counted as effective.
        if session.round().clicks().total() == 0 {
            self.flagged_mines.clear();
        }
        let spot = (session.cursor().pointer).unwrap_or(Spot::centre_of(session.cursor().cell));
        if session.round().has_started() && spot.cell(field.size()).is_some() {
            let last = self.last_spot.replace(spot).unwrap_or(spot);
            self.path += f64::from(spot.x - last.x).hypot(f64::from(spot.y - last.y));
        }
    }

    fn count(&mut self, played: &Played, field: &Minefield) {
        match (played.action, &played.outcome) {
            (Move::Dig(_), Outcome::Opened { mines, .. }) if mines.is_empty() => {
                self.effective.left += 1;
            }
            (Move::Chord(_), Outcome::Opened { .. }) => self.effective.chords += 1,
            (Move::Mark(pos), Outcome::Marked(Tile::Flag)) if field.is_mine(pos) => {
                self.effective.right += u32::from(self.flagged_mines.insert(pos));
            }
            _ => {}
        }
    }
}
