//! A board of any shape as rows of letters.

use crate::grid::{Grid, GridKind, Pos, Shape, Size};
use crate::play::Layout;
use crate::records::community::text_grid;
use crate::records::given_board::playable_on;
use crate::records::text::{FormatError, Line, quote};

const COVERED: char = '#';
const MINE: char = '*';
const OPEN: char = 'o';
const HOLE: char = '.';
const HIDDEN: char = '~';
const OPEN_HIDDEN: char = '=';

const LEGEND: &str = "# (covered), * (a mine), o (open), . (a hole), \
                      ~ (a hidden number) or = (an open hidden number)";

/// The keys of a board, each with the line that a message about it should name.
pub(super) struct Drawing<'a> {
    pub(super) grid: Option<Line<'a>>,
    /// The board wraps if this is there.
    pub(super) wrap: Option<Line<'a>>,
    pub(super) cells: Line<'a>,
    pub(super) rows: Vec<Line<'a>>,
}

impl Drawing<'_> {
    pub(super) fn layout(&self) -> Result<Layout, FormatError> {
        let kind = self.grid.map_or(Ok(GridKind::Square), grid_kind)?;
        let letters = self.letters()?;
        let all = |wanted: &[char]| -> Vec<Pos> {
            let found = letters.iter().filter(|(_, letter)| wanted.contains(letter));
            found.map(|(pos, _)| pos).collect()
        };
        let mines = all(&[MINE]);
        if mines.is_empty() {
            return Err(self.cells.error("the board has no mines; draw each as *"));
        }
        let shape = Shape::with_holes(letters.size(), |pos| letters[pos] == HOLE)
            .and_then(|shape| shape.with_grid(kind, self.wrap.is_some()))
            .map_err(|error| self.wrap.unwrap_or(self.cells).error(error))?;
        if mines.len() as u32 == shape.cell_count() {
            return Err(self
                .cells
                .error("every cell is a mine; draw a safe one as #"));
        }
        Ok(Layout {
            field: playable_on(shape, mines, all(&[HIDDEN, OPEN_HIDDEN]))?,
            opened: all(&[OPEN, OPEN_HIDDEN]),
            flagged: Vec::new(),
        })
    }

    fn letters(&self) -> Result<Grid<char>, FormatError> {
        let width_of = |row: &Line| row.text.chars().filter(|it| !it.is_whitespace()).count();
        let Some(width) = self.rows.first().map(width_of) else {
            let cause = format!("cells is empty; draw rows in which a cell is {LEGEND}");
            return Err(self.cells.error(cause));
        };
        // A short row could be a lost letter, so it is not taken to end in holes.
        if let Some(row) = self.rows.iter().find(|row| width_of(row) != width) {
            return Err(row.error(format!(
                "this row has {} cells, but the first has {width}; \
                 make them equal, with a dot for each hole",
                width_of(row)
            )));
        }
        let size = Size::new(width as u32, self.rows.len() as u32);
        let size = size.map_err(|error| self.cells.error(error))?;
        text_grid::read(&mut self.rows.iter().copied(), size, LEGEND, |letter| {
            let known = [COVERED, MINE, OPEN, HOLE, HIDDEN, OPEN_HIDDEN];
            known
                .into_iter()
                .find(|it| it.eq_ignore_ascii_case(&letter))
        })
    }
}

fn grid_kind(line: Line) -> Result<GridKind, FormatError> {
    let mut kinds = GridKind::ALL.into_iter();
    let found = kinds.find(|kind| kind.name().eq_ignore_ascii_case(line.text.trim()));
    found.ok_or_else(|| {
        let known = GridKind::ALL.map(GridKind::name).join(", ");
        let name = quote(line.text);
        line.error(format!("no grid is named {name}; choose one of {known}"))
    })
}

/// The rows of a board, with a line end after each. Flags are not drawn.
pub(crate) fn rows(Layout { field, opened, .. }: &Layout) -> String {
    let mut letters = Grid::from_fn(field.size(), |pos| match pos {
        _ if !field.shape().contains(pos) => HOLE,
        _ if field.is_mine(pos) => MINE,
        _ if field.is_hidden(pos) => HIDDEN,
        _ => COVERED,
    });
    for &pos in opened {
        letters[pos] = if field.is_hidden(pos) {
            OPEN_HIDDEN
        } else {
            OPEN
        };
    }
    text_grid::write(field.size(), |pos| letters[pos])
}
