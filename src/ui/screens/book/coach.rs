//! The patterns, how the player fares with each, and the ways to practise them.

use strum::VariantArray;

use super::drilling::Drilling;
use super::pattern_card;
use super::primer::Primer;
use crate::gfx::{Rect, Role, font};
use crate::input::{Action, Direction};
use crate::records::drills::{Drills, Practice, Tally};
use crate::solver::advice::pattern::Topic;
use crate::sound::Cue;
use crate::ui::screens::menu_prompts;
use crate::ui::widgets::{Prompt, card_face, cycle, page_of_width};
use crate::ui::{Align, Context, Message, Painter, Screen, Target, World};

pub(crate) struct Coach {
    /// This counts places in a grid, in whose first row each button takes two.
    place: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Review,
    Weakest,
    Pattern(Topic),
}

const COLUMNS: usize = 4;
const PLACES: usize = COLUMNS + Topic::VARIANTS.len();
const REVIEW: usize = 0;
const WEAKEST: usize = COLUMNS / 2;

fn choice_at(place: usize) -> Choice {
    match place {
        ..WEAKEST => Choice::Review,
        WEAKEST..COLUMNS => Choice::Weakest,
        _ => Choice::Pattern(Topic::VARIANTS[place - COLUMNS]),
    }
}

impl Coach {
    pub(crate) fn new(world: &World) -> Self {
        let is_any_due = world.records.drills().due(world.today).next().is_some();
        Self {
            place: if is_any_due { REVIEW } else { WEAKEST },
        }
    }

    fn place_after(&self, Direction { dx, dy, .. }: Direction) -> usize {
        let row = cycle(self.place / COLUMNS, dy, PLACES / COLUMNS);
        let dx = if row == 0 { 2 * dx } else { dx };
        row * COLUMNS + cycle(self.place % COLUMNS, dx, COLUMNS)
    }

    fn start(&self, cx: &mut Context) {
        cx.sound(Cue::Select);
        let practice = match choice_at(self.place) {
            Choice::Review => Practice::Review,
            Choice::Weakest => Practice::Pattern(cx.world.records.drills().advised()),
            Choice::Pattern(topic) => Practice::Pattern(topic),
        };
        let drilling = Drilling::new(practice, cx);
        cx.open(drilling);
    }

    fn draw_buttons(&self, painter: &mut Painter, world: &World, mut row: Rect, gap: i32) {
        let drills = world.records.drills();
        let review = match drills.due(world.today).count() {
            0 => "MIXED ROUND".to_owned(),
            due => format!("DRILLS DUE: {due}"),
        };
        let lead_in = drills.weakest().map_or("TRY", |_| "WEAKEST:");
        let weakest = format!("{lead_in} {}", drills.advised().name().to_uppercase());
        let width = row.w / 2;
        for (place, label) in [(REVIEW, review), (WEAKEST, weakest)] {
            let rect = row.cut_left(width).cut_left(width - gap);
            let is_selected = choice_at(place) == choice_at(self.place);
            let ink = if is_selected {
                Role::OnAccent
            } else {
                Role::Accent
            };
            card_face(painter, rect, is_selected);
            painter.text(&label, rect, Align::Centre, ink);
            painter.hotspot(rect, Target::Item(place, 0));
        }
    }

    /// A heading and a sentence about what is selected.
    fn caption(&self, world: &World) -> (String, &'static str) {
        let drills = world.records.drills();
        let topic = match choice_at(self.place) {
            Choice::Review => return review_caption(drills),
            Choice::Weakest => drills.advised(),
            Choice::Pattern(topic) => topic,
        };
        let record = match drills.tally(topic) {
            Tally { met: 0, .. } => "not met yet".to_owned(),
            Tally { met, missed } => format!("met {met}, missed {missed}"),
        };
        (
            format!("{}: {record}", topic.name()),
            Primer::of(topic).rule,
        )
    }
}

fn review_caption(drills: &Drills) -> (String, &'static str) {
    match (drills.kept().len(), drills.made_easy()) {
        (0, 0) => (
            "A little of every pattern".to_owned(),
            "As you play, the coach keeps the positions that beat you, and brings them back here.",
        ),
        (kept, easy) => (
            format!("From your games: {kept} kept, {easy} mastered"),
            "Each position comes back, after a longer rest every time, until it is easy.",
        ),
    }
}

impl Screen for Coach {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let before = choice_at(self.place);
        self.place = match message {
            Message::Direction(direction) => self.place_after(direction),
            Message::Hover(place) | Message::Pick(place, _) if place < PLACES => place,
            _ => self.place,
        };
        match message {
            Message::Action(Action::Back) => cx.back(),
            Message::Action(Action::Confirm) | Message::Pick(..) => self.start(cx),
            _ if choice_at(self.place) != before => cx.sound(Cue::Cursor),
            _ => {}
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        let (gap, buttons, caption) = match world.is_roomy() {
            true => (4, 22, 2 * font::LINE + 2),
            false => (1, 15, 3 * font::LINE + 2),
        };
        let mut room = page_of_width(painter, world, "The coach", 590, |_| 270);
        let mut words = room.cut_bottom(caption);
        let (heading, sentence) = self.caption(world);
        let first_line = words.cut_top(font::LINE + 2);
        painter.text(&heading, first_line, Align::Centre, Role::Accent);
        painter.paragraph(sentence, words, Align::Centre, Role::Text);

        // Every card has a gap on its right, and the last one's hangs over the edge.
        room.w += gap;
        let row = room.cut_top(buttons + gap).cut_top(buttons);
        self.draw_buttons(painter, world, row, gap);
        let rows = Topic::VARIANTS.chunks(COLUMNS);
        let (width, height) = (room.w / COLUMNS as i32, room.h / rows.len() as i32);
        for (topics, first) in rows.zip((COLUMNS..).step_by(COLUMNS)) {
            let mut row = room.cut_top(height).cut_top(height - gap);
            for (&topic, place) in topics.iter().zip(first..) {
                let rect = row.cut_left(width).cut_left(width - gap);
                pattern_card::draw(painter, world, rect, topic, place == self.place);
                painter.hotspot(rect, Target::Item(place, 0));
            }
        }
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        menu_prompts("PRACTISE")
    }
}
