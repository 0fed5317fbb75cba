//! What keys and pad buttons can be bound to.

/// An action displays and parses as its name in the config, such as `zoom_in`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    Dig,
    Flag,
    Chord,
    Jump,
    Hint,
    Odds,
    ZoomIn,
    ZoomOut,
    Pause,
    Restart,
    Confirm,
    Back,
    Fullscreen,
    Mute,
    Quit,
}

/// Where an action applies. One button can serve a board action and a menu action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Board,
    Menu,
    Everywhere,
}

impl Action {
    pub(crate) fn scope(self) -> Scope {
        use Action::*;
        match self {
            Dig | Flag | Chord | Jump | Hint | Odds | ZoomIn | ZoomOut | Pause | Restart => {
                Scope::Board
            }
            Confirm | Back => Scope::Menu,
            Up | Down | Left | Right | Fullscreen | Mute | Quit => Scope::Everywhere,
        }
    }

    /// Whether the menus cannot be reached or used without it.
    pub(crate) fn is_essential(self) -> bool {
        self.direction().is_some() || self.scope() == Scope::Menu || self == Action::Pause
    }

    /// The board action whose job a menu action does on the board.
    pub(super) fn stands_in_for(self) -> Option<Action> {
        match self {
            Action::Confirm => Some(Action::Dig),
            Action::Back => Some(Action::Pause),
            _ => None,
        }
    }

    pub(crate) fn direction(self) -> Option<(i32, i32)> {
        match self {
            Action::Up => Some((0, -1)),
            Action::Down => Some((0, 1)),
            Action::Left => Some((-1, 0)),
            Action::Right => Some((1, 0)),
            _ => None,
        }
    }
}
