//! The numbers for game modes and mouse events, which EVF and RMV share.

use crate::input::MouseButton::{Left, Middle, Right};
use crate::records::FormatError;
use crate::records::community::mouse::{MouseCode, other_game};

pub(super) const STANDARD_MODE: u16 = 0;
pub(super) const KNOWN_BOARD_MODE: u16 = 1;
pub(super) const CHEAT_MODE: u16 = 2;
pub(super) const NO_GUESS_MODE: u16 = 5;
/// Metasweeper plays this mode on an ordinary board, and moves mines from under guesses.
pub(super) const SPARED_GUESS_MODE: u16 = 10;

/// These are numbered from 1.
const MOUSE_CODES: [MouseCode; 7] = [
    MouseCode::Move,
    MouseCode::Press(Left),
    MouseCode::Release(Left),
    MouseCode::Press(Right),
    MouseCode::Release(Right),
    MouseCode::Press(Middle),
    MouseCode::Release(Middle),
];

/// Refuses a mode that changes what a click does. The others only choose where the mines go.
pub(super) fn check_mode(mode: u16) -> Result<(), FormatError> {
    match mode {
        CHEAT_MODE => Err(FormatError::new(other_game("Cheat mode"))),
        11..=16 => Err(FormatError::new(other_game("recursive chords or flags"))),
        _ => Ok(()),
    }
}

pub(super) fn mouse_code(number: u8) -> Option<MouseCode> {
    let index = usize::from(number.checked_sub(1)?);
    MOUSE_CODES.get(index).copied()
}

pub(super) fn mouse_number(code: MouseCode) -> Option<u8> {
    let mut numbered = MOUSE_CODES.into_iter().zip(1..);
    numbered.find_map(|(known, number)| (known == code).then_some(number))
}
