//! When a simulated player flags and chords rather than digs.

use crate::grid::Pos;
use crate::play::Input;
use crate::rules::Game;
use crate::solver::Deduction;

/// A number whose covered neighbours are all accounted for.
pub(crate) struct Chord {
    pub(super) number: Pos,
    pub(crate) safe: usize,
    /// These have no flag yet.
    pub(super) mines: Vec<Pos>,
}

impl Chord {
    /// The chord that opens `found` for the fewest presses a cell, if one is worth its flags.
    pub(super) fn best(
        game: &Game,
        known: &[Deduction],
        found: &Deduction,
        can_use: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        let known = &known[..known.partition_point(|it| it.grade() <= found.grade())];
        let numbers = game.shape().neighbours(found.pos());
        numbers
            .filter_map(|number| Self::at(game, known, number))
            .filter(can_use)
            .filter(|chord| chord.safe >= chord.mines.len().max(2))
            .max_by_key(|chord| chord.safe - chord.mines.len())
    }

    /// The flags, then the chord, each with the cell to make it at.
    pub(crate) fn presses(&self) -> impl Iterator<Item = (Pos, Input)> {
        let flags = self.mines.iter().map(|&pos| (pos, Input::Mark(Some(pos))));
        flags.chain([(self.number, Input::Chord(self.number))])
    }

    pub(crate) fn at(game: &Game, known: &[Deduction], number: Pos) -> Option<Self> {
        let mut chord = game.shows_number(number).then_some(Self {
            number,
            safe: 0,
            mines: Vec::new(),
        })?;
        for pos in game.unflagged_around(number) {
            if known.iter().find(|it| it.pos() == pos)?.is_mine() {
                chord.mines.push(pos);
            } else {
                chord.safe += 1;
            }
        }
        Some(chord)
    }
}
