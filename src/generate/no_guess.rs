//! Boards that logic alone can clear.

use std::ops::ControlFlow;

use super::BoardSpec;
use super::deck::Deck;
use crate::grid::{Pos, Size};
use crate::random::{Random, Stream};
use crate::rules::{FirstClick, Minefield};
use crate::solver::{Grade, Playout};

/// Deals a board that logic no harder than `hardest` clears from a first dig at `start`.
///
/// The 3x3 around `start` is clear, as with [`FirstClick::Opening`]. `progress` is called often,
/// with a fraction that rises from 0 towards 1, and can cancel the search. The search is bounded
/// in steps, so it gives the same result on every machine.
///
/// Panics if `start` is off the board.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use sapper::generate::{BoardSpec, Mines, no_guess};
/// use sapper::grid::Size;
/// use sapper::solver::Grade;
///
/// let size = Size::new(30, 16)?;
/// let expert = BoardSpec::new(size, Mines::Count(99))?;
/// let field = no_guess(expert, Grade::Count, size.centre(), 7, |_| ControlFlow::Continue(()))?;
/// assert_eq!(field.number(size.centre()), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn no_guess(
    spec: BoardSpec,
    hardest: Grade,
    start: Pos,
    seed: u64,
    progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<Minefield, NoGuessError> {
    let size = spec.size();
    let mut random = Random::new(seed, Stream::Board);
    let deck = Deck::new(spec, FirstClick::Opening, start, &mut random);
    let mut search = Search {
        playout: Playout::new(size, deck.mine_count()),
        size,
        hardest,
        start,
        deck,
        random,
        progress,
    };
    if !search.sample()? {
        search.repair()?;
    }
    let mut field = Minefield::empty(size);
    let mines = size.positions().filter(|&pos| search.playout.is_mine(pos));
    mines.for_each(|mine| field.add(mine));
    Ok(field)
}

/// Why there is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoGuessError {
    /// The search ran out of steps. There may be no such board.
    #[error("no board of this size with so many mines was found that logic alone can clear")]
    NotFound,
    /// `progress` asked to stop.
    #[error("the search for a board was cancelled")]
    Cancelled,
}

const WORK_LIMIT: u64 = 600_000_000;

struct Search<F> {
    playout: Playout,
    size: Size,
    hardest: Grade,
    start: Pos,
    deck: Deck,
    random: Random,
    progress: F,
}

impl<F: FnMut(f32) -> ControlFlow<()>> Search<F> {
    fn sample(&mut self) -> Result<bool, NoGuessError> {
        while self.playout.work() < 1_000_000 {
            self.playout.lay(self.deck.deal(&mut self.random));
            self.playout.dig(self.start);
            if self.play(self.hardest)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn repair(&mut self) -> Result<(), NoGuessError> {
        loop {
            self.playout.restart();
            self.playout.dig(self.start);
            let mut repairs = 0;
            while !self.play(self.hardest.min(Grade::Several))? {
                if self.playout.unknown_cells() <= 24 && self.play(self.hardest)? {
                    break;
                }
                repairs += 1;
                self.nudge();
            }
            if repairs == 0 {
                return Ok(());
            }
        }
    }

    fn nudge(&mut self) {
        let Some(obstacle) = self.playout.obstacle(&mut self.random) else {
            return;
        };
        if self.deck.is_kept_clear(obstacle) {
            return;
        }
        for attempt in 0..64 {
            let reach = 2 + attempt / 16;
            let x = i32::from(obstacle.x) + self.random.between(-reach, reach);
            let y = i32::from(obstacle.y) + self.random.between(-reach, reach);
            if let Some(partner) = self.size.at(x, y)
                && self.playout.is_mine(partner) != self.playout.is_mine(obstacle)
                && (attempt >= 12 || self.playout.is_unknown(partner))
                && !self.deck.is_kept_clear(partner)
            {
                return self.playout.swap(obstacle, partner);
            }
        }
    }

    /// Plays until logic is stuck, and says whether the board is cleared.
    fn play(&mut self, hardest: Grade) -> Result<bool, NoGuessError> {
        loop {
            let work = self.playout.work();
            if work > WORK_LIMIT {
                return Err(NoGuessError::NotFound);
            }
            if (self.progress)(work as f32 / WORK_LIMIT as f32).is_break() {
                return Err(NoGuessError::Cancelled);
            }
            if !self.playout.advance(hardest) {
                return Ok(self.playout.is_cleared());
            }
        }
    }
}
