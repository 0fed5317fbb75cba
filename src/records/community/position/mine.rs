//! `.mine`: a position as text, in JSMinesweeper's format.

use crate::grid::{Grid, Pos, Size};
use crate::play::Layout;
use crate::records::community::text_grid;
use crate::records::given_board::playable;
use crate::records::text::{FormatError, Line, lines, quote};
use crate::rules::{Clue, View};

struct Position {
    cells: Grid<Letter>,
    mines: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Letter {
    Open(u8),
    Covered,
    Mine,
    Flag,
}

/// The position as a player sees it: every cell that is not open is simply covered.
pub(super) fn read_view(text: &str) -> Result<View, FormatError> {
    let Position { cells, mines } = read(text)?;
    Ok(View::new(cells.size(), mines, |pos| match cells[pos] {
        Letter::Open(number) => Clue::Number(number),
        Letter::Covered | Letter::Mine | Letter::Flag => Clue::Covered,
    }))
}

/// The position as a board to play, which needs every mine to be placed.
pub(in crate::records) fn read_layout(text: &str) -> Result<Layout, FormatError> {
    let Position { cells, mines } = read(text)?;
    let all = |wanted: fn(Letter) -> bool| -> Vec<Pos> {
        let found = cells.iter().filter(|&(_, &cell)| wanted(cell));
        found.map(|(pos, _)| pos).collect()
    };
    let placed = all(|cell| matches!(cell, Letter::Mine | Letter::Flag));
    if placed.len() != mines as usize {
        return Err(FormatError::new(format!(
            "the first line counts {mines} mines but the rows place {}, so it cannot be played; \
             mark each mine with ? or F",
            placed.len()
        )));
    }
    let field = playable(cells.size(), placed)?;
    for (pos, &cell) in cells.iter() {
        if let Letter::Open(shown) = cell
            && shown != field.number(pos)
        {
            return Err(FormatError::new(format!(
                "the cell at {pos} shows {shown} but touches {} mines",
                field.number(pos)
            )));
        }
    }
    Ok(Layout {
        field,
        opened: all(|cell| matches!(cell, Letter::Open(_))),
        flagged: all(|cell| cell == Letter::Flag),
    })
}

/// The whole file, with a line end after the last row.
pub(crate) fn write(layout: &Layout) -> String {
    let field = &layout.field;
    let size = field.size();
    let mut letters = Grid::from_fn(size, |pos| if field.is_mine(pos) { b'?' } else { b'H' });
    for &pos in &layout.opened {
        letters[pos] = b'0' + field.number(pos);
    }
    for &pos in &layout.flagged {
        letters[pos] = b'F';
    }
    let rows = text_grid::write(size, |pos| letters[pos].into());
    format!("{size}x{}\n{rows}", field.mine_count())
}

pub(in crate::records) fn recognises(text: &str) -> bool {
    lines(text).next().and_then(heading).is_some()
}

fn read(text: &str) -> Result<Position, FormatError> {
    let mut lines = lines(text);
    let first = lines
        .next()
        .ok_or_else(|| FormatError::new("the file is empty"))?;
    let [width, height, mines] = heading(first).ok_or_else(|| {
        let found = quote(first.text);
        first.error(format!(
            "expected WIDTHxHEIGHTxMINES, such as 30x16x99, but found {found}"
        ))
    })?;
    let size = Size::new(width, height).map_err(|error| first.error(error))?;
    if mines > size.cells() {
        return Err(first.error(format!("{mines} mines do not fit on a {size} board")));
    }
    let cells = text_grid::read(&mut lines, size, "0 to 8, H, F, M or ?", cell)?;
    Ok(Position { cells, mines })
}

fn heading(line: Line) -> Option<[u32; 3]> {
    let mut numbers = line.text.split(['x', 'X', '\u{d7}']);
    let mut next = || numbers.next()?.trim().parse().ok();
    Some([next()?, next()?, next()?]).filter(|_| numbers.next().is_none())
}

fn cell(letter: char) -> Option<Letter> {
    match letter.to_ascii_uppercase() {
        '0'..='8' => Some(Letter::Open(letter as u8 - b'0')),
        'H' => Some(Letter::Covered),
        '?' | 'M' => Some(Letter::Mine),
        'F' => Some(Letter::Flag),
        _ => None,
    }
}
