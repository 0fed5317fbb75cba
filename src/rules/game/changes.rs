//! What a mode can do to a game besides the player's moves.

use super::{Cover, Game};
use crate::grid::Pos;
use crate::rules::{Status, Tile};

impl Game {
    /// Opens exactly this safe cell, with no flood, to set up a position.
    pub(crate) fn uncover(&mut self, pos: Pos) {
        if self.cover[pos].can_open() && !self.field.is_mine(pos) {
            self.cover[pos] = Cover::Open;
            self.opened += 1;
            self.check_win();
        }
    }

    /// Marks a covered mine as known for certain. Returns whether there was one at `pos`.
    pub(crate) fn defuse(&mut self, pos: Pos) -> bool {
        let cover = self.cover[pos];
        let is_there = self.field.is_mine(pos) && (cover.can_open() || cover == Cover::Flag);
        if is_there {
            self.flags += u32::from(cover.can_open());
            self.cover[pos] = Cover::Defused;
        }
        is_there
    }

    /// Plays on after a loss. The mines that went off stay, and count as flags.
    pub(crate) fn survive(&mut self) {
        if self.status == Status::Lost {
            let counted = self.cover.iter();
            let counted = counted.filter(|(_, cover)| cover.counts_as_a_flag());
            self.flags = counted.count() as u32;
            self.status = Status::Playing;
            self.check_win();
        }
    }

    /// Moves mines as [`Minefield::move_mines`](crate::rules::Minefield::move_mines) does, if all
    /// the cells are covered, and returns whether it did. Marks stay where they are.
    pub(crate) fn move_mines(&mut self, cells: &[Pos]) -> bool {
        let is_covered = |&pos: &Pos| self.shape().contains(pos) && !self.is_open(pos);
        cells.iter().all(is_covered) && self.field.move_mines(cells)
    }

    /// Covers a cell as it was before a move, with the mark that `tile` shows. A game that the move
    /// lost goes on.
    pub(crate) fn take_back(&mut self, pos: Pos, tile: Tile) {
        let cover = match tile {
            Tile::Flag => Cover::Flag,
            Tile::Question => Cover::Question,
            _ => Cover::Blank,
        };
        let since = std::mem::replace(&mut self.cover[pos], cover);
        self.opened -= u32::from(since == Cover::Open);
        self.flags -= u32::from(since == Cover::Flag);
        self.flags += u32::from(cover == Cover::Flag);
        self.status = Status::Playing;
    }
}
