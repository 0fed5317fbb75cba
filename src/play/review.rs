//! Finds the guesses and mistakes in a recording, for the replay timeline.

use super::{Millis, Recording, Session};
use crate::grid::Pos;
use crate::rules::{Clue, Game};
use crate::solver::{self, Judgement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) at: Millis,
    pub(crate) kind: MomentKind,
}

/// A guess is the same kind of moment whether or not it found a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MomentKind {
    /// No cell was provably safe.
    ForcedGuess,
    /// Some other cell was provably safe.
    NeedlessGuess,
    /// The move opened a provable mine.
    Mistake,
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
                moments.extend(fault(game, &targets).map(|kind| Moment { at: step.at, kind }));
            }
        }
        session.apply(step.at, step.input);
    }
    moments
}

fn fault(game: &Game, targets: &[Pos]) -> Option<MomentKind> {
    let view = game.view();
    if view
        .size()
        .positions()
        .all(|pos| view.clue(pos) == Clue::Covered)
    {
        return None;
    }
    match solver::judge(&view, targets) {
        Judgement::Guess { forced: true } => Some(MomentKind::ForcedGuess),
        Judgement::Guess { forced: false } => Some(MomentKind::NeedlessGuess),
        Judgement::Mine => Some(MomentKind::Mistake),
        Judgement::Proven { .. } | Judgement::Unknown => None,
    }
}

#[cfg(test)]
mod tests {
    use super::MomentKind::*;
    use super::*;
    use crate::play::{GameId, Input, Layout, Mode, Setup};
    use crate::rules::Rules;
    use crate::rules::fixture::field;

    /// The first dig, a forced guess, a needless guess, a proven dig and a provable mine.
    fn game() -> Recording {
        let setup = Setup {
            mode: Mode::Classic,
            ..Setup::arcade(Rules::default(), 0)
        };
        let layout = Layout::covered(field("*....*..*..*..*.*"));
        let mut session = Session::new(GameId(1), setup, Some(layout));
        for (at, x) in [(1, 6), (2, 2), (3, 12), (4, 7), (5, 5)] {
            session.apply(at, Input::Dig(Some(Pos::new(x, 0))));
        }
        session.recording().clone()
    }

    fn kinds(moments: Vec<Moment>) -> Vec<(Millis, MomentKind)> {
        moments.iter().map(|it| (it.at, it.kind)).collect()
    }

    #[test]
    fn guesses_and_mistakes_are_told_apart() {
        assert_eq!(
            kinds(review(&game())),
            [(2, ForcedGuess), (3, NeedlessGuess), (5, Mistake)]
        );
    }

    #[test]
    fn the_fatal_move_is_judged_when_the_budget_is_spent() {
        assert_eq!(kinds(review_within(&game(), 0)), [(5, Mistake)]);
    }
}
