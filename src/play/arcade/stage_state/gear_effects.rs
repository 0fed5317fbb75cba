//! Gear that acts by itself: it opens cells, spreads a defusal, or marks the board.

use super::defusing::defused_by;
use super::digging::Dig;
use super::state::StageState;
use crate::grid::Pos;
use crate::play::arcade::Perk;
use crate::play::{PlayEvent, Played};
use crate::rules::{Move, Tile};
use crate::solver::{self, Grade};

/// A wide chord opens cells this far from its number.
const WIDE_CHORD_REACH: u16 = 2;

impl StageState {
    /// Follows a proven dig through, and adds to the mines that it defused.
    pub(super) fn apply_gear(&mut self, dig: &Dig, mines: &mut Vec<Pos>) {
        let (game, ground) = (self.round.game(), &self.ground);
        let shape = game.shape();
        let mut cells = Vec::new();
        if let Some(number) = dig.chord.filter(|_| self.inventory.has(Perk::WideChord)) {
            cells = self.facts.cells(shape, |_| {
                let mut safe = solver::safe_cells(&ground.on_show(game), Grade::Single);
                safe.retain(|&pos| shape.distance(pos, number) <= WIDE_CHORD_REACH);
                safe
            });
        }
        if mines.len() > 1 && self.inventory.has(Perk::Shockwave) {
            cells.extend(mines.iter().flat_map(|&mine| shape.neighbours(mine)));
        }
        cells.retain(|&pos| ground.can_dig(pos));
        let opened = self.open_safe_cells(&cells);
        if opened > 0 {
            self.fuse.feed(opened);
            self.award(u64::from(opened) * self.multiplied(self.stage.pay.bbbv));
            mines.extend(self.defuse_pockets());
        }
        if self.inventory.has(Perk::ChainDefusal) {
            let shape = self.round.game().shape();
            let touching = mines.iter().flat_map(|&mine| shape.neighbours(mine));
            let touching = touching
                .filter(|&pos| self.ground.is_in_sight(pos))
                .collect();
            mines.extend(self.defuse(touching));
        }
    }

    /// Opens those of the cells that are safe, as no click of the player's. Returns how many.
    pub(in crate::play::arcade) fn open_safe_cells(&mut self, cells: &[Pos]) -> u32 {
        let mut opened = 0;
        for &pos in cells {
            let game = self.round.game_mut();
            if game.minefield().is_mine(pos)
                || !matches!(game.tile(pos), Tile::Covered | Tile::Flag)
            {
                continue;
            }
            if game.tile(pos) == Tile::Flag {
                game.apply(Move::Mark(pos));
            }
            let action = Move::Dig(pos);
            let outcome = game.apply(action);
            self.events
                .push(PlayEvent::Played(Played { action, outcome }));
            opened += 1;
        }
        opened
    }

    /// Brings the canary and the gear's marks up to date with the board.
    pub(in crate::play::arcade) fn look_after_the_player(&mut self) {
        self.call_canary_if_stuck();
        let (game, ground) = (self.round.game(), &mut self.ground);
        ground.lit.retain(|&pos| !game.is_open(pos));
        if self.inventory.has(Perk::ShowsKeyCells) {
            ground.key_cells = self.facts.cells(game.shape(), |_| {
                let view = ground.on_show(game);
                let mut known = solver::certainties(&view);
                let is_key = |&pos: &Pos| defused_by(&view, &known.mines, |it| it == pos).len() > 1;
                known.safe.retain(is_key);
                known.safe
            });
        }
        if self.inventory.has(Perk::FlagsForYou) {
            let plain = |_: &mut _| solver::mine_cells(&ground.on_show(game), Grade::Single);
            for mine in self.facts.cells(game.shape(), plain) {
                let game = self.round.game_mut();
                if game.tile(mine) == Tile::Covered {
                    game.apply(Move::Mark(mine));
                }
            }
        }
    }
}
