//! A round whose moves and pencil marks can be taken back.

use std::collections::{BTreeMap, BTreeSet};

use super::{Input, Millis, PlayEvent, Round};
use crate::grid::Pos;
use crate::rules::{Move, Outcome, Tile};

#[derive(Debug)]
pub(crate) struct UndoableRound {
    pub(crate) round: Round,
    /// Each step has the cells that it changed, as they were before.
    steps: Vec<Vec<CellBefore>>,
    /// These cells have a question mark, or had one when they were opened.
    questioned: BTreeSet<Pos>,
    pencil: BTreeMap<Pos, Pencil>,
    cells_taken_back: usize,
}

/// A supposition about a covered cell, which the rules and the solver never see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pencil {
    Mine,
    Safe,
}

#[derive(Clone, Copy, Debug)]
struct CellBefore {
    pos: Pos,
    tile: Tile,
    pencil: Option<Pencil>,
}

/// A file can open and take back a million cells in a few bytes, so this bounds the work that it
/// can ask for.
const MOST_CELLS_TAKEN_BACK: usize = 50_000_000;

impl UndoableRound {
    pub(super) fn new(round: Round) -> Self {
        Self {
            round,
            steps: Vec::new(),
            questioned: BTreeSet::new(),
            pencil: BTreeMap::new(),
            cells_taken_back: 0,
        }
    }

    /// Makes a move, which one undo takes back even if the flagging aid makes it several.
    pub(super) fn apply(&mut self, at: Millis, input: Input) -> Vec<PlayEvent> {
        let presses = match input {
            Input::FlagAround(pos) => self.marks_around(pos),
            _ => vec![input],
        };
        let (mut events, mut changed) = (Vec::new(), Vec::new());
        for press in presses {
            let game = self.round.game();
            let mark_before = match press {
                Input::Mark(Some(pos)) if game.shape().contains(pos) => game.tile(pos),
                _ => Tile::Covered,
            };
            let Some(played) = self.round.apply(at, press) else {
                continue;
            };
            match (played.action, &played.outcome) {
                (Move::Mark(pos), &Outcome::Marked(mark)) => {
                    changed.push(self.change(pos, mark_before));
                    self.note_mark(pos, mark);
                }
                (_, Outcome::Opened { cells, mines }) => {
                    for &pos in mines.iter().chain(cells) {
                        let is_questioned = self.questioned.contains(&pos);
                        let tile = if is_questioned {
                            Tile::Question
                        } else {
                            Tile::Covered
                        };
                        changed.push(self.change(pos, tile));
                    }
                }
                _ => {}
            }
            events.push(PlayEvent::Played(played));
        }
        self.push_step(changed);
        events
    }

    /// The marks that the flagging aid makes for the number at `pos`.
    pub(super) fn marks_around(&self, pos: Pos) -> Vec<Input> {
        let game = self.round.game();
        let marks = |mine| {
            // A question mark has to be taken off first.
            let presses = 1 + usize::from(game.tile(mine) == Tile::Question);
            std::iter::repeat_n(Input::Mark(Some(mine)), presses)
        };
        let mines = game.forced_mines_around(pos);
        mines.into_iter().flat_map(marks).collect()
    }

    pub(super) fn pencil(&self) -> &BTreeMap<Pos, Pencil> {
        &self.pencil
    }

    /// Draws a pencil mark on each of some covered cells, or with `None` rubs theirs out.
    pub(super) fn set_pencil(&mut self, cells: &[Pos], pencil: Option<Pencil>) {
        let mut changed = Vec::new();
        for &pos in cells {
            changed.push(self.change(pos, self.round.game().tile(pos)));
            self.pencil.extend(pencil.map(|it| (pos, it)));
        }
        self.push_step(changed);
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.steps.is_empty() && self.cells_taken_back < MOST_CELLS_TAKEN_BACK
    }

    /// Returns the cells that changed, which are none if there was nothing to take back.
    pub(super) fn undo(&mut self) -> Vec<Pos> {
        let changed = self.steps.pop().unwrap_or_default();
        self.cells_taken_back += changed.len();
        for &CellBefore { pos, tile, pencil } in changed.iter().rev() {
            self.round.take_back(pos, tile);
            self.note_mark(pos, tile);
            self.pencil.remove(&pos);
            self.pencil.extend(pencil.map(|it| (pos, it)));
        }
        changed.into_iter().map(|cell| cell.pos).collect()
    }

    /// Makes all that has been done so far final.
    pub(super) fn forget_steps(&mut self) {
        self.steps.clear();
    }

    /// A cell that changes loses its pencil mark.
    fn change(&mut self, pos: Pos, tile: Tile) -> CellBefore {
        let pencil = self.pencil.remove(&pos);
        CellBefore { pos, tile, pencil }
    }

    fn push_step(&mut self, changed: Vec<CellBefore>) {
        if !changed.is_empty() {
            self.steps.push(changed);
        }
    }

    fn note_mark(&mut self, pos: Pos, mark: Tile) {
        if mark == Tile::Question {
            self.questioned.insert(pos);
        } else {
            self.questioned.remove(&pos);
        }
    }
}
