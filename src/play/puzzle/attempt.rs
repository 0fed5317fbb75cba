//! One try at a puzzle: which digs it allows, its stars, and the way back.

use serde::{Deserialize, Serialize};

use super::drill::Drill;
use super::sheet::{Mark, Sheet};
use crate::grid::Pos;
use crate::play::Layout;
use crate::rules::{Clue, Game, Minefield, Move, Rules, Status, View};
use crate::solver::{self, Advice, Judgement};

pub(crate) const MOST_STARS: u8 = 3;

/// An attempt follows a game that its owner plays, and is asked before each dig.
#[derive(Debug)]
pub(crate) struct Attempt {
    field: Minefield,
    sheet: Sheet,
    earlier: Vec<Sheet>,
    stars: u8,
    /// The player has been told or shown that these cells are safe, so they need no proof.
    vouched: Vec<Pos>,
    /// A star has paid for hints on this view.
    hinted: Option<View>,
    /// Only these cells need be settled. With none, the whole board must be cleared.
    asked: Vec<Pos>,
}

/// An unfinished attempt, as it is kept between sittings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub(crate) sheet: Sheet,
    pub(crate) stars: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The cell may be safe or not, and the player is not told which.
    Unproven(Pos),
    ProvenMine(Pos),
    /// A flag was to go on a safe cell that the puzzle asks about.
    ProvenSafe(Pos),
}

impl Attempt {
    pub(crate) fn new(layout: &Layout) -> Self {
        Self {
            field: layout.field.clone(),
            sheet: Sheet::of(&layout.game(Rules::default())),
            earlier: Vec::new(),
            stars: MOST_STARS,
            vouched: Vec::new(),
            hinted: None,
            asked: Vec::new(),
        }
    }

    pub(crate) fn at_drill(drill: &Drill) -> Self {
        Self {
            asked: drill.asked.clone(),
            ..Self::new(&drill.layout)
        }
    }

    /// A bookmark that does not fit the puzzle is ignored.
    pub(crate) fn resumed(layout: &Layout, bookmark: &Bookmark) -> Self {
        let game = bookmark.sheet.layout(&layout.field).game(Rules::default());
        let sheet = Sheet::of(&game).with_pencil_of(&bookmark.sheet);
        let fits = sheet == bookmark.sheet
            && game.status() == Status::Playing
            && layout.opened.iter().all(|&pos| game.is_open(pos));
        let mut attempt = Self::new(layout);
        if fits {
            attempt.sheet = sheet;
            attempt.stars = bookmark.stars.clamp(1, MOST_STARS);
        }
        attempt
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark {
            sheet: self.sheet.clone(),
            stars: self.stars,
        }
    }

    /// The board as it stands.
    pub(crate) fn layout(&self) -> Layout {
        self.sheet.layout(&self.field)
    }

    pub(crate) fn stars(&self) -> u8 {
        self.stars
    }

    pub(crate) fn marked(&self, mark: Mark) -> impl Iterator<Item = Pos> {
        self.sheet.cells(self.field.size(), mark)
    }

    /// The cells that the puzzle asks about, and that are neither dug nor flagged yet.
    pub(crate) fn unanswered(&self) -> impl Iterator<Item = Pos> {
        let asked = self.asked.iter().copied();
        asked.filter(|&pos| !matches!(self.mark(pos), Mark::Open | Mark::Flag))
    }

    pub(crate) fn is_solved(&self) -> bool {
        let mut cells = self.field.shape().cells();
        match self.asked[..] {
            [] => cells.all(|pos| self.field.is_mine(pos) || self.mark(pos) == Mark::Open),
            _ => self.unanswered().next().is_none(),
        }
    }

    /// Why a cell is certain, for a player who takes as known the flags that are proven.
    pub(crate) fn reason_for(&self, view: &View, pos: Pos) -> Option<Advice> {
        let mut known = solver::certainties(view).mines;
        known.retain(|&mine| mine != pos && self.mark(mine) == Mark::Flag);
        let clue = |pos| match known.contains(&pos) {
            true => Clue::Mine,
            false => view.clue(pos),
        };
        let view = View::on(view.shape().clone(), view.mine_count(), clue);
        solver::why_safe(&view, pos)
    }

    pub(crate) fn vouch_for(&mut self, pos: Pos) {
        self.vouched.push(pos);
    }

    /// Allows a dig or chord that would open `targets`, or refuses it and takes a star.
    pub(crate) fn judge(&mut self, view: &View, targets: &[Pos]) -> Result<(), Refusal> {
        let mut doubtful = targets.iter().filter(|pos| !self.vouched.contains(pos));
        let refusal = doubtful.find_map(|&pos| match solver::judge(view, &[pos]) {
            judgement if is_sound(judgement, self.field.is_mine(pos)) => None,
            Judgement::ProvableMine => Some(Refusal::ProvenMine(pos)),
            _ => Some(Refusal::Unproven(pos)),
        });
        self.charge_for(refusal)
    }

    /// A flag is an answer on a cell that is asked about, and only a note anywhere else.
    pub(crate) fn judge_flag(&mut self, pos: Pos) -> Result<(), Refusal> {
        let is_wrong = self.unanswered().any(|it| it == pos) && !self.field.is_mine(pos);
        self.charge_for(is_wrong.then_some(Refusal::ProvenSafe(pos)))
    }

    /// One star pays for every hint until the next cell opens.
    pub(crate) fn pay_for_hint(&mut self, view: &View) {
        if self.hinted.replace(view.clone()).as_ref() != Some(view) {
            self.lose_a_star();
        }
    }

    /// Takes note of a move that has been played.
    pub(crate) fn follow(&mut self, game: &Game) {
        self.turn_to(Sheet::of(game).with_pencil_of(&self.sheet));
    }

    /// Makes a pencil mark or rubs it out, and returns whether the cell could take one.
    pub(crate) fn pencil(&mut self, pos: Pos, mark: Mark) -> bool {
        if !self.field.shape().contains(pos) {
            return false;
        }
        let mut sheet = self.sheet.clone();
        let cell = &mut sheet.0[self.field.size().index(pos)];
        *cell = match *cell {
            Mark::Open | Mark::Flag => return false,
            same if same == mark => Mark::Blank,
            _ => mark,
        };
        self.turn_to(sheet);
        true
    }

    pub(crate) fn rub_out_pencil(&mut self) {
        self.turn_to(Sheet::of(&self.layout().game(Rules::default())));
    }

    /// Takes back the last move or mark, but no star, and returns whether there was one.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(sheet) = self.earlier.pop() else {
            return false;
        };
        self.vouched.extend(self.layout().opened);
        self.vouched.sort_unstable();
        self.vouched.dedup();
        self.sheet = sheet;
        true
    }

    fn mark(&self, pos: Pos) -> Mark {
        self.sheet.0[self.field.size().index(pos)]
    }

    fn charge_for(&mut self, refusal: Option<Refusal>) -> Result<(), Refusal> {
        refusal.map_or(Ok(()), |refusal| {
            self.lose_a_star();
            Err(refusal)
        })
    }

    fn turn_to(&mut self, sheet: Sheet) {
        if sheet != self.sheet {
            self.earlier.push(std::mem::replace(&mut self.sheet, sheet));
        }
    }

    /// The last star is for finishing, however that is done.
    fn lose_a_star(&mut self) {
        self.stars = (self.stars - 1).max(1);
    }
}

/// Whether a dig counts as proven, in a puzzle or a run. Where the solver ran out of time, the
/// player may have seen further.
pub(crate) fn is_sound(judgement: Judgement, finds_a_mine: bool) -> bool {
    matches!(judgement, Judgement::Proven { .. } | Judgement::Unknown) && !finds_a_mine
}

/// The game as far as proof can take it.
pub(crate) fn by_logic(layout: &Layout) -> Game {
    let mut game = layout.game(Rules::default());
    loop {
        let safe = solver::certainties(&game.view()).safe;
        if safe.is_empty() {
            return game;
        }
        for pos in safe {
            game.apply(Move::Dig(pos));
        }
    }
}
