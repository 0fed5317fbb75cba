//! The way in to the daily board, which says what is at stake before the clock starts.

use jiff::ToSpan;

use crate::gfx::{Rect, Role, Sheet};
use crate::play::{Plan, Setup, seconds};
use crate::records::{DailyResult, Save};
use crate::ui::screens::menu_prompts;
use crate::ui::widgets::{Menu, Paint, Picture, Prompt, ROW, Row, page, paragraph_height, well};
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

/// The last seven days, with a star for each one that was cleared.
fn draw_week(painter: &mut Painter, world: &World, mut room: Rect) {
    let width = room.w / 7;
    for day in (0..7)
        .rev()
        .map(|back| world.today.saturating_sub(back.days()))
    {
        let rect = room.cut_left(width).inset(1, 0);
        let mut inside = well(painter, rect, Role::Floor).inset(0, 2);
        if day == world.today {
            painter.outline(rect, 1, Role::Accent);
        }
        let name = day.strftime("%a").to_string();
        painter.text(&name[..2], inside.cut_top(11), Align::Centre, Role::TextDim);
        let is_cleared = matches!(world.records.daily(day), Some(DailyResult::Won(_)));
        painter.emblem(
            Sheet::Effects,
            if is_cleared { "star" } else { "star_empty" },
            0,
            inside,
        );
    }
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
        let zoom = if world.is_roomy() { 2 } else { 1 };
        let mut room = page(painter, world, "Daily board", |width| {
            40 * zoom + 78 + paragraph_height(&text, width)
        });
        self.menu.draw(painter, room.cut_bottom(ROW), &rows);
        let mut top = room.cut_top(40 * zoom);
        Picture::Art(Sheet::Menu, "daily").draw(painter, top.cut_left(64 * zoom));
        let mut words = top.centred(top.w, 30);
        let weekday = world.today.strftime("%A").to_string().to_uppercase();
        painter.text(&weekday, words.cut_top(12), Align::Centre, Role::TextDim);
        painter.headline(&world.today.to_string(), words, Paint::Gold);

        draw_week(painter, world, room.cut_top(40).inset(0, 4));
        let (streak, best) = (
            world.records.daily_streak(world.today),
            world.records.best_daily_streak(),
        );
        let streaks = format!("STREAK {streak}     BEST {best}");
        painter.text(
            &streaks,
            room.cut_top(18).cut_top(12),
            Align::Centre,
            Role::Accent,
        );
        painter.paragraph(&text, room, Align::Centre, Role::Text);
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        menu_prompts("SELECT")
    }
}
