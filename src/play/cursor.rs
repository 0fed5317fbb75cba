//! Where a player is on a board.

use super::{Ground, Input, Spot, Stage};
use crate::grid::{Pos, Size};
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub(crate) cell: Pos,
    /// Where the pointer is, if it moved the cursor last.
    pub(crate) pointer: Option<Spot>,
}

/// A board as a cursor or a view needs it, borrowed from a session, a puzzle or anything else.
#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(crate) game: &'a Game,
    /// Only a run has things on its board besides tiles.
    pub(crate) ground: Option<&'a Ground>,
    /// Until the first dig, a board may have no mines yet.
    pub(crate) is_laid: bool,
}

impl Cursor {
    pub(crate) fn at(cell: Pos) -> Self {
        let pointer = None;
        Self { cell, pointer }
    }

    pub(crate) fn follow(&mut self, input: Input, board: Board) {
        let cell = board.cursor_after(input);
        self.cell = cell.unwrap_or(self.cell);
        match input {
            Input::Cursor(_) if cell.is_some() => self.pointer = None,
            Input::Point(spot) => self.pointer = Some(spot),
            _ => {}
        }
    }

    /// Whether the pointer is over the cursor's cell, and not off the board or over a hole.
    pub(crate) fn is_under_pointer(self, size: Size) -> bool {
        self.pointer.and_then(|spot| spot.cell(size)) == Some(self.cell)
    }
}

impl<'a> Board<'a> {
    pub(crate) fn of(game: &'a Game) -> Self {
        Self {
            game,
            ground: None,
            is_laid: true,
        }
    }

    /// Against a fuse the player counts presses, so a run's cursor stops on holes too.
    pub(crate) fn can_hold_cursor(self, pos: Pos) -> bool {
        match self.ground {
            Some(ground) => self.game.size().contains(pos) && ground.is_in_sight(pos),
            None => self.game.shape().contains(pos),
        }
    }

    /// The cell that `input` puts the cursor on, if it moves it.
    pub(super) fn cursor_after(self, input: Input) -> Option<Pos> {
        let pos = match input {
            Input::Point(spot) => spot.cell(self.game.size()),
            Input::Cursor(pos) => Some(pos),
            _ => None,
        };
        pos.filter(|&pos| self.can_hold_cursor(pos))
    }

    /// Where a jump button takes the cursor. In a run it passes over numbers that are of no use.
    pub(crate) fn after_jump(self, from: Pos, jump: fn(&Game, Pos) -> Option<Pos>) -> Pos {
        let next = |&from: &Pos| jump(self.game, from);
        let landings = std::iter::successors(next(&from), next);
        let mut one_lap = landings.take(Stage::MOST_CELLS as usize);
        let is_of_use = |&pos: &Pos| self.ground.is_none_or(|it| it.is_within_reach(pos));
        one_lap.find(is_of_use).unwrap_or(from)
    }
}
