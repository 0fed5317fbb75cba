//! The bar above a puzzle: its name and text, its stars, and the mines that are left.

use crate::gfx::{Icon, Point, Rect, Role, Sheet, Sprite, font};
use crate::play::MOST_STARS;
use crate::ui::widgets::{HEADER, paragraph_height};
use crate::ui::{Align, Painter, World};

pub(super) struct Heading<'a> {
    /// This gives way if the text needs its line.
    pub(super) title: &'a str,
    pub(super) text: &'a str,
    pub(super) role: Role,
    pub(super) stars: u8,
    /// A solved puzzle has none, and shows its stars large instead.
    pub(super) mines_left: Option<i32>,
}

const WIDEST: i32 = 520;
const STAR: i32 = 12;
const BIG_STAR: i32 = 25;

impl Heading<'_> {
    pub(super) fn draw(&self, painter: &mut Painter, world: &World) {
        let screen = world.screen();
        let star = self.mines_left.map_or(BIG_STAR, |_| STAR);
        let (width, gauge) = (WIDEST.min(screen.w - 8), i32::from(MOST_STARS) * star);
        let text_height = paragraph_height(self.text, width - gauge - 4);
        let mut strip = Rect::new(0, 0, screen.w, HEADER.max(text_height + 2));
        painter.fill(strip.cut_bottom(1), self.role);
        painter.cover(strip, Role::Panel);

        let mut room = strip.centred(width, strip.h);
        self.draw_gauge(painter, room.cut_right(gauge).centred(gauge, 26));
        room.cut_right(4);
        let has_title = text_height + font::LINE <= room.h;
        let mut words = room.centred(room.w, text_height + i32::from(has_title) * font::LINE);
        if has_title {
            let title = self.title.to_uppercase();
            painter.text(&title, words.cut_top(font::LINE), Align::Left, self.role);
        }
        painter.paragraph(self.text, words, Align::Left, Role::Text);
    }

    fn draw_gauge(&self, painter: &mut Painter, mut room: Rect) {
        let mut row = room.cut_top(self.mines_left.map_or(room.h, |_| STAR + 1));
        let step = row.w / i32::from(MOST_STARS);
        for index in 0..MOST_STARS {
            let name = match self.mines_left {
                _ if index >= self.stars => "star_empty",
                Some(_) => "star",
                None => "star_big",
            };
            let sprite = Sprite::Art(Sheet::Effects.still(name, 0));
            let Point { x, y } = sprite.size();
            painter.sprite(sprite, row.cut_left(step).centred(x, y).corner(), 1, None);
        }
        if let Some(mines) = self.mines_left {
            painter.icon(Icon::Bomb, room.cut_left(STAR + 2), None);
            painter.text(&mines.to_string(), room, Align::Centre, Role::Text);
        }
    }
}
