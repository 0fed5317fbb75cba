//! A piece of music or an effect, ready to play.

use super::instrument::Instrument;

pub(super) const MAX_TRACKS: usize = 4;

/// At most [`MAX_TRACKS`] tracks, all of one length.
#[derive(Debug)]
pub(super) struct Score {
    pub(super) name: String,
    pub(super) tracks: Vec<Track>,
}

/// Notes and rests, one after another.
#[derive(Clone, Debug)]
pub(super) struct Track {
    pub(super) name: String,
    pub(super) notes: Vec<Note>,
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
    /// In semitones, as in MIDI: middle C is 60.
    pub(super) pitch: f32,
}

impl Track {
    pub(super) fn length_ms(&self) -> u32 {
        self.notes.iter().map(|note| note.length_ms).sum()
    }
}
