//! Plays a RAWVF file's events through the game's own mouse rules.

use super::event::{Code, Event};
use crate::grid::Size;
use crate::input::{Mouse, MouseButton};
use crate::play::{Device, Input, Layout, Recording, Session, Spot};
use crate::records::community::picture;
use crate::records::given_board::{game_on, playable};
use crate::records::stored;
use crate::records::text::{FormatError, Line, lines, quote};
use crate::rules::{Minefield, QuestionMarks, Rules};

pub(in crate::records) fn read(name: &str, text: &str) -> Result<Recording, FormatError> {
    let mut lines = lines(text);
    let heading = Heading::read(&mut lines)?;
    let field = read_board(&heading, &mut lines)?;
    let session = Session::rewound(&game_on(name, Layout::covered(field), heading.rules()?));
    let mut player = Player::new(session, heading.square()?);

    for line in lines {
        if player.session.is_over() {
            break;
        }
        if player.start.is_none() && line.text.chars().all(|it| is_mine(it).is_some()) {
            return Err(line.error("the board has more rows than its Height"));
        }
        if let Some(event) = Event::read(line)? {
            player.play(event).map_err(|cause| line.error(cause))?;
        }
    }
    if player.start.is_none() {
        return Err(FormatError::new("no events follow the board"));
    }
    Ok(player.session.recording().clone())
}

pub(in crate::records) fn recognises(text: &str) -> bool {
    let mut keys = lines(text).map(|line| key_and_value(line).0);
    keys.any(|key| key.eq_ignore_ascii_case("board") || key.eq_ignore_ascii_case("rawvf_version"))
}

/// The lines before `Board:` that matter here.
#[derive(Default)]
struct Heading<'a> {
    width: Option<Line<'a>>,
    height: Option<Line<'a>>,
    mines: Option<Line<'a>>,
    marks: Option<Line<'a>>,
    square: Option<Line<'a>>,
}

impl<'a> Heading<'a> {
    fn read(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Self, FormatError> {
        let mut heading = Self::default();
        for line in lines {
            let place = match key_and_value(line).0.to_ascii_lowercase().as_str() {
                "board" => return Ok(heading),
                "width" => &mut heading.width,
                "height" => &mut heading.height,
                "mines" => &mut heading.mines,
                "marks" | "questionmarks" => &mut heading.marks,
                "squaresize" => &mut heading.square,
                _ => continue,
            };
            *place = Some(line);
        }
        Err(FormatError::new("the file ends before its Board: line"))
    }

    fn rules(&self) -> Result<Rules, FormatError> {
        let mut rules = Rules::default();
        if let Some(line) = self.marks {
            let (key, value) = key_and_value(line);
            rules.question_marks = match value.to_ascii_lowercase().as_str() {
                "on" | "true" | "yes" | "1" => QuestionMarks::Open,
                "off" | "false" | "no" | "0" | "" => QuestionMarks::Off,
                _ => return Err(line.error(format!("{key} is on or off, not {}", quote(value)))),
            };
        }
        Ok(rules)
    }

    fn square(&self) -> Result<u32, FormatError> {
        self.square.map_or(Ok(16), positive_number)
    }
}

fn key_and_value(line: Line<'_>) -> (&str, &str) {
    let (key, value) = line.text.split_once(':').unwrap_or((line.text, ""));
    (key.trim_end(), value.trim_start())
}

fn positive_number(line: Line) -> Result<u32, FormatError> {
    let (key, value) = key_and_value(line);
    let number = value.parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| {
        let found = quote(value);
        line.error(format!("{key} is a whole number above 0, not {found}"))
    })
}

fn read_board<'a>(
    heading: &Heading,
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Minefield, FormatError> {
    let missing = |key| FormatError::new(format!("no {key}: line comes before the board"));
    let width = heading.width.ok_or_else(|| missing("Width"))?;
    let height = heading.height.ok_or_else(|| missing("Height"))?;
    let mines = heading.mines.ok_or_else(|| missing("Mines"))?;

    let size = Size::new(positive_number(width)?, positive_number(height)?);
    let size = size.map_err(|error| width.error(error))?;
    let count = positive_number(mines)?;
    let cells = picture::read(lines, size, "* or 0", is_mine)?;
    let placed: Vec<_> = size.positions().filter(|&pos| cells[pos]).collect();
    if placed.len() != count as usize {
        let found = placed.len();
        return Err(mines.error(format!("Mines is {count}, but the board has {found}")));
    }
    playable(size, placed)
}

fn is_mine(letter: char) -> Option<bool> {
    matches!(letter, '*' | '0').then_some(letter == '*')
}

struct Player {
    session: Session,
    mouse: Mouse,
    /// A cell's side, in the file's pixels.
    square: u32,
    /// The time of the first event, which is the session's zero.
    start: Option<i64>,
    has_used_a_button: bool,
}

impl Player {
    fn new(mut session: Session, square: u32) -> Self {
        session.apply(0, Input::Use(Device::Mouse));
        Self {
            session,
            mouse: Mouse::default(),
            square,
            start: None,
            has_used_a_button: false,
        }
    }

    fn play(&mut self, event: Event) -> Result<(), &'static str> {
        let since_start = event.at - *self.start.get_or_insert(event.at);
        let at = u64::try_from(since_start).unwrap_or(0);
        if at > stored::LONGEST_GAME {
            return Err("this time is years after the first");
        }
        // Stray motion harms nothing, and neither does any order before the clock runs.
        let matters = event.code != Code::Move && self.session.round().has_started();
        if matters && at < self.session.now() {
            return Err("this event is earlier than the one before it");
        }

        let spot = event.pixel.map(|(x, y)| self.spot(x, y));
        if let Some(spot) = spot.filter(|&spot| Some(spot) != self.session.pointer()) {
            self.session.apply(at, Input::Point(spot));
        }
        match self.input(event.code, spot) {
            Some(input) => self.session.apply(at, input),
            None => self.session.advance(at),
        };
        Ok(())
    }

    fn input(&mut self, code: Code, spot: Option<Spot>) -> Option<Input> {
        let size = self.session.round().game().size();
        let cell = spot.and_then(|spot| spot.cell(size));
        let input = match code {
            Code::Move => return None,
            Code::ToggleMarks => return Some(Input::ToggleQuestionMarks),
            Code::Press(button) => self.mouse.down(button, cell, false),
            Code::ShiftPress => self.mouse.down(MouseButton::Left, cell, true),
            // A recorder that starts with the clock misses the press before the first dig.
            Code::Release(MouseButton::Left) if !self.has_used_a_button => Some(Input::Dig(cell)),
            Code::Release(button) => self.mouse.up(button, cell, false),
        };
        self.has_used_a_button = true;
        input
    }

    fn spot(&self, x: i32, y: i32) -> Spot {
        let scaled = |pixel: i32| {
            (i64::from(pixel) * i64::from(Spot::PER_CELL)).div_euclid(self.square.into())
        };
        stored::bounded_spot(scaled(x), scaled(y))
    }
}
