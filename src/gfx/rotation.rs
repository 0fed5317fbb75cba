//! Turning the picture for a screen that is mounted sideways.

/// Clockwise.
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
}
