//! The boss hangs over three columns, and flits on. Only the mines defused beneath it hit.

use super::{Outcome, Trick};
use crate::grid::Pos;
use crate::play::arcade::stage_state::StageState;
use crate::play::arcade::{Roost, TrickRules};
use crate::play::{RunEvent, SECOND, Ticks};
use crate::solver;

#[derive(Debug)]
pub(super) struct Roosting {
    pub(super) rules: TrickRules,
}

/// Its next roost shows for this long, which is also how long it stays after a hit.
const WARNING: Ticks = 2 * SECOND;
/// It goes at least this many columns from the last dig, if there is anything to defuse there.
const FAR_ENOUGH: u16 = 5;

impl Roosting {
    fn settle(&self, column: u16, came_from: u16, state: &mut StageState) {
        state.ground.boss.roost = Some(Roost {
            column,
            came_from,
            next: None,
            timer: state.danger_timer(self.rules.window),
            was_hit: false,
        });
    }
}

/// It goes for a mine that can be proven, so that a hit is within reach.
fn choose_column(state: &mut StageState) -> u16 {
    let (game, ground) = (state.round.game(), &state.ground);
    let (shape, last_dig) = (game.shape(), state.last_dig());
    let cells = state.facts.cells(shape, |random| {
        let view = ground.known(game);
        let mut cells = solver::mine_cells(&view, state.stage.logic);
        if cells.is_empty() {
            cells = solver::safe_cells(&view, state.stage.logic);
        }
        let remoteness = |pos: &Pos| pos.x.abs_diff(last_dig.x).min(FAR_ENOUGH);
        Vec::from_iter(random.shuffled(cells).into_iter().max_by_key(remoteness))
    });
    let last = shape.size().width().saturating_sub(2).max(1);
    cells.first().unwrap_or(&last_dig).x.clamp(1, last)
}

impl Trick for Roosting {
    fn begin(&mut self, state: &mut StageState) {
        let column = choose_column(state);
        self.settle(column, column, state);
    }

    fn advance(&mut self, ticks: Ticks, state: &mut StageState) -> Outcome {
        let Some(mut roost) = state.ground.boss.roost else {
            return Outcome::Nothing;
        };
        let is_up = roost.timer.advance(ticks);
        if roost.timer.left() <= WARNING && roost.next.is_none() {
            roost.next = Some(choose_column(state));
        }
        state.ground.boss.roost = Some(roost);
        let Some(next) = roost.next.filter(|_| is_up) else {
            return Outcome::Nothing;
        };
        self.settle(next, roost.column, state);
        state.emit(RunEvent::TrickBegan(self.rules.kind));
        match roost.was_hit {
            true => Outcome::Nothing,
            false => Outcome::Missed(Pos::new(roost.column, 0)),
        }
    }

    fn dug(&mut self, mines: &[Pos], state: &mut StageState) -> Outcome {
        let Some(roost) = &mut state.ground.boss.roost else {
            return Outcome::Nothing;
        };
        let mut hits = mines.to_vec();
        hits.retain(|mine| Roost::span(roost.column).contains(&mine.x));
        if !hits.is_empty() {
            roost.was_hit = true;
            roost.timer.leave_at_most(WARNING);
        }
        Outcome::hit_if_any(hits)
    }
}
