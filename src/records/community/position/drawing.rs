//! The keys of a board file that draw its board, and the line that each mistake is on.

use crate::grid::{Grid, GridKind};
use crate::play::Layout;
use crate::records::community::text_grid;
use crate::records::given_board::recipe_of;
use crate::records::text::{FormatError, Line, quote};
use crate::rules::notation::{self, COVERED, HIDDEN, HOLE, MINE, NotationError, OPEN, OPEN_HIDDEN};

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
        let rows = self.rows.iter().map(|row| row.text);
        let (field, opened) = notation::read(rows, kind, self.wrap.is_some())
            .map_err(|error| self.line_of(&error).error(error))?;
        if field.mine_count() == 0 {
            return Err(self.cells.error("the board has no mines; draw each as *"));
        }
        recipe_of(&field)?;
        Ok(Layout {
            opened,
            ..Layout::covered(field)
        })
    }

    fn line_of(&self, error: &NotationError) -> Line<'_> {
        match *error {
            NotationError::UnevenRow { row, .. } | NotationError::UnknownLetter { row, .. } => {
                self.rows[row - 1]
            }
            NotationError::Shape(_) => self.wrap.unwrap_or(self.cells),
            _ => self.cells,
        }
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
