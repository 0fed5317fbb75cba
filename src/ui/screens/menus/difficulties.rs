//! Choosing a board.

use crate::config::Difficulty;
use crate::gfx::Role;
use crate::input::Action;
use crate::play::{Device, Plan, seconds};
use crate::records::{Change, Table};
use crate::ui::screens::menu_prompts;
use crate::ui::screens::settings::{Editor, config_location};
use crate::ui::widgets::{Menu, Prompt, Row};
use crate::ui::{Context, Message, Painter, Route, Screen, World};

pub(crate) struct Difficulties {
    menu: Menu,
    no_guess: bool,
}

#[derive(Clone)]
enum Choice {
    Mode,
    Play(Difficulty),
    New,
}

impl Difficulties {
    pub(crate) fn new(world: &World) -> Self {
        let profile = world.records.profile();
        let mut difficulties = world.config().difficulties.iter();
        let last = difficulties.position(|known| Some(&known.name) == profile.difficulty.as_ref());
        Self {
            menu: Menu::at(1 + last.unwrap_or(0)),
            no_guess: profile.no_guess,
        }
    }

    fn rows(&self, world: &World) -> Vec<Row<Choice>> {
        let (mode, about) = match self.no_guess {
            true => (
                "NO-GUESS",
                "Logic alone clears every board, from your first dig.",
            ),
            false => (
                "CLASSIC",
                "Mines fall at random, so now and then you must guess.",
            ),
        };
        let mut rows = vec![Row::new(Choice::Mode, "").choice(mode).help(about)];
        rows.extend(world.config().difficulties.iter().map(|difficulty| {
            Row::new(
                Choice::Play(difficulty.clone()),
                difficulty.name.to_uppercase(),
            )
            .note(difficulty.spec.to_string())
            .help(format!(
                "{}\n{}",
                self.record(difficulty, world),
                config_location(world)
            ))
        }));
        let about = format!("Make a board of your own.\n{}", config_location(world));
        rows.push(
            Row::new(Choice::New, "NEW DIFFICULTY…")
                .role(Role::TextDim)
                .help(about),
        );
        rows
    }

    fn record(&self, difficulty: &Difficulty, world: &World) -> String {
        let table = Table::of(
            &world.config().setup(difficulty, self.no_guess),
            Device::Mouse,
        );
        match world.records.top(&table, None).first() {
            Some(best) => format!("Best time: {} by {}", seconds(best.time), best.name),
            None => "No best time yet.".to_owned(),
        }
    }
}

impl Screen for Difficulties {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let rows = self.rows(&cx.world);
        let choice = match (&message, self.menu.current(&rows)) {
            (Message::Stride(stride), _) if stride.dy == 0 && stride.repeats == 0 => {
                Some(Choice::Mode)
            }
            (Message::Stride(stride), _) if stride.dy == 0 => None,
            (Message::Action(Action::Jump), Some(Choice::Play(difficulty)))
                if difficulty.custom =>
            {
                return cx.open(Editor::on(difficulty.clone()));
            }
            _ => self
                .menu
                .handle(&rows, &message, cx)
                .map(|picked| picked.id),
        };
        match choice {
            Some(Choice::Mode) => self.no_guess ^= true,
            Some(Choice::Play(difficulty)) => {
                let profile = cx.world.records.profile();
                if profile.difficulty.as_ref() != Some(&difficulty.name)
                    || profile.no_guess != self.no_guess
                {
                    cx.record(Change::Choose {
                        difficulty: difficulty.name.clone(),
                        no_guess: self.no_guess,
                    });
                }
                let setup = cx.world.config().setup(&difficulty, self.no_guess);
                cx.go(Route::Play(Plan::Fresh(setup)));
            }
            Some(Choice::New) => cx.open(Editor::new(&cx.world)),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.menu
            .draw_page(painter, world, "Difficulty", &self.rows(world));
    }

    fn prompts(&self, world: &World) -> Vec<Prompt> {
        let mut prompts = menu_prompts("SELECT");
        let is_custom = matches!(self.menu.current(&self.rows(world)), Some(Choice::Play(difficulty)) if difficulty.custom);
        prompts.insert(1, Prompt(Action::Left, "MODE"));
        if is_custom {
            prompts.insert(1, Prompt(Action::Jump, "EDIT"));
        }
        prompts
    }
}
