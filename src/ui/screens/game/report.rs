//! The result: the time or the points first, then the rank or the verdict.

use super::placement;
use crate::gfx::{Point, Rect, Role, Sheet, font};
use crate::play::{GameId, Unranked, seconds};
use crate::records::Finished;
use crate::rules::Status;
use crate::solver::{Judgement, Verdict};
use crate::ui::scene::Scene;
use crate::ui::widgets::{
    HEADER, Honour, LETTER_HEIGHT, MEDAL, Paint, bar, letters_width, panel, paragraph_height,
};
use crate::ui::{Align, Painter, World, balanced};

pub(super) struct Report {
    pub(super) verdict: Option<Verdict>,
    id: GameId,
    ending: Ending,
    /// The time, or a run's points.
    result: String,
    details: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Won,
    Lost,
    RunOver,
}

enum Form {
    Card(Rect),
    /// The result takes the counters' place, and a verdict that is too long for that has a panel.
    InHeader(Option<Rect>),
}

const PADDING: i32 = 8;
const SAPPER: i32 = 46;
const LINE: i32 = font::LINE + 1;
/// The face stays in the middle of the header, where a click on it starts the next game.
const FACE_ROOM: i32 = 30;

impl Report {
    pub(super) fn new(game: &Finished) -> Self {
        let (summary, standing) = (game.summary(), game.standing());
        let percent = |share: f64| format!("{:.0}%", share * 100.0);
        let clicks = ("Clicks", summary.clicks.total().to_string());
        let (ending, result, details) = match standing.run {
            Some(run) => {
                let time = format!(
                    "{}:{:02}",
                    standing.time / 60_000,
                    standing.time / 1000 % 60
                );
                let details = vec![("Stage", run.stage.to_string()), ("Time", time)];
                (Ending::RunOver, run.points.to_string(), details)
            }
            None if standing.status == Status::Won => {
                let speed = summary.speed().map(|it| ("Speed", format!("{it:.2}")));
                let thrift = summary.efficiency().map(|it| ("Efficiency", percent(it)));
                let details = [speed, Some(clicks), thrift].into_iter().flatten();
                (Ending::Won, seconds(summary.time), details.collect())
            }
            None => {
                let share = f64::from(summary.bbbv.solved) / f64::from(summary.bbbv.total.max(1));
                let details = vec![("Cleared", percent(share)), clicks];
                (Ending::Lost, seconds(summary.time), details)
            }
        };
        Self {
            verdict: None,
            id: game.recording().id,
            ending,
            result,
            details,
        }
    }

    pub(super) fn honour(&self, world: &World) -> Option<Honour> {
        Honour::of(self.id, &world.records)
    }

    pub(super) fn draw(&self, painter: &mut Painter, world: &World, scene: &Scene) {
        match self.form(world, scene) {
            Form::Card(rect) => {
                // A run that ended on a mine leaves a verdict to study, so its board stays bright.
                if self.ending == Ending::RunOver && self.verdict.is_none() {
                    painter.wash(scene.area(world), Role::Ink, 150);
                }
                self.draw_card(painter, world, scene, rect);
            }
            Form::InHeader(verdict_place) => {
                let [left, right] = wings(world);
                self.draw_lead(painter, world, left);
                self.draw_remarks(painter, world, scene, right, verdict_place.is_none());
                if let Some(place) = verdict_place {
                    let room = panel(painter, place).inset(0, -1);
                    painter.paragraph(&self.explanation(), room, Align::Centre, Role::Text);
                }
            }
        }
    }

    fn form(&self, world: &World, scene: &Scene) -> Form {
        let column = placement::beside(world, scene);
        let card =
            column.map(|column| column.centred(column.w, self.card_height(world, scene, column.w)));
        let width = world.screen().w.min(340) - 4;
        match card.filter(|card| card.h <= scene.area(world).h) {
            Some(card) => Form::Card(card),
            None if self.ending == Ending::RunOver => Form::Card(placement::aside(
                world,
                scene,
                width,
                self.card_height(world, scene, width),
            )),
            None => {
                let height = |width| paragraph_height(&self.explanation(), width);
                let wing = wings(world)[1].w - PADDING;
                let remark = paragraph_height(&self.remark(world, scene).0, wing);
                let is_too_long = self.verdict.is_some() && remark + height(wing) > HEADER;
                let place = || placement::aside(world, scene, width, height(width - 12) + 10);
                Form::InHeader(is_too_long.then(place))
            }
        }
    }

    fn card_height(&self, world: &World, scene: &Scene, width: i32) -> i32 {
        let text = |text: &str| paragraph_height(text, width - 2 * PADDING);
        let top = match is_wide(width) {
            true => SAPPER + 4 + LINE,
            false => SAPPER + 56 + self.details.len() as i32 * LINE,
        };
        top + text(&self.remark(world, scene).0) + text(&self.explanation()) + 2 * PADDING + 7
    }

    fn draw_card(&self, painter: &mut Painter, world: &World, scene: &Scene, rect: Rect) {
        panel(painter, rect);
        let mut room = rect.inset(PADDING, PADDING);
        let (pose, word, paint) = match self.ending {
            Ending::Won => ("victory", "CLEARED!", Paint::Green),
            Ending::Lost => ("scorched", "BOOM!", Paint::Red),
            Ending::RunOver => ("scorched", "GAME OVER", Paint::Red),
        };
        let mut top = room.cut_top(if is_wide(rect.w) {
            SAPPER + 4
        } else {
            SAPPER + 56
        });
        let mut stage = match is_wide(rect.w) {
            true => top.cut_left(top.w * 2 / 5).cut_top(SAPPER),
            false => top.cut_top(SAPPER + 4).cut_top(SAPPER),
        };
        painter.fill(stage, Role::PanelLight);
        painter.fill(stage.cut_bottom(2), Role::TileShade);
        if let Some(honour) = self.honour(world) {
            let side = if stage.w > 110 { 2 * MEDAL } else { MEDAL };
            painter.medal(
                honour.rank,
                stage.cut_right(stage.w / 2).centred(side, side),
            );
        }
        painter.art(
            Sheet::Cast,
            pose,
            40,
            Point::new(stage.centre().x, stage.bottom()),
        );
        painter.headline(word, top.cut_top(LETTER_HEIGHT + 3), paint);
        painter.headline(
            &self.result,
            top.cut_top(2 * LETTER_HEIGHT + 2),
            Paint::Gold,
        );

        for (text, role) in [self.remark(world, scene), (self.explanation(), Role::Text)] {
            let place = room.cut_top(paragraph_height(&text, room.w));
            painter.paragraph(&text, place, Align::Centre, role);
        }
        painter.fill(room.cut_top(7).inset(0, 3), Role::PanelLight);
        if is_wide(rect.w) {
            return painter.text(
                &self.details_within(room.w),
                room,
                Align::Centre,
                Role::TextDim,
            );
        }
        for (label, value) in &self.details {
            let row = room.cut_top(LINE);
            painter.text(label, row, Align::Left, Role::TextDim);
            painter.text(value, row, Align::Right, Role::Text);
        }
    }

    fn draw_lead(&self, painter: &mut Painter, world: &World, wing: Rect) {
        bar(painter, wing);
        let (word, paint) = match self.ending {
            Ending::Won => ("CLEARED!", Paint::Green),
            _ => ("BOOM!", Paint::Red),
        };
        let mut room = wing.inset(3, 2);
        if let Some(honour) = self.honour(world) {
            painter.medal(honour.rank, room.cut_right(MEDAL + 2));
        }
        let (word_width, result_width) =
            (letters_width(word) + 12, 2 * letters_width(&self.result));
        let (result_place, word_place) = match word_width + result_width + 8 <= room.w {
            true => (room.cut_right(result_width + 8), room.cut_right(word_width)),
            false => (room.cut_bottom(LETTER_HEIGHT), room),
        };
        painter.headline(word, word_place.centred(word_place.w, LETTER_HEIGHT), paint);
        painter.headline(&self.result, result_place, Paint::Gold);
    }

    fn draw_remarks(
        &self,
        painter: &mut Painter,
        world: &World,
        scene: &Scene,
        wing: Rect,
        explains: bool,
    ) {
        bar(painter, wing);
        let room = wing.inset(PADDING / 2, 1);
        let second = match &self.verdict {
            Some(_) if explains => (self.explanation(), Role::Text),
            _ => (self.details_within(room.w), Role::TextDim),
        };
        let texts = [self.remark(world, scene), second];
        let width = |text| balanced(room.w, |width| font::wrap(text, width).len());
        let lines = texts.iter().flat_map(|(text, role)| {
            let lines = font::wrap(text, width(text));
            lines.into_iter().map(move |line| (line, *role))
        });
        let lines = Vec::from_iter(lines.take(3));
        let mut block = room.centred(room.w, lines.len() as i32 * font::LINE);
        for (line, role) in lines {
            painter.text(line, block.cut_top(font::LINE), Align::Left, role);
        }
    }

    /// As many of the details as fit on one line.
    fn details_within(&self, width: i32) -> String {
        let details = self
            .details
            .iter()
            .map(|(label, value)| format!("{label} {value}"));
        let details = Vec::from_iter(details);
        let mut lines = (1..=details.len())
            .rev()
            .map(|count| details[..count].join("   "));
        lines
            .find(|line| font::width(line) <= width)
            .unwrap_or_default()
    }

    fn explanation(&self) -> String {
        let verdict = self.verdict.as_ref();
        verdict.map(|it| it.advice.to_string()).unwrap_or_default()
    }

    /// The rank, or failing that, what went wrong or why there is no rank.
    fn remark(&self, world: &World, scene: &Scene) -> (String, Role) {
        if let Some(honour) = self.honour(world) {
            return (honour.sentence(), Role::Accent);
        }
        let (text, role) = match (
            self.verdict.as_ref().map(|it| it.judgement),
            scene.session.unranked(),
        ) {
            (Some(Judgement::ProvableMine), _) => ("A PROVABLE MINE", Role::Danger),
            (Some(Judgement::NeedlessGuess), _) => ("A NEEDLESS GUESS", Role::Danger),
            (Some(Judgement::ForcedGuess), _) => ("A FORCED GUESS", Role::Accent),
            (_, Some(Unranked::KnownBoard)) => ("Unranked: a known board.", Role::TextDim),
            (_, Some(Unranked::Helped)) => ("Unranked: played with help.", Role::TextDim),
            (_, Some(Unranked::Recovered)) => ("Unranked: a recovered game.", Role::TextDim),
            _ => ("", Role::Text),
        };
        (text.to_owned(), role)
    }
}

/// A wide card is used where height is scarce.
fn is_wide(width: i32) -> bool {
    width > 200
}

/// The header on each side of the face.
fn wings(world: &World) -> [Rect; 2] {
    let mut header = world.screen().cut_top(HEADER);
    let width = (header.w - FACE_ROOM) / 2;
    [header.cut_left(width), header.cut_right(width)]
}
