//! Three mounds rise where logic tells them apart. Two are mines, and the boss is under the third.

use super::{Outcome, Trick};
use crate::grid::Pos;
use crate::play::arcade::stage_state::StageState;
use crate::play::arcade::{Mounds, Timer, TrickRules};
use crate::play::{RunEvent, SECOND, Ticks};
use crate::solver;

#[derive(Debug)]
pub(super) struct ShellGame {
    rules: TrickRules,
    /// The mounds rise when this runs out.
    rest: Timer,
}

/// A mound this far from the last dig has to be gone to, and is seldom dug by the way.
const FAR_ENOUGH: u16 = 5;
/// Mines any farther from the safe mound could not be taken in at one look.
const WIDEST_SPREAD: u16 = 5;
const FIRST_REST: Ticks = 2 * SECOND;

impl ShellGame {
    pub(super) fn new(rules: TrickRules) -> Self {
        let rest = Timer::new(FIRST_REST);
        Self { rules, rest }
    }

    fn raise_mounds(&mut self, state: &mut StageState) {
        let (game, ground) = (state.round.game(), &state.ground);
        let (shape, last_dig, logic) = (game.shape(), state.last_dig(), state.stage.logic);
        let cells = state.facts.cells(shape, |random| {
            let view = ground.on_show(game);
            let mut mines = solver::mine_cells(&view, logic);
            mines.retain(|&pos| ground.can_dig(pos));
            let round = |safe: Pos| {
                mines.sort_by_key(|&mine| shape.remoteness(mine, safe));
                let &[near, far] = mines.first_chunk()?;
                let mut cells = vec![safe, near, far];
                cells.sort_unstable();
                let is_close = shape.distance(safe, far) <= WIDEST_SPREAD;
                is_close.then_some((shape.distance(safe, last_dig).min(FAR_ENOUGH), cells))
            };
            let safe = random
                .shuffled(solver::safe_cells(&view, logic))
                .into_iter();
            let free = safe.filter(|&pos| ground.can_dig(pos) && ground.canary != Some(pos));
            let farthest = free.filter_map(round).max_by_key(|round| round.0);
            farthest.map_or(Vec::new(), |(_, cells)| cells)
        });
        if cells.is_empty() {
            // Ordinary digging will turn up some more.
            self.rest = Timer::new(SECOND);
            return;
        }
        let timer = state.danger_timer(self.rules.window);
        state.ground.boss.mounds = Some(Mounds { cells, timer });
        state.emit(RunEvent::TrickBegan(self.rules.kind));
    }

    /// Ends the round, and returns where the boss was.
    fn end_round(&mut self, state: &mut StageState) -> Option<Pos> {
        self.rest = state.danger_timer(self.rules.period);
        let mut cells = state.ground.boss.mounds.take()?.cells.into_iter();
        cells.find(|&pos| !state.round.game().minefield().is_mine(pos))
    }
}

impl Trick for ShellGame {
    fn begin(&mut self, _: &mut StageState) {
        self.rest = Timer::new(FIRST_REST);
    }

    fn advance(&mut self, ticks: Ticks, state: &mut StageState) -> Outcome {
        let Some(mounds) = &mut state.ground.boss.mounds else {
            if self.rest.advance(ticks) {
                self.raise_mounds(state);
            }
            return Outcome::Nothing;
        };
        match mounds.timer.advance(ticks) {
            true => self
                .end_round(state)
                .map_or(Outcome::Nothing, Outcome::Missed),
            false => Outcome::Nothing,
        }
    }

    fn dug(&mut self, _: &[Pos], state: &mut StageState) -> Outcome {
        let game = state.round.game();
        let mut cells = state.ground.boss.mounds.iter().flat_map(|it| &it.cells);
        if !cells.any(|&pos| game.is_open(pos) && !game.minefield().is_mine(pos)) {
            return Outcome::Nothing;
        }
        Outcome::hit_if_any(Vec::from_iter(self.end_round(state)))
    }
}
