//! Picture cards to choose from: a grid on a big screen, and a list on a small one.

use std::cell::Cell;
use std::ops::Range;

use super::card::Card;
use super::menu::cycle;
use super::page::{draw_help, help_height, page_of_width, scroll_bar};
use super::swipe::Swipe;
use crate::gfx::{Rect, Role, font};
use crate::input::{Action, Direction};
use crate::sound::Cue;
use crate::ui::{Align, Context, Message, Painter, Target, World};

/// A chooser holds only the selection, and a screen builds its cards afresh.
#[derive(Debug, Default)]
pub(crate) struct Chooser {
    selected: usize,
    /// The first line in view. Only drawing knows how many fit.
    top: Cell<usize>,
    swipe: Swipe,
    /// No card looks selected while another part of the screen has the cursor.
    pub(crate) is_idle: bool,
}

/// The cards that stand side by side, and the name of the group that they begin, if they do.
struct Line {
    cards: Range<usize>,
    heading: &'static str,
    height: i32,
}

const CARD_WIDTH: i32 = 118;
const LIST_WIDTH: i32 = 304;
const MOST_COLUMNS: i32 = 5;
const HEADING: i32 = 12;
const SHORTEST_SQUEEZED: i32 = 28;
const DRAG_STEP: i32 = 30;

fn columns(world: &World) -> usize {
    match world.is_roomy() {
        true => ((world.screen().w - 32) / CARD_WIDTH).min(MOST_COLUMNS) as usize,
        false => 1,
    }
}

fn gap(world: &World) -> i32 {
    if world.is_roomy() { 4 } else { 1 }
}

fn lines<T>(cards: &[Card<T>], world: &World) -> Vec<Line> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for group in cards.chunk_by(|a, b| a.group == b.group) {
        let mut heading = group[0].group;
        for line in group.chunks(columns(world)) {
            let heights = line.iter().map(|card| card.height(world.is_roomy()));
            let above = if heading.is_empty() { 0 } else { HEADING };
            lines.push(Line {
                cards: start..start + line.len(),
                heading: std::mem::take(&mut heading),
                height: above + heights.max().unwrap_or(0) + gap(world),
            });
            start += line.len();
        }
    }
    lines
}

impl Chooser {
    pub(crate) fn at(selected: usize) -> Self {
        Self {
            selected,
            ..Self::default()
        }
    }

    pub(crate) fn current<'a, T>(&self, cards: &'a [Card<T>]) -> Option<&'a T> {
        Some(&cards.get(self.selected(cards))?.id)
    }

    pub(crate) fn is_on_first_line<T>(&self, cards: &[Card<T>], world: &World) -> bool {
        self.line(cards, &lines(cards, world)) == 0
    }

    /// Returns the card that was picked. This also closes the screen on Back.
    pub(crate) fn handle<T: Clone>(
        &mut self,
        cards: &[Card<T>],
        message: &Message,
        cx: &mut Context,
    ) -> Option<T> {
        let before = self.selected(cards);
        let lines = lines(cards, &cx.world);
        let line = self.line(cards, &lines);
        let column = before - lines.get(line)?.cards.start;
        let in_line = |line: usize| {
            let cards = &lines[line.min(lines.len() - 1)].cards;
            (cards.start + column).min(cards.end - 1)
        };
        let down = |by: i32| in_line(line.saturating_add_signed(by as isize));
        self.selected = match *message {
            Message::Action(Action::Back) => {
                cx.back();
                before
            }
            Message::Direction(Direction { dy: 0, .. }) if !cx.world.is_roomy() => before,
            Message::Direction(Direction { dy: 0, dx, .. }) => cycle(before, dx, cards.len()),
            Message::Direction(Direction { dy, .. }) if lines.len() == 1 => {
                cycle(before, dy, cards.len())
            }
            // A held direction stops at the end, and a fresh press goes round.
            Message::Direction(Direction { repeats: 0, dy, .. }) => {
                in_line(cycle(line, dy, lines.len()))
            }
            Message::Direction(direction) => down(direction.dy),
            Message::Wheel(notches) => down(notches.y),
            Message::Pan(by) => down(self.swipe.steps(by, DRAG_STEP, &cx.world)),
            Message::Hover(index) | Message::Pick(index, _) if index < cards.len() => index,
            _ => before,
        };
        let is_picked = match *message {
            Message::Pick(index, _) => index < cards.len(),
            _ => matches!(message, Message::Action(Action::Confirm)),
        };
        if is_picked {
            cx.sound(Cue::Select);
        } else if self.selected != before {
            cx.sound(Cue::Cursor);
        }
        is_picked.then(|| cards[self.selected].id.clone())
    }

    /// The width and the height that would show every card.
    pub(crate) fn size<T>(cards: &[Card<T>], world: &World) -> (i32, i32) {
        let lines = lines(cards, world);
        let widest = lines.iter().map(|line| line.cards.len()).max().unwrap_or(0);
        let width = match world.is_roomy() {
            true => (widest as i32 * CARD_WIDTH).max(LIST_WIDTH),
            false => LIST_WIDTH,
        };
        (width, lines.iter().map(|line| line.height).sum())
    }

    /// A whole screen: the cards, and under them the selected card's help.
    pub(crate) fn draw_page<T>(
        &self,
        painter: &mut Painter,
        world: &World,
        title: &str,
        cards: &[Card<T>],
    ) {
        let help_height = |width| help_height(cards.iter().map(|card| &*card.help), width);
        let (width, height) = Self::size(cards, world);
        let mut room = page_of_width(painter, world, title, width, |width| {
            height + help_height(width)
        });
        draw_help(
            painter,
            room.cut_bottom(help_height(room.w)),
            self.help(cards),
        );
        self.draw(painter, world, room, cards);
    }

    pub(crate) fn help<'a, T>(&self, cards: &'a [Card<T>]) -> &'a str {
        cards
            .get(self.selected(cards))
            .map_or("", |card| &card.help)
    }

    pub(crate) fn draw<T>(
        &self,
        painter: &mut Painter,
        world: &World,
        mut room: Rect,
        cards: &[Card<T>],
    ) {
        let mut lines = lines(cards, world);
        squeeze(&mut lines, room.h);
        let shown = self.scroll(&lines, self.line(cards, &lines), room.h);
        scroll_bar(painter, &mut room, shown.clone(), lines.len());
        let across = lines.iter().map(|line| line.cards.len()).max().unwrap_or(1);
        let (width, gap) = ((room.w + gap(world)) / across as i32, gap(world));
        let below: usize = lines[shown.end..].iter().map(|line| line.cards.len()).sum();
        let next_group = lines.get(shown.end).map_or("", |line| line.heading);
        for line in &lines[shown] {
            let mut strip = room.cut_top(line.height);
            strip.cut_bottom(gap);
            if !line.heading.is_empty() {
                heading(painter, strip.cut_top(HEADING), line.heading);
            }
            for index in line.cards.clone() {
                let rect = strip.cut_left(width).cut_left(width - gap);
                let is_selected = index == self.selected(cards) && !self.is_idle;
                painter.hotspot(rect, Target::Item(index, 0));
                match world.is_roomy() {
                    true => cards[index].draw_upright(painter, rect, is_selected),
                    false => cards[index].draw_as_row(painter, rect, is_selected),
                }
            }
        }
        if below > 0 && room.h >= font::LINE {
            let (text, role) = match next_group {
                "" => (format!("▼ {below} more"), Role::TextDim),
                name => (format!("▼ {name}"), Role::Good),
            };
            painter.text(&text, room, Align::Centre, role);
        }
    }

    /// Scrolls as little as shows the selected line, and returns the lines in view.
    fn scroll(&self, lines: &[Line], selected: usize, room: i32) -> Range<usize> {
        let fits = |span: Range<usize>| lines[span].iter().map(|it| it.height).sum::<i32>() <= room;
        let first_to_show =
            |last: usize| (0..last).find(|&top| fits(top..last + 1)).unwrap_or(last);
        let Some(last) = lines.len().checked_sub(1) else {
            return 0..0;
        };
        let latest = selected.min(first_to_show(last));
        let top = self.top.get().min(latest).max(first_to_show(selected));
        self.top.set(top);
        top..(top + 1..=lines.len())
            .rfind(|&end| fits(top..end))
            .unwrap_or(top + 1)
    }

    fn selected<T>(&self, cards: &[Card<T>]) -> usize {
        self.selected.min(cards.len().saturating_sub(1))
    }

    fn line<T>(&self, cards: &[Card<T>], lines: &[Line]) -> usize {
        lines.partition_point(|line| line.cards.end <= self.selected(cards))
    }
}

/// Takes a little from each line, if that is all that it takes to show them all.
fn squeeze(lines: &mut [Line], room: i32) {
    let excess = lines.iter().map(|line| line.height).sum::<i32>() - room;
    let each = (excess + lines.len() as i32 - 1) / lines.len().max(1) as i32;
    if each > 0
        && lines
            .iter()
            .all(|line| line.height - each >= SHORTEST_SQUEEZED.max(line.height * 4 / 5))
    {
        lines.iter_mut().for_each(|line| line.height -= each);
    }
}

fn heading(painter: &mut Painter, mut rect: Rect, name: &str) {
    let label = rect.cut_left(font::width(name) + 5);
    painter.text(name, label, Align::Left, Role::TextDim);
    painter.fill(rect.centred(rect.w, 1), Role::PanelLight);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Point;
    use crate::ui::widgets::Picture;

    fn context((width, height): (i32, i32)) -> Context {
        let mut world = World::new(crate::config::load(b""), jiff::civil::date(2026, 1, 1));
        world.window = Point::new(width, height);
        Context::new(world, 1)
    }

    /// Four cards in one group, and thirty in another.
    fn cards() -> Vec<Card<usize>> {
        let group = |id| if id < 4 { "FEW" } else { "MANY" };
        let card = |id| Card::new(id, Picture::Sign("+"), "CARD").group(group(id));
        (0..34).map(card).collect()
    }

    #[test]
    fn a_grid_keeps_its_column_and_a_list_ignores_sideways_steps() {
        for (window, visited) in [((1920, 1080), [1, 5, 10, 5]), ((320, 240), [0, 1, 2, 1])] {
            let mut cx = context(window);
            let mut chooser = Chooser::default();
            let steps = [(1, 0), (0, 1), (0, 1), (0, -1)].map(|(dx, dy)| {
                let direction = Direction { dx, dy, repeats: 0 };
                chooser.handle(&cards(), &Message::Direction(direction), &mut cx);
                chooser.selected
            });
            assert_eq!(steps, visited);
        }
    }

    #[test]
    fn the_wheel_brings_every_line_into_view() {
        for window in [(240, 240), (480, 320), (1920, 1080)] {
            let mut cx = context(window);
            let mut chooser = Chooser::default();
            for _ in 0..40 {
                chooser.handle(&cards(), &Message::Wheel(Point::new(0, 1)), &mut cx);
                let mut painter = Painter::new(&cx.world);
                chooser.draw_page(&mut painter, &cx.world, "Cards", &cards());
                let (target, hotspots) = (Target::Item(chooser.selected, 0), painter.finish().1);
                let card = hotspots.iter().find(|it| it.target == target).unwrap();
                assert!(card.rect.bottom() < window.1);
            }
            assert!(chooser.selected >= 29);
        }
    }
}
