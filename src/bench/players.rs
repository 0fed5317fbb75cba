//! The simulated players that runs are balanced against.

use crate::grid::Pos;
use crate::play::{
    Device, GoalKind, Input, Millis, PlayEvent, Recording, RunEvent, Session, SimulatedPlayer,
    Skill, ticks_in, time_of_tick,
};
use crate::random::{Random, Stream};
use crate::rules::Tile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Honest,
    /// It leaves key cells for last.
    Planner,
    /// It takes every continue.
    Persistent,
    /// It plays as well, but only while the fuse is low.
    Staller,
    /// It also flags and unflags a cell at random, three times a second.
    Flagger,
    /// It digs a covered cell at random, three times a second.
    Random,
    Idle,
}

#[derive(Clone, Copy)]
pub(super) struct Player {
    pub(super) name: &'static str,
    pub(super) style: Style,
    pub(super) thought: Millis,
    pub(super) slips: u32,
}

pub(super) const NOVICE: Player = Player::honest("Novice", 1_380, 30);
pub(super) const REGULAR: Player = Player::honest("Regular", 520, 8);
pub(super) const EXPERT: Player = Player::honest("Expert", 170, 3);
pub(super) const FLAWLESS: Player = Player::honest("Flawless", 0, 0);

/// A run that lasts this long is stuck.
const LONGEST_RUN: Millis = 3 * 3_600_000;

pub(super) struct Played {
    pub(super) session: Session,
    pub(super) events: Vec<RunEvent>,
    /// So much was solved in so many ticks, outside bonus stages.
    bbbv: u32,
    ticks: u64,
}

impl Played {
    /// 3BV a second.
    pub(super) fn speed(&self) -> f64 {
        f64::from(self.bbbv) * 1000.0 / time_of_tick(self.ticks) as f64
    }
}

pub(super) fn median(runs: &[Played], measure: impl Fn(&Played) -> f64) -> f64 {
    let mut values = Vec::from_iter(runs.iter().map(measure));
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

impl Player {
    const fn honest(name: &'static str, thought: Millis, slips: u32) -> Self {
        Self {
            name,
            style: Style::Honest,
            thought,
            slips,
        }
    }

    pub(super) fn play(self, device: Device, start: &Recording) -> Played {
        let skill = Skill {
            thought: self.thought,
            slips: self.slips,
            device,
            plans: self.style == Style::Planner,
        };
        let mut demo = SimulatedPlayer::with_skill(start.seed, skill);
        let mut random = Random::new(start.seed, Stream::Cosmetic);
        let mut session = Session::rewound(start);
        let (mut events, mut bbbv, mut ticks) = (Vec::new(), 0, 0);
        for tick in 1..ticks_in(LONGEST_RUN) {
            let now = time_of_tick(tick);
            events.extend(session.advance(now));
            if self.style == Style::Persistent && session.is_over() {
                session.take_a_continue();
            }
            let Some(run) = session.run().filter(|_| !session.is_over()) else {
                break;
            };
            let is_timed = run.takes_moves() && run.stage().goal != GoalKind::Bonus;
            ticks += u64::from(is_timed);
            let is_due = is_timed && tick % 20 == 0;
            let inputs = match self.style {
                Style::Staller if is_timed && !run.fuse_is_low() => Vec::new(),
                Style::Flagger if is_due => {
                    vec![Input::Mark(covered_cell(&session, &mut random)); 2]
                }
                Style::Random if is_due => vec![Input::Dig(covered_cell(&session, &mut random))],
                Style::Random | Style::Idle => Vec::new(),
                _ => Vec::from_iter(demo.act(&session, now)),
            };
            for input in inputs {
                let solved = |session: &Session| session.round().game().bbbv().solved;
                let before = solved(&session);
                events.extend(session.apply(now, input));
                bbbv += u32::from(is_timed) * solved(&session).saturating_sub(before);
            }
        }
        let event = |event| match event {
            PlayEvent::Arcade(event) => Some(event),
            _ => None,
        };
        Played {
            session,
            events: events.into_iter().filter_map(event).collect(),
            bbbv,
            ticks,
        }
    }
}

fn covered_cell(session: &Session, random: &mut Random) -> Option<Pos> {
    let game = session.round().game();
    let covered = game
        .size()
        .positions()
        .filter(|&pos| game.tile(pos) == Tile::Covered);
    random.pick(&Vec::from_iter(covered)).copied()
}
