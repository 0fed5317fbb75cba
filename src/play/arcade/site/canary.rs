//! The canary, which sees to it that no twist ever forces a guess.

use super::state::Site;
use crate::grid::Pos;
use crate::play::Rule;
use crate::play::RunEvent;
use crate::play::arcade::{Perk, Twist};
use crate::rules::Status;
use crate::solver;

impl Site {
    /// The canary lands if nothing within reach can be proven, by the stage's own logic, and dug.
    pub(in crate::play::arcade) fn call_canary_if_stuck(&mut self) {
        self.call_canary(false);
    }

    pub(in crate::play::arcade) fn whistle_if_idle(&mut self) {
        let wait = self.kit.perk(Perk::WhistleTicks);
        if wait > 0 && self.so_far.ticks == self.so_far.last_dig_tick + wait {
            self.call_canary(true);
        }
    }

    fn call_canary(&mut self, is_whistled: bool) {
        let near = self.last_dig();
        let (game, ground) = (self.round.game(), &mut self.ground);
        ground.twisted.retain(|&(pos, twist)| {
            twist != Twist::Arms || (!game.is_open(pos) && !ground.markers.contains(&pos))
        });
        ground.canary = ground
            .canary
            .filter(|&pos| !game.is_open(pos) && ground.can_dig(pos));
        if !self.stage.has(Rule::Canary)
            || ground.canary.is_some()
            || game.status() != Status::Playing
        {
            return;
        }
        let shape = game.shape();
        let is_safe = |&pos: &Pos| !game.is_open(pos) && !game.minefield().is_mine(pos);
        let safe = Vec::from_iter(shape.cells().filter(is_safe));
        if !safe.iter().any(|&pos| ground.can_dig(pos)) {
            ground.twisted.retain(|&(_, twist)| twist != Twist::Arms);
        }
        let perch = self.script.cells(shape, |_| {
            let mut proven = solver::safe_cells(&ground.within_reach(game), self.stage.logic);
            proven.retain(|&pos| ground.can_dig(pos));
            let perches = match proven[..] {
                [] => safe
                    .iter()
                    .copied()
                    .filter(|&it| ground.can_dig(it))
                    .collect(),
                _ if is_whistled => proven,
                _ => Vec::new(),
            };
            // A cell beside open ground is the likeliest to get the player going again.
            let is_inland = |pos| !shape.neighbours(pos).any(|it| game.is_open(it));
            let best = perches
                .into_iter()
                .min_by_key(|&it| (is_inland(it), shape.remoteness(it, near)));
            Vec::from_iter(best)
        });
        self.ground.canary = perch.first().copied();
        if let Some(pos) = self.ground.canary {
            self.emit(RunEvent::CanaryLanded(pos));
        }
    }
}
