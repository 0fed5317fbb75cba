//! The boss walks over covered cells towards the right edge. Open ground shuts her in.

use super::{BoardNeed, Outcome, Trick};
use crate::grid::{Pos, Shape, Size};
use crate::play::arcade::region::{region, way_to};
use crate::play::arcade::stage_state::StageState;
use crate::play::arcade::{Queen, Stage, TrickRules, deal};
use crate::play::{Layout, RunEvent, Ticks};
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Escape {
    rules: TrickRules,
    /// She has been shut in or has got away, and the next round needs a new board.
    is_over: bool,
}

/// A taller opening leaves only a dig or two to make.
const TALLEST_OPENING: usize = 5;

impl Escape {
    pub(super) fn new(rules: TrickRules) -> Self {
        let is_over = false;
        Self { rules, is_over }
    }

    fn stand_at(&mut self, at: Pos, came_from: Pos, state: &mut StageState) -> Outcome {
        let timer = state.danger_timer(self.rules.period);
        let route = route_from(at, state);
        state.ground.boss.queen = Some(Queen {
            at,
            came_from,
            route,
            timer,
        });
        if at.x + 1 < state.round.game().size().width() {
            return Outcome::Changed;
        }
        self.is_over = true;
        Outcome::Missed(at)
    }

    fn walk(&mut self, ticks: Ticks, state: &mut StageState) -> Outcome {
        let Some(queen) = state.ground.boss.queen.as_mut().filter(|_| !self.is_over) else {
            return Outcome::Nothing;
        };
        match (queen.timer.advance(ticks), queen.at, queen.route.first()) {
            (true, from, Some(&next)) => self.stand_at(next, from, state),
            _ => Outcome::Nothing,
        }
    }
}

fn route_from(from: Pos, state: &StageState) -> Vec<Pos> {
    let game = state.round.game();
    let is_covered = |pos| !game.is_open(pos) && !state.ground.markers.contains(&pos);
    shortest_route(game.shape(), from, |pos| pos == from || is_covered(pos))
}

/// The steps to the right edge, without the cell that they start from.
fn shortest_route(shape: &Shape, from: Pos, is_passable: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let within_reach = region(shape, [from], is_passable);
    let exit = within_reach
        .iter()
        .find(|pos| pos.x + 1 == shape.size().width());
    exit.map_or(Vec::new(), |&exit| {
        way_to(shape, &within_reach, exit).split_off(1)
    })
}

fn start(shape: &Shape) -> Pos {
    shape.nearest(Pos::new(0, shape.size().centre().y))
}

/// Whether she can pass the opening on both sides, and safe cells can close both gaps.
fn is_worth_closing(layout: &Layout) -> bool {
    let (shape, opened) = (layout.field.shape(), &layout.opened);
    let last_row = shape.size().height() - 1;
    let safe = region(shape, opened.clone(), |pos| !layout.field.is_mine(pos));
    let has_gaps = opened
        .iter()
        .all(|pos| (1..last_row).contains(&pos.y) && pos.x > 1);
    let open_rows = (0..=last_row).filter(|&row| opened.iter().any(|pos| pos.y == row));
    has_gaps
        && open_rows.count() <= TALLEST_OPENING
        && [0, last_row]
            .iter()
            .all(|&row| safe.iter().any(|pos| pos.y == row))
}

impl Trick for Escape {
    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        deal::board(stage, Size::centre, random, is_worth_closing)
    }

    fn begin(&mut self, state: &mut StageState) {
        self.is_over = false;
        let at = start(state.round.game().shape());
        self.stand_at(at, at, state);
        state.emit(RunEvent::TrickBegan(self.rules.kind));
    }

    fn advance(&mut self, ticks: Ticks, state: &mut StageState) -> Outcome {
        match state.stage.is_untimed {
            true => Outcome::Nothing,
            false => self.walk(ticks, state),
        }
    }

    fn dug(&mut self, _: &[Pos], state: &mut StageState) -> Outcome {
        let Some(at) = state
            .ground
            .boss
            .queen
            .as_ref()
            .filter(|_| !self.is_over)
            .map(|it| it.at)
        else {
            return Outcome::Nothing;
        };
        let game = state.round.game();
        let is_work = |pos| !game.is_open(pos) && !game.minefield().is_mine(pos) && pos != at;
        let is_free = !game.is_open(at) && game.shape().cells().any(is_work);
        let route = if is_free {
            route_from(at, state)
        } else {
            Vec::new()
        };
        self.is_over = route.is_empty();
        if let Some(queen) = &mut state.ground.boss.queen {
            queen.route = route;
        }
        match self.is_over {
            true => Outcome::Hit(vec![at]),
            false => Outcome::Nothing,
        }
    }

    /// Each dig hurries her on, so that the fight is won by where one digs and not by how fast.
    fn hurry(&mut self, state: &mut StageState) -> Outcome {
        let digs_a_step = Ticks::from(self.rules.digs.max(1));
        self.walk(
            state.danger_ticks(self.rules.period).div_ceil(digs_a_step),
            state,
        )
    }

    fn board_need(&self, _: &StageState) -> BoardNeed {
        match self.is_over {
            true => BoardNeed::Replace,
            false => BoardNeed::Either,
        }
    }
}
