//! The one notation for a board as text: a row to a line, and a letter for each cell.
//!
//! Board files, puzzles, the boards that are written in the source, and tests all use it.

use super::Minefield;
use crate::grid::{GridKind, Pos, Shape, ShapeError, Size, SizeError};

pub(crate) const COVERED: char = '#';
pub(crate) const MINE: char = '*';
pub(crate) const OPEN: char = 'o';
pub(crate) const HOLE: char = '.';
pub(crate) const HIDDEN: char = '~';
pub(crate) const OPEN_HIDDEN: char = '=';

const LEGEND: &str = "# (covered), * (a mine), o (open), . (a hole), \
                      ~ (a hidden number) or = (an open hidden number)";

/// Rows and columns are counted from 1.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NotationError {
    #[error("cells is empty; draw rows in which a cell is {LEGEND}")]
    Empty,
    #[error(
        "this row has {found} cells, but the first has {width}; \
         make them equal, with a dot for each hole"
    )]
    UnevenRow {
        row: usize,
        found: usize,
        width: usize,
    },
    #[error("row {row} of {height} has {letter:?} in column {column}; a cell is {LEGEND}")]
    UnknownLetter {
        row: usize,
        height: usize,
        column: usize,
        letter: char,
    },
    #[error("every cell is a mine; draw a safe one as #")]
    AllMines,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

/// Gives the minefield and its open cells. Spaces within a row are ignored, so that rows of
/// hexagons can be staggered.
pub(crate) fn read<'a>(
    rows: impl Iterator<Item = &'a str> + Clone,
    kind: GridKind,
    wraps: bool,
) -> Result<(Minefield, Vec<Pos>), NotationError> {
    let rows = rows.map(|row| row.chars().filter(|it| !it.is_whitespace()));
    let widths = rows.clone().map(Iterator::count);
    let (width, height) = (
        widths.clone().next().ok_or(NotationError::Empty)?,
        rows.clone().count(),
    );
    // A short row could be a lost letter, so it is not taken to end in holes.
    if let Some((found, row)) = widths.zip(1..).find(|&(found, _)| found != width) {
        return Err(NotationError::UnevenRow { row, found, width });
    }
    let size = Size::new(width as u32, height as u32)?;
    let letters = Vec::from_iter(rows.flatten());
    let is_one_of =
        |wanted: &[char], pos| wanted.contains(&letters[size.index(pos)].to_ascii_lowercase());
    let known = [COVERED, MINE, OPEN, HOLE, HIDDEN, OPEN_HIDDEN];
    if let Some(pos) = size.positions().find(|&pos| !is_one_of(&known, pos)) {
        let [row, column] = [pos.y, pos.x].map(|index| usize::from(index) + 1);
        let letter = letters[size.index(pos)];
        return Err(NotationError::UnknownLetter {
            row,
            height,
            column,
            letter,
        });
    }
    let shape = Shape::with_holes(size, |pos| is_one_of(&[HOLE], pos))?.with_grid(kind, wraps)?;
    let all = |wanted| size.positions().filter(move |&pos| is_one_of(wanted, pos));
    // Each cell has one letter, so no other `MinefieldError` can arise.
    let field = Minefield::on(shape, all(&[MINE]), all(&[HIDDEN, OPEN_HIDDEN]));
    let field = field.map_err(|_| NotationError::AllMines)?;
    Ok((field, all(&[OPEN, OPEN_HIDDEN]).collect()))
}
