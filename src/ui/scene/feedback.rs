//! What each happening looks, sounds and feels like.

use super::cameo;
use super::flourish::Flourish;
use crate::config::Display;
use crate::gfx::Role;
use crate::grid::Pos;
use crate::play::{Played, Session};
use crate::rules::{Move, Outcome, Status, Tile};
use crate::sound::Cue;
use crate::ui::Effect;

#[derive(Default)]
pub(super) struct Response {
    pub(super) flourishes: Vec<Flourish>,
    pub(super) effects: Vec<Effect>,
}

/// A larger flood ripples only near its start, since the rest is out of view.
const RIPPLE_CELLS: usize = 4_000;

fn is_wanted(flourish: &Flourish, display: &Display) -> bool {
    use Flourish::*;
    match flourish {
        Ripple { .. } | Plant(_) | Chain(_) | Sweep | Debris { .. } => display.effects,
        Popup { .. } | CallOut(..) => display.popups,
        Cameo(cameo::Cameo::Banner(..)) => display.popups,
        Cameo(cameo::Cameo::Burst(..) | cameo::Cameo::Missile(..) | cameo::Cameo::Shot(_)) => {
            display.effects
        }
        Shake => display.shake,
        Flash => display.flashes,
        // These tell the player something that nothing else does.
        Blink { .. } | Refusal(_) | Reveal(_) | Wince | Cameo(_) => true,
    }
}

impl Response {
    pub(super) fn keep_wanted(&mut self, display: &Display) {
        self.flourishes.retain(|it| is_wanted(it, display));
    }

    pub(super) fn played(&mut self, played: &Played, session: &Session, display: &Display) {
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

    fn explode(&mut self, mine: Pos) {
        self.bang();
        self.show(Flourish::Chain(mine));
        self.scatter(mine, 40, [Role::Face, Role::Blast]);
    }

    pub(super) fn bang(&mut self) {
        self.sound(Cue::Mine);
        self.effects.push(Effect::Rumble {
            strength: u16::MAX,
            millis: 350,
        });
        self.flourishes
            .extend([Flourish::Shake, Flourish::Flash, Flourish::Wince]);
    }

    pub(super) fn celebrate(&mut self) {
        self.sound(Cue::Win);
        self.effects.push(Effect::Rumble {
            strength: u16::MAX / 3,
            millis: 120,
        });
        self.show(Flourish::Sweep);
    }

    pub(super) fn call(&mut self, cue: Cue, text: impl Into<String>, role: Role) {
        self.sound(cue);
        self.show(Flourish::CallOut(text.into(), role));
    }

    pub(super) fn scatter(&mut self, from: Pos, count: u32, roles: [Role; 2]) {
        self.show(Flourish::Debris { from, count, roles });
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        self.effects.push(Effect::Sound(cue));
    }

    pub(super) fn show(&mut self, flourish: Flourish) {
        self.flourishes.push(flourish);
    }
}
