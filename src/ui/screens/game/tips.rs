//! Teaches each of the Expedition's rules the first time that the player meets it.

use std::collections::VecDeque;

use crate::gfx::{Point, Rect, Role, Sheet};
use crate::play::{GoalKind, Millis, PlayEvent, Run};
use crate::records::{Change, Progress};
use crate::rules::Status;
use crate::sound::Cue;
use crate::ui::screens::expedition::tips::Tip;
use crate::ui::widgets::{panel, paragraph_height};
use crate::ui::{Align, Context, Painter};

#[derive(Debug, Default)]
pub(super) struct TipOverlay {
    /// The first is on show.
    queue: VecDeque<Tip>,
    /// A tip that can wait is not shown before this.
    quiet_until: Millis,
}

const INPUT_GUARD: Millis = 600;
/// The player is left to play for this long after a tip.
const QUIET: Millis = 12_000;

impl TipOverlay {
    /// Queues the tips that have come up, and returns whether the overlay has just appeared.
    pub(super) fn follow(&mut self, events: &[PlayEvent], run: &Run, cx: &mut Context) -> bool {
        if !run.takes_moves() || run.round().game().status() != Status::Playing {
            return false;
        }
        let was_empty = self.queue.is_empty();
        let events = events.iter().filter_map(|event| match event {
            PlayEvent::Arcade(event) => Some(event),
            _ => None,
        });
        for tip in events.flat_map(|event| Tip::for_event(event, run)) {
            let is_busy = !self.queue.is_empty() || cx.state.now < self.quiet_until;
            let is_known = cx.state.records.progress().tips.contains(tip.name)
                || self.queue.iter().any(|queued| queued.name == tip.name);
            if !(is_known || (tip.can_wait && is_busy)) {
                self.queue.push_back(tip);
                cx.guard_input(INPUT_GUARD);
            }
        }
        was_empty && !self.queue.is_empty()
    }

    /// Puts the tip on show away, and returns whether it was the last. Only now does a tip count
    /// as seen, so one that a quit cut short comes back.
    pub(super) fn dismiss(&mut self, cx: &mut Context) -> bool {
        let mut progress = Progress::default();
        let seen = self.queue.pop_front();
        progress.tips.extend(seen.map(|tip| tip.name.to_owned()));
        cx.record_at_once(Change::Progress(progress));
        self.quiet_until = cx.state.now + QUIET;
        cx.guard_input(if self.queue.is_empty() {
            0
        } else {
            INPUT_GUARD
        });
        cx.sound(Cue::Select);
        self.queue.is_empty()
    }

    /// `above` is the room over the board.
    pub(super) fn draw(&self, painter: &mut Painter, run: &Run, mut above: Rect) {
        if run.stage().goal == GoalKind::Boss {
            above.w = above.w * 4 / 5 - 50;
        }
        if let Some(tip) = self.queue.front() {
            speak(painter, tip.text, above);
        }
    }
}

/// A tip stands on the ground line, which leaves the sky to the banner that it explains.
fn speak(painter: &mut Painter, tip: &str, mut above: Rect) {
    const WIDEST: i32 = 292;
    if above.w >= WIDEST + 160 {
        // The sapper can be seen beside it.
        above.cut_left(160);
        above.w = WIDEST + 8;
    }
    let width = (above.w - 8).min(WIDEST);
    let portrait = if width >= 260 { 28 } else { 0 };
    let height = paragraph_height(tip, width - 12 - portrait).max(22) + 12;
    let place = Rect::new(
        above.centre().x - width / 2,
        above.bottom() + 2 - height,
        width,
        height,
    );
    let mut room = panel(painter, place);
    if portrait > 0 {
        let foot = room.cut_left(portrait).centre() + Point::new(-2, 12);
        painter.art(Sheet::Cast, "portrait", 0, foot);
    }
    let text = room.centred(room.w, paragraph_height(tip, room.w));
    painter.paragraph(tip, text, Align::Left, Role::Text);
}
