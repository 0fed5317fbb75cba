//! Mines laid uniformly at random.

use super::BoardSpec;
use super::deck::Deck;
use crate::grid::Pos;
use crate::random::{Random, Stream};
use crate::rules::{FirstClick, Minefield};

/// Deals a board on which every layout that keeps the first dig's promise is equally likely.
///
/// Panics if `start` is off the board.
pub fn ordinary(spec: BoardSpec, first_click: FirstClick, start: Pos, seed: u64) -> Minefield {
    let mut random = Random::new(seed, Stream::Board);
    let mut deck = Deck::new(spec, first_click, start, &mut random);
    let mut field = Minefield::empty(spec.size());
    deck.deal(&mut random).for_each(|mine| field.add(mine));
    field
}
