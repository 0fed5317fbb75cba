//! What each of a run's events looks and sounds like.

use crate::gfx::Role;
use crate::grid::Pos;
use crate::play::{GoalKind, PrizeKind, Run, RunEvent, Tool};
use crate::solver::advice::pattern::Pattern;
use crate::solver::{self, Grade};
use crate::sound::Cue;
use crate::ui::board::animation::Animation;
use crate::ui::board::feedback::Feedback;
use crate::ui::board::run_animation::RunAnimation;
use crate::ui::widgets::Paint;

/// No more mines than this are seen to fly at once.
const MOST_MISSILES: usize = 10;

pub(in crate::ui::scene) fn respond(feedback: &mut Feedback, event: &RunEvent, run: &Run) {
    let is_a_boss = run.stage().goal == GoalKind::Boss;
    match *event {
        RunEvent::BoardDealt if is_a_boss && !run.takes_moves() => feedback.sound(Cue::BossEnter),
        RunEvent::BoardDealt if is_a_boss => {
            feedback.announce(Cue::StageStart, "FRESH GROUND!", Paint::Green)
        }
        RunEvent::BoardDealt if run.board_number() > 1 => {
            let boards = run.stage().boards();
            let text = format!("FIELD {} OF {boards}", run.board_number());
            feedback.announce(Cue::StageStart, text, Paint::Green);
        }
        RunEvent::BoardDealt => {}
        RunEvent::Go => feedback.announce(Cue::StageStart, "GO!", Paint::Green),
        RunEvent::Scored { at, points } => {
            let text = format!("+{points}");
            feedback.show(Animation::Popup { over: at, text });
            feedback.play(RunAnimation::Sapper("dig"));
        }
        RunEvent::ComboUp(combo) => feedback.sound(Cue::Combo(combo)),
        RunEvent::ComboLost => feedback.sound(Cue::ComboLost),
        RunEvent::Insight { at, grade, points } => feedback.insight(run, at, grade, points),
        RunEvent::Guessed(at) => {
            feedback.call(Cue::Refuse, "LUCKY GUESS: NO POINTS", Role::Danger);
            feedback.show(Animation::Refusal(at));
        }
        RunEvent::MineHit { at, missed } => {
            let text = missed.map_or("A MINE!", |_| "A MINE! THE MARKED CELL WAS SAFE");
            feedback.show(Animation::CallOut(text.into(), Role::Danger));
            feedback.animations.extend(missed.map(Animation::Reveal));
            feedback.play(RunAnimation::Burst(at, "blast"));
            feedback.hurt();
        }
        RunEvent::FuseTick => feedback.sound(Cue::LowFuse),
        RunEvent::FuseOut => feedback.disaster("THE FUSE BURNT OUT"),
        RunEvent::Crushed => {
            feedback.sound(Cue::Rumble);
            feedback.disaster("THE ROOF CAUGHT YOU");
        }
        RunEvent::BombWentOff(at) => {
            feedback.play(RunAnimation::Burst(at, "blast"));
            feedback.disaster("A BOMB WENT OFF");
        }
        RunEvent::Shielded => {
            let breaks_a_heart = |it: &_| matches!(it, Animation::Run(RunAnimation::LostHeart));
            feedback.animations.retain(|it| !breaks_a_heart(it));
            feedback.announce(Cue::Shield, "HELMET!", Paint::Green);
        }
        RunEvent::ExtraLife => feedback.announce(Cue::ExtraLife, "EXTRA LIFE!", Paint::Green),
        RunEvent::PuzzleSolved(at) => {
            feedback.announce(Cue::Insight, "CORRECT!", Paint::Green);
            feedback.scatter(at, 16, [Role::Good, Role::Shine]);
            feedback.play(RunAnimation::Sapper("cheer"));
            if let Some(pattern) = feedback.light_the_proof(run) {
                let text = format!("PATTERN: {}", pattern.name().to_uppercase());
                feedback.show(Animation::CallOut(text, Role::Good));
            }
        }
        RunEvent::PuzzleFailed { answer } => {
            let text = match feedback.light_the_proof(run) {
                Some(pattern) => {
                    format!("{} PROVES THE MARKED CELL", pattern.name().to_uppercase())
                }
                None => "THE MARKED CELL COULD BE PROVEN".into(),
            };
            feedback.announce(Cue::ComboLost, "MISSED!", Paint::Red);
            feedback.show(Animation::CallOut(text, Role::Danger));
            feedback.animations.extend(answer.map(Animation::Reveal));
        }
        RunEvent::Defused { ref mines, points } => {
            // Where a boss has tricks, an ordinary mine barely scratches it.
            feedback.defusal(mines, points, is_a_boss && run.stage().tricks.is_empty());
        }
        RunEvent::CanaryLanded(at) => {
            feedback.sound(Cue::Canary);
            feedback.play(RunAnimation::CanaryFlight(at));
        }
        RunEvent::Collected(prize) if prize.kind == PrizeKind::Captive => {
            feedback.announce(Cue::Rescue, "RESCUED!", Paint::Green);
            feedback.play(RunAnimation::Runaway(prize.at));
        }
        RunEvent::Collected(prize) => {
            feedback.announce(Cue::Treasure, "TREASURE!", Paint::Gold);
            feedback.scatter(prize.at, 20, [Role::Accent, Role::Shine]);
        }
        RunEvent::Refused(at) => {
            feedback.sound(Cue::Refuse);
            feedback.show(Animation::Refusal(at));
        }
        RunEvent::Brushed(at) => {
            feedback.sound(Cue::Unflag);
            feedback.play(RunAnimation::Burst(at, "dust"));
        }
        RunEvent::ToolUsed(Tool::Flare, at) => {
            feedback.sound(Cue::Canary);
            feedback.scatter(at, 24, [Role::Accent, Role::Shine]);
        }
        RunEvent::ToolUsed(_, at) => {
            feedback.sound(Cue::BossHit);
            feedback.play(RunAnimation::Burst(at, "blast"));
            feedback.show(Animation::Shake);
        }
        RunEvent::ToolRefilled => feedback.call(Cue::Gear, "YOUR TOOL IS READY", Role::Good),
        RunEvent::TrickBegan(kind) => feedback.trick_began(kind),
        RunEvent::TrickHit {
            kind,
            ref cells,
            points,
        } => feedback.trick_hit(kind, cells, points),
        RunEvent::TrickMissed(kind, at) => feedback.trick_missed(kind, at),
        RunEvent::ArmTorn(ref cells) => {
            for &at in cells {
                feedback.play(RunAnimation::Trick(at, "arm_tear"));
            }
        }
        RunEvent::Armed(_) => feedback.sound(Cue::Disarm),
        RunEvent::PayStopped => feedback.call(
            Cue::ComboLost,
            "NO MORE POINTS HERE. FINISH THE FIGHT!",
            Role::Accent,
        ),
        RunEvent::NewPhase => {
            feedback.announce(Cue::BossEnter, "NEW TRICKS!", Paint::Red);
            feedback.show(Animation::CallOut(
                run.goal().task.to_uppercase(),
                Role::Accent,
            ));
        }
        RunEvent::WindUp => feedback.sound(Cue::WindUp),
        RunEvent::Attacked(hazard) => {
            feedback.sound(Cue::BossAttack);
            feedback.play(RunAnimation::Boss("attack"));
            let (stage, latest) = (run.stage(), run.ground().hazards.iter().rev());
            let struck = latest.take(stage.attack_cells.into());
            for &(at, _) in struck.filter(|it| it.1 == hazard) {
                feedback.play(RunAnimation::Shot(at));
            }
            if stage.attack_cut > 0 && !stage.is_untimed {
                feedback.announce(Cue::LowFuse, "FUSE CUT!", Paint::Red);
                feedback.show(Animation::Shake);
            }
        }
        RunEvent::Interrupted => {
            feedback.sound(Cue::Interrupt);
            feedback.play(RunAnimation::Stopped);
        }
        RunEvent::Disarmed(at) => {
            feedback.announce(Cue::Disarm, "DISARMED!", Paint::Green);
            feedback.scatter(at, 16, [Role::Good, Role::Shine]);
        }
        RunEvent::TookGear => feedback.sound(Cue::Gear),
        RunEvent::StageCleared if is_a_boss => {
            feedback.sound(Cue::BossDown);
            feedback
                .animations
                .extend([Animation::Shake, Animation::Sweep]);
        }
        RunEvent::StageCleared => {
            feedback.celebrate();
            let cleared = run.log().cleared.last();
            if cleared.is_some_and(|it| it.stars() == 3) {
                feedback.sound(Cue::Star);
            }
        }
        RunEvent::GameOver => feedback.sound(Cue::GameOver),
        RunEvent::Victory => {}
    }
}

/// A long fight pays nothing, and "+0" would look like a fault.
pub(super) fn with_points(praise: &str, points: u64) -> String {
    match points {
        0 => praise.into(),
        _ => format!("{praise} +{points}"),
    }
}

impl Feedback {
    pub(in crate::ui::scene) fn announce(
        &mut self,
        cue: Cue,
        text: impl Into<String>,
        paint: Paint,
    ) {
        self.sound(cue);
        self.play(RunAnimation::Banner(text.into(), paint));
    }

    pub(super) fn play(&mut self, animation: RunAnimation) {
        self.show(Animation::Run(animation));
    }

    fn hurt(&mut self) {
        self.play(RunAnimation::Sapper("hurt"));
        self.play(RunAnimation::LostHeart);
    }

    fn disaster(&mut self, cause: &str) {
        self.bang();
        self.hurt();
        self.show(Animation::CallOut(cause.into(), Role::Danger));
    }

    fn insight(&mut self, run: &Run, at: Pos, grade: Grade, points: u64) {
        let praise = match (self.light_the_proof(run), grade) {
            (Some(pattern), _) if pattern.is_well_known() => pattern.name().to_uppercase(),
            (_, Grade::Single | Grade::Pair) => "INSIGHT".into(),
            (_, Grade::Several) => "BRILLIANT".into(),
            (_, Grade::Count) => "COUNTED".into(),
        };
        self.announce(
            Cue::Insight,
            with_points(&format!("{praise}!"), points),
            Paint::Green,
        );
        self.scatter(at, 16, [Role::Good, Role::Shine]);
    }

    /// Lights the numbers behind the latest insight or puzzle, and returns their pattern.
    fn light_the_proof(&mut self, run: &Run) -> Option<Pattern> {
        let (at, view) = run.last_insight()?;
        let advice = solver::why_safe(view, *at)?;
        self.play(RunAnimation::Lit(advice.numbers));
        advice.pattern
    }

    fn defusal(&mut self, mines: &[Pos], points: u64, hurts_a_boss: bool) {
        for (&at, turn) in mines.iter().zip(0..).take(MOST_MISSILES) {
            self.play(RunAnimation::Burst(at, "dust"));
            if points > 0 {
                self.play(RunAnimation::Missile(at, turn));
            }
        }
        if points == 0 {
            return;
        }
        if hurts_a_boss {
            self.sound(Cue::BossHit);
            self.play(RunAnimation::Boss("flinch"));
        }
        let cue = Cue::Defuse(mines.len() as u32);
        match mines.len() {
            1 => self.sound(cue),
            2 => self.announce(cue, format!("DOUBLE! +{points}"), Paint::Gold),
            3 => self.announce(cue, format!("TRIPLE! +{points}"), Paint::Gold),
            count => self.announce(cue, format!("{count} AT ONCE! +{points}"), Paint::Red),
        }
        if mines.len() >= 3 {
            self.play(RunAnimation::Sapper("cheer"));
        }
    }
}
