//! The display case: every medal, and how to earn it.

use crate::gfx::{Colour, Rect, Rgb, Role, Sheet, Sprite, font};
use crate::input::Action;
use crate::records::{Medal, all_medals};
use crate::sound::Cue;
use crate::ui::widgets::{Paint, Prompt, cycle, page_of_width, well};
use crate::ui::{Align, Context, Message, Painter, Screen, Target, World};

pub(super) struct Medals {
    earned: Vec<&'static Medal>,
    selected: usize,
}

const COLUMNS: i32 = 8;
const SLOT_HEIGHT: i32 = 34;
const CAPTION_HEIGHT: i32 = 18 + 2 * font::LINE;
/// A medal that is still to be earned is multiplied by this, which leaves a hint of its picture.
const SHADOW: Rgb = Rgb(0x48, 0x48, 0x68);

impl Medals {
    pub(super) fn new(world: &World) -> Self {
        Self {
            earned: world.records.medals(),
            selected: 0,
        }
    }

    fn draw_medal(&self, painter: &mut Painter, medal: &Medal, slot: Rect) {
        let sprite = Sprite::Art(Sheet::Menu.still(&medal.picture(), 0));
        let tint = (!self.earned.contains(&medal)).then_some(Colour::Plain(SHADOW));
        painter.tinted_emblem(sprite, slot, tint);
    }

    fn draw_case(&self, painter: &mut Painter, room: Rect) {
        let mut room = well(painter, room, Role::Floor);
        let lines = all_medals().chunks(COLUMNS as usize);
        let (width, height) = (room.w / COLUMNS, room.h / lines.len() as i32);
        let mut index = 0;
        for line in lines {
            let mut strip = room.cut_top(height).centred(width * COLUMNS, height);
            for medal in line {
                let slot = strip.cut_left(width);
                painter.hotspot(slot, Target::Item(index, 0));
                if index == self.selected {
                    painter.fill(slot, Role::PanelLight);
                    painter.outline(slot, 1, Role::Accent);
                }
                self.draw_medal(painter, medal, slot);
                index += 1;
            }
        }
    }

    fn draw_caption(&self, painter: &mut Painter, mut room: Rect) {
        let medal = &all_medals()[self.selected];
        let (name, place) = (medal.name.to_uppercase(), room.cut_top(18).inset(0, 2));
        if self.earned.contains(&medal) {
            painter.headline(&name, place, Paint::Gold);
        } else {
            painter.text(
                &format!("{name}: not yet"),
                place,
                Align::Centre,
                Role::TextDim,
            );
        }
        painter.paragraph(&medal.how, room, Align::Centre, Role::Text);
    }
}

impl Screen for Medals {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        let count = all_medals().len();
        let wanted = match message {
            Message::Action(Action::Back) => return cx.back(),
            Message::Direction(direction) => {
                cycle(self.selected, direction.dx + COLUMNS * direction.dy, count)
            }
            Message::Hover(index) | Message::Pick(index, _) => index.min(count - 1),
            _ => return,
        };
        if std::mem::replace(&mut self.selected, wanted) != wanted {
            cx.sound(Cue::Cursor);
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        const SHOWPIECE: i32 = 140;
        let lines = all_medals().len().div_ceil(COLUMNS as usize) as i32;
        let (beside, air) = if world.is_roomy() {
            (SHOWPIECE, 6)
        } else {
            (0, 0)
        };
        let title = format!("Medals {} of {}", self.earned.len(), all_medals().len());
        let height = lines * (SLOT_HEIGHT + air) + 2 + CAPTION_HEIGHT;
        let mut room = page_of_width(painter, world, &title, 290 + beside, |_| height);
        self.draw_caption(painter, room.cut_bottom(CAPTION_HEIGHT));
        if world.is_roomy() {
            let stand = room.cut_right(beside).cut_right(beside - 6);
            let stand = well(painter, stand, Role::Floor);
            self.draw_medal(painter, &all_medals()[self.selected], stand);
        }
        self.draw_case(painter, room);
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        vec![Prompt(Action::Right, "LOOK"), Prompt(Action::Back, "BACK")]
    }
}
