//! The result panel: a headline, the verdict or rank, and the game's figures.

use crate::gfx::{Rect, Role, font};
use crate::play::{Session, Unranked, seconds};
use crate::records::Finished;
use crate::rules::Status;
use crate::solver::{Judgement, Verdict};
use crate::ui::widgets::{panel, paragraph_height};
use crate::ui::{Align, Painter, World, balanced};

pub(super) struct Report {
    pub(super) verdict: Option<Verdict>,
    is_won: bool,
    is_run: bool,
    figures: Vec<Figure>,
}

struct Figure {
    label: &'static str,
    value: String,
    is_best: bool,
}

const PADDING: i32 = 12;
const HEADLINE: i32 = 19;
const GAP: i32 = 9;

impl Report {
    pub(super) fn new(game: &Finished, world: &World) -> Self {
        let (summary, standing, table) = (game.summary(), game.standing(), game.table());
        let is_won = standing.status == Status::Won;
        let stats = world
            .records
            .stats()
            .find(|(known, _)| **known == table)
            .map(|(_, stats)| stats);
        let counts = game.is_ranked();
        let figure = |label, value: String, is_best: bool| Figure {
            label,
            value,
            is_best: is_best && counts,
        };

        let figures = if let Some(run) = standing.run {
            let best = stats.and_then(|stats| stats.best_points).unwrap_or(0);
            vec![
                figure("POINTS", run.points.to_string(), run.points > best),
                figure("STAGE", run.stage.to_string(), false),
                figure(
                    "TIME",
                    format!(
                        "{}:{:02}",
                        standing.time / 60_000,
                        standing.time / 1000 % 60
                    ),
                    false,
                ),
            ]
        } else {
            let ratio = |label, value: Option<f64>, best: Option<f64>| {
                let shown = value.map_or("-".to_owned(), |value| format!("{value:.2}"));
                figure(label, shown, is_won && value > best)
            };
            let is_fastest = stats
                .and_then(|stats| stats.best_time())
                .is_none_or(|best| summary.time < best);
            let (solved, total) = (summary.bbbv.solved, summary.bbbv.total);
            let mut figures = vec![
                figure("TIME", seconds(summary.time), is_won && is_fastest),
                figure(
                    "3BV",
                    if is_won {
                        total.to_string()
                    } else {
                        format!("{solved}/{total}")
                    },
                    false,
                ),
                ratio(
                    "3BV/S",
                    summary.speed(),
                    stats.and_then(|stats| stats.best_speed),
                ),
                figure("CLICKS", summary.clicks.total().to_string(), false),
                ratio(
                    "IOE",
                    summary.efficiency(),
                    stats.and_then(|stats| stats.best_efficiency),
                ),
            ];
            figures.extend(
                summary
                    .no_flags
                    .then(|| figure("STYLE", "NF".to_owned(), false)),
            );
            figures
        };
        Self {
            verdict: None,
            is_won,
            is_run: standing.run.is_some(),
            figures,
        }
    }

    pub(super) fn height(&self, world: &World, session: &Session, width: i32) -> i32 {
        let inner = width - PADDING;
        let remark = paragraph_height(&self.remark(world, session).0, inner);
        PADDING + headline_height(inner) + remark + 3 + self.lines(inner).len() as i32 * font::LINE
            - 2
    }

    pub(super) fn draw(&self, painter: &mut Painter, world: &World, session: &Session, rect: Rect) {
        let mut room = panel(painter, rect);
        room.y -= 1;
        let (headline, role) = self.headline();
        let place = room.cut_top(headline_height(room.w));
        if place.h == HEADLINE {
            painter.heading(headline, place, role);
        } else {
            painter.text(headline, place, Align::Centre, role);
        }
        let (remark, role) = self.remark(world, session);
        painter.paragraph(
            &remark,
            room.cut_top(paragraph_height(&remark, room.w)),
            Align::Centre,
            role,
        );
        painter.fill(room.cut_top(3).inset(0, 1), Role::PanelLight);

        for line in self.lines(room.w) {
            let mut row = room.cut_top(font::LINE);
            if is_wide(room.w) {
                row = row.centred(
                    line.iter().map(|figure| figure.width() + GAP).sum::<i32>() - GAP,
                    row.h,
                );
            }
            for figure in line {
                let mut cell = row.cut_left(if is_wide(room.w) {
                    figure.width()
                } else {
                    room.w
                });
                row.cut_left(GAP);
                let (value, role) = (
                    figure.shown(),
                    if figure.is_best {
                        Role::Accent
                    } else {
                        Role::Text
                    },
                );
                painter.text(
                    &value,
                    cell.cut_right(font::width(&value)),
                    Align::Right,
                    role,
                );
                painter.text(figure.label, cell, Align::Left, Role::TextDim);
            }
        }
    }

    /// A wide panel runs its figures on, and a narrow one lists them.
    fn lines(&self, width: i32) -> Vec<Vec<&Figure>> {
        let room = if is_wide(width) { width } else { 0 };
        self.run_on(balanced(room, |room| self.run_on(room).len()))
    }

    fn run_on(&self, room: i32) -> Vec<Vec<&Figure>> {
        let mut lines: Vec<Vec<&Figure>> = Vec::new();
        let mut left = 0;
        for figure in &self.figures {
            match lines.last_mut() {
                Some(line) if figure.width() <= left => line.push(figure),
                _ => {
                    lines.push(vec![figure]);
                    left = room;
                }
            }
            left -= figure.width() + GAP;
        }
        lines
    }

    fn headline(&self) -> (&'static str, Role) {
        match self.verdict.as_ref().map(|verdict| verdict.judgement) {
            _ if self.is_run => ("GAME OVER", Role::Danger),
            _ if self.is_won => ("CLEARED!", Role::Good),
            Some(Judgement::ProvableMine) => ("A PROVABLE MINE", Role::Danger),
            Some(Judgement::NeedlessGuess) => ("A NEEDLESS GUESS", Role::Danger),
            Some(Judgement::ForcedGuess) => ("A FORCED GUESS", Role::Accent),
            _ => ("BOOM!", Role::Danger),
        }
    }

    fn remark(&self, world: &World, session: &Session) -> (String, Role) {
        if let Some(verdict) = &self.verdict {
            return (verdict.advice.to_string(), Role::Text);
        }
        let (records, id) = (&world.records, session.recording().id);
        let rank = |device| records.rank(id, device);
        let cheer = match (
            rank(None),
            session
                .device()
                .and_then(|device| Some((rank(Some(device))?, device))),
        ) {
            (Some(1), _) => "A new record!".to_owned(),
            (Some(rank), _) => format!("Number {rank} in the top ten!"),
            (None, Some((rank, device))) => format!("Number {rank} by {device}!"),
            (None, None) => {
                let reason = match session.unranked() {
                    Some(Unranked::KnownBoard) => "Unranked: a known board.",
                    Some(Unranked::Helped) => "Unranked: played with help.",
                    Some(Unranked::Recovered) => "Unranked: a recovered game.",
                    None => "",
                };
                return (reason.to_owned(), Role::TextDim);
            }
        };
        (cheer, Role::Accent)
    }
}

fn is_wide(width: i32) -> bool {
    width > 200
}

/// A wide panel is used where height is scarce.
fn headline_height(width: i32) -> i32 {
    if is_wide(width) {
        font::LINE + 1
    } else {
        HEADLINE
    }
}

impl Figure {
    fn shown(&self) -> String {
        format!("{}{}", if self.is_best { "★" } else { "" }, self.value)
    }

    fn width(&self) -> i32 {
        font::width(self.label) + 4 + font::width(&self.shown())
    }
}
