//! The rules of a variant, in words, to print beside a board of text.

use crate::grid::{GridKind, Shape};

/// A line for each way in which the game differs from classic Minesweeper.
pub(super) fn rules(shape: &Shape, hides_numbers: bool) -> String {
    let lines = [
        (shape.kind() != GridKind::Square, shape.kind().rule()),
        (
            shape.kind() == GridKind::Hex,
            "Even rows sit half a cell to the right of their column numbers.",
        ),
        (
            shape.wraps(),
            "Opposite edges meet, and numbers count across them.",
        ),
        (
            shape.has_holes(),
            "A gap is a hole, which holds no mine and blocks nothing.",
        ),
        (hides_numbers, "= is a safe cell that hides its number."),
    ];
    let apply = lines.into_iter().filter(|&(applies, _)| applies);
    apply.flat_map(|(_, line)| [line, "\n"]).collect()
}
