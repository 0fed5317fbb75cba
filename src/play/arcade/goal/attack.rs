//! A boss's attacks, which put hazards on the board after a warning.

use crate::grid::Pos;
use crate::play::arcade::stage_state::StageState;
use crate::play::arcade::{Hazard, Perk};
use crate::play::{RunEvent, SECOND, Ticks};
use crate::rules::Clue;

#[derive(Debug, Default)]
pub(super) struct Attacks {
    begun: usize,
    /// This counts the ticks since the last attack, or since it was interrupted.
    since_attack: Ticks,
    winding_up: Option<Hazard>,
}

const WIND_UP: Ticks = 2 * SECOND;
/// A defusal of this many mines interrupts a wind-up.
const LARGE_HIT: usize = 2;
/// A defused mine melts honey this far off.
const MELTING_REACH: u16 = 3;
/// Older attacks wear off, so that a slow player is never walled in.
const LASTING_ATTACKS: usize = 2;
/// An attack lands among this many times as many cells, those nearest to the last dig.
const SCATTER: usize = 3;

impl Attacks {
    /// A wind-up runs from 0 to 1, when the attack lands.
    pub(super) fn wind_up_share(&self, state: &StageState) -> Option<f32> {
        let left = state.period().saturating_sub(self.since_attack);
        (self.winding_up).map(|_| 1.0 - left.min(WIND_UP) as f32 / WIND_UP as f32)
    }

    pub(super) fn advance(&mut self, ticks: Ticks, phase: usize, state: &mut StageState) {
        // At the usual rate, nearly every wind-up would last until some double stopped it.
        let ticks = ticks * if state.stage.is_untimed { 2 } else { 1 };
        self.since_attack = self.since_attack.saturating_add(ticks);
        match self.winding_up {
            None if self.since_attack.saturating_add(WIND_UP) >= state.period() => {
                let in_turn = state.stage.attacks.get(phase);
                if let Some(&hazard) = in_turn.and_then(|all| all.iter().cycle().nth(self.begun)) {
                    self.wind_up(hazard, state);
                }
            }
            Some(hazard) if self.since_attack >= state.period() => self.attack(hazard, state),
            _ => {}
        }
    }

    /// Starts an attack out of turn, unless one is on its way.
    pub(super) fn punish(&mut self, hazard: Hazard, state: &mut StageState) {
        if self.winding_up.is_none() {
            self.since_attack = state.period().saturating_sub(WIND_UP);
            self.wind_up(hazard, state);
        }
    }

    /// Any defusal melts the honey near it, and a large one stops an attack.
    pub(super) fn defused(&mut self, mines: &[Pos], state: &mut StageState) {
        let Some(&first) = mines.first() else { return };
        let shape = state.round.game().shape();
        let melts = |pos| {
            mines
                .iter()
                .any(|&it| shape.distance(it, pos) <= MELTING_REACH)
        };
        (state.ground.hazards).retain(|&(pos, hazard)| hazard != Hazard::Honey || !melts(pos));
        let is_enough = mines.len() >= LARGE_HIT || state.inventory.has(Perk::Sling);
        if self.winding_up.is_some() && is_enough {
            self.rest(state);
            state.emit(RunEvent::Interrupted);
            state.score_a_prize(first);
        }
    }

    /// A hit on the boss brings the light back, and frees pinned cells.
    pub(super) fn lift(state: &mut StageState) {
        state.ground.is_dark = false;
        let stays = |hazard| matches!(hazard, Hazard::Dirt | Hazard::Honey);
        state.ground.hazards.retain(|&(_, hazard)| stays(hazard));
    }

    pub(super) fn rest(&mut self, state: &mut StageState) {
        (self.since_attack, self.winding_up) = (0, None);
        state.ground.threatened.clear();
    }

    fn wind_up(&mut self, hazard: Hazard, state: &mut StageState) {
        self.begun += 1;
        self.winding_up = Some(hazard);
        state.ground.threatened = targets(hazard, state);
        state.emit(RunEvent::WindUp);
    }

    fn attack(&mut self, hazard: Hazard, state: &mut StageState) {
        let game = state.round.game();
        for pos in std::mem::take(&mut state.ground.threatened) {
            if game.is_open(pos) != (hazard == Hazard::Arms) {
                state.ground.hazards.push((pos, hazard));
            }
        }
        let most = LASTING_ATTACKS * usize::from(state.stage.attack_cells);
        let hazards = &mut state.ground.hazards;
        hazards.drain(..hazards.len().saturating_sub(most));
        state.ground.is_dark |= hazard == Hazard::Dark;
        state.cut_fuse();
        self.rest(state);
        state.emit(RunEvent::Attacked(hazard));
        state.call_canary_if_stuck();
    }
}

/// Arms go for covered cells on the edge of the open ground, and the rest for the numbers there.
fn targets(hazard: Hazard, state: &mut StageState) -> Vec<Pos> {
    let view = state.ground.on_show(state.round.game());
    let shape = view.shape();
    let is_number = |pos| matches!(view.clue(pos), Clue::Number(1..));
    let is_covered = |pos| view.clue(pos) == Clue::Covered && state.ground.can_dig(pos);
    let is_fit = |&pos: &Pos| match hazard {
        Hazard::Arms => is_covered(pos) && shape.neighbours(pos).any(is_number),
        Hazard::Dirt | Hazard::Honey => is_number(pos) && shape.neighbours(pos).any(is_covered),
        Hazard::Dark => false,
    };
    let near = state.last_dig();
    let count = usize::from(state.stage.attack_cells);
    state.facts.cells(shape, |random| {
        let mut cells = Vec::from_iter(shape.cells().filter(is_fit));
        cells.sort_by_key(|&pos| shape.remoteness(pos, near));
        let cells = random.shuffled(cells.into_iter().take(count * SCATTER));
        cells.into_iter().take(count).collect()
    })
}
