//! One track being played: its place in the notes, and its oscillator.

use std::f32::consts::TAU;

use super::instrument::Wave;
use super::sequence::{Layer, Note, Tone, Track};
use super::{Block, Intensity, SAMPLE_RATE, SAMPLES_PER_BLOCK};

/// Noise takes a new value this many times a period, which puts hiss at the top of the keyboard
/// and rumble at the bottom.
const NOISE_STEPS: f32 = 8.0;
/// How long a layer takes to join or to leave.
const LAYER_FADE_MS: f32 = 300.0;

/// A voice is silent until it is given a track.
#[derive(Debug, Default)]
pub(super) struct Voice {
    /// The current note and those after it.
    notes: &'static [Note],
    layer: Layer,
    /// This fades between 0 and 1 as the track's layer leaves or joins.
    layer_gain: f32,
    /// How much of the current note will have passed at the end of this block.
    age_ms: f32,
    /// The level at which this block will end, before the channel's gain.
    next_level: f32,
    /// The level at which the last block ended.
    level: f32,
    /// The depth of FM, in cycles, at which this block will end.
    next_depth: f32,
    depth: f32,
    phase: f32,
    noise: Noise,
    filtered: f32,
}

impl Voice {
    pub(super) fn start(&mut self, track: Option<&'static Track>, intensity: Intensity) {
        self.notes = track.map_or(&[], |track| &track.notes);
        self.layer = track.map_or(Layer::Always, |track| track.layer);
        self.layer_gain = f32::from(self.layer.is_heard(intensity));
        self.age_ms = 0.0;
    }

    pub(super) fn is_finished(&self) -> bool {
        self.notes.is_empty()
    }

    /// Advances by one block, and returns the level that it will end on, before the channel's gain.
    pub(super) fn prepare(&mut self, intensity: Intensity) -> f32 {
        let Some(note) = self.notes.first() else {
            return 0.0;
        };
        let fade = if self.layer.is_heard(intensity) {
            1.0
        } else {
            -1.0
        };
        self.layer_gain = (self.layer_gain + fade / LAYER_FADE_MS).clamp(0.0, 1.0);
        self.age_ms += intensity.pace();
        self.next_level = 0.0;
        if let Some(Tone { instrument, .. }) = &note.tone {
            let envelope = instrument.envelope(self.age_ms, note.length_ms as f32);
            self.next_level = instrument.volume * envelope * self.layer_gain;
            self.next_depth = instrument.depth * envelope / TAU;
        }
        self.next_level
    }

    /// Adds the prepared block's samples to `block`.
    pub(super) fn render(&mut self, block: &mut Block, gain: f32, transposition: u8) {
        let Some((note, later)) = self.notes.split_first() else {
            return;
        };
        let end_level = self.next_level * gain;
        if let Some(tone) = &note.tone
            && self.level.max(end_level) > 0.0
        {
            self.sound(block, tone, transposition, end_level);
        }
        self.level = end_level;
        self.depth = self.next_depth;
        if self.age_ms >= note.length_ms as f32 {
            // At a faster pace a note can end in mid-block. The next one takes the remainder, so
            // that the tracks stay together.
            self.age_ms -= note.length_ms as f32;
            self.notes = later;
        }
    }

    fn sound(&mut self, block: &mut Block, tone: &Tone, transposition: u8, end_level: f32) {
        let instrument = &tone.instrument;
        let pitch = tone.pitch + f32::from(transposition) + instrument.bend(self.age_ms);
        let step = frequency(pitch) / SAMPLE_RATE as f32;
        let smoothing = 1.0 - (-TAU * instrument.cutoff_hz / SAMPLE_RATE as f32).exp();
        let level_glide = (end_level - self.level) / SAMPLES_PER_BLOCK as f32;
        let depth_glide = (self.next_depth - self.depth) / SAMPLES_PER_BLOCK as f32;
        // The wave is scaled so that its mean is zero and its peak is one, whatever the duty.
        let pulse_scale = 1.0 / instrument.duty.max(1.0 - instrument.duty);
        for sample in block {
            let raw = match instrument.wave {
                Wave::Pulse => pulse(self.advance(step), step, instrument.duty) * pulse_scale,
                Wave::Triangle => 4.0 * (self.advance(step) - 0.5).abs() - 1.0,
                Wave::Noise => self.noise.advance(step * NOISE_STEPS),
                Wave::Fm => {
                    let phase = self.advance(step);
                    self.depth += depth_glide;
                    sine(phase + self.depth * sine(phase * f32::from(instrument.ratio)))
                }
            };
            self.filtered += smoothing * (raw - self.filtered);
            self.level += level_glide;
            *sample += self.filtered * self.level;
        }
    }

    fn advance(&mut self, step: f32) -> f32 {
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
        }
        self.phase
    }
}

fn frequency(pitch: f32) -> f32 {
    const A4: f32 = 69.0;
    440.0 * ((pitch - A4) / 12.0).exp2()
}

/// Two parabolas stand in for a sine, because they cost a handheld far less.
fn sine(cycles: f32) -> f32 {
    // The cast to 16 bits drops the whole cycles.
    let half_cycles = f32::from((cycles * 65_536.0) as i32 as i16) / 32_768.0;
    4.0 * half_cycles * (1.0 - half_cycles.abs())
}

/// A pulse with a mean of zero, from `-duty` to `1 - duty`.
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    let (square, since_fall) = if phase < duty {
        (1.0, phase - duty + 1.0)
    } else {
        (0.0, phase - duty)
    };
    square - duty + round_edge(phase, step) - round_edge(since_fall, step)
}

/// The polyBLEP correction for a rise of one at phase zero. Without it, high notes alias into
/// out-of-tune whistles.
fn round_edge(phase: f32, step: f32) -> f32 {
    if phase < step {
        -0.5 * (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        0.5 * (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    }
}

/// A 16-bit shift register, as in the sound chips of the 1980s.
#[derive(Debug)]
struct Noise {
    bits: u16,
    phase: f32,
}

impl Default for Noise {
    fn default() -> Self {
        Self {
            bits: 0x6a59,
            phase: 0.0,
        }
    }
}

impl Noise {
    /// The feedback that visits every state but zero.
    const TAPS: u16 = 0xb400;

    fn advance(&mut self, step: f32) -> f32 {
        self.phase += step.min(1.0);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.bits = (self.bits >> 1) ^ ((self.bits & 1) * Self::TAPS);
        }
        if self.bits & 1 == 0 { -1.0 } else { 1.0 }
    }
}
