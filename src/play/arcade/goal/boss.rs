//! Defuse mines at a boss, who answers by twisting the board.

use super::rules::{BossView, Goal, GoalView, Progress, TallyLine, is_cleared};
use crate::grid::{Pos, Size};
use crate::play::arcade::site::Site;
use crate::play::arcade::{Perk, SECOND, Stage, Twist, deal};
use crate::play::{Layout, RunEvent};
use crate::random::Random;
use crate::rules::Clue;

#[derive(Debug, Default)]
pub(super) struct Boss {
    /// Each defused mine is one.
    wounds: u32,
    attacks_begun: usize,
    /// This counts the ticks since the last attack, or since it was interrupted.
    since_attack: u32,
    winding_up: Option<Twist>,
}

const WIND_UP: u32 = 2 * SECOND;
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

    fn wind_up(&mut self, site: &mut Site) {
        let attacks = site.stage.attacks.get(self.phase(&site.stage));
        let next = attacks.and_then(|all| all.iter().cycle().nth(self.attacks_begun));
        let Some(&twist) = next else { return };
        self.attacks_begun += 1;
        self.winding_up = Some(twist);
        site.ground.threatened = targets(twist, site);
        site.emit(RunEvent::WindUp);
    }

    fn attack(&mut self, twist: Twist, site: &mut Site) {
        let game = site.round.game();
        for pos in std::mem::take(&mut site.ground.threatened) {
            if game.is_open(pos) != (twist == Twist::Arms) {
                site.ground.twisted.push((pos, twist));
            }
        }
        let most = LASTING_ATTACKS * usize::from(site.stage.attack_cells);
        let twisted = &mut site.ground.twisted;
        twisted.drain(..twisted.len().saturating_sub(most));
        site.ground.is_dark |= twist == Twist::Dark;
        if !site.stage.is_untimed {
            site.fuse.cut(site.stage.attack_cut.into());
        }
        self.rest(site);
        site.emit(RunEvent::Attacked(twist));
        site.call_canary_if_stuck();
    }

    fn rest(&mut self, site: &mut Site) {
        (self.since_attack, self.winding_up) = (0, None);
        site.ground.threatened.clear();
    }
}

/// Arms go for covered cells on the edge of the open ground, and the rest for the numbers there.
fn targets(twist: Twist, site: &mut Site) -> Vec<Pos> {
    let view = site.ground.on_show(site.round.game());
    let shape = view.shape();
    let is_number = |pos| matches!(view.clue(pos), Clue::Number(1..));
    let is_covered = |pos| view.clue(pos) == Clue::Covered && site.ground.can_dig(pos);
    let is_fit = |&pos: &Pos| match twist {
        Twist::Arms => is_covered(pos) && shape.neighbours(pos).any(is_number),
        Twist::Dirt | Twist::Honey => is_number(pos) && shape.neighbours(pos).any(is_covered),
        Twist::Dark => false,
    };
    let near = site.last_dig();
    let count = usize::from(site.stage.attack_cells);
    site.script.cells(shape, |random| {
        let mut cells = Vec::from_iter(shape.cells().filter(is_fit));
        cells.sort_by_key(|&pos| shape.remoteness(pos, near));
        let cells = random.shuffled(cells.into_iter().take(count * SCATTER));
        cells.into_iter().take(count).collect()
    })
}

impl Goal for Boss {
    fn view(&self, site: &Site) -> GoalView {
        let most = u32::from(site.stage.count);
        GoalView {
            title: "BOSS",
            task: "Defuse mines to hit back",
            boss: Some(BossView {
                health: most.saturating_sub(self.wounds),
                full_health: most.max(1),
                phase: self.phase(&site.stage),
                wind_up: self.winding_up.map(|_| {
                    let left = site.period().saturating_sub(self.since_attack);
                    1.0 - left.min(WIND_UP) as f32 / WIND_UP as f32
                }),
            }),
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        deal::board(stage, Size::centre, random, deal::has_a_small_opening)
    }

    fn begin(&mut self, site: &mut Site) {
        self.rest(site);
    }

    fn advance_dangers(&mut self, ticks: u32, site: &mut Site) -> Progress {
        // At the usual rate, nearly every wind-up would last until some double stopped it.
        self.since_attack += ticks * if site.stage.is_untimed { 2 } else { 1 };
        match self.winding_up {
            None if self.since_attack + WIND_UP >= site.period() => self.wind_up(site),
            Some(twist) if self.since_attack >= site.period() => self.attack(twist, site),
            _ => {}
        }
        Progress::Going
    }

    fn defused(&mut self, mines: &[Pos], site: &mut Site) {
        let Some(&first) = mines.first() else { return };
        self.wounds += mines.len() as u32;
        let shape = site.round.game().shape();
        site.ground.is_dark = false;
        site.ground.twisted.retain(|&(pos, twist)| match twist {
            Twist::Honey => mines
                .iter()
                .all(|&it| shape.distance(it, pos) > MELTING_REACH),
            Twist::Dirt => true,
            Twist::Arms | Twist::Dark => false,
        });
        if self.winding_up.is_some() && (mines.len() >= LARGE_HIT || site.kit.has(Perk::Sling)) {
            self.rest(site);
            site.emit(RunEvent::Interrupted);
            site.score_a_prize(first);
        }
    }

    fn progress(&mut self, site: &mut Site) -> Progress {
        if self.wounds >= site.stage.count.into() {
            self.rest(site);
            site.ground.twisted.clear();
            if site.kit.has(Perk::Flask) {
                site.gain_life();
            }
            return Progress::Met;
        }
        if is_cleared(site) {
            self.rest(site);
            return Progress::Spent;
        }
        Progress::Going
    }

    fn tally(&self, site: &Site) -> Vec<TallyLine> {
        let bounty = 300 + site.lives * site.kit.perk(Perk::LifeBounty);
        vec![
            TallyLine::time_left(site),
            TallyLine::share("BOUNTY", bounty, site),
            TallyLine::no_mistakes(site),
        ]
    }
}
