//! Boards that come from a file rather than from the dealer.

use super::FormatError;
use crate::config::clean_name;
use crate::generate::{BoardSpec, Mines};
use crate::grid::{Pos, Size};
use crate::play::{GameId, Layout, NamedBoard, Recording, Setup};
use crate::rules::{FirstClick, Minefield, Rules};

/// A practice game on a board that a reader gave.
pub(crate) fn game_on(name: &str, layout: Layout, rules: Rules) -> Recording {
    let board = NamedBoard {
        name: clean_name(name),
        spec: spec(&layout.field).expect("every reader refuses a board without mines"),
        first_click: FirstClick::Unprotected,
    };
    Recording {
        is_practice: true,
        ..Recording::new(GameId(0), Setup::Classic(board), rules, 0).on(layout)
    }
}

/// A minefield with at least one mine and one safe cell.
pub(super) fn playable(
    size: Size,
    mines: impl IntoIterator<Item = Pos>,
) -> Result<Minefield, FormatError> {
    let field = Minefield::new(size, mines).map_err(FormatError::new)?;
    spec(&field)?;
    Ok(field)
}

fn spec(field: &Minefield) -> Result<BoardSpec, FormatError> {
    BoardSpec::new(field.size(), Mines::Count(field.mine_count())).map_err(FormatError::new)
}
