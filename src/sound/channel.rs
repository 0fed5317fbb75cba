//! Plays one score at a time, and fades it out before starting the next.

use super::score::{MAX_TRACKS, Score};
use super::voice::Voice;
use super::{Block, Intensity};

#[derive(Debug)]
pub(super) struct Channel {
    playing: Option<Performance>,
    change: Option<Change>,
    voices: [Voice; MAX_TRACKS],
    intensity: Intensity,
    volume: f32,
    /// The gain follows `volume`, or falls to zero while a change waits.
    gain: f32,
    fade_per_tick: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Performance {
    pub(super) score: &'static Score,
    pub(super) transposition: u8,
    pub(super) loops: bool,
}

#[derive(Clone, Copy, Debug)]
struct Change {
    to: Option<Performance>,
}

impl Channel {
    /// `fade_ms` is how long it takes to go from full volume to silence.
    pub(super) fn new(fade_ms: f32) -> Self {
        Self {
            playing: None,
            change: None,
            voices: Default::default(),
            intensity: Intensity::default(),
            volume: 1.0,
            gain: 0.0,
            fade_per_tick: 1.0 / fade_ms,
        }
    }

    pub(super) fn change_to(&mut self, to: Option<Performance>) {
        self.change = Some(Change { to });
    }

    /// The score that will be playing once any fade is over.
    pub(super) fn score(&self) -> Option<&'static Score> {
        let performance = self.change.map_or(self.playing, |change| change.to);
        performance.map(|performance| performance.score)
    }

    pub(super) fn set_intensity(&mut self, intensity: Intensity) {
        self.intensity = intensity;
    }

    pub(super) fn set_volume(&mut self, volume: f32) {
        self.volume = volume;
    }

    pub(super) fn is_silent(&self) -> bool {
        let sounding = self.playing.is_some() && self.gain > 0.0;
        let about_to_sound = self.score().is_some() && self.volume > 0.0;
        !sounding && !about_to_sound
    }

    /// Begins a tick, and returns the furthest from zero that its last sample can be.
    pub(super) fn prepare(&mut self) -> f32 {
        if (self.playing.is_none() || self.gain == 0.0)
            && let Some(change) = self.change.take()
        {
            self.start(change.to);
            self.gain = self.volume;
        }
        if self.playing.is_none() {
            return 0.0;
        }
        let goal = match self.change {
            Some(_) => 0.0,
            None => self.volume,
        };
        self.gain = goal.clamp(
            self.gain - self.fade_per_tick,
            self.gain + self.fade_per_tick,
        );
        let levels = self
            .voices
            .iter_mut()
            .map(|voice| voice.prepare(self.intensity));
        self.gain * levels.sum::<f32>()
    }

    /// Ends a tick by adding it to `block`.
    pub(super) fn render(&mut self, block: &mut Block, master_gain: f32) {
        let Some(performance) = self.playing else {
            return;
        };
        for voice in &mut self.voices {
            voice.render(block, self.gain * master_gain, performance.transposition);
        }
        if self.voices.iter().all(Voice::is_finished) {
            self.start(performance.loops.then_some(performance));
        }
    }

    fn start(&mut self, performance: Option<Performance>) {
        self.playing = performance;
        let mut tracks = performance.iter().flat_map(|it| &it.score.tracks);
        for voice in &mut self.voices {
            voice.start(tracks.next(), self.intensity);
        }
    }
}
