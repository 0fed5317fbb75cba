//! Finds the guesses and mistakes in a recording, for the replay timeline.

use super::{Millis, Recording, Session};
use crate::grid::Pos;
use crate::rules::{Clue, Game};
use crate::solver::{self, Judgement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) at: Millis,
    pub(crate) judgement: Judgement,
}

/// Judging a move reads the whole board. Once this many cells have been read, only the moves
/// that set off a mine are judged.
const CELL_BUDGET: u32 = 4_000_000;

/// Every guess and mistake after the first dig, in order of time.
pub(crate) fn review(recording: &Recording) -> Vec<Moment> {
    review_within(recording, CELL_BUDGET)
}

fn review_within(recording: &Recording, mut budget: u32) -> Vec<Moment> {
    let mut session = Session::rewound(recording);
    let mut moments = Vec::new();
    for step in &recording.steps {
        // The clock may bring on a new board, and the move belongs to that one.
        session.advance(step.at);
        if session.takes_moves() {
            let game = session.round().game();
            let targets = session.round().targets(step.input);
            let is_fatal = targets.iter().any(|&pos| game.minefield().is_mine(pos));
            if is_fatal || (budget > 0 && !targets.is_empty()) {
                budget = budget.saturating_sub(game.size().cells());
                moments.extend(fault(game, &targets).map(|judgement| Moment {
                    at: step.at,
                    judgement,
                }));
            }
        }
        session.apply(step.at, step.input);
    }
    moments
}

fn fault(game: &Game, targets: &[Pos]) -> Option<Judgement> {
    let view = game.view();
    if view
        .size()
        .positions()
        .all(|pos| view.clue(pos) == Clue::Covered)
    {
        return None;
    }
    match solver::judge(&view, targets) {
        Judgement::Proven { .. } | Judgement::Unknown => None,
        fault => Some(fault),
    }
}

#[cfg(test)]
mod tests {
    use super::Judgement::*;
    use super::*;
    use crate::play::Input;
    use crate::play::fixture::classic;

    /// The first dig, a forced guess, a needless guess, a proven dig and a provable mine.
    fn game() -> Recording {
        let mut session = Session::rewound(&classic(1, "*....*..*..*..*.*"));
        for (at, x) in [(1, 6), (2, 2), (3, 12), (4, 7), (5, 5)] {
            session.apply(at, Input::Dig(Some(Pos::new(x, 0))));
        }
        session.recording().clone()
    }

    fn kinds(moments: Vec<Moment>) -> Vec<(Millis, Judgement)> {
        moments.iter().map(|it| (it.at, it.judgement)).collect()
    }

    #[test]
    fn guesses_and_mistakes_are_told_apart() {
        assert_eq!(
            kinds(review(&game())),
            [(2, ForcedGuess), (3, NeedlessGuess), (5, ProvableMine)]
        );
    }

    #[test]
    fn the_fatal_move_is_judged_when_the_budget_is_spent() {
        assert_eq!(kinds(review_within(&game(), 0)), [(5, ProvableMine)]);
    }
}
