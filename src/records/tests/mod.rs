//! Tests of the records, and the games and fuzzing that the layers below also use.

use jiff::civil::{Date, date};

use super::{Change, Finished};
use crate::grid::Pos;
use crate::play::{Device, GameId, Input, Layout, Millis, Mode, Session, Setup};
use crate::random::{Random, Stream};
use crate::rules::fixture::field;
use crate::rules::{FirstClick, Rules};

const DAY: Date = date(2026, 3, 14);

/// A game on `.*.` with its first cell dug at time zero, so that the third wins.
pub(crate) fn begun(id: u64, mode: Mode, device: Device) -> Session {
    let layout = Layout::covered(field(".*."));
    let setup = Setup {
        mode,
        first_click: FirstClick::Opening,
        ..super::open::setup("Test", &layout.field, Rules::default())
    };
    let mut session = Session::new(GameId(id), setup, Some(layout));
    session.apply(0, Input::Use(device));
    session.apply(0, dig(0, 0));
    session
}

pub(crate) fn dig(x: u16, y: u16) -> Input {
    Input::Dig(Some(Pos::new(x, y)))
}

pub(crate) fn finish(session: &Session) -> Change {
    Change::Finish(Finished::new(session, DAY))
}

pub(crate) fn win(id: u64, time: Millis) -> Change {
    won(begun(id, Mode::Classic, Device::Mouse), time)
}

pub(crate) fn won(mut session: Session, time: Millis) -> Change {
    session.apply(time, dig(2, 0));
    finish(&session)
}

pub(crate) fn lost(mut session: Session) -> Change {
    session.apply(500, dig(1, 0));
    finish(&session)
}

/// Hands `check` seeded mutations of `sample`. `SAPPER_FUZZ=100000` makes a long run of it.
pub(crate) fn fuzz(sample: &[u8], mut check: impl FnMut(&[u8])) {
    const TOKENS: [&str; 16] = [
        "0",
        "1",
        "9",
        "-1",
        "999",
        "65535",
        "4294967295",
        "18446744073709551615",
        "\n",
        " ",
        "\u{1b}",
        "\u{130}",
        "null",
        "(",
        ":",
        ".",
    ];
    let rounds = std::env::var("SAPPER_FUZZ").map_or(300, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let mut random = Random::new(seed, Stream::Games);
        let mut bytes = sample.to_vec();
        for _ in 0..=random.below(3) {
            let length = bytes.len() as u32;
            let start = random.below(length + 1) as usize;
            let end = |span: u32| (start + span as usize).min(length as usize);
            let (end, insert) = match random.below(8) {
                0 => (end(length), Vec::new()),
                1 => (end(random.below(40)), Vec::new()),
                2 => (start, bytes[start..end(random.below(80))].to_vec()),
                3 => (end(1), vec![random.below(256) as u8]),
                4 => (end(1), Vec::from_iter(random.pick(sample).copied())),
                _ => (
                    end(random.below(2)),
                    random.pick(&TOKENS).unwrap().bytes().collect(),
                ),
            };
            bytes.splice(start..end, insert);
        }
        check(&bytes);
    }
}
