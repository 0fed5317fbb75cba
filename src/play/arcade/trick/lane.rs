//! The boss bores along a marked lane. Mines that are defused ahead of it blow up under it.

use super::{BoardNeed, Outcome, Trick};
use crate::grid::Pos;
use crate::play::arcade::stage_state::StageState;
use crate::play::arcade::{Lane, TrickRules};
use crate::play::{RunEvent, Ticks};

#[derive(Debug)]
pub(super) struct Boring {
    rules: TrickRules,
    hits_in_this_pass: usize,
}

/// With fewer mines than this in its best lane, a board is used up.
const FEWEST_MINES: usize = 4;
/// A pass with fewer hits than this gets through to the cages.
const HITS_TO_STOP_IT: usize = 3;
/// It crosses a column that has been solved in this time, so that nobody waits for it.
const RACING_TICKS: Ticks = 18;

impl Boring {
    pub(super) fn new(rules: TrickRules) -> Self {
        Self {
            rules,
            hits_in_this_pass: 0,
        }
    }

    /// Marks the lane with the most mines still to be defused, if one has enough.
    fn start_pass(&mut self, state: &mut StageState) {
        let (game, ground) = (state.round.game(), &state.ground);
        let size = game.size();
        let timer = state.danger_timer(self.rules.window);
        let lane = |(left, right): (u16, u16)| {
            // A lane that swerves does so a row at a time, from the middle of the board.
            let row = |column: u16| {
                let swerve = (size.width() / 2).saturating_sub(column);
                left.clamp(right.saturating_sub(swerve), right + swerve)
            };
            Lane {
                rows: (0..size.width()).map(row).collect(),
                drill: size.width(),
                armed: Vec::new(),
                timer,
            }
        };
        let rows = 0..size.height() - 1;
        let ends = rows
            .clone()
            .flat_map(|left| rows.clone().map(move |right| (left, right)));
        let swerve = if self.rules.swerves { 2..=3 } else { 0..=0 };
        let lanes = ends
            .filter(|(left, right)| swerve.contains(&left.abs_diff(*right)))
            .map(lane);
        let is_live = |pos: &Pos| {
            game.minefield().is_mine(*pos) && !game.is_open(*pos) && !ground.markers.contains(pos)
        };
        let mines = |lane: &Lane| lane.ahead().filter(is_live).count();
        let best = lanes
            .max_by_key(mines)
            .filter(|it| mines(it) >= FEWEST_MINES);
        if best.is_some() {
            state.emit(RunEvent::TrickBegan(self.rules.kind));
        }
        (state.ground.boss.lane, self.hits_in_this_pass) = (best, 0);
    }

    /// Bores the next column, or ends the pass at the cages.
    fn bore(&mut self, state: &mut StageState) -> Outcome {
        let timer = state.danger_timer(self.rules.period);
        let Some(lane) = &mut state.ground.boss.lane else {
            return Outcome::Nothing;
        };
        let Some(column) = lane.drill.checked_sub(1) else {
            let (cages, is_stopped) = (
                lane.cells_in(0)[0],
                self.hits_in_this_pass >= HITS_TO_STOP_IT,
            );
            self.start_pass(state);
            return if is_stopped {
                Outcome::Changed
            } else {
                Outcome::Missed(cages)
            };
        };
        (lane.drill, lane.timer) = (column, timer);
        let cells = lane.cells_in(column);
        let hits = Vec::from_iter(lane.armed.extract_if(.., |mine| cells.contains(mine)));
        self.hits_in_this_pass += hits.len();
        state.open_safe_cells(&cells);
        let swallowed = state.defuse(cells.to_vec());
        state.report_defusal(swallowed, 0);
        match hits[..] {
            [] => Outcome::Changed,
            _ => Outcome::Hit(hits),
        }
    }
}

/// Whether the player has nothing left to do in the next few columns of the lane.
fn is_solved_ahead(lane: &Lane, state: &StageState) -> bool {
    let is_done = |pos| state.round.game().is_open(pos) || state.ground.markers.contains(&pos);
    lane.ahead()
        .filter(|pos| pos.x + 3 >= lane.drill)
        .all(is_done)
}

impl Trick for Boring {
    fn begin(&mut self, state: &mut StageState) {
        // A new phase lets the pass that is under way finish.
        if state.ground.boss.lane.is_none() {
            self.start_pass(state);
        } else {
            self.hits_in_this_pass = HITS_TO_STOP_IT;
        }
    }

    fn advance(&mut self, ticks: Ticks, state: &mut StageState) -> Outcome {
        let lane = state.ground.boss.lane.as_mut();
        match lane.is_some_and(|lane| lane.timer.advance(ticks)) {
            true => self.bore(state),
            false => Outcome::Nothing,
        }
    }

    fn tick(&mut self, state: &mut StageState) -> Outcome {
        let is_due = state.totals.ticks.is_multiple_of(RACING_TICKS);
        let lane = state.ground.boss.lane.as_ref().filter(|_| is_due);
        match lane.is_some_and(|lane| state.is_cleared() || is_solved_ahead(lane, state)) {
            true => self.bore(state),
            false => Outcome::Nothing,
        }
    }

    fn dug(&mut self, mines: &[Pos], state: &mut StageState) -> Outcome {
        if let Some(lane) = &mut state.ground.boss.lane {
            let armed = Vec::from_iter(lane.ahead().filter(|pos| mines.contains(pos)));
            lane.armed.extend(&armed);
            armed
                .into_iter()
                .for_each(|mine| state.emit(RunEvent::Armed(mine)));
        }
        Outcome::Nothing
    }

    fn board_need(&self, state: &StageState) -> BoardNeed {
        match &state.ground.boss.lane {
            None => BoardNeed::Replace,
            Some(lane) if !lane.armed.is_empty() => BoardNeed::Keep,
            Some(_) => BoardNeed::Either,
        }
    }
}
