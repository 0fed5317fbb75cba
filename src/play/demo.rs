//! A simulated player, for the attract mode and for balancing the arcade rules.
//!
//! It sees what a player sees: its moves come from the solver, never from the mines.

use std::collections::VecDeque;

use super::{Device, GoalKind, Input, Millis, Session, Spot};
use crate::grid::Pos;
use crate::random::{Random, Stream};
use crate::rules::{Game, Tile};
use crate::solver::{self, Budget, Deduction, Grade};

#[derive(Clone, Debug)]
pub(crate) struct Demo {
    skill: Skill,
    random: Random,
    /// The presses that it has decided on, each with the cell to make it at.
    plan: VecDeque<(Pos, Input)>,
    busy_until: Millis,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// How long it takes, on average, to see that one cell is safe by the easiest logic.
    pub(crate) thought: Millis,
    /// How many easy moves in a thousand go to some other cell nearby.
    pub(crate) slips: u32,
    pub(crate) device: Device,
}

/// Brisk enough to show a combo, and slow enough to follow.
const SHOWMAN: Skill = Skill {
    thought: 220,
    slips: 0,
    device: Device::Pad,
};
/// The least time from one step of the cursor, or one press, to the next.
const STEP: Millis = 70;
const PRESS: Millis = 100;
const WITHIN_A_FRAME: Budget = Budget::steps(200_000);

impl Demo {
    pub(crate) fn new(seed: u64) -> Self {
        Self::with_skill(seed, SHOWMAN)
    }

    pub(crate) fn with_skill(seed: u64, skill: Skill) -> Self {
        Self {
            skill,
            random: Random::new(seed, Stream::Games),
            plan: VecDeque::new(),
            busy_until: 0,
        }
    }

    /// What the player does at `now`, if anything. Call it once a tick.
    pub(crate) fn act(&mut self, session: &Session, now: Millis) -> Option<Input> {
        if !session.takes_moves() {
            self.plan.clear();
            self.busy_until = now;
            return None;
        }
        if now < self.busy_until {
            return None;
        }
        if session.device() < Some(self.skill.device) {
            return Some(Input::Use(self.skill.device));
        }
        let Some(&(cell, press)) = self.plan.front() else {
            self.busy_until = now + self.think(session);
            return None;
        };
        if session.cursor() == cell {
            self.busy_until = now + PRESS;
            self.plan.pop_front();
            Some(press)
        } else if self.skill.device.is_pointer() {
            Some(Input::Point(Spot::centre_of(cell)))
        } else {
            self.busy_until = now + STEP;
            Some(Input::Cursor(step_towards(session.cursor(), cell)))
        }
    }

    /// Makes a plan, and returns how long that took.
    fn think(&mut self, session: &Session) -> Millis {
        let game = session.round().game();
        let analysis = solver::analyse(&game.view(), WITHIN_A_FRAME).ok();
        let known = analysis.as_ref().map_or(&[][..], |it| it.deductions());
        let safe = known.iter().filter(|found| !found.is_mine());
        let Some(found) = safe.min_by_key(|found| effort(session, found)) else {
            let cell = solver::hint(&game.view(), &[], session.cursor()).target;
            self.plan.extend(cell.map(dig));
            return self.skill.thought * difficulty(Grade::Count);
        };

        let difficulty = difficulty(found.grade());
        let mut cells = 1;
        if self
            .random
            .chance(self.skill.slips * difficulty as u32, 1000)
        {
            let near = game.size().neighbours(found.pos());
            let near: Vec<Pos> = near
                .filter(|&pos| game.tile(pos) == Tile::Covered)
                .collect();
            self.plan.extend(self.random.pick(&near).copied().map(dig));
        } else if let Some(chord) = Chord::best(game, known, found) {
            cells = chord.safe;
            self.plan.extend(chord.presses());
        } else {
            self.plan.push_back(dig(found.pos()));
        }
        let percent = self.random.between(40, 160) as Millis;
        self.skill.thought * (difficulty + cells as Millis - 1) * percent / 100
    }
}

/// A number whose covered neighbours are all accounted for.
pub(crate) struct Chord {
    number: Pos,
    pub(crate) safe: usize,
    /// Those that have no flag yet.
    mines: Vec<Pos>,
}

impl Chord {
    /// The chord that opens `found` for the fewest presses a cell, if one is worth its flags.
    fn best(game: &Game, known: &[Deduction], found: &Deduction) -> Option<Self> {
        let known = &known[..known.partition_point(|it| it.grade() <= found.grade())];
        let numbers = game.size().neighbours(found.pos());
        numbers
            .filter_map(|number| Self::at(game, known, number))
            .filter(|chord| chord.safe >= chord.mines.len().max(2))
            .max_by_key(|chord| chord.safe - chord.mines.len())
    }

    /// The flags, then the chord, each with the cell to make it at.
    pub(crate) fn presses(&self) -> impl Iterator<Item = (Pos, Input)> {
        let flags = self.mines.iter().map(|&pos| (pos, Input::Mark(Some(pos))));
        flags.chain([(self.number, Input::Chord(self.number))])
    }

    pub(crate) fn at(game: &Game, known: &[Deduction], number: Pos) -> Option<Self> {
        let mut chord = game.is_open(number).then_some(Self {
            number,
            safe: 0,
            mines: Vec::new(),
        })?;
        for pos in game.unflagged_around(number) {
            if known.iter().find(|it| it.pos() == pos)?.is_mine() {
                chord.mines.push(pos);
            } else {
                chord.safe += 1;
            }
        }
        Some(chord)
    }
}

/// Lower for a cell that is near, easy to see, and on the way to the goal.
fn effort(session: &Session, found: &Deduction) -> i32 {
    let is_crossing = session.run().map(|run| run.stage().goal) == Some(GoalKind::Crossing);
    let headway = if is_crossing { 2 * found.pos().x } else { 0 };
    let walk = session.cursor().distance(found.pos());
    i32::from(walk) + 2 * difficulty(found.grade()) as i32 - i32::from(headway)
}

/// How many times longer a deduction takes than the easiest, and how many times likelier a slip.
fn difficulty(grade: Grade) -> Millis {
    match grade {
        Grade::Single => 1,
        Grade::Pair => 3,
        Grade::Several | Grade::Count => 6,
    }
}

fn dig(pos: Pos) -> (Pos, Input) {
    (pos, Input::Dig(Some(pos)))
}

fn step_towards(from: Pos, to: Pos) -> Pos {
    let step = |from: u16, to: u16| to.clamp(from.saturating_sub(1), from + 1);
    Pos::new(step(from.x, to.x), step(from.y, to.y))
}
