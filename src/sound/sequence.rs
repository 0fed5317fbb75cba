//! A piece of music or an effect, ready to play.

use std::iter;

use super::Intensity;
use super::instrument::Instrument;

pub(super) const MAX_TRACKS: usize = 16;

/// A sequence has at most [`MAX_TRACKS`] tracks, all of one length.
#[derive(Debug)]
pub(super) struct Sequence {
    pub(super) name: String,
    pub(super) tracks: Vec<Track>,
}

/// Notes and rests, one after another.
#[derive(Clone, Debug)]
pub(super) struct Track {
    pub(super) name: String,
    pub(super) layer: Layer,
    pub(super) notes: Vec<Note>,
}

/// When a track is heard. It keeps time even while it is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Layer {
    #[default]
    Always,
    Combo,
    Hurry,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    /// `None` is a rest.
    pub(super) tone: Option<Tone>,
    pub(super) length_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tone {
    pub(super) instrument: Instrument,
    /// Pitch is in semitones, as in MIDI: middle C is 60.
    pub(super) pitch: f32,
}

impl Track {
    pub(super) fn length_ms(&self) -> u32 {
        self.notes.iter().map(|note| note.length_ms).sum()
    }

    pub(super) fn rest_until(&mut self, end_ms: u32) {
        let length_ms = end_ms - self.length_ms();
        if length_ms > 0 {
            self.notes.push(Note {
                tone: None,
                length_ms,
            });
        }
    }

    /// A later, softer and duller copy, cut to the same length.
    pub(super) fn echo(&self, delay_ms: u32) -> Self {
        let delay = Note {
            tone: None,
            length_ms: delay_ms,
        };
        let mut left_ms = self.length_ms();
        let notes = iter::once(&delay).chain(&self.notes).map_while(|note| {
            let length_ms = note.length_ms.min(left_ms);
            left_ms -= length_ms;
            let tone = note.tone.map(|tone| Tone {
                instrument: tone.instrument.for_echo(),
                ..tone
            });
            (length_ms > 0).then_some(Note { tone, length_ms })
        });
        Self {
            name: format!("{} echo", self.name),
            layer: self.layer,
            notes: notes.collect(),
        }
    }
}

impl Layer {
    pub(super) fn is_heard(self, intensity: Intensity) -> bool {
        match self {
            Self::Always => true,
            Self::Combo => intensity.is_layered,
            Self::Hurry => intensity.is_hurried,
        }
    }
}
