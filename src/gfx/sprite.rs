//! Every picture that can be drawn, and the art that it is made from.

use strum::VariantArray;

use super::art::{self, Picture};
use super::{Point, Role, font};
use crate::rules::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    Tile(TileSet, Tile),
    /// A flag without its tile, for one that is still landing.
    Flag(TileSet),
    /// Two pixels larger than a tile on every side.
    Cursor(TileSet),
    Face(Mood),
    /// A digit, `-` or a space.
    Led(char),
    Logo(char),
    Icon(Icon),
    Glyph(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub(crate) enum TileSet {
    Small = 10,
    Large = 16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Mood {
    Smiling,
    Pressed,
    Surprised,
    Cool,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Icon {
    Heart,
    HeartLost,
    Mouse,
    Keys,
    Pad,
    Touch,
    LeftButton,
    RightButton,
    Dpad,
    Pointer,
    RoundButton,
    Bomb,
    Bulb,
    FlagMark,
    MineMark,
    Spark,
    SparkTurned,
}

/// A picture, centred on those below it, and the colour of its `#` pixels if that is fixed.
pub(super) type Layer = (&'static Picture, Option<Role>);

impl TileSet {
    pub(crate) fn side(self) -> i32 {
        self as i32
    }

    fn picture(self, name: &str) -> &'static Picture {
        match self {
            TileSet::Small => &art::SMALL_TILES[name],
            TileSet::Large => &art::LARGE_TILES[name],
        }
    }

    fn layers(self, tile: Tile) -> Vec<Layer> {
        let plain = |names: &[&str]| {
            names
                .iter()
                .map(|name| (self.picture(name), None))
                .collect()
        };
        match tile {
            Tile::Covered => plain(&["covered"]),
            Tile::Flag => plain(&["covered", "flag"]),
            Tile::Question => plain(&["covered", "question"]),
            Tile::Number(0) | Tile::Hole => plain(&["floor"]),
            Tile::Number(number) => vec![
                (self.picture("floor"), None),
                (
                    self.picture(&number.to_string()),
                    Some(Role::of_number(number)),
                ),
            ],
            Tile::Hidden => plain(&["floor", "question"]),
            Tile::Exploded => plain(&["blast"]),
            Tile::Mine => plain(&["floor", "mine"]),
            Tile::WrongFlag => plain(&["floor", "flag", "cross"]),
        }
    }
}

impl Sprite {
    pub(crate) const LOGO: &str = "SAPPER";

    pub(crate) fn size(self) -> Point {
        self.layers()[0].0.size()
    }

    /// Whether it has no clear pixel. Copying without blending is several times faster.
    pub(crate) fn is_opaque(self) -> bool {
        matches!(self, Sprite::Tile(..))
    }

    pub(super) fn all() -> Vec<Sprite> {
        use Tile::*;
        let mut all: Vec<_> = Self::LOGO.chars().map(Sprite::Logo).collect();
        all.extend(Mood::VARIANTS.iter().copied().map(Sprite::Face));
        all.extend("0123456789- ".chars().map(Sprite::Led));
        for &set in TileSet::VARIANTS {
            let tiles = [Covered, Flag, Question, Exploded, Mine, WrongFlag].into_iter();
            all.extend(
                tiles
                    .chain((0..=8).map(Number))
                    .map(|tile| Sprite::Tile(set, tile)),
            );
            all.extend([Sprite::Flag(set), Sprite::Cursor(set)]);
        }
        all.extend(Icon::VARIANTS.iter().copied().map(Sprite::Icon));
        all.extend(font::letters().map(Sprite::Glyph));
        all
    }

    pub(super) fn layers(self) -> Vec<Layer> {
        let picture = match self {
            Sprite::Tile(set, tile) => return set.layers(tile),
            Sprite::Flag(set) => set.picture("flag"),
            Sprite::Cursor(set) => set.picture("cursor"),
            Sprite::Face(mood) => &art::FACES[<&str>::from(mood)],
            Sprite::Icon(icon) => &art::ICONS[<&str>::from(icon)],
            Sprite::Led('-') => &art::LED["minus"],
            Sprite::Led(' ') => &art::LED["blank"],
            Sprite::Led(digit) => &art::LED[digit.to_string().as_str()],
            Sprite::Logo(letter) => &art::LOGO[letter.to_string().as_str()],
            Sprite::Glyph(letter) => &art::FONT[letter.to_string().as_str()],
        };
        vec![(picture, None)]
    }
}
