//! Turns a game, on any device and under any options, into mouse events under tournament rules.
//!
//! Each move is written for what it did. A click that an option refused, such as a flag beyond
//! the limit, is made just off the board, where it also counts and also does nothing.

use super::event::Code::{self, Press, Release};
use crate::grid::{Pos, Size};
use crate::input::MouseButton::{Left, Right};
use crate::play::{
    Happening, Input, Millis, Played, Recording, Session, Setup, Spot, Step, Summary, seconds,
};
use crate::records::FormatError;
use crate::records::community::opened::only_layout;
use crate::records::community::picture;
use crate::rules::{Minefield, Move, Outcome, QuestionMarks, Status, Tile};

const LEFT_CLICK: &[Code] = &[Press(Left), Release(Left)];
const RIGHT_CLICK: &[Code] = &[Press(Right), Release(Right)];
const CHORD: &[Code] = &[Press(Left), Press(Right), Release(Right), Release(Left)];

pub(in crate::records) fn write(recording: &Recording) -> Result<String, FormatError> {
    let layout = only_layout(recording)?;
    let is_daily = matches!(recording.setup, Setup::Daily(_));
    if is_daily || !layout.opened.is_empty() || !layout.flagged.is_empty() {
        return Err(FormatError::new(
            "RAWVF cannot hold a game that starts with cells open or flagged; \
             use .sapper for the game or .mine for its board",
        ));
    }
    let mut script = Script {
        session: Session::rewound(recording),
        gestures: Vec::new(),
    };
    for &step in &recording.steps {
        script.follow(step);
    }
    let summary = script.finish(recording.length);

    let size = layout.field.size();
    let mut text = heading(recording, &layout.field, summary);
    text.extend(script.gestures.iter().map(|gesture| gesture.lines(size)));
    Ok(text)
}

fn heading(recording: &Recording, field: &Minefield, summary: Summary) -> String {
    let size = field.size();
    let level = match (size.width(), size.height(), field.mine_count()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let marks = match recording.rules.question_marks {
        QuestionMarks::Off => "Off",
        QuestionMarks::Open | QuestionMarks::Protect => "On",
    };
    let keys = [
        ("RawVF_Version", "Rev6".to_owned()),
        ("Program", "Sapper".to_owned()),
        ("Version", env!("CARGO_PKG_VERSION").to_owned()),
        ("Level", level.to_owned()),
        ("Width", size.width().to_string()),
        ("Height", size.height().to_string()),
        ("Mines", field.mine_count().to_string()),
        ("Marks", marks.to_owned()),
        ("Mode", "Classic".to_owned()),
        ("Time", seconds(summary.time)),
        ("BBBV", summary.bbbv.total.to_string()),
        ("SquareSize", Spot::PER_CELL.to_string()),
    ];
    let keys = keys.map(|(key, value)| format!("{key}: {value}\n"));
    let board = picture::write(size, |pos| if field.is_mine(pos) { '*' } else { '0' });
    format!("{}Board:\n{board}Events:\n", keys.concat())
}

struct Script {
    session: Session,
    gestures: Vec<Gesture>,
}

/// Events that share a time and a place.
struct Gesture {
    /// On the game's clock, so all that comes before the first dig is at zero.
    at: Millis,
    codes: &'static [Code],
    spot: Spot,
}

impl Script {
    fn follow(&mut self, Step { at, input }: Step) {
        if self.session.is_over() {
            return;
        }
        let right_clicks = self.session.round().clicks().right;
        let played = self
            .session
            .apply(at, input)
            .into_iter()
            .find_map(Happening::played);
        match (input, played) {
            (_, Some(played)) => self.make(&played),
            (Input::Dig(_), None) => self.click(LEFT_CLICK, None),
            (Input::Mark(_), None) => self.click(RIGHT_CLICK, None),
            (Input::ToggleQuestionMarks, None) => self.add(&[Code::ToggleMarks], self.pointer()),
            (Input::Point(_) | Input::Cursor(_), None) if self.session.round().has_started() => {
                self.add(&[Code::Move], self.pointer());
            }
            // The last right click did nothing, and turned out to be half of a chord.
            (Input::ArmChord, None) if self.session.round().clicks().right < right_clicks => {
                let mut latest_first = self.gestures.iter_mut().rev();
                if let Some(click) = latest_first.find(|gesture| gesture.codes == RIGHT_CLICK) {
                    click.codes = &[Code::Move];
                }
            }
            _ => {}
        }
    }

    fn make(&mut self, played: &Played) {
        let game = self.session.round().game();
        match (played.action, &played.outcome) {
            (Move::Dig(pos), Outcome::Ignored) if game.tile(pos) == Tile::Question => {
                self.click(LEFT_CLICK, None);
            }
            (Move::Mark(_), Outcome::OutOfFlags) => self.click(RIGHT_CLICK, None),
            (Move::Dig(pos), _) => self.click(LEFT_CLICK, Some(pos)),
            (Move::Mark(pos), _) => self.click(RIGHT_CLICK, Some(pos)),
            (Move::Chord(pos), _) => self.click(CHORD, Some(pos)),
        }
    }

    /// At the pointer if it is on `cell`, where `None` is off the board.
    fn click(&mut self, codes: &'static [Code], cell: Option<Pos>) {
        let pointer = self.pointer();
        let spot = match cell {
            _ if pointer.cell(self.session.round().game().size()) == cell => pointer,
            Some(pos) => Spot::centre_of(pos),
            None => Spot { x: -1, ..pointer },
        };
        self.add(codes, spot);
    }

    fn add(&mut self, codes: &'static [Code], spot: Spot) {
        let at = self.session.round().time(self.session.now());
        self.gestures.push(Gesture { at, codes, spot });
    }

    fn pointer(&self) -> Spot {
        let cursor = Spot::centre_of(self.session.cursor());
        self.session.pointer().unwrap_or(cursor)
    }

    /// An unfinished game lasts until its last event, so it gets one where the recording stops.
    fn finish(&mut self, length: Millis) -> Summary {
        self.session.advance(length);
        let summary = self.session.round().summary(self.session.now());
        if summary.status == Status::Playing {
            self.add(&[Code::Move], self.pointer());
        }
        summary
    }
}

impl Gesture {
    fn lines(&self, size: Size) -> String {
        let Spot { x, y } = self.spot;
        let place = match self.spot.cell(size) {
            Some(pos) => format!("{} {} ({x} {y})", pos.x + 1, pos.y + 1),
            None => format!("({x} {y})"),
        };
        let line = |code: &Code| format!("{} {} {place}\n", seconds(self.at), code.name());
        self.codes.iter().map(line).collect()
    }
}
