//! The 3BV that a player can see to be solved, kept up dig by dig.
//!
//! The true figure would give the board away: a number that fails to raise it must touch a covered
//! opening. So such a number counts here until that opening shows.

use crate::grid::{Grid, Pos};
use crate::rules::{Game, Tile};

#[derive(Debug)]
pub(super) struct Solved {
    cells: Grid<Counted>,
    opened: u32,
    bbbv: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Counted {
    NotYet,
    /// This number touches no open zero, so it is worth a click.
    Lone,
    /// This number came free with an opening.
    Rim,
    Zero,
}

impl Solved {
    /// This walks the whole board.
    pub(super) fn of(game: &Game) -> Self {
        let mut solved = Self {
            cells: Grid::filled(game.size(), Counted::NotYet),
            opened: 0,
            bbbv: 0,
        };
        let cells = game.size().positions();
        solved.add(game, cells.filter(|&pos| game.is_open(pos)));
        solved
    }

    pub(super) fn bbbv(&self) -> u32 {
        self.bbbv
    }

    /// An undo or a seek changes the board with no dig to tell of it.
    pub(super) fn is_in_step_with(&self, game: &Game) -> bool {
        self.opened == game.opened() && self.cells.size() == game.size()
    }

    /// Counts cells that have just opened.
    pub(super) fn add(&mut self, game: &Game, cells: impl Iterator<Item = Pos>) {
        for pos in cells {
            self.opened += 1;
            if self.cells[pos] != Counted::NotYet {
                continue;
            }
            // A flag can keep part of an opening shut until later.
            let mut around = game.shape().neighbours(pos);
            let is_new = !around.any(|near| self.cells[near] == Counted::Zero);
            self.bbbv += u32::from(is_new);
            match game.tile(pos) {
                Tile::Number(0) => self.spread(game, pos),
                _ if is_new => self.cells[pos] = Counted::Lone,
                _ => self.cells[pos] = Counted::Rim,
            }
        }
    }

    fn spread(&mut self, game: &Game, from: Pos) {
        self.cells[from] = Counted::Zero;
        let mut zeros = vec![from];
        while let Some(zero) = zeros.pop() {
            for near in game.shape().neighbours(zero) {
                if self.cells[near] == Counted::Zero || !game.is_open(near) {
                    continue;
                }
                self.bbbv -= u32::from(self.cells[near] == Counted::Lone);
                self.cells[near] = Counted::Rim;
                if game.tile(near) == Tile::Number(0) {
                    self.cells[near] = Counted::Zero;
                    zeros.push(near);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{self, BoardSpec};
    use crate::random::{Random, Stream};
    use crate::rules::fixture::field;
    use crate::rules::{FirstClick, Move, Outcome, Rules, Status};

    #[test]
    fn it_keeps_in_step_with_any_order_of_digs_and_ends_at_the_true_3bv() {
        let spec = BoardSpec::of(16, 16, 40);
        for seed in 0..10 {
            let field = generate::ordinary(spec, FirstClick::Safe, Pos::new(0, 0), seed);
            let mut random = Random::new(seed, Stream::Games);
            let cells = spec.size().positions();
            let safe: Vec<Pos> = cells.filter(|&pos| !field.is_mine(pos)).collect();
            let mut game = Game::new(field, Rules::default());
            let mut solved = Solved::of(&game);
            while game.status() == Status::Playing {
                let dig = Move::Dig(*random.pick(&safe).unwrap());
                if let Outcome::Opened { cells, .. } = game.apply(dig) {
                    solved.add(&game, cells.into_iter());
                    assert!(solved.is_in_step_with(&game));
                    assert_eq!(solved.bbbv(), Solved::of(&game).bbbv());
                }
            }
            assert_eq!(solved.bbbv(), game.minefield().bbbv());
        }
    }

    #[test]
    fn boards_that_look_alike_count_alike() {
        let counts = ["*###*", "*##*#"].map(|mines| {
            let mut game = Game::new(field(mines), Rules::default());
            game.apply(Move::Dig(Pos::new(1, 0)));
            (game.bbbv().solved, Solved::of(&game).bbbv())
        });
        assert_eq!(counts, [(0, 1), (1, 1)]);
    }
}
