//! Plays one sequence at a time, and fades it out before starting the next.

use super::sequence::{MAX_TRACKS, Sequence};
use super::voice::Voice;
use super::{Block, Intensity};

#[derive(Debug)]
pub(super) struct Channel {
    playing: Option<Source>,
    change: Option<PendingChange>,
    voices: [Voice; MAX_TRACKS],
    intensity: Intensity,
    volume: f32,
    /// The gain follows `volume`, or falls to zero while a change waits.
    gain: f32,
    fade_per_block: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    pub(super) sequence: &'static Sequence,
    pub(super) transposition: u8,
    pub(super) loops: bool,
}

#[derive(Clone, Copy, Debug)]
struct PendingChange {
    to: Option<Source>,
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
            fade_per_block: 1.0 / fade_ms,
        }
    }

    pub(super) fn change_to(&mut self, to: Option<Source>) {
        self.change = Some(PendingChange { to });
    }

    /// The sequence that will be playing once any fade is over.
    pub(super) fn sequence(&self) -> Option<&'static Sequence> {
        let source = self.change.map_or(self.playing, |change| change.to);
        source.map(|source| source.sequence)
    }

    pub(super) fn set_intensity(&mut self, intensity: Intensity) {
        self.intensity = intensity;
    }

    pub(super) fn set_volume(&mut self, volume: f32) {
        self.volume = volume;
    }

    pub(super) fn is_silent(&self) -> bool {
        let sounding = self.playing.is_some() && self.gain > 0.0;
        let about_to_sound = self.sequence().is_some() && self.volume > 0.0;
        !sounding && !about_to_sound
    }

    /// Advances by one block, and returns the largest value that the block's last sample can have.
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
            self.gain - self.fade_per_block,
            self.gain + self.fade_per_block,
        );
        let levels = self
            .voices
            .iter_mut()
            .map(|voice| voice.prepare(self.intensity));
        self.gain * levels.sum::<f32>()
    }

    /// Adds the prepared block's samples to `block`.
    pub(super) fn render(&mut self, block: &mut Block, master_gain: f32) {
        let Some(source) = self.playing else {
            return;
        };
        for voice in &mut self.voices {
            voice.render(block, self.gain * master_gain, source.transposition);
        }
        if self.voices.iter().all(Voice::is_finished) {
            self.start(source.loops.then_some(source));
        }
    }

    fn start(&mut self, source: Option<Source>) {
        self.playing = source;
        let mut tracks = source.iter().flat_map(|it| &it.sequence.tracks);
        for voice in &mut self.voices {
            voice.start(tracks.next(), self.intensity);
        }
    }
}
