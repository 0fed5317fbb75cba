//! Writes a game with only the events that ms_toollib, the format's own library, can read.

use jiff::civil::{Date, date};

use super::bytes::{END_OF_EVENTS, NEWEST_VERSION, NO_FLAGS, PAUSE, WON, place_in_map};
use crate::play::{Recording, Spot};
use crate::records::FormatError;
use crate::records::community::attribution::Attribution;
use crate::records::community::binary::codes::{
    KNOWN_BOARD_MODE, NO_GUESS_MODE, SPARED_GUESS_MODE, STANDARD_MODE, mouse_number,
};
use crate::records::community::mouse::{ExportMode, MouseScript};
use crate::records::community::opened::byte_sides;
use crate::rules::{Minefield, Status};

const PROGRAM: &str = concat!("Sapper ", env!("CARGO_PKG_VERSION"));
const UNKNOWN_COUNTRY: &[u8] = b"XX";
/// Question marks are off, the pointer is free, and a loss does not restart the game.
const DEFAULT_SETTINGS: u8 = 0;
/// A length or a count of zero: no device id, no metrics or no checksum.
const NOTHING: [u8; 2] = [0, 0];

pub(in crate::records) fn write(
    recording: &Recording,
    attribution: &Attribution,
) -> Result<Vec<u8>, FormatError> {
    let script = MouseScript::of(recording, "EVF")?;
    let (field, summary) = (script.field(), script.summary());
    let (width, height) = byte_sides(field.size(), "EVF")?;
    let time = u32::try_from(summary.time)
        .map_err(|_| FormatError::new("EVF cannot hold a game of over 49 days; use .rawvf"))?;

    // The bits that vouch for a game as official and fair are left to programs that sign it.
    let bit_if = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    let mut bytes = vec![
        NEWEST_VERSION,
        bit_if(summary.status == Status::Won, WON) | bit_if(summary.no_flags, NO_FLAGS),
        DEFAULT_SETTINGS,
        height,
        width,
    ];
    bytes.extend((field.mine_count() as u16).to_be_bytes());
    bytes.push(Spot::PER_CELL as u8);
    bytes.extend(mode_number(script.mode()).to_be_bytes());
    bytes.extend((summary.bbbv.total as u16).to_be_bytes());
    bytes.extend(time.to_be_bytes());
    bytes.extend(UNKNOWN_COUNTRY);
    let start = attribution.date.map_or(0, microseconds_at_noon);
    bytes.extend(start.to_be_bytes());
    bytes.extend((start + summary.time * 1000).to_be_bytes());
    let (contest, unique_id) = ("", "");
    for text in [PROGRAM, &attribution.player, contest, unique_id] {
        bytes.extend(text.bytes().chain([0]));
    }
    bytes.extend(NOTHING);
    bytes.extend(map(field));
    bytes.extend(NOTHING);
    write_events(&mut bytes, &script);
    bytes.extend(NOTHING);
    Ok(bytes)
}

fn mode_number(mode: ExportMode) -> u16 {
    match mode {
        ExportMode::Standard => STANDARD_MODE,
        ExportMode::NoGuess => NO_GUESS_MODE,
        ExportMode::Fair => SPARED_GUESS_MODE,
        ExportMode::KnownBoard => KNOWN_BOARD_MODE,
    }
}

/// Only the day is known, and noon in Greenwich falls on that day in nearly every time zone.
fn microseconds_at_noon(day: Date) -> u64 {
    let epoch = date(1970, 1, 1).at(0, 0, 0, 0);
    let elapsed = day.at(12, 0, 0, 0).duration_since(epoch);
    elapsed.as_micros().try_into().unwrap_or(0)
}

fn map(field: &Minefield) -> Vec<u8> {
    let size = field.size();
    let mut map = vec![0; size.cells().div_ceil(8) as usize];
    for mine in field.mines() {
        let (byte, bit) = place_in_map(size.index(mine));
        map[byte] |= bit;
    }
    map
}

fn write_events(bytes: &mut Vec<u8>, script: &MouseScript) {
    let size = script.field().size();
    // The format has this one point for everywhere off the board.
    let outside = Spot {
        x: i32::from(size.width()) * Spot::PER_CELL,
        y: i32::from(size.height()) * Spot::PER_CELL,
    };
    let (mut now, mut pointer) = (0, Spot { x: 0, y: 0 });
    for (at, code, spot) in script.events() {
        let number = mouse_number(code).expect("a script only moves, presses and releases");
        while at - now > u8::MAX.into() {
            let gap = u16::try_from(at - now).unwrap_or(u16::MAX);
            bytes.push(PAUSE);
            bytes.extend(gap.to_be_bytes());
            now += u64::from(gap);
        }
        let spot = spot.cell(size).map_or(outside, |_| spot);
        bytes.extend([number, (at - now) as u8]);
        bytes.extend(((spot.x - pointer.x) as i16).to_be_bytes());
        bytes.extend(((spot.y - pointer.y) as i16).to_be_bytes());
        (now, pointer) = (at, spot);
    }
    bytes.push(END_OF_EVENTS);
}
