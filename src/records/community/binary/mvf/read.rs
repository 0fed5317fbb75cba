//! Tells the versions apart, and reads those that have a heading.

use super::headerless;
use super::shuffle::{Bits, Shuffle};
use super::state::MouseState;
use crate::play::Recording;
use crate::records::FormatError;
use crate::records::community::binary::reader::ByteReader;
use crate::records::community::mouse::{self, Replayer, other_game};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    V097,
    /// The releases of 2006 and 2007 share one layout.
    V2006,
}

const CLASSIC_MODE: u8 = 1;
const CHEAT_MODE: u8 = 4;

pub(in crate::records) fn read(name: &str, bytes: &[u8]) -> Result<Recording, FormatError> {
    let mut file = ByteReader::new(bytes);
    let (version, heading_length) = match bytes {
        // Byte 27 is the last digit of the copyright year. An 8 marks a fan's edit of 0.97.
        [0x11, b'M', ..] => match file.clone().array::<28>()? {
            [.., b'5' | b'8'] => (Version::V097, 74),
            [.., b'6' | b'7'] => (Version::V2006, 71),
            _ => return Err(FormatError::new("it is from an unknown version of Clone")),
        },
        // Another edit of 0.97 writes almost no heading.
        [0, 0, ..] => (Version::V097, 7),
        _ => return headerless::read(name, file),
    };
    file.take(heading_length)?;
    let _date = file.take(7)?;
    let [_level, mode] = file.array()?;
    if mode == CHEAT_MODE {
        return Err(FormatError::new(other_game("Cheat mode")));
    }
    let _time = file.take(3)?;
    if version == Version::V097 {
        let _figures = file.take(10)?;
    }
    let rules = mouse::rules(file.u8()? != 0);
    let field = file.board(1)?;
    let name_length = file.enter("player's name").u8()?;
    file.take(name_length.into())?;

    let mut replayer = Replayer::new(name, field, rules, Replayer::USUAL_CELL_SIDE)
        .in_standard_mode(mode == CLASSIC_MODE);
    let shuffle = Shuffle::new(file.enter("events").u16()?, version.sample_length());
    let mut before = MouseState::default();
    for _ in 0..file.u24()? {
        let sample = version.sample(shuffle.undo(file.take(version.sample_length())?));
        let played = sample.play(before, &mut replayer);
        played.map_err(|cause| file.error(cause))?;
        before = sample;
    }
    replayer.finish(None)
}

impl Version {
    fn sample_length(self) -> usize {
        match self {
            Self::V097 => 5,
            Self::V2006 => 6,
        }
    }

    fn sample(self, mut bits: Bits) -> MouseState {
        let [right, middle, left] = [(); 3].map(|()| bits.take(1) == 1);
        let (width, margin) = match self {
            Self::V097 => (9, 0),
            Self::V2006 => (11, 32),
        };
        let [y, x] = [(); 2].map(|()| bits.take(width) as i32 - margin);
        let at = match self {
            Self::V097 => bits.take(7) * 10 + bits.take(10) * 1000,
            Self::V2006 => bits.take(22),
        };
        MouseState {
            at,
            pixel: (x, y),
            left,
            right,
            middle,
        }
    }
}
