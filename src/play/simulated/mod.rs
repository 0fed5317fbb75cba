//! A simulated player, for the attract mode and for balancing the arcade rules.
//!
//! It sees what a player sees: its moves come from the solver, never from the mines.

mod chord;

use std::collections::VecDeque;

pub(crate) use chord::Chord;

use super::arcade::{enclosed, shares_a_side};
use super::{Device, GoalKind, Ground, Hazard, Input, Millis, Perk, Run, RunChoice, Session, Spot};
use crate::grid::{Pos, Shape};
use crate::random::{Random, Stream};
use crate::rules::{Clue, Tile, View};
use crate::solver::{self, Budget, Deduction, Grade};

#[derive(Clone, Debug)]
pub(crate) struct SimulatedPlayer {
    skill: Skill,
    random: Random,
    /// The presses that it has decided on, each with the cell to make it at.
    plan: VecDeque<(Pos, Input)>,
    busy_until: Millis,
    has_chosen: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// How long it takes, on average, to see that one cell is safe by the easiest logic.
    pub(crate) thought: Millis,
    /// How many easy moves in a thousand go to some other cell nearby.
    pub(crate) slips: u32,
    pub(crate) device: Device,
    /// It leaves key cells for last, so as to defuse several mines at once.
    pub(crate) plans: bool,
}

/// Brisk enough to show a combo, and slow enough to follow.
const SHOWMAN: Skill = Skill {
    thought: 220,
    slips: 0,
    device: Device::Pad,
    plans: true,
};
/// The least time from one step of the cursor, or one press, to the next.
const STEP: Millis = 70;
const PRESS: Millis = 100;
/// It looks at the options of a choice for this long.
const CHOOSING: Millis = 2_000;
/// A planner holds out for a chord that defuses this many mines.
const WORTH_TAKING: usize = 4;
const WITHIN_A_FRAME: Budget = Budget::steps(200_000);

impl SimulatedPlayer {
    pub(crate) fn new(seed: u64) -> Self {
        Self::with_skill(seed, SHOWMAN)
    }

    pub(crate) fn with_skill(seed: u64, skill: Skill) -> Self {
        Self {
            skill,
            random: Random::new(seed, Stream::Games),
            plan: VecDeque::new(),
            busy_until: 0,
            has_chosen: false,
        }
    }

    /// What the player does at `now`, if anything. Call it once a tick.
    pub(crate) fn act(&mut self, session: &Session, now: Millis) -> Option<Input> {
        if !session.takes_moves() {
            self.plan.clear();
            return self.choose(session, now);
        }
        let ground = session.run().map(Run::ground);
        if let Some(canary) = ground.and_then(|it| it.canary)
            && self.plan.front().is_some_and(|&(cell, _)| cell != canary)
            && self.busy_until > now + self.skill.thought
        {
            (self.plan, self.busy_until) = ([dig(canary)].into(), now + self.skill.thought);
        }
        if now < self.busy_until {
            return None;
        }
        if session.device() < Some(self.skill.device) {
            return Some(Input::Use(self.skill.device));
        }
        self.plan
            .retain(|&(cell, _)| ground.is_none_or(|it| it.is_in_sight(cell)));
        let Some(&(cell, press)) = self.plan.front() else {
            self.busy_until = now + self.think(session, ground.unwrap_or(&Ground::default()));
            return None;
        };
        if session.cursor().cell == cell {
            self.busy_until = now + PRESS;
            self.plan.pop_front();
            Some(press)
        } else if self.skill.device.is_pointer() {
            Some(Input::Point(Spot::centre_of(cell)))
        } else {
            let (next, steps) =
                step_towards(session.round().game().shape(), session.cursor().cell, cell);
            self.busy_until = now + STEP * steps;
            Some(Input::Cursor(next))
        }
    }

    /// It takes a way or a piece of gear at random.
    fn choose(&mut self, session: &Session, now: Millis) -> Option<Input> {
        let Some((choice, _)) = session.run().and_then(Run::choice) else {
            self.busy_until = now;
            return None;
        };
        match now.saturating_sub(self.busy_until) {
            ..CHOOSING => None,
            _ if std::mem::take(&mut self.has_chosen) => {
                self.busy_until = now;
                Some(Input::Choose)
            }
            _ => {
                self.has_chosen = true;
                let options = choice.options() - usize::from(!matches!(choice, RunChoice::Way(_)));
                Some(Input::Focus(self.random.below(options.max(1) as u32) as u8))
            }
        }
    }

    /// Makes a plan, and returns how long that took.
    fn think(&mut self, session: &Session, ground: &Ground) -> Millis {
        let game = session.round().game();
        let view = ground.on_show(game);
        let analysis = solver::analyse(&view, WITHIN_A_FRAME).ok();
        let known = analysis.as_ref().map_or(&[][..], |it| it.deductions());
        let safe = known
            .iter()
            .filter(|it| !it.is_mine() && ground.can_dig(it.pos()));
        let effort = effort(session, &view, known, self.skill.plans);
        let found = safe.min_by_key(|found| effort(found));

        let is_stuck = found.is_none_or(|found| found.grade() > Grade::Single);
        let dirt = ground
            .hazards
            .iter()
            .find(|(_, hazard)| *hazard == Hazard::Dirt);
        if let Some(cell) = ground.canary.or(dirt.map(|it| it.0).filter(|_| is_stuck)) {
            self.plan.push_back(dig(cell));
            return self.skill.thought;
        }
        let Some(found) = found else {
            if ground.shaft.is_some() {
                // It has dug all that is in sight, and the view has yet to catch up.
                return PRESS;
            }
            let cell = solver::hint(&view, &[], session.cursor().cell).target;
            self.plan.extend(cell.map(dig));
            return self.skill.thought * difficulty(Grade::Count);
        };
        let inventory = session.run().map(Run::inventory);
        let is_a_puzzle = session
            .run()
            .is_some_and(|run| run.stage().goal == GoalKind::Bonus);
        if is_stuck && !is_a_puzzle && inventory.is_some_and(|inventory| inventory.has_a_charge()) {
            self.plan
                .push_back((found.pos(), Input::Blast(found.pos())));
            return self.skill.thought;
        }

        let can_flag = !inventory.is_some_and(|inventory| inventory.has(Perk::NoFlags));
        let can_use = |chord: &Chord| {
            let mut cells = game.unflagged_around(chord.number);
            let opens = |pos| game.unflagged_around(chord.number).any(|it| it == pos);
            let spoils_a_plan = || {
                let alone = defusal(&view, known, |pos| pos == found.pos());
                alone == 0 && (1..WORTH_TAKING).contains(&defusal(&view, known, opens))
            };
            matches!(view.clue(chord.number), Clue::Number(_))
                && !(self.skill.plans && spoils_a_plan())
                && cells.all(|pos| ground.can_dig(pos))
                && (can_flag || chord.mines.is_empty())
        };
        let difficulty = difficulty(found.grade());
        let mut cells = 1;
        if self
            .random
            .chance(self.skill.slips * difficulty as u32, 1000)
        {
            let near = game.shape().neighbours(found.pos());
            let near = Vec::from_iter(near.filter(|&pos| game.tile(pos) == Tile::Covered));
            self.plan.extend(self.random.pick(&near).copied().map(dig));
        } else if let Some(chord) = Chord::best(game, known, found, can_use) {
            cells = chord.safe;
            self.plan.extend(chord.presses());
        } else {
            self.plan.push_back(dig(found.pos()));
        }
        let percent = self.random.between(40, 160) as Millis + if ground.is_dark { 30 } else { 0 };
        self.skill.thought * (difficulty + cells as Millis - 1) * percent / 100
    }
}

/// A measure that is lower for a cell that is near, easy to see, and on the way to the goal.
fn effort(
    session: &Session,
    view: &View,
    known: &[Deduction],
    plans: bool,
) -> impl Fn(&Deduction) -> i32 {
    let aims = session.run().map_or(Vec::new(), |run| run.goal().aims);
    let mines = known_mines(known);
    let (shape, cursor) = (view.shape(), session.cursor().cell);
    move |found| {
        let pos = found.pos();
        let to_go = aims.iter().map(|&aim| shape.distance(aim, pos)).min();
        let walk = shape.distance(cursor, pos) + 2 * to_go.unwrap_or(0);
        let waste = match plans.then(|| defusal(view, known, |it| it == pos)) {
            None => 0,
            Some(0) => {
                let beside = shape
                    .neighbours(pos)
                    .filter(|&it| shares_a_side(shape, pos, it));
                6 * beside.filter(|it| mines.contains(it)).count()
            }
            Some(defused) if defused > WORTH_TAKING => 0,
            Some(defused) => 40 + 4 * defused,
        };
        i32::from(walk) + 2 * difficulty(found.grade()) as i32 + waste as i32
    }
}

fn known_mines(known: &[Deduction]) -> Vec<Pos> {
    let mines = known.iter().filter(|it| it.is_mine());
    mines.map(Deduction::pos).collect()
}

/// How many known mines would be defused if the safe ones among some cells were opened.
fn defusal(view: &View, known: &[Deduction], opens: impl Fn(Pos) -> bool) -> usize {
    let mines = known_mines(known);
    let stays_covered =
        |pos| view.clue(pos) == Clue::Covered && (!opens(pos) || mines.contains(&pos));
    enclosed(view, mines.clone(), stays_covered).len()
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

/// The next cell on the way, and how many presses reach it. A hole is passed in one go.
fn step_towards(shape: &Shape, from: Pos, to: Pos) -> (Pos, Millis) {
    let step = |from: u16, to: u16| to.clamp(from.saturating_sub(1), from + 1);
    match Pos::new(step(from.x, to.x), step(from.y, to.y)) {
        next if shape.contains(next) => (next, 1),
        _ => (to, shape.distance(from, to).into()),
    }
}
