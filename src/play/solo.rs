//! A game on one board: its deal, the moves that can be taken back, and Fair mode's rulings.

use std::collections::BTreeSet;

use super::fair::RulingRequest;
use super::{Fact, Happening, Input, Layout, Recording, Round, Setup};
use crate::generate::Mines;
use crate::grid::Pos;
use crate::rules::{Move, Outcome, Status, Tile};

#[derive(Debug)]
pub(crate) struct Solo {
    pub(crate) round: Round,
    /// Each input that changed the board has the cells that it changed, as they were before.
    undo_stack: Vec<Vec<(Pos, Tile)>>,
    /// These cells have a question mark, or had one when they were opened.
    questioned: BTreeSet<Pos>,
    /// This move would set off a mine in Fair mode, and the recording has no ruling on it yet.
    awaiting_ruling: Option<Input>,
    rulings: usize,
    cells_taken_back: usize,
}

/// A file can open and take back a million cells in a few bytes, so this bounds the work that it
/// can ask for.
const MOST_CELLS_TAKEN_BACK: usize = 50_000_000;

impl Solo {
    pub(super) fn new(recording: &Recording) -> Self {
        let recipe = recording.setup.recipe().expect("a round has a board");
        let mut round = match recording.layouts().next() {
            Some(layout) => Round::on(layout, recording.rules),
            None => Round::unlaid(&recipe, recording.rules),
        };
        if matches!(recipe.mines(), Mines::PerMillion(_)) {
            round.hide_count();
        }
        if matches!(recording.setup, Setup::Daily(_)) {
            round.start_clock(0);
        }
        Self {
            round,
            undo_stack: Vec::new(),
            questioned: BTreeSet::new(),
            awaiting_ruling: None,
            rulings: 0,
            cells_taken_back: 0,
        }
    }

    /// The input as it is to be recorded, or `None` if the game cannot take it now. A first dig
    /// lays the mines, unless they are to come from the no-guess dealer.
    pub(super) fn admit(&mut self, input: Input, recording: &mut Recording) -> Option<Input> {
        if let Some(start) = self.round.needs_mines_for(input) {
            let (Setup::Classic(board) | Setup::Fair(board)) = &recording.setup else {
                return None;
            };
            let field = board
                .recipe
                .ordinary(board.first_click, start, recording.seed);
            let layout = Layout::covered(field.clone());
            recording.facts.push(Fact::Board(layout));
            self.round.lay(field);
        }
        match (self.round.game().status(), input) {
            _ if self.is_waiting() => None,
            _ if input.takes_back() && !self.can_undo() => None,
            (Status::Lost, Input::Continue) => Some(input),
            (Status::Lost | Status::Won, _) | (_, Input::Continue) => None,
            (_, Input::FlagAround(pos)) if self.marks_around(pos).is_empty() => {
                Some(Input::Mark(Some(pos)))
            }
            _ => Some(input),
        }
    }

    /// Takes an admitted input, at the recording's latest moment.
    pub(super) fn apply(&mut self, input: Input, recording: &Recording) -> Vec<Happening> {
        let is_fair = matches!(recording.setup, Setup::Fair(_));
        let happenings = match input {
            Input::Undo | Input::Continue => self.undo(),
            Input::FlagAround(pos) => self.press(&self.marks_around(pos), recording),
            _ if is_fair && !self.mines_under(input).is_empty() => {
                self.awaiting_ruling = Some(input);
                self.take_ruling(recording)
            }
            _ => self.press(&[input], recording),
        };
        self.round.reset_clicks_if_untouched();
        happenings
    }

    /// Finishes the move that awaits a ruling, if the recording has its ruling.
    pub(super) fn take_ruling(&mut self, recording: &Recording) -> Vec<Happening> {
        let ruling = recording.facts.get(self.facts_used());
        let (Some(input), Some(Fact::Cells(moved))) = (self.awaiting_ruling, ruling) else {
            return Vec::new();
        };
        (self.awaiting_ruling, self.rulings) = (None, self.rulings + 1);
        let mines = self.mines_under(input);
        let is_spared = mines.iter().all(|it| moved.contains(it)) && self.round.spare(moved);
        let mut happenings = self.press(&[input], recording);
        happenings.extend(is_spared.then_some(Happening::Spared(mines)));
        happenings
    }

    pub(super) fn ruling_request(&self, recording: &Recording) -> Option<RulingRequest> {
        Some(RulingRequest {
            targets: self.round.targets(self.awaiting_ruling?),
            game: self.round.game().clone(),
            seed: recording.seed.wrapping_add(self.rulings as u64),
        })
    }

    pub(super) fn cells_awaiting_ruling(&self) -> Vec<Pos> {
        (self.awaiting_ruling).map_or(Vec::new(), |input| self.round.targets(input))
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.awaiting_ruling.is_some()
    }

    /// The facts are the board, then one ruling for each move that hit a mine.
    pub(super) fn facts_used(&self) -> usize {
        1 + self.rulings
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty() && self.cells_taken_back < MOST_CELLS_TAKEN_BACK
    }

    fn mines_under(&self, input: Input) -> Vec<Pos> {
        let mut targets = self.round.targets(input);
        targets.retain(|&pos| self.round.game().minefield().is_mine(pos));
        targets
    }

    /// The marks that the flagging aid makes for the number at `pos`.
    fn marks_around(&self, pos: Pos) -> Vec<Input> {
        let game = self.round.game();
        let marks = |mine| {
            // A question mark has to be taken off first.
            let presses = 1 + usize::from(game.tile(mine) == Tile::Question);
            std::iter::repeat_n(Input::Mark(Some(mine)), presses)
        };
        let mines = game.forced_mines_around(pos);
        mines.into_iter().flat_map(marks).collect()
    }

    /// Makes some presses, which one undo takes back together.
    fn press(&mut self, presses: &[Input], recording: &Recording) -> Vec<Happening> {
        let (mut happenings, mut changed) = (Vec::new(), Vec::new());
        let had_started = self.round.has_started();
        for &press in presses {
            let game = self.round.game();
            let mark_before = match press {
                Input::Mark(Some(pos)) if game.shape().contains(pos) => game.tile(pos),
                _ => Tile::Covered,
            };
            let Some(played) = self.round.apply(recording.length, press) else {
                continue;
            };
            match (played.action, &played.outcome) {
                (Move::Mark(pos), &Outcome::Marked(mark)) => {
                    changed.push((pos, mark_before));
                    self.note_mark(pos, mark);
                }
                (_, Outcome::Opened { cells, mines }) => {
                    let cover = |pos| match self.questioned.contains(&pos) {
                        true => (pos, Tile::Question),
                        false => (pos, Tile::Covered),
                    };
                    changed.extend(mines.iter().chain(cells).copied().map(cover));
                }
                _ => {}
            }
            happenings.push(Happening::Played(played));
        }
        // The board was dealt around its first dig, and no other cell is sure to be safe.
        let is_the_opening = !had_started
            && self.round.has_started()
            && self.round.game().status() == Status::Playing
            && recording.layouts().all(|layout| layout.opened.is_empty());
        if is_the_opening {
            self.undo_stack.clear();
        } else if !changed.is_empty() {
            self.undo_stack.push(changed);
        }
        happenings
    }

    fn note_mark(&mut self, pos: Pos, mark: Tile) {
        if mark == Tile::Question {
            self.questioned.insert(pos);
        } else {
            self.questioned.remove(&pos);
        }
    }

    fn undo(&mut self) -> Vec<Happening> {
        let Some(changed) = self.undo_stack.pop() else {
            return Vec::new();
        };
        self.cells_taken_back += changed.len();
        for &(pos, tile) in changed.iter().rev() {
            self.round.take_back(pos, tile);
            self.note_mark(pos, tile);
        }
        let cells = changed.into_iter().map(|(pos, _)| pos);
        vec![Happening::Undone(cells.collect())]
    }
}
