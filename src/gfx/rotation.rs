//! Turning the picture for a screen that is mounted sideways.

use super::{Point, Rect};

/// A clockwise turn, whose value is its degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Rotation {
    #[default]
    Upright = 0,
    Quarter = 90,
    Half = 180,
    ThreeQuarters = 270,
}

impl Rotation {
    pub(crate) fn from_degrees(degrees: i64) -> Option<Self> {
        let all = <Self as strum::VariantArray>::VARIANTS.iter();
        all.copied().find(|rotation| rotation.degrees() == degrees)
    }

    pub(crate) fn degrees(self) -> i64 {
        self as i64
    }

    /// The size of a picture once it is turned, or turned back.
    pub(crate) fn size(self, size: Point) -> Point {
        match self {
            Self::Upright | Self::Half => size,
            Self::Quarter | Self::ThreeQuarters => Point::new(size.y, size.x),
        }
    }

    /// Where `rect` lands when the upright `picture` that holds it is turned.
    pub(crate) fn rect(self, rect: Rect, picture: Point) -> Rect {
        let (from_right, from_bottom) = (picture.x - rect.right(), picture.y - rect.bottom());
        match self {
            Self::Upright => rect,
            Self::Quarter => Rect::new(from_bottom, rect.x, rect.h, rect.w),
            Self::Half => Rect::new(from_right, from_bottom, rect.w, rect.h),
            Self::ThreeQuarters => Rect::new(rect.y, from_right, rect.h, rect.w),
        }
    }

    /// The pixel of the upright picture that shows at `point` of the turned `screen`.
    pub(crate) fn upright(self, point: Point, screen: Point) -> Point {
        let back = match self {
            Self::Quarter => Self::ThreeQuarters,
            Self::ThreeQuarters => Self::Quarter,
            other => other,
        };
        back.rect(Rect::at(point, Point::new(1, 1)), screen)
            .corner()
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn a_quarter_turn_takes_the_top_left_to_the_top_right() {
        let turned = Rotation::Quarter.rect(Rect::new(0, 0, 4, 2), Point::new(30, 20));
        assert_eq!(turned, Rect::new(18, 0, 2, 4));
    }

    #[test]
    fn the_pointer_finds_the_pixel_that_was_drawn_under_it() {
        let (picture, pixel) = (Point::new(30, 20), Rect::new(7, 3, 1, 1));
        for rotation in Rotation::VARIANTS {
            let shown = rotation.rect(pixel, picture).corner();
            assert_eq!(
                rotation.upright(shown, rotation.size(picture)),
                pixel.corner()
            );
        }
    }
}
