//! The look of each of the game's worlds, from `assets/worlds`.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;
use strum::{EnumCount, VariantArray};

use super::{Palette, Rgb, Role, Sheet};

/// The scenery, tiles and colours of one of the Expedition's worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, VariantArray)]
pub(crate) enum Biome {
    Meadow,
    Caverns,
    Ruins,
    Hive,
    Foundry,
}

/// What a world's TOML file says besides its sprites.
#[derive(Debug, Deserialize)]
pub(crate) struct Scenery {
    pub(crate) name: String,
    pub(crate) sky: Rgb,
    pub(crate) earth: Rgb,
    tiles: TileColours,
    #[serde(default, rename = "layer")]
    pub(crate) layers: Vec<Layer>,
    #[serde(default, rename = "prop")]
    pub(crate) props: Vec<Prop>,
}

#[derive(Debug, Deserialize)]
struct TileColours {
    floor: Rgb,
    floor_line: Rgb,
    face: Rgb,
    light: Rgb,
    shade: Rgb,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    pub(crate) sprite: String,
    /// How far its bottom edge is above the ground line.
    #[serde(default)]
    pub(crate) y: i32,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Prop {
    pub(crate) sprite: String,
    /// Where its anchor is, as a share of the screen's width.
    pub(crate) x: f64,
    /// How far its anchor is above the ground line.
    pub(crate) y: i32,
    /// Its speed rightward and upward, in pixels a second.
    pub(crate) drift: (f64, f64),
    pub(crate) min_width: i32,
    pub(crate) min_combo: u32,
}

const FLAG: Rgb = Rgb(0xee, 0x45, 0x38);

/// Biomes take their other colours from this, since the numbers of another theme might be
/// unreadable on their dark floors.
static FIRST_THEME: LazyLock<Palette> = LazyLock::new(|| {
    let file: HashMap<String, Vec<HashMap<String, String>>> =
        toml::from_str(include_str!("../../assets/themes.toml")).expect("the themes are TOML");
    let mut palette = Palette::default();
    for &role in Role::VARIANTS {
        let colour = file["theme"][0][&role.to_string()].clone();
        palette[role] = colour.try_into().expect("the themes hold colours");
    }
    palette
});

impl Biome {
    pub(crate) fn sheet(self) -> Sheet {
        match self {
            Self::Meadow => Sheet::Meadow,
            Self::Caverns => Sheet::Caverns,
            Self::Ruins => Sheet::Ruins,
            Self::Hive => Sheet::Hive,
            Self::Foundry => Sheet::Foundry,
        }
    }

    pub(crate) fn scenery(self) -> &'static Scenery {
        static ALL: [OnceLock<Scenery>; Biome::COUNT] = [const { OnceLock::new() }; Biome::COUNT];
        ALL[self as usize].get_or_init(|| self.sheet().read())
    }

    /// The colours of a screen that shows this biome, for a player who has chosen `theme`.
    pub(crate) fn palette(self, theme: Palette) -> Palette {
        if theme.is_high_contrast() {
            return theme;
        }
        let (mut palette, tiles) = (*FIRST_THEME, &self.scenery().tiles);
        palette[Role::Floor] = tiles.floor;
        palette[Role::FloorLine] = tiles.floor_line;
        palette[Role::Tile] = tiles.face;
        palette[Role::TileLight] = tiles.light;
        palette[Role::TileShade] = tiles.shade;
        palette[Role::Flag] = FLAG;
        palette[Role::Ink] = Rgb::OUTLINE;
        palette
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Point;

    #[test]
    fn every_world_has_the_sprites_that_are_asked_of_it() {
        for biome in Biome::VARIANTS {
            let size = |name: &str| biome.sheet().animation(name).size;
            for name in ["covered_1", "covered_2", "covered_3", "covered_4"] {
                assert_eq!(size(name), Point::new(24, 24), "{biome:?} {name}");
            }
            for name in ["rock_1", "rock_2", "marker", "mask"] {
                assert_eq!(size(name), Point::new(16, 16), "{biome:?} {name}");
            }
            assert_eq!(size("post").x, 4, "{biome:?}");
            let layers = biome.scenery().layers.iter().map(|layer| &*layer.sprite);
            let props = biome.scenery().props.iter().map(|prop| &*prop.sprite);
            for name in layers.chain(props).chain(["lip", "underground"]) {
                assert!(size(name).max_abs() <= 1024, "{biome:?} {name}");
            }
        }
    }

    #[test]
    fn numbers_stand_out_on_every_floor() {
        for biome in Biome::VARIANTS {
            let palette = biome.palette(*FIRST_THEME);
            for number in 1..=8 {
                let ratio = palette[Role::of_number(number)].contrast(palette[Role::Floor]);
                assert!(ratio >= 4.5, "{biome:?}: {number} is {ratio:.1}");
            }
        }
    }

    #[test]
    fn only_a_high_contrast_theme_keeps_its_colours() {
        let mut theme = *FIRST_THEME;
        theme[Role::One] = Rgb(0, 0, 255);
        assert_eq!(
            Biome::Meadow.palette(theme)[Role::One],
            FIRST_THEME[Role::One]
        );
        theme[Role::Floor] = Rgb(0, 0, 0);
        assert_eq!(Biome::Meadow.palette(theme), theme);
    }
}
