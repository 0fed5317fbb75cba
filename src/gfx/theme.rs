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

impl Role {
    /// The colour of a number from 1 to 8.
    pub(crate) fn of_number(number: u8) -> Role {
        use Role::*;
        [One, Two, Three, Four, Five, Six, Seven, Eight][usize::from(number.clamp(1, 8)) - 1]
    }
}

impl Palette {
    /// The same theme with its scenery in another of six hues.
    /// Greys stay grey, and numbers keep their colours.
    pub(crate) fn shifted(mut self, steps: u32) -> Self {
        use Role::*;
        for role in [
            Backdrop, Pattern, Panel, PanelLight, Tile, TileLight, TileShade, Floor, FloorLine,
        ] {
            self[role] = self[role].hue_shifted(steps);
        }
        self
    }
}

impl Rgb {
    pub(crate) const WHITE: Rgb = Rgb(255, 255, 255);

    fn hue_shifted(self, steps: u32) -> Self {
        let Rgb(r, g, b) = self;
        // Reordering the channels changes the hue and keeps the saturation.
        let shifted = match steps % 6 {
            0 => return self,
            1 => Rgb(r, b, g),
            2 => Rgb(g, r, b),
            3 => Rgb(b, g, r),
            4 => Rgb(b, r, g),
            _ => Rgb(r, b, b),
        };
        // Green looks far brighter than blue, so bring the brightness back.
        let gain = self.brightness() / shifted.brightness().max(1.0);
        let level = |channel: u8| (f32::from(channel) * gain) as u8;
        Rgb(level(shifted.0), level(shifted.1), level(shifted.2))
    }

    fn brightness(self) -> f32 {
        0.3 * f32::from(self.0) + 0.59 * f32::from(self.1) + 0.11 * f32::from(self.2)
    }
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
