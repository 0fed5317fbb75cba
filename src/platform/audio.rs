//! Plays the mixer through SDL, or nothing if there is no sound device.

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::event::Event as SdlEvent;
use sdl2::{AudioSubsystem, Sdl};

use crate::config::SoundSettings;
use crate::play::Millis;
use crate::sound::{Cue, Mixer, SAMPLE_RATE, Tune};

pub(super) struct Audio {
    system: Option<AudioSubsystem>,
    device: Option<AudioDevice<Speaker>>,
    retry: Option<Retry>,
    /// When the mixer last had something to play. It is `None` while the device is paused.
    last_heard: Option<Millis>,
}

struct Speaker(Mixer);

/// The next attempt to open a device. ALSA does not announce one that is plugged back in.
#[derive(Clone, Copy)]
struct Retry {
    at: Millis,
    /// This doubles after each failure, since opening is slow and ALSA logs every attempt.
    delay: Millis,
}

/// The system needs a moment to choose its new default device.
const FIRST_RETRY_DELAY: Millis = 500;
const LONGEST_RETRY_DELAY: Millis = 16_000;

/// A buffer lasts 21 ms. SDL wakes for each even while paused, which is most of an idle game's cost.
const BUFFER: u16 = 1024;
/// The device is paused after this much silence, by when it has played all that it had buffered.
const PAUSE_AFTER: Millis = 1_000;

impl AudioCallback for Speaker {
    type Channel = i16;

    fn callback(&mut self, samples: &mut [i16]) {
        self.0.fill(samples);
    }
}

impl Audio {
    pub(super) fn open(sdl: &Sdl) -> Self {
        let system = sdl.audio().ok();
        Self {
            device: system.as_ref().and_then(open_default_device),
            system,
            retry: None,
            last_heard: None,
        }
    }

    /// Watches for devices that are unplugged or plugged in.
    pub(super) fn note(&mut self, event: &SdlEvent, now: Millis) {
        let needs_a_device = match event {
            SdlEvent::AudioDeviceRemoved { .. } => {
                let is_dead = |device: &mut AudioDevice<_>| device.status() == AudioStatus::Stopped;
                self.device.take_if(is_dead).is_some()
            }
            SdlEvent::AudioDeviceAdded { iscapture, .. } => !iscapture && self.device.is_none(),
            _ => false,
        };
        if needs_a_device {
            self.retry = Some(Retry::after(FIRST_RETRY_DELAY, now));
        }
    }

    fn reopen_if_due(&mut self, now: Millis) {
        let Some(retry) = self.retry.take_if(|retry| now >= retry.at) else {
            return;
        };
        self.device = self.system.as_ref().and_then(open_default_device);
        self.last_heard = None;
        if self.device.is_none() {
            self.retry = Some(Retry::after(
                (2 * retry.delay).min(LONGEST_RETRY_DELAY),
                now,
            ));
        }
    }

    pub(super) fn play(&mut self, cue: Cue) {
        if let Some(device) = &mut self.device {
            device.lock().0.play(cue);
        }
    }

    pub(super) fn follow(&mut self, tune: Option<Tune>, sound: &SoundSettings, now: Millis) {
        self.reopen_if_due(now);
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

impl Retry {
    fn after(delay: Millis, now: Millis) -> Self {
        Self {
            at: now + delay,
            delay,
        }
    }
}

/// The device starts paused.
fn open_default_device(system: &AudioSubsystem) -> Option<AudioDevice<Speaker>> {
    let wanted = AudioSpecDesired {
        freq: Some(SAMPLE_RATE as i32),
        channels: Some(1),
        samples: Some(BUFFER),
    };
    let speaker = |_| Speaker(Mixer::new());
    system.open_playback(None, &wanted, speaker).ok()
}
