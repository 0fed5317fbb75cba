//! A scrolling list of rows that works by cursor, mouse and touch.

use std::fmt::Debug;

use super::page::{draw_help, help_height, page};
use super::panels::rounded;
use super::selection::{Grid, Selection};
use crate::gfx::{Icon, Rect, Role, font};
use crate::input::Direction;
use crate::sound::Cue;
use crate::ui::{Align, AppState, Context, Message, Painter, Target};

pub(crate) const ROW: i32 = 13;
const ARROW: i32 = 12;

/// A menu holds only the selection. Screens build their rows afresh, so rows never go stale.
#[derive(Debug, Default)]
pub(crate) struct Menu(Selection);

#[derive(Clone, Debug)]
pub(crate) struct Row<T> {
    pub(crate) id: T,
    label: String,
    value: String,
    adjustable: bool,
    is_pinned: bool,
    icon: Option<Icon>,
    role: Role,
    pub(crate) help: String,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Picked<T> {
    pub(crate) id: T,
    /// 0 for confirm, or -1 or 1 on a row that can be adjusted.
    pub(crate) step: i32,
}

impl<T: Debug> Row<T> {
    pub(crate) fn new(id: T, label: impl Into<String>) -> Self {
        Self {
            id,
            label: label.into(),
            value: String::new(),
            adjustable: false,
            is_pinned: false,
            icon: None,
            role: Role::Text,
            help: String::new(),
        }
    }

    /// Text at the right of the row.
    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.value = note.into();
        self
    }

    /// A value between arrows. With no label it takes the whole row.
    pub(crate) fn choice(mut self, value: impl Into<String>) -> Self {
        self.adjustable = true;
        self.note(value)
    }

    /// Keeps the last row in sight while those above it scroll.
    pub(crate) fn pinned(mut self) -> Self {
        self.is_pinned = true;
        self
    }

    pub(crate) fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub(crate) fn role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = help.into();
        self
    }

    fn draw(&self, painter: &mut Painter, rect: Rect, index: usize, selected: bool, centred: bool) {
        painter.hotspot_with_id(rect, Target::Item(index, 0), &self.id);
        let ink = |role| if selected { Role::OnAccent } else { role };
        if selected {
            rounded(painter, rect, Role::Accent);
        }
        let mut room = rect.inset(4, 0);
        if centred {
            return painter.text(&self.label, room, Align::Centre, ink(self.role));
        }
        if let Some(icon) = self.icon {
            painter.icon(
                icon,
                room.cut_right(13).cut_right(9),
                Some(ink(Role::TextDim)),
            );
        }
        let label = font::width(&self.label).min(room.w / 2);
        let free = room.w - label - 6;
        if self.adjustable {
            let wanted = (font::width(&self.value) + 2 * ARROW).max(96);
            let mut value = room.cut_right(if label == 0 { room.w } else { wanted.min(free) });
            for (step, arrow, place, align) in [
                (-1, "◀", value.cut_left(ARROW), Align::Left),
                (1, "▶", value.cut_right(ARROW), Align::Right),
            ] {
                painter.text(arrow, place, align, ink(Role::TextDim));
                painter.hotspot(place.inset(-4, 0), Target::Item(index, step));
            }
            painter.text(&self.value, value, Align::Centre, ink(Role::Accent));
        } else if !self.value.is_empty() {
            let value = room.cut_right(font::width(&self.value).min(free));
            painter.text(&self.value, value, Align::Right, ink(self.role));
        }
        room.cut_right(4);
        painter.text(&self.label, room, Align::Left, ink(self.role));
    }
}

impl Menu {
    pub(crate) fn at(selected: usize) -> Self {
        Self(Selection::at(selected))
    }

    pub(crate) fn current<'a, T>(&self, rows: &'a [Row<T>]) -> Option<&'a T> {
        Some(&rows.get(self.0.index(rows.len()))?.id)
    }

    /// This also closes the screen on Back.
    pub(crate) fn handle<T: Clone>(
        &mut self,
        rows: &[Row<T>],
        message: &Message,
        cx: &mut Context,
    ) -> Option<Picked<T>> {
        let grid = Grid::list(rows.len(), row_height(&cx.state));
        let picked = self.0.handle(&grid, message, cx);
        let (index, step) = match *message {
            Message::Direction(Direction { dy: 0, dx, .. }) => (self.0.index(rows.len()), dx),
            Message::Pick(index, step) => (index, step),
            _ => (picked?, 0),
        };
        let row = rows.get(index).filter(|row| step == 0 || row.adjustable)?;
        cx.sound(if row.adjustable {
            Cue::Cursor
        } else {
            Cue::Select
        });
        let id = row.id.clone();
        Some(Picked { id, step })
    }

    pub(crate) fn help<'a, T>(&self, rows: &'a [Row<T>]) -> &'a str {
        let selected = rows.get(self.0.index(rows.len()));
        selected.map_or("", |row| &row.help)
    }

    /// A whole screen: the rows, and under them the selected row's help.
    pub(crate) fn draw_page<T: Debug>(
        &self,
        painter: &mut Painter,
        state: &AppState,
        title: &str,
        rows: &[Row<T>],
    ) {
        let help_height = |width| help_height(rows.iter().map(|row| &*row.help), width);
        let mut room = page(painter, state, title, |width| {
            rows.len() as i32 * row_height(state) + help_height(width)
        });
        draw_help(
            painter,
            room.cut_bottom(help_height(room.w)),
            self.help(rows),
        );
        self.draw(painter, room, rows, row_height(state));
    }

    pub(crate) fn draw<T: Debug>(
        &self,
        painter: &mut Painter,
        mut room: Rect,
        mut rows: &[Row<T>],
        height: i32,
    ) {
        let selected = self.0.index(rows.len());
        if let Some((last, rest)) = rows.split_last().filter(|(last, _)| last.is_pinned) {
            let (place, index) = (room.cut_bottom(height), rest.len());
            last.draw(painter, place, index, index == selected, true);
            rows = rest;
        }
        let heights = vec![height; rows.len()];
        let shown = self.0.scroll(painter, &mut room, &heights, selected);
        let centred = rows.iter().all(|row| row.value.is_empty());
        for index in shown {
            let place = room.cut_top(height);
            rows[index].draw(painter, place, index, index == selected, centred);
        }
    }
}

/// Rows are further apart on a big screen.
pub(crate) fn row_height(state: &AppState) -> i32 {
    if state.is_roomy() { ROW + 4 } else { ROW }
}

impl<T> Picked<T> {
    /// The step, with confirm counting as a step to the right.
    pub(crate) fn onward(&self) -> i32 {
        if self.step == 0 { 1 } else { self.step }
    }
}
