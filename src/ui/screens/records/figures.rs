//! One game's figures, each with what it means in plain words.

use crate::input::Action;
use crate::play::{Figures, Recording, Spot, seconds};
use crate::ui::widgets::{Menu, Prompt, Row};
use crate::ui::{AppState, Context, Message, Painter, Screen};

pub(crate) struct GameFigures {
    rows: Vec<Row<()>>,
    menu: Menu,
}

impl GameFigures {
    pub(crate) fn new(recording: &Recording) -> Self {
        Self {
            rows: rows(&Figures::of(recording)),
            menu: Menu::default(),
        }
    }
}

/// A figure that this game lacks has no row.
fn rows(figures: &Figures) -> Vec<Row<()>> {
    let summary = figures.summary;
    let clicks = summary.clicks;
    let ratio = |value: Option<f64>| value.map(|value| format!("{value:.2}"));
    let percent = |share: Option<f64>| share.map(|share| format!("{:.0}%", share * 100.0));
    let style = if summary.no_flags {
        "no flags (NF)"
    } else {
        "with flags"
    };
    let rows = [
        (
            "Time",
            Some(seconds(summary.time)),
            "Seconds on the clock, without pauses.",
        ),
        (
            "Work done (3BV)",
            Some(format!("{} of {}", summary.bbbv.solved, summary.bbbv.total)),
            "The fewest clicks that clear this board without flags. More is a longer job.",
        ),
        (
            "Speed (3BV/s)",
            ratio(summary.speed()),
            "Work done each second. It compares games on short and long boards fairly.",
        ),
        (
            "Clicks",
            Some(clicks.total().to_string()),
            "Every dig, flag and chord, even one that did nothing.",
        ),
        (
            "Left, right, chords",
            Some(format!(
                "{}, {}, {}",
                clicks.left, clicks.right, clicks.chords
            )),
            "The same clicks, by kind.",
        ),
        (
            "Par (ZiNi)",
            figures.zini.map(|zini| zini.greedy.to_string()),
            "About the fewest clicks that clear this board with flags and chords.",
        ),
        (
            "Human ZiNi",
            figures.zini.map(|zini| zini.human.to_string()),
            "Par for a player who digs the openings first, and chords only open cells.",
        ),
        (
            "Efficiency (IOE)",
            percent(summary.efficiency()),
            "Work done for each click. Good chords can take it past 100%.",
        ),
        (
            "Correctness",
            percent(figures.correctness),
            "The share of your clicks that helped to clear the board.",
        ),
        (
            "Throughput",
            ratio(figures.throughput),
            "Work done for each click that helped.",
        ),
        (
            "Rating (STNB)",
            ratio(figures.stnb),
            "Time and work in one number, on one scale for the ranked boards. Higher is better.",
        ),
        (
            "Rating (RQP)",
            ratio(figures.rqp),
            "Time divided by speed. Lower is better.",
        ),
        (
            "Path",
            Some(format!(
                "{:.0} cells",
                figures.path / f64::from(Spot::PER_CELL)
            )),
            "How far the pointer or the cursor travelled.",
        ),
        (
            "Style",
            Some(style.to_owned()),
            "Flags are optional, and some players are faster without them.",
        ),
    ];
    let row = |(name, value, meaning): (&str, Option<String>, &str)| {
        Some(Row::new((), name).note(value?).help(meaning))
    };
    rows.into_iter().filter_map(row).collect()
}

impl Screen for GameFigures {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        self.menu.handle(&self.rows, &message, cx);
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        self.menu.draw_page(painter, state, "This game", &self.rows);
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        vec![
            Prompt(Action::Down, "EXPLAIN"),
            Prompt(Action::Back, "BACK"),
        ]
    }
}
