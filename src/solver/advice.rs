//! Hints, and verdicts on losses.

use super::board::{Board, State};
use super::explain::explain;
use super::proof::Proof;
use super::{Analysis, Budget, Deduction, Grade, SolveError, analyse};
use crate::grid::{Grid, Pos};
use crate::rules::View;

/// Something to show on the board, and a sentence about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    /// The open numbers that matter.
    pub(crate) numbers: Vec<Pos>,
    /// The covered cells that the sentence calls "these".
    pub(crate) related: Vec<Pos>,
    pub(crate) target: Option<Pos>,
    pub(crate) kind: AdviceKind,
    /// Plain ASCII, and at most 100 characters.
    pub(crate) sentence: String,
}

/// What advice says of its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AdviceKind {
    Safe,
    Mine,
    WrongFlag,
    Guess,
    Unknown,
}

/// Whose fault a loss was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub(crate) blame: Blame,
    /// Its target is the mine, or after a needless guess a safe cell that was to be had.
    pub(crate) advice: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Blame {
    ProvableMine,
    NeedlessGuess,
    ForcedGuess,
    Unknown,
}

/// A hard deduction this close to the cursor is offered before an easy one farther off.
const IN_SIGHT: u16 = 12;
/// How many deductions are explained in search of the shortest explanation.
const SHORTLIST: usize = 12;

/// The most useful thing to tell a player who is stuck.
pub(crate) fn hint(view: &View, flags: &[Pos], cursor: Pos) -> Advice {
    hint_within(Budget::default(), view, flags, cursor)
}

pub(super) fn hint_within(budget: Budget, view: &View, flags: &[Pos], cursor: Pos) -> Advice {
    let mut seen = Board::of(view);
    seen.focus(cursor);
    let (mut proof, finished) = prove(&seen, budget);
    if let Err(error @ (SolveError::Contradiction | SolveError::MineCount)) = finished {
        return Advice::unknown(error);
    }

    let mut flagged = Grid::filled(view.size(), false);
    for &flag in flags.iter().filter(|&&flag| view.size().contains(flag)) {
        flagged[flag] = true;
    }
    // Flags are never trusted, but one that has been proven right needs no explaining again.
    for found in &proof.deductions {
        if found.is_mine() && flagged[found.pos()] {
            seen.settle(seen.cell(found.pos()), State::Mine);
        }
    }

    let wrong_flags = proof.safe().filter(|found| flagged[found.pos()]);
    if let Some(advice) = simplest(view, &seen, wrong_flags, cursor) {
        return Advice {
            kind: AdviceKind::WrongFlag,
            sentence: format!("Wrong flag! {}", advice.sentence),
            ..advice
        };
    }
    // A player who does not flag would be shown the same mine for ever.
    let wants_mines = !flags.is_empty();
    if wants_mines {
        // What was hard to prove from the numbers alone may be easy given the flags.
        (proof, _) = prove(&seen, budget);
    }
    let news = proof.deductions.iter();
    let news = news.filter(|found| wants_mines || !found.is_mine());
    simplest(view, &seen, news, cursor).unwrap_or_else(|| {
        match finished.and_then(|()| analyse(view, budget)) {
            Ok(analysis) => best_guess(&analysis, &flagged, cursor),
            Err(error) => Advice::unknown(error),
        }
    })
}

/// Judges the move that set off `mines_hit`, from the view just before it.
pub(crate) fn verdict(view_before: &View, mines_hit: &[Pos]) -> Verdict {
    let (blame, advice) = blame(view_before, mines_hit)
        .unwrap_or_else(|error| (Blame::Unknown, Advice::unknown(error)));
    Verdict { blame, advice }
}

fn blame(view: &View, mines_hit: &[Pos]) -> Result<(Blame, Advice), SolveError> {
    let &hit = mines_hit.first().ok_or(SolveError::Contradiction)?;
    let mut seen = Board::of(view);
    seen.focus(hit);
    let (proof, finished) = prove(&seen, Budget::default());

    let provable = mines_hit.iter().filter_map(|&mine| proof.find(mine));
    if let Some(advice) = simplest(view, &seen, provable.filter(|it| it.is_mine()), hit) {
        return Ok((Blame::ProvableMine, advice));
    }
    finished?;
    if let Some(safe) = proof.safe().min_by_key(|it| it.pos().distance_squared(hit)) {
        return Ok((Blame::NeedlessGuess, explain(view, &seen, safe)));
    }

    let analysis = analyse(view, Budget::default())?;
    let risk = percent(analysis.probability(hit).ok_or(SolveError::Contradiction)?);
    let chances = view
        .size()
        .positions()
        .filter_map(|pos| analysis.probability(pos));
    let least = percent(chances.fold(1.0, f64::min));
    let sentence = if least == risk {
        format!("No cell was certainly safe. This one's risk was {risk}, as low as any.")
    } else {
        format!(
            "No cell was certainly safe. This one's risk was {risk}, and the lowest was {least}."
        )
    };
    Ok((Blame::ForcedGuess, Advice::guess(hit, sentence)))
}

/// A chance as people read it. Only a certainty is `0%` or `100%`.
pub(crate) fn percent(chance: f64) -> String {
    let rounded = (chance * 100.0).round();
    if chance <= 0.0 || chance >= 1.0 {
        format!("{rounded}%")
    } else {
        format!("{}%", rounded.clamp(1.0, 99.0))
    }
}

fn prove(board: &Board, budget: Budget) -> (Proof, Result<(), SolveError>) {
    let mut proof = Proof::new(board.clone(), budget);
    let finished = proof.extend(Grade::Count);
    (proof, finished)
}

/// Of some easy deductions near the cursor, the one that takes the fewest numbers to explain.
fn simplest<'a>(
    view: &View,
    seen: &Board,
    deductions: impl Iterator<Item = &'a Deduction>,
    cursor: Pos,
) -> Option<Advice> {
    let is_far = |found: &Deduction| found.pos().distance(cursor) > IN_SIGHT;
    let mut shortlist: Vec<&Deduction> = deductions.collect();
    // The first to be found builds on the least, so it always gets a hearing.
    let first = *shortlist.first()?;
    shortlist.sort_by_key(|it| (is_far(it), it.grade(), it.pos().distance_squared(cursor)));
    shortlist.truncate(SHORTLIST);
    shortlist.push(first);

    let explained = shortlist
        .into_iter()
        .map(|found| (found, explain(view, seen, found)));
    let simplest = explained.min_by_key(|(found, advice)| {
        let needs_count = found.grade() == Grade::Count;
        let is_long = needs_count || advice.numbers.len() > 3;
        (is_long, needs_count, is_far(found), advice.numbers.len())
    });
    simplest.map(|(_, advice)| advice)
}

fn best_guess(analysis: &Analysis, flagged: &Grid<bool>, cursor: Pos) -> Advice {
    let size = flagged.size();
    let chances = size
        .positions()
        .filter_map(|pos| Some((pos, analysis.probability(pos)?)));
    let best = chances
        .filter(|&(_, chance)| chance < 1.0)
        .min_by_key(|&(pos, chance)| {
            // Among equal risks, a cell with few neighbours is the likeliest to open up the board.
            let risk = (chance * 1e9).round() as u32;
            let neighbours = size.neighbours(pos).count();
            (risk, flagged[pos], neighbours, pos.distance_squared(cursor))
        });
    let Some((pos, chance)) = best else {
        return Advice::unknown("Every safe cell is open.");
    };
    let risk = percent(chance);
    let sentence =
        format!("No cell is certainly safe. This is the best guess, with a risk of {risk}.");
    Advice::guess(pos, sentence)
}

impl Advice {
    fn guess(target: Pos, sentence: String) -> Self {
        Self {
            target: Some(target),
            kind: AdviceKind::Guess,
            ..Self::unknown(sentence)
        }
    }

    fn unknown(sentence: impl ToString) -> Self {
        Self {
            numbers: Vec::new(),
            related: Vec::new(),
            target: None,
            kind: AdviceKind::Unknown,
            sentence: sentence.to_string(),
        }
    }
}
