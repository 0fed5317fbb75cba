//! Palettes. Art and screens name roles, and a theme gives each role a colour.

use std::fmt;
use std::ops::{Index, IndexMut};

use strum::EnumCount;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) name: String,
    pub(crate) palette: Palette,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette([Rgb; Role::COUNT]);

/// Displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) u8, pub(crate) u8, pub(crate) u8);

/// Displays and parses as its name in the config, such as `tile_light`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::EnumCount,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub(crate) enum Role {
    Backdrop,
    Pattern,
    Panel,
    PanelLight,
    PanelShade,
    Text,
    TextDim,
    Accent,
    OnAccent,
    Good,
    Danger,
    Tile,
    TileLight,
    TileShade,
    Floor,
    FloorLine,
    Flag,
    Pole,
    Mine,
    Blast,
    Cursor,
    Led,
    LedOff,
    LedBack,
    Face,
    FaceShade,
    Ink,
    Shine,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
}

impl Default for Palette {
    fn default() -> Self {
        Self([Rgb::default(); Role::COUNT])
    }
}

impl Index<Role> for Palette {
    type Output = Rgb;

    fn index(&self, role: Role) -> &Rgb {
        &self.0[role as usize]
    }
}

impl IndexMut<Role> for Palette {
    fn index_mut(&mut self, role: Role) -> &mut Rgb {
        &mut self.0[role as usize]
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}
