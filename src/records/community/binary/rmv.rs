//! RMV 1 and 2, from Viennasweeper: a table of lengths, and then a section for each.

use super::codes::{STANDARD_MODE, check_mode, mouse_code};
use super::reader::ByteReader;
use crate::play::Recording;
use crate::records::FormatError;
use crate::records::community::mouse::{self, MouseCode, MouseEvent, Replayer};
use crate::rules::Status;

/// Version 1 measures from the window's corner, and the board's corner is here.
const BOARD_IN_WINDOW: (i32, i32) = (12, 56);

struct Sections<'a> {
    is_version_1: bool,
    board: ByteReader<'a>,
    early_flags: ByteReader<'a>,
    properties: ByteReader<'a>,
    events: ByteReader<'a>,
}

pub(in crate::records) fn read(name: &str, bytes: &[u8]) -> Result<Recording, FormatError> {
    let Sections {
        is_version_1,
        mut board,
        mut early_flags,
        mut properties,
        events,
    } = Sections::read(ByteReader::new(bytes))?;

    let _dealt_at = board.u32()?;
    let field = board.board(0)?;
    let [marks, _no_flags, mode, _level] = properties.array()?;
    check_mode(mode.into())?;
    let cell_side = if is_version_1 {
        Replayer::USUAL_CELL_SIDE
    } else {
        let _bbbv = properties.take(2)?;
        properties.cell_side()?
    };

    let mut replayer = Replayer::new(name, field, mouse::rules(marks != 0), cell_side)
        .in_standard_mode(u16::from(mode) == STANDARD_MODE);
    if !early_flags.rest().is_empty() {
        let side = cell_side.get() as i32;
        for _ in 0..early_flags.u16()? {
            let [x, y] = (early_flags.array()?).map(|cell| i32::from(cell) * side + side / 2);
            let played = replayer.play(MouseEvent::new(0, MouseCode::EarlyFlag, (x, y)));
            played.map_err(|cause| early_flags.error(cause))?;
        }
    }
    let stated = play_events(events, is_version_1, &mut replayer)?;
    replayer.finish(stated)
}

impl<'a> Sections<'a> {
    fn read(mut file: ByteReader<'a>) -> Result<Self, FormatError> {
        if file.take(4)? != b"*rmv" {
            return Err(FormatError::new("it does not start as an RMV replay does"));
        }
        let version = file.u16()?;
        if !matches!(version, 1 | 2) {
            return Err(FormatError::new(format!(
                "it is RMV version {version}, and Sapper reads 1 and 2"
            )));
        }
        let is_version_1 = version == 1;
        if !is_version_1 {
            let _program = file.take(2)?;
        }
        // Real files misstate their own size, so it is not checked.
        let _file_size = file.u32()?;

        let mut length_if = |is_present: bool| match is_present {
            true => file.u16().map(usize::from),
            false => Ok(0),
        };
        let result = length_if(is_version_1)?;
        let program = length_if(true)?;
        let player = length_if(true)?;
        let board = length_if(true)?;
        let early_flags = length_if(true)?;
        let properties = length_if(true)?;
        let extensions = length_if(!is_version_1)?;
        let (events, checksum) = (file.u32()?, file.u16()?);

        file.take(result + program + player)?;
        let board = file.section("board", board)?;
        let early_flags = file.section("early flags", early_flags)?;
        let properties = file.section("properties", properties)?;
        file.take(extensions)?;
        let events = file.section("events", events as usize)?;
        file.section("checksum", checksum.into())?;
        Ok(Self {
            is_version_1,
            board,
            early_flags,
            properties,
            events,
        })
    }
}

/// Gives the result that the last event states, if it states one.
fn play_events(
    mut events: ByteReader,
    is_version_1: bool,
    replayer: &mut Replayer,
) -> Result<Option<Status>, FormatError> {
    let (left, top) = if is_version_1 {
        BOARD_IN_WINDOW
    } else {
        (0, 0)
    };
    let (mut at, mut x, mut y) = (0_i64, 0, 0);
    loop {
        let number = events.u8()?;
        let code = match (number, mouse_code(number)) {
            (_, Some(code)) => {
                at = events.u24()?.into();
                let _held_buttons = events.u8()?;
                x = i32::from(events.i16()?) - left;
                y = i32::from(events.i16()?) - top;
                code
            }
            // A short move holds a signed nibble for each axis.
            (28, _) if !is_version_1 => {
                at += i64::from(events.u8()?);
                let nibbles = events.u8()?.cast_signed();
                x += i32::from(nibbles >> 4);
                y += i32::from(nibbles << 4 >> 4);
                MouseCode::Move
            }
            (0, _) if is_version_1 => {
                let _wall_clock = events.u32()?;
                continue;
            }
            // The rules work out for themselves what a cell shows.
            (9..=14 | 18..=27, _) => {
                let _cell = events.take(2)?;
                continue;
            }
            (15, _) => return Ok(Some(Status::Lost)),
            (16, _) => return Ok(Some(Status::Won)),
            (17, _) => {
                let played = replayer.play(MouseEvent::wait(events.u24()?));
                return played.map(|()| None).map_err(|cause| events.error(cause));
            }
            _ => return Err(events.unknown_event(number)),
        };
        let played = replayer.play(MouseEvent::new(at, code, (x, y)));
        played.map_err(|cause| events.error(cause))?;
    }
}
