//! A place in a recording, and the scene as it stood there.

use std::sync::Arc;

use crate::play::{Millis, Recording, Session};
use crate::ui::scene::Scene;
use crate::ui::{AppState, Context};

pub(super) struct Playback {
    pub(super) recording: Arc<Recording>,
    pub(super) scene: Scene,
    /// The first step not yet played.
    next: usize,
    position: Millis,
    start: Millis,
    /// Going back replays the game from its start, so a drag does that at most once a tick.
    wanted: Option<Millis>,
    /// The camera has yet to follow a seek.
    has_jumped: bool,
}

/// A replay starts this long before the first move, however long the player sat there.
const LEAD_IN: Millis = 600;

impl Playback {
    pub(super) fn new(recording: Recording, state: &AppState) -> Self {
        let first_move = moves(&recording).next().unwrap_or(0);
        let mut playback = Self {
            scene: Scene::new(Session::rewound(&recording), state),
            next: 0,
            position: 0,
            wanted: None,
            has_jumped: false,
            start: first_move.saturating_sub(LEAD_IN),
            recording: Arc::new(recording),
        };
        playback.seek(0);
        playback
    }

    pub(super) fn position(&self) -> Millis {
        self.position
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.position >= self.recording.length
    }

    /// How far through the replay `time` is, from 0 to 1.
    pub(super) fn share(&self, time: Millis) -> f32 {
        time.saturating_sub(self.start) as f32 / self.span().max(1) as f32
    }

    pub(super) fn tick(&mut self, passed: Millis, cx: &mut Context) {
        if let Some(time) = self.wanted.take() {
            self.seek(time);
        }
        if std::mem::take(&mut self.has_jumped) {
            self.scene
                .bring_into_view(self.scene.session.cursor().cell, &cx.state);
        }
        self.play_to(self.position + passed, cx);
    }

    /// Whether the next tick will change the picture, even while stopped.
    pub(super) fn is_unsettled(&self) -> bool {
        self.wanted.is_some() || self.has_jumped || self.scene.view.is_animating()
    }

    /// Goes forward with sound and animation.
    fn play_to(&mut self, time: Millis, cx: &mut Context) {
        self.position = time.min(self.recording.length);
        let steps = &self.recording.steps[self.next..];
        for step in steps.iter().take_while(|step| step.at <= self.position) {
            self.next += 1;
            self.scene.apply(step.at, step.input, cx);
            // The early motion of a very long game is thinned, so the cursor may lag behind a move.
            let focus = step
                .input
                .cell()
                .unwrap_or(self.scene.session.cursor().cell);
            self.scene.bring_into_view(focus, &cx.state);
        }
        self.scene.advance(self.position, cx);
    }

    /// Goes anywhere, at once.
    pub(super) fn seek(&mut self, time: Millis) {
        let time = time.clamp(self.start, self.start + self.span());
        if time < self.position {
            self.scene.session = Session::rewound(&self.recording);
            self.next = 0;
        }
        self.position = time;
        let steps = &self.recording.steps[self.next..];
        for step in steps.iter().take_while(|step| step.at <= time) {
            self.next += 1;
            self.scene.session.apply(step.at, step.input);
        }
        self.scene.session.advance(time);
        self.scene.settle();
        self.has_jumped = true;
    }

    pub(super) fn seek_share(&mut self, share: f32) {
        self.wanted = Some(self.start + (self.span() as f64 * f64::from(share)) as Millis);
    }

    /// By about a twentieth of the game.
    pub(super) fn leap(&mut self, forward: bool) {
        let leap = self.span() / 20 + 250;
        self.seek(if forward {
            self.position + leap
        } else {
            self.position.saturating_sub(leap)
        });
    }

    /// By one move.
    pub(super) fn step(&mut self, forward: bool, cx: &mut Context) {
        if forward {
            let next = moves(&self.recording).find(|&at| at > self.position);
            self.play_to(next.unwrap_or(self.recording.length), cx);
        } else {
            let previous = moves(&self.recording).rfind(|&at| at < self.position);
            self.seek(previous.unwrap_or(0));
        }
    }

    fn span(&self) -> Millis {
        self.recording.length.saturating_sub(self.start)
    }
}

/// When each move was made.
fn moves(recording: &Recording) -> impl DoubleEndedIterator<Item = Millis> {
    let steps = recording.steps.iter();
    let moves = steps.filter(|step| step.input.is_a_move() || step.input.takes_back());
    moves.map(|step| step.at)
}
