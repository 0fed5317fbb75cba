//! Holds a run's clock while the player gets ready, or reads a rule for the first time.

use std::collections::VecDeque;

use crate::gfx::{Point, Rect, Role, Sheet};
use crate::play::{GoalKind, Happening, Millis, Run};
use crate::records::{Change, Progress};
use crate::rules::Status;
use crate::sound::Cue;
use crate::ui::screens::expedition::tips::Tip;
use crate::ui::widgets::{Paint, panel, paragraph_height};
use crate::ui::{Align, Context, Message, Painter, World};

#[derive(Debug, Default)]
pub(super) struct Marshal {
    ready_at: Option<Millis>,
    tips: VecDeque<&'static str>,
    tip_shown_at: Millis,
    /// A tip that can wait is not shown before this.
    quiet_until: Millis,
    has_a_boss: bool,
}

const READY: Millis = 1_000;
/// A press this soon after a tip appears was meant for the board.
const FIRST_INSTANT: Millis = 600;
/// The player is left to play for this long after a tip.
const QUIET: Millis = 12_000;

impl Marshal {
    pub(super) fn is_holding(&self) -> bool {
        self.ready_at.is_some() || self.is_teaching()
    }

    pub(super) fn is_teaching(&self) -> bool {
        !self.tips.is_empty()
    }

    pub(super) fn count_in(&mut self, cx: &mut Context) {
        self.ready_at = Some(cx.world.now + READY);
        cx.sound(Cue::Ready);
    }

    pub(super) fn tick(&mut self, world: &World) {
        self.ready_at.take_if(|at| world.now >= *at);
    }

    pub(super) fn watch(&mut self, happenings: &[Happening], run: &Run, cx: &mut Context) {
        let is_under_way = run.takes_moves() && run.round().game().status() == Status::Playing;
        if !is_under_way {
            return;
        }
        let events = happenings.iter().filter_map(|happening| match happening {
            Happening::Arcade(event) => Some(event),
            _ => None,
        });
        self.has_a_boss = run.stage().goal == GoalKind::Boss;
        for Tip {
            name,
            text,
            can_wait,
        } in events.flat_map(|event| Tip::for_event(event, run))
        {
            let waits = can_wait && (self.is_teaching() || cx.world.now < self.quiet_until);
            if !waits && !cx.world.records.progress().tips.contains(name) {
                let mut progress = Progress::default();
                progress.tips.insert(name.to_owned());
                cx.record_at_once(Change::Progress(progress));
                self.tips.push_back(text);
                self.tip_shown_at = cx.world.now;
            }
        }
    }

    /// A press puts a tip away.
    pub(super) fn handle(&mut self, message: &Message, cx: &mut Context) {
        if message.is_press()
            && cx.world.now >= self.tip_shown_at + FIRST_INSTANT
            && self.tips.pop_front().is_some()
        {
            self.tip_shown_at = cx.world.now;
            self.quiet_until = cx.world.now + QUIET;
            cx.scene_changes += 1;
            cx.sound(Cue::Select);
        }
    }

    /// Draws above the board, whose room is `board`.
    pub(super) fn draw(&self, painter: &mut Painter, world: &World, board: Rect) {
        let mut above = Rect::new(0, 20, world.screen().w, board.y - 22);
        if let Some(tip) = self.tips.front() {
            if self.has_a_boss {
                above.w = above.w * 4 / 5 - 50;
            }
            speak(painter, tip, above);
        } else if self.ready_at.is_some() {
            painter.headline(
                "READY!",
                above.centred(above.w, above.h.min(42)),
                Paint::Gold,
            );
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
