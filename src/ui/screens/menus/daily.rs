//! The way in to the daily board, which says what is at stake before the clock starts.

use crate::gfx::Role;
use crate::play::{Plan, Setup, seconds};
use crate::records::{DailyResult, Save};
use crate::ui::screens::menu_prompts;
use crate::ui::widgets::{Menu, Prompt, ROW, Row, page, paragraph_height};
use crate::ui::{Align, Context, Message, Painter, Route, Screen, World};

#[derive(Default)]
pub(crate) struct Daily {
    menu: Menu,
}

fn todays_save(world: &World) -> Option<&Save> {
    let mut saves = world.saves.iter();
    saves.find(|save| save.recording.setup == Setup::Daily(world.today))
}

/// How today stands, and what the button does.
fn standing(world: &World) -> (String, Vec<Row<()>>) {
    let (text, label) = match world.records.daily(world.today) {
        _ if todays_save(world).is_some() => ("Your game is waiting.".to_owned(), "CONTINUE"),
        None => {
            let text = "One no-guess board, the same for everyone. Only your first attempt ranks, and the clock starts at once.";
            (text.to_owned(), "PLAY")
        }
        Some(DailyResult::Won(time)) => (
            format!("Cleared in {}. Come back tomorrow!", seconds(time)),
            "PRACTISE",
        ),
        Some(DailyResult::Attempted) => (
            "Today's attempt is used. Come back tomorrow!".to_owned(),
            "PRACTISE",
        ),
    };
    (text, vec![Row::new((), label)])
}

impl Screen for Daily {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if self
            .menu
            .handle(&standing(&cx.world).1, &message, cx)
            .is_some()
        {
            cx.go(match todays_save(&cx.world) {
                Some(save) => Route::Resume(save.recording.id),
                None => Route::Play(Plan::Fresh(Setup::Daily(cx.world.today))),
            });
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        let (text, rows) = standing(world);
        let mut room = page(painter, world, "Daily board", |width| {
            104 + paragraph_height(&text, width)
        });
        painter.heading(&world.today.to_string(), room.cut_top(22), Role::Text);
        let weekday = world.today.strftime("%A").to_string().to_uppercase();
        painter.text(&weekday, room.cut_top(12), Align::Centre, Role::TextDim);
        self.menu.draw(painter, room.cut_bottom(ROW), &rows);

        room.cut_top(8);
        let mut streaks = room.cut_top(36);
        let half = streaks.w / 2;
        let records = &world.records;
        for (label, days) in [
            ("STREAK", records.daily_streak(world.today)),
            ("BEST STREAK", records.best_daily_streak()),
        ] {
            let mut cell = streaks.cut_left(half);
            painter.heading(&days.to_string(), cell.cut_top(20), Role::Accent);
            painter.text(label, cell.cut_top(10), Align::Centre, Role::TextDim);
        }
        room.cut_top(4);
        painter.paragraph(&text, room, Align::Centre, Role::Text);
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        menu_prompts("SELECT")
    }
}
