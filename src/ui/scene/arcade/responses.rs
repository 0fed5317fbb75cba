//! What each of a run's events looks and sounds like.

use crate::gfx::Role;
use crate::grid::Pos;
use crate::play::{GoalKind, PrizeKind, Run, RunEvent};
use crate::solver::advice::pattern::Pattern;
use crate::solver::{self, Grade};
use crate::sound::Cue;
use crate::ui::board::cameo::Cameo;
use crate::ui::board::feedback::Response;
use crate::ui::board::flourish::Flourish;
use crate::ui::widgets::Paint;

/// No more mines than this are seen to fly at once.
const MOST_MISSILES: usize = 10;

pub(in crate::ui::scene) fn respond(response: &mut Response, event: &RunEvent, run: &Run) {
    let is_a_boss = run.stage().goal == GoalKind::Boss;
    match *event {
        RunEvent::BoardDealt if is_a_boss && !run.takes_moves() => response.sound(Cue::BossEnter),
        RunEvent::BoardDealt if is_a_boss => {
            response.announce(Cue::StageStart, "FRESH GROUND!", Paint::Green)
        }
        RunEvent::BoardDealt if run.board_number() > 1 => {
            let boards = run.stage().boards();
            let text = format!("FIELD {} OF {boards}", run.board_number());
            response.announce(Cue::StageStart, text, Paint::Green);
        }
        RunEvent::BoardDealt => {}
        RunEvent::Go => response.announce(Cue::StageStart, "GO!", Paint::Green),
        RunEvent::Scored { at, points } => {
            let text = format!("+{points}");
            response.show(Flourish::Popup { over: at, text });
            response.play(Cameo::Sapper("dig"));
        }
        RunEvent::ComboUp(combo) => response.sound(Cue::Combo(combo)),
        RunEvent::ComboLost => response.sound(Cue::ComboLost),
        RunEvent::Insight { at, grade, points } => response.insight(run, at, grade, points),
        RunEvent::Guessed(at) => {
            response.call(Cue::Refuse, "LUCKY GUESS: NO POINTS", Role::Danger);
            response.show(Flourish::Refusal(at));
        }
        RunEvent::MineHit { at, missed } => {
            let text = missed.map_or("A MINE!", |_| "A MINE! THE MARKED CELL WAS SAFE");
            response.show(Flourish::CallOut(text.into(), Role::Danger));
            response.flourishes.extend(missed.map(Flourish::Reveal));
            response.play(Cameo::Burst(at, "blast"));
            response.hurt();
        }
        RunEvent::FuseTick => response.sound(Cue::LowFuse),
        RunEvent::FuseOut => response.disaster("THE FUSE BURNT OUT"),
        RunEvent::Crushed => {
            response.sound(Cue::Rumble);
            response.disaster("THE ROOF CAUGHT YOU");
        }
        RunEvent::BombWentOff(at) => {
            response.play(Cameo::Burst(at, "blast"));
            response.disaster("A BOMB WENT OFF");
        }
        RunEvent::Shielded => {
            let breaks_a_heart = |it: &_| matches!(it, Flourish::Cameo(Cameo::LostHeart));
            response.flourishes.retain(|it| !breaks_a_heart(it));
            response.announce(Cue::Shield, "HELMET!", Paint::Green);
        }
        RunEvent::ExtraLife => response.announce(Cue::ExtraLife, "EXTRA LIFE!", Paint::Green),
        RunEvent::PuzzleSolved(at) => {
            response.announce(Cue::Insight, "CORRECT!", Paint::Green);
            response.scatter(at, 16, [Role::Good, Role::Shine]);
            response.play(Cameo::Sapper("cheer"));
            if let Some(pattern) = response.light_the_proof(run) {
                let text = format!("PATTERN: {}", pattern.name().to_uppercase());
                response.show(Flourish::CallOut(text, Role::Good));
            }
        }
        RunEvent::PuzzleFailed { answer } => {
            let text = match response.light_the_proof(run) {
                Some(pattern) => {
                    format!("{} PROVES THE MARKED CELL", pattern.name().to_uppercase())
                }
                None => "THE MARKED CELL COULD BE PROVEN".into(),
            };
            response.announce(Cue::ComboLost, "MISSED!", Paint::Red);
            response.show(Flourish::CallOut(text, Role::Danger));
            response.flourishes.extend(answer.map(Flourish::Reveal));
        }
        RunEvent::Defused { ref mines, points } => response.defusal(mines, points, is_a_boss),
        RunEvent::CanaryLanded(at) => {
            response.sound(Cue::Canary);
            response.play(Cameo::CanaryFlight(at));
        }
        RunEvent::Collected(prize) if prize.kind == PrizeKind::Captive => {
            response.announce(Cue::Rescue, "RESCUED!", Paint::Green);
            response.play(Cameo::Runaway(prize.at));
        }
        RunEvent::Collected(prize) => {
            response.announce(Cue::Treasure, "TREASURE!", Paint::Gold);
            response.scatter(prize.at, 20, [Role::Accent, Role::Shine]);
        }
        RunEvent::Refused(at) => {
            response.sound(Cue::Refuse);
            response.show(Flourish::Refusal(at));
        }
        RunEvent::Brushed(at) => {
            response.sound(Cue::Unflag);
            response.play(Cameo::Burst(at, "dust"));
        }
        RunEvent::Blasted(at) => {
            response.sound(Cue::BossHit);
            response.play(Cameo::Burst(at, "blast"));
            response.show(Flourish::Shake);
        }
        RunEvent::ChargeRefilled => response.call(Cue::Gear, "THE CHARGE IS READY", Role::Good),
        RunEvent::WindUp => response.sound(Cue::WindUp),
        RunEvent::Attacked(twist) => {
            response.sound(Cue::BossAttack);
            response.play(Cameo::Boss("attack"));
            let (stage, latest) = (run.stage(), run.ground().twisted.iter().rev());
            let struck = latest.take(stage.attack_cells.into());
            for &(at, _) in struck.filter(|it| it.1 == twist) {
                response.play(Cameo::Shot(at));
            }
            if stage.attack_cut > 0 && !stage.is_untimed {
                response.announce(Cue::LowFuse, "FUSE CUT!", Paint::Red);
                response.show(Flourish::Shake);
            }
        }
        RunEvent::Interrupted => {
            response.sound(Cue::Interrupt);
            response.play(Cameo::Stopped);
        }
        RunEvent::Disarmed(at) => {
            response.announce(Cue::Disarm, "DISARMED!", Paint::Green);
            response.scatter(at, 16, [Role::Good, Role::Shine]);
        }
        RunEvent::TookGear => response.sound(Cue::Gear),
        RunEvent::StageCleared if is_a_boss => {
            response.sound(Cue::BossDown);
            response
                .flourishes
                .extend([Flourish::Shake, Flourish::Sweep]);
        }
        RunEvent::StageCleared => {
            response.celebrate();
            let cleared = run.logbook().cleared.last();
            if cleared.is_some_and(|it| it.stars() == 3) {
                response.sound(Cue::Star);
            }
        }
        RunEvent::GameOver => response.sound(Cue::GameOver),
        RunEvent::Victory => {}
    }
}

impl Response {
    pub(in crate::ui::scene) fn announce(
        &mut self,
        cue: Cue,
        text: impl Into<String>,
        paint: Paint,
    ) {
        self.sound(cue);
        self.play(Cameo::Banner(text.into(), paint));
    }

    fn play(&mut self, cameo: Cameo) {
        self.show(Flourish::Cameo(cameo));
    }

    fn hurt(&mut self) {
        self.play(Cameo::Sapper("hurt"));
        self.play(Cameo::LostHeart);
    }

    fn disaster(&mut self, cause: &str) {
        self.bang();
        self.hurt();
        self.show(Flourish::CallOut(cause.into(), Role::Danger));
    }

    fn insight(&mut self, run: &Run, at: Pos, grade: Grade, points: u64) {
        let praise = match (self.light_the_proof(run), grade) {
            (Some(pattern), _) if pattern.is_well_known() => pattern.name().to_uppercase(),
            (_, Grade::Single | Grade::Pair) => "INSIGHT".into(),
            (_, Grade::Several) => "BRILLIANT".into(),
            (_, Grade::Count) => "COUNTED".into(),
        };
        self.announce(Cue::Insight, format!("{praise}! +{points}"), Paint::Green);
        self.scatter(at, 16, [Role::Good, Role::Shine]);
    }

    /// Lights the numbers behind the latest insight or puzzle, and returns their pattern.
    fn light_the_proof(&mut self, run: &Run) -> Option<Pattern> {
        let (at, view) = run.last_insight()?;
        let advice = solver::why_safe(view, *at)?;
        self.play(Cameo::Lit(advice.numbers));
        advice.pattern
    }

    fn defusal(&mut self, mines: &[Pos], points: u64, is_a_boss: bool) {
        for (&at, turn) in mines.iter().zip(0..).take(MOST_MISSILES) {
            self.play(Cameo::Burst(at, "dust"));
            if points > 0 {
                self.play(Cameo::Missile(at, turn));
            }
        }
        if points == 0 {
            return;
        }
        if is_a_boss {
            self.sound(Cue::BossHit);
            self.play(Cameo::Boss("flinch"));
        }
        let cue = Cue::Defuse(mines.len() as u32);
        match mines.len() {
            1 => self.sound(cue),
            2 => self.announce(cue, format!("DOUBLE! +{points}"), Paint::Gold),
            3 => self.announce(cue, format!("TRIPLE! +{points}"), Paint::Gold),
            count => self.announce(cue, format!("{count} AT ONCE! +{points}"), Paint::Red),
        }
        if mines.len() >= 3 {
            self.play(Cameo::Sapper("cheer"));
        }
    }
}
