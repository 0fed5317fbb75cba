//! What each happening looks, sounds and feels like.

use super::flourish::Flourish;
use crate::config::Display;
use crate::gfx::Role;
use crate::grid::Pos;
use crate::play::{Happening, Played, RunEvent, Session};
use crate::rules::{Move, Outcome, Status, Tile};
use crate::solver::Grade;
use crate::sound::Cue;
use crate::ui::Effect;

#[derive(Default)]
pub(super) struct Response {
    pub(super) flourishes: Vec<Flourish>,
    pub(super) effects: Vec<Effect>,
}

/// A larger flood ripples only near its start, since the rest is out of view.
const RIPPLE_CELLS: usize = 4_000;

pub(super) fn respond(happening: &Happening, session: &Session, display: &Display) -> Response {
    let mut response = Response::default();
    match happening {
        Happening::Played(played) => response.played(played, session, display),
        Happening::Arcade(event) => response.arcade(event),
    }
    response
        .flourishes
        .retain(|flourish| is_wanted(flourish, display));
    response
}

fn is_wanted(flourish: &Flourish, display: &Display) -> bool {
    use Flourish::*;
    match flourish {
        Ripple { .. } | Plant(_) | Chain(_) | Sweep | Debris { .. } => display.effects,
        Popup { .. } | CallOut(..) => display.popups,
        Shake => display.shake,
        Flash => display.flashes,
        // These tell the player something that nothing else does.
        Blink { .. } | Refusal(_) | Reveal(_) | Wince => true,
    }
}

impl Response {
    fn played(&mut self, played: &Played, session: &Session, display: &Display) {
        let game = session.round().game();
        let (Move::Dig(pos) | Move::Chord(pos) | Move::Mark(pos)) = played.action;
        match &played.outcome {
            Outcome::Ignored => {}
            Outcome::Marked(Tile::Flag) => {
                self.sound(Cue::Flag);
                self.show(Flourish::Plant(pos));
            }
            Outcome::Marked(_) => self.sound(Cue::Unflag),
            Outcome::OutOfFlags => {
                self.sound(Cue::Refuse);
                self.show(Flourish::Refusal(pos));
            }
            Outcome::Mismatch => {
                self.sound(Cue::Refuse);
                self.show(Flourish::Blink {
                    cells: game.unflagged_around(pos).collect(),
                    lit: display.flashes,
                });
            }
            Outcome::Opened { mines, .. } if !mines.is_empty() => self.explode(mines[0]),
            Outcome::Opened { cells, .. } => {
                self.sound(match played.action {
                    _ if cells.len() > 8 => Cue::Flood,
                    Move::Chord(_) => Cue::Chord,
                    _ => Cue::Dig,
                });
                let cells = cells.iter().take(RIPPLE_CELLS).copied().collect();
                self.show(Flourish::Ripple { from: pos, cells });
                self.scatter(pos, 6, [Role::Tile, Role::TileLight]);
                if session.standing().status == Status::Won {
                    self.celebrate();
                }
            }
        }
    }

    fn arcade(&mut self, event: &RunEvent) {
        match *event {
            RunEvent::BoardDealt => {}
            RunEvent::Go => self.sound(Cue::StageStart),
            RunEvent::Scored { at, points } => self.show(Flourish::Popup {
                over: at,
                text: format!("+{points}"),
            }),
            RunEvent::ComboUp(combo) => self.sound(Cue::Combo(combo)),
            RunEvent::ComboLost => self.sound(Cue::ComboLost),
            RunEvent::Insight { at, grade, points } => {
                let praise = match grade {
                    Grade::Single | Grade::Pair => "SHARP!",
                    Grade::Several => "BRILLIANT!",
                    Grade::Count => "COUNTED!",
                };
                self.call(Cue::Insight, format!("{praise} +{points}"), Role::Good);
                self.scatter(at, 16, [Role::Good, Role::Shine]);
            }
            RunEvent::Guessed(_) => self.call(Cue::Refuse, "LUCKY GUESS: NO POINTS", Role::Danger),
            RunEvent::MineHit { missed, .. } => {
                let text = missed.map_or("A MINE!", |_| "A MINE! THE MARKED CELL WAS SAFE");
                self.show(Flourish::CallOut(text.into(), Role::Danger));
                self.flourishes.extend(missed.map(Flourish::Reveal));
            }
            RunEvent::FuseTick => self.sound(Cue::LowFuse),
            RunEvent::FuseOut => {
                self.bang();
                self.show(Flourish::CallOut("THE FUSE BURNT OUT".into(), Role::Danger));
            }
            RunEvent::ExtraLife => self.call(Cue::ExtraLife, "EXTRA LIFE!", Role::Accent),
            RunEvent::PuzzleSolved(at) => {
                self.call(Cue::Insight, "CORRECT!", Role::Good);
                self.scatter(at, 16, [Role::Good, Role::Shine]);
            }
            RunEvent::PuzzleFailed { answer } => {
                let text = answer.map_or("MISSED", |_| "MISSED: THE MARKED CELL WAS SAFE");
                self.call(Cue::ComboLost, text, Role::Danger);
                self.show(Flourish::Wince);
                self.flourishes.extend(answer.map(Flourish::Reveal));
            }
            RunEvent::StageCleared => self.celebrate(),
            RunEvent::GameOver => self.sound(Cue::GameOver),
        }
    }

    fn explode(&mut self, mine: Pos) {
        self.bang();
        self.show(Flourish::Chain(mine));
        self.scatter(mine, 40, [Role::Face, Role::Blast]);
    }

    fn bang(&mut self) {
        self.sound(Cue::Mine);
        self.effects.push(Effect::Rumble {
            strength: u16::MAX,
            millis: 350,
        });
        self.flourishes
            .extend([Flourish::Shake, Flourish::Flash, Flourish::Wince]);
    }

    fn celebrate(&mut self) {
        self.sound(Cue::Win);
        self.effects.push(Effect::Rumble {
            strength: u16::MAX / 3,
            millis: 120,
        });
        self.show(Flourish::Sweep);
    }

    fn call(&mut self, cue: Cue, text: impl Into<String>, role: Role) {
        self.sound(cue);
        self.show(Flourish::CallOut(text.into(), role));
    }

    fn scatter(&mut self, from: Pos, count: u32, roles: [Role; 2]) {
        self.show(Flourish::Debris { from, count, roles });
    }

    fn sound(&mut self, cue: Cue) {
        self.effects.push(Effect::Sound(cue));
    }

    fn show(&mut self, flourish: Flourish) {
        self.flourishes.push(flourish);
    }
}
