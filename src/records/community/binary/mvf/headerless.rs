//! Up to version 0.96 a file has no heading and no count of samples, and ends with the time.

use super::state::MouseState;
use crate::play::Recording;
use crate::records::FormatError;
use crate::records::community::binary::reader::ByteReader;
use crate::records::community::mouse::{self, Replayer};

const SAMPLE_LENGTH: usize = 8;
/// The last sample comes within this many milliseconds of the stated time.
const LONGEST_SILENCE: u32 = 1000;

pub(super) fn read(name: &str, mut file: ByteReader) -> Result<Recording, FormatError> {
    let field = file.board(0)?;
    let [marks, _spare] = file.array()?;
    let length = file.rest().len().saturating_sub(ending_length(file.rest()));
    let mut samples = file.section("events", length)?;
    let end = u32::from(file.u16()?) * 1000 + u32::from(file.u8()?) * 10;

    let rules = mouse::rules(marks != 0);
    let mut replayer = Replayer::new(name, field, rules, Replayer::USUAL_CELL_SIDE);
    let mut before = MouseState::default();
    while samples.rest().len() >= SAMPLE_LENGTH {
        let sample = sample(samples.array()?);
        if !(before.at..=end).contains(&sample.at) {
            break;
        }
        let played = sample.play(before, &mut replayer);
        played.map_err(|cause| samples.error(cause))?;
        before = sample;
    }
    // The release that ended the game may not have been sampled.
    let released = MouseState {
        at: before.at,
        pixel: before.pixel,
        ..MouseState::default()
    };
    let played = released.play(before, &mut replayer);
    played.map_err(|cause| samples.error(cause))?;

    // Nothing else in such a file would show that it has lost its end.
    if !replayer.is_over() || end - before.at > LONGEST_SILENCE {
        return Err(samples.error("the file is cut short or damaged: its game has no end"));
    }
    replayer.finish(None)
}

/// The ending is the time, a name of 100 bytes from version 0.76, and a checksum. That was ten
/// digits until version 0.8 made it 22 bytes.
fn ending_length(bytes: &[u8]) -> usize {
    match bytes.last_chunk::<13>() {
        Some([b' ', b' ', b' ', .., b'0'..=b'9']) => 3 + 100 + 10,
        Some([.., b'0'..=b'9']) => 3 + 10,
        _ => 3 + 100 + 22,
    }
}

fn sample(bytes: [u8; SAMPLE_LENGTH]) -> MouseState {
    let [seconds, hundredths, buttons, x_high, x, y_high, y, _spare] = bytes;
    let number = |high, low| i32::from(i16::from_be_bytes([high, low]));
    MouseState {
        at: u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
        pixel: (number(x_high, x), number(y_high, y)),
        left: buttons & 1 != 0,
        middle: buttons & 2 != 0,
        right: buttons & 4 != 0,
    }
}
