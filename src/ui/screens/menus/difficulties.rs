//! Choosing a mode and a board.

use super::modes::{self, MODES};
use crate::config::Difficulty;
use crate::generate::Mines;
use crate::input::{Action, Stride};
use crate::play::{Device, Plan, Setup, seconds};
use crate::records::{Change, Table};
use crate::sound::Cue;
use crate::ui::screens::menu_prompts;
use crate::ui::screens::settings::Editor;
use crate::ui::widgets::{
    Card, Chooser, Picture, Prompt, cycle, draw_help, help_height, page_of_width,
};
use crate::ui::{Context, Message, Painter, Route, Screen, World};

pub(crate) struct Difficulties {
    /// It is idle while the cursor is on the modes.
    boards: Chooser,
    mode: usize,
    /// The help line is about the mode, from when that changes until the cursor moves.
    explains_mode: bool,
}

#[derive(Clone)]
enum Choice {
    Play(Difficulty),
    New,
}

impl Difficulties {
    pub(crate) fn new(world: &World) -> Self {
        let profile = world.records.profile();
        let mode = MODES
            .iter()
            .position(|it| it.is_no_guess == profile.no_guess);
        let mut screen = Self {
            boards: Chooser::default(),
            mode: mode.unwrap_or(0),
            explains_mode: false,
        };
        let last = screen.cards(world).iter().position(|card| {
            matches!(&card.id, Choice::Play(it) if Some(&it.name) == profile.difficulty.as_ref())
        });
        screen.boards = Chooser::at(last.unwrap_or(0));
        screen
    }

    fn setup(&self, difficulty: &Difficulty, world: &World) -> Setup {
        world
            .config()
            .setup(difficulty, MODES[self.mode].is_no_guess)
    }

    fn cards(&self, world: &World) -> Vec<Card<Choice>> {
        let card = |difficulty| self.card(difficulty, world);
        let new = Card::new(Choice::New, Picture::Sign("+"), "YOUR OWN")
            .note("Any size")
            .help("Make a board of your own.");
        let difficulties = world.config().difficulties.iter();
        let (variants, usual): (Vec<_>, Vec<_>) = difficulties.partition(|it| it.is_variant);
        let variants = variants.into_iter().map(|it| card(it).group("VARIANTS"));
        usual
            .into_iter()
            .map(card)
            .chain([new])
            .chain(variants)
            .collect()
    }

    fn card(&self, difficulty: &Difficulty, world: &World) -> Card<Choice> {
        let recipe = &difficulty.recipe;
        let table = Table::of(&self.setup(difficulty, world), Device::Mouse);
        let best = world.records.top(&table, None).first().copied();
        let mines = match recipe.mines() {
            Mines::Count(1) => "1 mine".to_owned(),
            Mines::Count(count) => format!("{count} mines"),
            Mines::PerMillion(_) => "mines rolled cell by cell".to_owned(),
        };
        let record = best.map_or("No best time yet.".to_owned(), |best| {
            format!("Best time: {} by {}.", seconds(best.time), best.name)
        });
        let facts = || format!("{} with {mines}. {record}", recipe.size());
        let picture = Picture::Board(recipe.shape().clone());
        Card::new(
            Choice::Play(difficulty.clone()),
            picture,
            difficulty.name.to_uppercase(),
        )
        .note(recipe.bounds().to_string())
        .best(best.map(|best| seconds(best.time)))
        .help(difficulty.about.clone().unwrap_or_else(facts))
    }

    /// A grid needs left and right for itself, and a list leaves them for the modes.
    fn steers_modes(&self, world: &World) -> bool {
        self.boards.is_idle || !world.is_roomy()
    }

    fn set_mode(&mut self, mode: usize, cx: &mut Context) {
        self.mode = mode;
        self.explains_mode = !cx.world.is_roomy();
        cx.sound(Cue::Cursor);
    }

    fn editable(&self, cards: &[Card<Choice>]) -> Option<Difficulty> {
        match self.boards.current(cards)? {
            Choice::Play(difficulty) if difficulty.custom => Some(difficulty.clone()),
            _ => None,
        }
    }

    fn play(&self, difficulty: &Difficulty, cx: &mut Context) {
        let (profile, no_guess) = (cx.world.records.profile(), MODES[self.mode].is_no_guess);
        if profile.difficulty.as_ref() != Some(&difficulty.name) || profile.no_guess != no_guess {
            let difficulty = difficulty.name.clone();
            cx.record(Change::Choose {
                difficulty,
                no_guess,
            });
        }
        cx.go(Route::Play(Plan::Fresh(self.setup(difficulty, &cx.world))));
    }
}

impl Screen for Difficulties {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if matches!(message, Message::Tick) {
            return;
        }
        let cards = self.cards(&cx.world);
        let is_on_modes = self.boards.is_idle;
        match message {
            Message::Stride(Stride { dy: 0, dx, repeats }) if self.steers_modes(&cx.world) => {
                if repeats == 0 {
                    self.set_mode(cycle(self.mode, dx, MODES.len()), cx);
                }
                return;
            }
            Message::Pick(item, _) if (cards.len()..cards.len() + MODES.len()).contains(&item) => {
                return self.set_mode(item - cards.len(), cx);
            }
            Message::Stride(Stride { dy: 1, .. }) | Message::Action(Action::Confirm)
                if is_on_modes =>
            {
                self.boards.is_idle = false;
                return cx.sound(Cue::Cursor);
            }
            Message::Stride(Stride {
                dy: -1, repeats: 0, ..
            }) if !is_on_modes && self.boards.is_on_first_line(&cards, &cx.world) => {
                self.boards.is_idle = true;
                return cx.sound(Cue::Cursor);
            }
            Message::Action(Action::Jump) => {
                return self
                    .editable(&cards)
                    .map_or((), |it| cx.open(Editor::on(it)));
            }
            Message::Hover(item) if item >= cards.len() => return,
            Message::Stride(Stride { repeats: 1.., .. }) if is_on_modes => return,
            Message::Stride(_) | Message::Hover(_) | Message::Pick(..) | Message::Wheel(_) => {
                self.boards.is_idle = false;
                self.explains_mode = false;
            }
            _ => {}
        }
        match self.boards.handle(&cards, &message, cx) {
            Some(Choice::Play(difficulty)) => self.play(&difficulty, cx),
            Some(Choice::New) => cx.open(Editor::new(&cx.world)),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        let cards = self.cards(world);
        let about_mode = MODES[self.mode].about;
        let help_height = |width| {
            let helps = cards.iter().map(|card| &*card.help);
            help_height(helps.chain([about_mode]), width)
        };
        let (width, height) = Chooser::size(&cards, world);
        let gap = if world.is_roomy() { 8 } else { 3 };
        let mut room = page_of_width(painter, world, "Choose a board", width, |width| {
            modes::height(world) + gap + height + help_height(width)
        });
        let help = match self.boards.is_idle || self.explains_mode {
            true => about_mode,
            false => self.boards.help(&cards),
        };
        draw_help(painter, room.cut_bottom(help_height(room.w)), help);
        let tabs = room.cut_top(modes::height(world));
        modes::draw(painter, tabs, self.mode, self.boards.is_idle, cards.len());
        room.cut_top(gap);
        self.boards.draw(painter, world, room, &cards);
    }

    fn prompts(&self, world: &World) -> Vec<Prompt> {
        let mut prompts = menu_prompts("SELECT");
        if self.steers_modes(world) {
            prompts.insert(1, Prompt(Action::Left, "MODE"));
        } else {
            prompts.insert(1, Prompt(Action::Right, "MOVE"));
        }
        if self.editable(&self.cards(world)).is_some() {
            prompts.insert(1, Prompt(Action::Jump, "EDIT"));
        }
        prompts
    }
}
