//! Builds small files of each format. Every one is a game on `*...` over `...*`.

/// The time in milliseconds, the code in EVF's and RMV's numbering, and the cell's column and row.
pub(super) type Click = (u32, u8, u16, u16);

/// A dig, a flag, a chord with the middle button, and a dig that wins after 1.25 seconds.
pub(super) const WIN: [Click; 8] = [
    (0, 2, 1, 0),
    (0, 3, 1, 0),
    (200, 4, 0, 0),
    (300, 5, 0, 0),
    (900, 6, 1, 0),
    (1000, 7, 1, 0),
    (1200, 2, 3, 0),
    (1250, 3, 3, 0),
];

/// This name is in GBK, and is not valid UTF-8.
const NAME: &[u8] = b"\xd5\xc5\xc8\xfd";

fn pixel(cell: u16) -> u16 {
    cell * 16 + 8
}

fn u24(number: u32) -> Vec<u8> {
    number.to_be_bytes()[1..].to_vec()
}

pub(super) fn avf(clicks: &[Click]) -> Vec<u8> {
    let mut bytes = b"\x34....\x06\x03\x01\x00\x02\x01\x01\x02\x04[?\x7f?".to_vec();
    bytes.extend(b"[3|W4H2M2|start|end|B4T9,99]\x04\x0b\x06\x03\x08");
    for &(at, code, x, y) in clicks {
        // A code above 7 is Arbiter's own.
        let codes = [0, 1, 3, 5, 9, 17, 33, 65];
        let code = *codes.get(usize::from(code)).unwrap_or(&code);
        let (seconds, hundredths) = ((at / 1000 + 1) as u8, (at % 1000 / 10) as u8);
        let (x, y) = (pixel(x) as u8, pixel(y) as u8);
        bytes.extend([code, 0, seconds, x, hundredths, 0, 0, y]);
    }
    bytes.extend([0; 8]);
    [&bytes, &b"cs=0123456789abcdef\r"[..], NAME].concat()
}

/// The game is stated to be won. In version 4, `extra` comes before the mouse events.
pub(super) fn evf(version: u8, clicks: &[Click], extra: &[u8]) -> Vec<u8> {
    let mut bytes = vec![version, 0x88];
    bytes.extend((version >= 3).then_some(0));
    bytes.extend([2, 4, 0, 2, 16, 0, 0, 0, 4]);
    let (numbers, strings) = [(3, 7), (3, 7), (3, 8), (3, 8), (22, 6)][usize::from(version)];
    bytes.extend(vec![0; numbers]);
    bytes.extend([NAME, &[0]].concat().repeat(strings));
    if version < 4 {
        bytes.push(0b1000_0001);
        for &(at, code, x, y) in clicks {
            bytes.extend([vec![code], u24(at)].concat());
            bytes.extend([pixel(x), pixel(y)].map(u16::to_be_bytes).concat());
        }
        // Version 2 stands here for the files that have no checksum.
        bytes.extend(if version == 2 { vec![255] } else { vec![0; 33] });
        return bytes;
    }
    bytes.extend([b"\x00\x02id\x81\x00\x01metric\x00", extra].concat());
    let mut before = (0, 0, 0);
    for &(at, code, x, y) in clicks {
        let [high, low] = ((at - before.0) as u16).to_be_bytes();
        bytes.extend([255, high, 0, code, low]);
        bytes.extend(pixel(x).wrapping_sub(before.1).to_be_bytes());
        bytes.extend(pixel(y).wrapping_sub(before.2).to_be_bytes());
        before = (at, pixel(x), pixel(y));
    }
    [&bytes, &b"\x00\x00\x03sum"[..]].concat()
}

/// `ending` follows the mouse events. Version 2 has cells of 32 pixels.
pub(super) fn rmv(version: u8, early_flags: &[u8], clicks: &[Click], ending: &[u8]) -> Vec<u8> {
    let mut events = Vec::new();
    for &(at, code, x, y) in clicks {
        let place = match version {
            1 => [pixel(x) + 12, pixel(y) + 56],
            _ => [pixel(x) * 2, pixel(y) * 2],
        };
        events.extend([vec![code], u24(at), vec![0]].concat());
        events.extend(place.map(u16::to_be_bytes).concat());
    }
    events.extend(ending);
    let player = [&[0, 1, 4], NAME].concat();
    let board = [0, 0, 0, 0, 4, 2, 0, 2, 0, 0, 3, 1];
    let properties = [0, 0, 0, 3, 4, 0, 32];
    let mut sections = vec![b"program", &player[..], &board, early_flags];
    let mut bytes = [&b"*rmv\0"[..], &[version]].concat();
    if version == 1 {
        sections.insert(0, b"\n3BV:4#\n");
        sections.push(&properties[..4]);
    } else {
        bytes.extend([1, 5]);
        sections.extend([&properties[..], &[0, 0]]);
    }
    bytes.extend([0; 4]);
    for section in &sections {
        bytes.extend((section.len() as u16).to_be_bytes());
    }
    bytes.extend((events.len() as u32).to_be_bytes());
    [bytes, vec![0, 3], sections.concat(), events, vec![7; 3]].concat()
}

/// Each click as the state after it: the time, the left, right and middle buttons, x and y.
fn samples(clicks: &[Click]) -> impl Iterator<Item = (u32, [u8; 3], u16, u16)> {
    let mut held = [0; 3];
    clicks.iter().map(move |&(at, code, x, y)| {
        held[usize::from(code / 2 - 1)] = 1 - code % 2;
        (at, held, pixel(x), pixel(y))
    })
}

/// `year` is the last digit of 2005, 2006 or 2007.
pub(super) fn mvf(year: u8, clicks: &[Click]) -> Vec<u8> {
    // These are the digits for the key 1234, worked out apart from the decoder.
    const DIGITS: &[u8] = b"159539035578429172656714578808745852964581081938";
    let (heading, figures, length) = if year == 5 { (74, 10, 5) } else { (71, 0, 6) };
    let mut bytes = b"\x11Minesweeper Clone\x092004-200".to_vec();
    bytes.push(b'0' + year);
    bytes.resize(heading + 7, b' ');
    bytes.extend([4, 1, 0, 0, 0]);
    bytes.extend(vec![0; figures]);
    bytes.extend([&[0, 4, 2, 0, 2, 1, 1, 4, 2, 4], NAME].concat());
    bytes.extend(1234_u16.to_be_bytes());
    bytes.extend(u24(clicks.len() as u32));

    let mut places: Vec<usize> = (0..8 * length).collect();
    places.sort_by_key(|&place| DIGITS[place]);
    for (at, [left, right, middle], x, y) in samples(clicks) {
        let (at, x, y) = (u64::from(at), u64::from(x), u64::from(y));
        let plain = match year {
            5 => y | (x << 9) | ((at % 1000 / 10) << 18) | ((at / 1000) << 25),
            _ => (y + 32) | ((x + 32) << 11) | (at << 22),
        };
        let plain = (plain << 3) | u64::from(right + 2 * middle + 4 * left);
        let bits = places.iter().enumerate();
        let stored: u64 = bits.map(|(bit, place)| ((plain >> bit) & 1) << place).sum();
        bytes.extend(&stored.to_le_bytes()[..length]);
    }
    bytes
}

/// An MVF from before 0.97, in which `ending` follows the time.
pub(super) fn headerless_mvf(clicks: &[Click], ending: &[u8]) -> Vec<u8> {
    let mut bytes = vec![4, 2, 0, 2, 0, 0, 3, 1, 0, 0];
    for (at, [left, right, middle], x, y) in samples(clicks) {
        bytes.extend([(at / 1000) as u8, (at % 1000 / 10) as u8]);
        bytes.extend([left + 2 * middle + 4 * right, 0, x as u8, 0, y as u8, 0]);
    }
    [&bytes, &[0, 1, 25][..], ending].concat()
}
