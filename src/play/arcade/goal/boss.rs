//! Defuse mines at a boss, who answers by twisting the board.

use super::interface::{BossView, Goal, GoalStatus, GoalView, TallyLine, is_cleared};
use crate::grid::{Pos, Size};
use crate::play::arcade::stage_state::StageState;
use crate::play::arcade::{Hazard, Perk, SECOND, Stage, deal};
use crate::play::{Layout, RunEvent, Ticks};
use crate::random::Random;
use crate::rules::Clue;

#[derive(Debug, Default)]
pub(super) struct Boss {
    /// Each defused mine is one.
    wounds: u32,
    attacks_begun: usize,
    /// This counts the ticks since the last attack, or since it was interrupted.
    since_attack: Ticks,
    winding_up: Option<Hazard>,
}

const WIND_UP: Ticks = 2 * SECOND;
/// A hit of this many mines interrupts a wind-up.
const LARGE_HIT: usize = 2;
/// A defused mine melts honey this far off.
const MELTING_REACH: u16 = 3;
/// Older attacks wear off, so that a slow player is never walled in.
const LASTING_ATTACKS: usize = 2;
/// An attack lands among this many times as many cells, those nearest to the last dig.
const SCATTER: usize = 3;

impl Boss {
    fn phase(&self, stage: &Stage) -> usize {
        let phases = stage.attacks.len();
        (self.wounds as usize * phases / usize::from(stage.count).max(1))
            .min(phases.saturating_sub(1))
    }

    fn wind_up(&mut self, state: &mut StageState) {
        let attacks = state.stage.attacks.get(self.phase(&state.stage));
        let next = attacks.and_then(|all| all.iter().cycle().nth(self.attacks_begun));
        let Some(&hazard) = next else { return };
        self.attacks_begun += 1;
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
        if !state.stage.is_untimed {
            state.fuse.cut(state.stage.attack_cut.into());
        }
        self.rest(state);
        state.emit(RunEvent::Attacked(hazard));
        state.call_canary_if_stuck();
    }

    fn rest(&mut self, state: &mut StageState) {
        (self.since_attack, self.winding_up) = (0, None);
        state.ground.threatened.clear();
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

impl Goal for Boss {
    fn view(&self, state: &StageState) -> GoalView {
        let most = u32::from(state.stage.count);
        GoalView {
            title: "BOSS",
            task: "Defuse mines to hit back",
            boss: Some(BossView {
                health: most.saturating_sub(self.wounds),
                full_health: most.max(1),
                phase: self.phase(&state.stage),
                wind_up: self.winding_up.map(|_| {
                    let left = state.period().saturating_sub(self.since_attack);
                    1.0 - left.min(WIND_UP) as f32 / WIND_UP as f32
                }),
            }),
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        deal::board(stage, Size::centre, random, deal::has_a_small_opening)
    }

    fn begin(&mut self, state: &mut StageState) {
        self.rest(state);
    }

    fn advance_dangers(&mut self, ticks: Ticks, state: &mut StageState) -> GoalStatus {
        // At the usual rate, nearly every wind-up would last until some double stopped it.
        self.since_attack += ticks * if state.stage.is_untimed { 2 } else { 1 };
        match self.winding_up {
            None if self.since_attack + WIND_UP >= state.period() => self.wind_up(state),
            Some(hazard) if self.since_attack >= state.period() => self.attack(hazard, state),
            _ => {}
        }
        GoalStatus::Unmet
    }

    fn defused(&mut self, mines: &[Pos], state: &mut StageState) {
        let Some(&first) = mines.first() else { return };
        self.wounds += mines.len() as u32;
        let shape = state.round.game().shape();
        state.ground.is_dark = false;
        state.ground.hazards.retain(|&(pos, hazard)| match hazard {
            Hazard::Honey => mines
                .iter()
                .all(|&it| shape.distance(it, pos) > MELTING_REACH),
            Hazard::Dirt => true,
            Hazard::Arms | Hazard::Dark => false,
        });
        if self.winding_up.is_some()
            && (mines.len() >= LARGE_HIT || state.inventory.has(Perk::Sling))
        {
            self.rest(state);
            state.emit(RunEvent::Interrupted);
            state.score_a_prize(first);
        }
    }

    fn progress(&mut self, state: &mut StageState) -> GoalStatus {
        if self.wounds >= state.stage.count.into() {
            self.rest(state);
            state.ground.hazards.clear();
            if state.inventory.has(Perk::Flask) {
                state.gain_life();
            }
            return GoalStatus::Met;
        }
        if is_cleared(state) {
            self.rest(state);
            return GoalStatus::Spent;
        }
        GoalStatus::Unmet
    }

    fn tally(&self, state: &StageState) -> Vec<TallyLine> {
        let bounty = 300 + state.lives * state.inventory.perk(Perk::LifeBounty);
        vec![
            TallyLine::time_left(state),
            TallyLine::share("BOUNTY", bounty, state),
            TallyLine::no_mistakes(state),
        ]
    }
}
