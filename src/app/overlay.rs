//! What is drawn over every screen: transitions, notices and scanlines.

use std::collections::VecDeque;

use crate::gfx::{Icon, Rect, Role};
use crate::play::Millis;
use crate::ui::widgets::{alert, banner};
use crate::ui::{Painter, World};

#[derive(Debug, Default)]
pub(super) struct Overlay {
    transition_began: Option<u64>,
    notices: VecDeque<(String, NoticeKind)>,
    /// When the first of `notices` has been up long enough.
    notice_ends: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NoticeKind {
    /// It is dropped when a later event, such as a config reload, may have made it untrue.
    Transient,
    /// It is never dropped, since it warns about the player's files and is not sent again.
    Important,
}

const TRANSITION_TICKS: u64 = 11;
const MOST_NOTICES: usize = 6;

impl Overlay {
    pub(super) fn begin_transition(&mut self, world: &World) {
        self.transition_began = world.config().display.transitions.then(|| world.tick());
    }

    pub(super) fn skip_transition(&mut self) {
        self.transition_began = None;
    }

    pub(super) fn notify(&mut self, text: String, kind: NoticeKind, world: &World) {
        if self.notices.is_empty() {
            self.notice_ends = world.now + reading_time(&text);
        }
        let has_room = kind == NoticeKind::Important || self.notices.len() < MOST_NOTICES;
        if has_room && self.notices.iter().all(|(other, _)| *other != text) {
            self.notices.push_back((text, kind));
        }
    }

    pub(super) fn drop_transient_notices(&mut self, world: &World) {
        self.notices
            .retain(|&(_, kind)| kind == NoticeKind::Important);
        self.time_first_notice(world);
    }

    fn time_first_notice(&mut self, world: &World) {
        self.notice_ends = world.now
            + self
                .notices
                .front()
                .map_or(0, |(text, _)| reading_time(text));
    }

    pub(super) fn tick(&mut self, world: &World) {
        self.transition_began
            .take_if(|began| world.tick() >= *began + TRANSITION_TICKS);
        if world.now >= self.notice_ends {
            self.notices.pop_front();
            self.time_first_notice(world);
        }
    }

    pub(super) fn next_change(&self, world: &World) -> Option<Millis> {
        match self.transition_began {
            Some(_) => Some(world.now),
            None => self.notices.front().map(|_| self.notice_ends),
        }
    }

    pub(super) fn draw(&self, painter: &mut Painter, world: &World) {
        if let Some(began) = self.transition_began {
            dissolve(painter, world.screen(), (world.tick() - began) as i32);
        }
        match self.notices.front() {
            Some((notice, _)) if world.mistake_notice().as_ref() == Some(notice) => {
                alert(painter, world, notice)
            }
            Some((notice, _)) => banner(painter, world, Icon::Bomb, notice, Role::Danger),
            None => {}
        }
        let scale = world.scale();
        // At one pixel to the unit a scanline would erase half of the picture.
        if world.config().display.scanlines && scale > 1 {
            painter.in_pixels(|painter| {
                for y in (0..world.window.y).step_by(scale as usize) {
                    let line = Rect::new(0, y, world.window.x, (scale / 3).max(1));
                    painter.wash(line, Role::Ink, 70);
                }
            });
        }
    }
}

fn reading_time(notice: &str) -> Millis {
    1_500 + 55 * notice.len().min(200) as Millis
}

/// Squares shrink away from the top left corner.
fn dissolve(painter: &mut Painter, screen: Rect, age: i32) {
    const SQUARE: i32 = 16;
    let (columns, rows) = (screen.w / SQUARE + 1, screen.h / SQUARE + 1);
    for y in 0..rows {
        for x in 0..columns {
            let shrunk = (2 * (age + 1) - 14 * (x + y) / (columns + rows)).max(0);
            let square = Rect::new(x, y, 1, 1).scaled(SQUARE);
            painter.fill(square.inset(shrunk, shrunk), Role::Backdrop);
        }
    }
}
