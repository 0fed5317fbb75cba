//! Plays the mixer through SDL, or nothing if there is no sound device.

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

use crate::config::Sound;
use crate::play::Millis;
use crate::sound::{Cue, Mixer, SAMPLE_RATE, Tune};

pub(super) struct Audio {
    device: Option<AudioDevice<Speaker>>,
    /// This is `None` while the device is paused.
    last_heard: Option<Millis>,
}

struct Speaker(Mixer);

/// A buffer lasts 21 ms. SDL wakes for each even while paused, which is most of an idle game's cost.
const BUFFER: u16 = 1024;
/// This is long enough for the device to play out what it holds.
const PAUSE_AFTER: Millis = 1_000;

impl AudioCallback for Speaker {
    type Channel = i16;

    fn callback(&mut self, samples: &mut [i16]) {
        self.0.fill(samples);
    }
}

impl Audio {
    pub(super) fn open(sdl: &Sdl) -> Self {
        let wanted = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(1),
            samples: Some(BUFFER),
        };
        let open = |audio: sdl2::AudioSubsystem| {
            audio.open_playback(None, &wanted, |_| Speaker(Mixer::new()))
        };
        Self {
            device: sdl.audio().and_then(open).ok(),
            last_heard: None,
        }
    }

    pub(super) fn play(&mut self, cue: Cue) {
        if let Some(device) = &mut self.device {
            device.lock().0.play(cue);
        }
    }

    pub(super) fn follow(&mut self, tune: Option<Tune>, sound: &Sound, now: Millis) {
        let Some(device) = &mut self.device else {
            return;
        };
        let is_silent = {
            let mixer = &mut device.lock().0;
            let volume = |level| if sound.mute { 0 } else { level };
            mixer.set_volumes(volume(sound.effects), volume(sound.music));
            mixer.set_tune(tune.filter(|_| volume(sound.music) > 0));
            mixer.is_silent()
        };
        if !is_silent {
            if self.last_heard.replace(now).is_none() {
                device.resume();
            }
        } else if self
            .last_heard
            .take_if(|heard| now > *heard + PAUSE_AFTER)
            .is_some()
        {
            device.pause();
        }
    }
}
