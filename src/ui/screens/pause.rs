//! Hides the board while the clock is stopped.

use super::help::Help;
use super::settings::Settings;
use crate::input::Action;
use crate::ui::widgets::{Menu, Prompt, Row};
use crate::ui::{Context, Message, Music, Painter, Reply, Screen, World};

pub(super) struct Pause {
    rows: Vec<Row<Choice>>,
    menu: Menu,
}

#[derive(Clone)]
enum Choice {
    Resume,
    Settings,
    Help,
    Tell(Reply),
}

impl Pause {
    /// `odds` says whether they are showing, in a game that offers them.
    pub(super) fn new(is_under_way: bool, odds: Option<bool>) -> Self {
        let mut rows = vec![
            Row::new(Choice::Resume, "RESUME"),
            Row::new(Choice::Tell(Reply::Act(Action::Restart)), "NEW GAME"),
        ];
        if let Some(showing) = odds {
            let label = if showing {
                "HIDE THE ODDS"
            } else {
                "SHOW THE ODDS"
            };
            rows.push(Row::new(Choice::Tell(Reply::Act(Action::Odds)), label));
        }
        rows.extend([
            Row::new(Choice::Settings, "SETTINGS"),
            Row::new(Choice::Help, "HOW TO PLAY"),
            Row::new(
                Choice::Tell(Reply::Leave),
                if is_under_way {
                    "SAVE AND LEAVE"
                } else {
                    "LEAVE"
                },
            ),
        ]);
        Self {
            rows,
            menu: Menu::default(),
        }
    }
}

impl Screen for Pause {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let choice = match message {
            Message::Action(Action::Pause) => Some(Choice::Resume),
            Message::Action(Action::Restart) => Some(Choice::Tell(Reply::Act(Action::Restart))),
            _ => self
                .menu
                .handle(&self.rows, &message, cx)
                .map(|picked| picked.id),
        };
        match choice {
            Some(Choice::Resume) => cx.back(),
            Some(Choice::Settings) => cx.open(Settings::default()),
            Some(Choice::Help) => cx.open(Help::default()),
            Some(Choice::Tell(reply)) => cx.reply(reply),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.menu.draw_page(painter, world, "Paused", &self.rows);
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        vec![
            Prompt(Action::Confirm, "SELECT"),
            Prompt(Action::Back, "RESUME"),
        ]
    }

    fn music(&self, _: &World) -> Music {
        Music::Silence
    }
}
