//! The competitive mouse rules, as a state machine. Imported replays run through it too.

use super::MouseButton;
use crate::grid::Pos;
use crate::play::Input;

/// When a left click digs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OpenOn {
    #[default]
    Release,
    Press,
}

/// Which cells look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preview {
    Cell,
    Block,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mouse {
    open_on: OpenOn,
    held: Held,
    middle: bool,
}

/// The left and right buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Neither,
    Left,
    ShiftLeft,
    /// The left button has already chorded or dug, so its release does nothing.
    SpentLeft,
    /// The right button has marked a cell, and a left press would now begin a chord.
    Right,
    /// The right button is still down after a chord.
    SpentRight,
    Both,
}

impl Mouse {
    pub(crate) fn new(open_on: OpenOn) -> Self {
        Self {
            open_on,
            ..Self::default()
        }
    }

    /// `cell` is under the pointer, and `None` is off the board.
    pub(crate) fn down(
        &mut self,
        button: MouseButton,
        cell: Option<Pos>,
        shift: bool,
    ) -> Option<Input> {
        let (held, input) = match (button, self.held) {
            (MouseButton::Middle, held) => {
                self.middle = true;
                (held, None)
            }
            (MouseButton::Side1 | MouseButton::Side2, held) | (_, held @ Held::Both) => {
                (held, None)
            }
            (MouseButton::Left, Held::Right) => (Held::Both, Some(Input::ArmChord)),
            (MouseButton::Left, Held::SpentRight) => (Held::Both, None),
            (MouseButton::Left, _) if shift => (Held::ShiftLeft, None),
            (MouseButton::Left, _) if self.open_on == OpenOn::Press && !self.middle => {
                (Held::SpentLeft, Some(Input::Dig(cell)))
            }
            (MouseButton::Left, _) => (Held::Left, None),
            (MouseButton::Right, Held::Left | Held::ShiftLeft | Held::SpentLeft) => {
                (Held::Both, None)
            }
            (MouseButton::Right, _) => (Held::Right, Some(Input::Mark(cell))),
        };
        self.held = held;
        input
    }

    pub(crate) fn up(
        &mut self,
        button: MouseButton,
        cell: Option<Pos>,
        shift: bool,
    ) -> Option<Input> {
        let chord = cell.map(Input::Chord);
        let (held, input) = match (button, self.held) {
            (MouseButton::Middle, held) if self.middle => {
                self.middle = false;
                let spent = matches!(held, Held::Left | Held::ShiftLeft);
                (if spent { Held::SpentLeft } else { held }, chord)
            }
            (MouseButton::Left, Held::Both) => (Held::SpentRight, chord),
            (MouseButton::Right, Held::Both) => (Held::SpentLeft, chord),
            (MouseButton::Left, Held::ShiftLeft) => (Held::Neither, chord),
            (MouseButton::Left, Held::Left) if shift || self.middle => (Held::Neither, chord),
            (MouseButton::Left, Held::Left) => (Held::Neither, Some(Input::Dig(cell))),
            (MouseButton::Left, Held::SpentLeft)
            | (MouseButton::Right, Held::Right | Held::SpentRight) => (Held::Neither, None),
            (_, held) => (held, None),
        };
        self.held = held;
        input
    }

    /// Forgets every held button, so that their releases do nothing.
    pub(crate) fn cancel(&mut self) {
        *self = Self::new(self.open_on);
    }

    pub(crate) fn preview(&self) -> Option<Preview> {
        match self.held {
            _ if self.middle => Some(Preview::Block),
            Held::Both | Held::ShiftLeft => Some(Preview::Block),
            Held::Left => Some(Preview::Cell),
            Held::Neither | Held::SpentLeft | Held::Right | Held::SpentRight => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::MouseButton::{Left, Middle, Right};
    use super::*;

    const CELL: Option<Pos> = Some(Pos::new(1, 1));

    /// A capital presses a button and a small letter releases it. `S` is Shift with left.
    fn inputs(open_on: OpenOn, buttons: &str) -> String {
        let mut mouse = Mouse::new(open_on);
        let made = buttons.chars().filter_map(|letter| match letter {
            'L' | 'S' => mouse.down(Left, CELL, letter == 'S'),
            'l' | 's' => mouse.up(Left, CELL, letter == 's'),
            'R' => mouse.down(Right, CELL, false),
            'r' => mouse.up(Right, CELL, false),
            'M' => mouse.down(Middle, CELL, false),
            'm' => mouse.up(Middle, CELL, false),
            _ => {
                mouse.cancel();
                None
            }
        });
        let names = made.filter_map(|input| match input {
            Input::Dig(_) => Some("dig"),
            Input::Mark(_) => Some("mark"),
            Input::Chord(_) => Some("chord"),
            _ => None,
        });
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_mouse_rules() {
        for (buttons, expected) in [
            ("L", ""),
            ("Ll", "dig"),
            ("R", "mark"),
            ("LRlr", "chord"),
            ("LRrl", "chord"),
            ("RLlr", "mark chord"),
            ("RLlLlr", "mark chord chord"),
            ("LRrRrl", "chord chord"),
            ("Mm", "chord"),
            ("Sl", "chord"),
            ("Ls", "chord"),
            ("L!l", ""),
            ("LR!lr", ""),
        ] {
            assert_eq!(inputs(OpenOn::Release, buttons), expected, "{buttons}");
        }
        assert_eq!(inputs(OpenOn::Press, "L"), "dig");
        assert_eq!(inputs(OpenOn::Press, "LlLRrl"), "dig dig chord");
    }

    #[test]
    fn no_short_sequence_leaves_a_stray_dig_or_a_stuck_press() {
        const LENGTH: u32 = 8;
        let buttons = [Left, Middle, Right];
        for open_on in [OpenOn::Release, OpenOn::Press] {
            for sequence in 0..3usize.pow(LENGTH) {
                let mut mouse = Mouse::new(open_on);
                let mut down = [false; 3];
                let mut chorded_since_left_press = false;
                for place in 0..LENGTH {
                    let which = sequence / 3usize.pow(place) % 3;
                    down[which] ^= true;
                    let input = if down[which] {
                        chorded_since_left_press &= buttons[which] != Left;
                        mouse.down(buttons[which], CELL, false)
                    } else {
                        mouse.up(buttons[which], CELL, false)
                    };
                    assert!(!(chorded_since_left_press && input == Some(Input::Dig(CELL))));
                    chorded_since_left_press |= matches!(input, Some(Input::Chord(_)));
                    if down == [false; 3] {
                        assert_eq!(mouse, Mouse::new(open_on));
                    }
                }
            }
        }
    }
}
