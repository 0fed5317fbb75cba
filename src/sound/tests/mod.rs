//! Checks on the samples that the mixer gives.

mod music;

use strum::IntoEnumIterator;

use super::bank::SoundBank;
use super::{Cue, Intensity, Mixer, SAMPLE_RATE, SAMPLES_PER_BLOCK, Tune};
use crate::random::{Random, Stream};

const FULL_SCALE: f64 = i16::MAX as f64;
const AT_REST: Intensity = intensity(false, false);
const LAYERED: Intensity = intensity(true, false);
const HURRIED: Intensity = intensity(false, true);
const FLAT_OUT: Intensity = intensity(true, true);

const fn intensity(is_layered: bool, is_hurried: bool) -> Intensity {
    Intensity {
        is_layered,
        is_hurried,
    }
}

/// One of each cue, and of each size of defusal that has a sequence of its own.
fn cues() -> impl Iterator<Item = Cue> {
    Cue::iter().chain((2..=4).map(Cue::Defuse))
}

fn render(mixer: &mut Mixer, ms: u32) -> Vec<i16> {
    let mut samples = vec![0; ms as usize * SAMPLES_PER_BLOCK];
    mixer.fill(&mut samples);
    samples
}

/// Everything that would be heard if the device were paused as soon as the mixer allowed it.
fn render_until_silent(mixer: &mut Mixer) -> Vec<i16> {
    let mut samples = Vec::new();
    while !mixer.is_silent() {
        assert!(samples.len() < 5 * SAMPLE_RATE as usize, "it never ends");
        samples.extend(render(mixer, 1));
    }
    samples
}

fn effect(cue: Cue) -> Vec<i16> {
    let mut mixer = Mixer::new();
    mixer.play(cue);
    render_until_silent(&mut mixer)
}

fn music(tune: Tune) -> Mixer {
    let mut mixer = Mixer::new();
    mixer.set_tune(Some(tune));
    mixer
}

fn peak(samples: &[i16]) -> f64 {
    let magnitudes = samples.iter().map(|sample| sample.unsigned_abs());
    f64::from(magnitudes.max().unwrap_or(0)) / FULL_SCALE
}

fn mean(samples: &[i16]) -> f64 {
    let sum: f64 = samples.iter().copied().map(f64::from).sum();
    sum / samples.len() as f64 / FULL_SCALE
}

fn largest_jump(samples: &[i16]) -> f64 {
    let jumps = samples.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
    f64::from(jumps.max().unwrap_or(0)) / FULL_SCALE
}

fn cycles(samples: &[i16]) -> usize {
    let rises = samples
        .windows(2)
        .filter(|pair| pair[0] < 0 && pair[1] >= 0);
    rises.count()
}

fn mixer_of(effects: &str, tunes: &[&'static str]) -> Mixer {
    let instruments = "hum triangle volume=45 attack=10
        loud pulse volume=100 duty=10 attack=1
        round fm volume=20 depth=0.5 attack=10";
    let bank = SoundBank::new(instruments, effects, tunes);
    Mixer::with(Box::leak(Box::new(bank)))
}

/// Low triangles move so little from sample to sample that any click stands out.
fn humming_mixer() -> Mixer {
    mixer_of(
        "[dig] bar=90\nhum | C2 G1\n[flag] bar=300\nhum | D2 . E1",
        &[
            "[title] bar=130\nhum | A1 D2",
            "[bonus] bar=70\nhum | B1",
            "[boss] bar=501\nhum | F1\n+round | C2 D2 E2\n!hum | . A1",
        ],
    )
}

#[test]
fn every_cue_is_heard_and_starts_and_ends_at_zero_with_no_offset() {
    assert_eq!(cues().count(), SoundBank::built_in().effects.len());
    for cue in cues() {
        let samples = effect(cue);
        assert!(peak(&samples) > 0.05, "{cue:?}");
        assert!(peak(&samples[..1]) < 0.01, "{cue:?}");
        assert!(peak(&samples[samples.len() - 2..]) < 0.002, "{cue:?}");
        assert!(mean(&samples).abs() < 0.005, "{cue:?}: {}", mean(&samples));
    }
}

#[test]
fn the_commonest_effects_are_short_and_soft() {
    for cue in [Cue::Cursor, Cue::Dig, Cue::Flag, Cue::Unflag, Cue::Chord] {
        let samples = effect(cue);
        assert!(samples.len() <= 100 * SAMPLES_PER_BLOCK, "{cue:?}");
        assert!(peak(&samples) < 0.45, "{cue:?}");
        assert!(largest_jump(&samples) < 0.06, "{cue:?}");
    }
}

#[test]
fn a_combo_rises_with_its_multiplier_and_then_levels_off() {
    let pitch = |multiplier| cycles(&effect(Cue::Combo(multiplier)));
    let pitches: Vec<_> = (2..=16).map(pitch).collect();
    assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    assert_eq!(pitch(0), pitch(2));
    assert_eq!(pitch(u32::MAX), pitch(16));
}

#[test]
fn notes_are_in_tune() {
    for track in ["hum", "loud", "round"] {
        let mut mixer = mixer_of(&format!("[dig] bar=1000\n{track} | A4"), &[]);
        mixer.play(Cue::Dig);
        assert!(cycles(&render(&mut mixer, 1000)).abs_diff(440) <= 1);
    }
}

#[test]
fn a_defusal_grows_with_its_mines_and_then_levels_off() {
    let defusal = |mines| effect(Cue::Defuse(mines));
    let lengths = [1, 2, 3, 4].map(|mines| defusal(mines).len());
    assert!(lengths.is_sorted_by(|a, b| a < b), "{lengths:?}");
    let pitches = [4, 6, 8].map(|mines| cycles(&defusal(mines)));
    assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    assert_eq!(defusal(0), defusal(1));
    assert_eq!(defusal(u32::MAX), defusal(8));
}

#[test]
fn every_instrument_passes_through_zero_between_notes() {
    let bank = SoundBank::built_in();
    let tunes = music::TUNES.map(|(tune, _)| bank.tune(tune));
    for sequence in bank.effects.iter().chain(tunes) {
        for track in &sequence.tracks {
            let sounded = track.notes.iter().filter(|note| note.tone.is_some());
            let notes: Vec<_> = sounded.take(6).copied().collect();
            let mut solo = SoundBank::new("", "[dig] bar=1\nsolo | .", &[]);
            solo.effects[0].tracks[0].notes.clone_from(&notes);
            let mut mixer = Mixer::with(Box::leak(Box::new(solo)));
            mixer.play(Cue::Dig);
            for note in notes {
                let samples = render(&mut mixer, note.length_ms);
                let ends = [samples[0], samples[samples.len() - 1]];
                assert!(peak(&ends) < 0.006, "{} {}", sequence.name, track.name);
            }
        }
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut mixer = music(Tune::FinalBoss(FLAT_OUT));
    for _ in 0..8 {
        cues().for_each(|cue| mixer.play(cue));
        let loudest = peak(&render(&mut mixer, 60));
        assert!((0.2..0.91).contains(&loudest), "{loudest}");
    }
}

#[test]
fn full_scale_voices_in_unison_do_not_clip() {
    let mut mixer = mixer_of("[dig] bar=50\nloud | A3\n[flag] bar=50\nloud | A3", &[]);
    mixer.play(Cue::Dig);
    mixer.play(Cue::Flag);
    let loudest = peak(&render(&mut mixer, 50));
    assert!((0.85..0.91).contains(&loudest), "{loudest}");
}

#[test]
fn no_sequence_of_repeats_tunes_intensities_volumes_and_pauses_clicks() {
    let mut random = Random::new(1, Stream::Cosmetic);
    let mut mixer = humming_mixer();
    let bosses = [AT_REST, LAYERED, HURRIED, FLAT_OUT].map(Tune::Boss);
    let tunes = [&bosses[..], &[Tune::Title, Tune::Bonus]].concat();
    let mut heard = vec![0];
    for _ in 0..1500 {
        let volumes = [0, 3, 10, u8::MAX];
        match random.below(5) {
            0 => mixer.play(Cue::Dig),
            1 => mixer.play(Cue::Flag),
            2 => mixer.set_tune(random.pick(&tunes).copied()),
            3 => mixer.set_tune(None),
            _ => mixer.set_volumes(
                *random.pick(&volumes).unwrap(),
                *random.pick(&volumes).unwrap(),
            ),
        }
        let mut samples = vec![0; random.below(1000) as usize];
        if !mixer.is_silent() {
            mixer.fill(&mut samples);
        }
        heard.extend(samples);
    }
    assert!(peak(&heard) > 0.5);
    assert!(largest_jump(&heard) < 0.015, "{}", largest_jump(&heard));
}

#[test]
fn a_tune_loops_without_a_gap() {
    let mut mixer = humming_mixer();
    mixer.set_tune(Some(Tune::Bonus));
    for _ in 0..20 {
        let samples = render(&mut mixer, 70);
        assert!(peak(&samples) > 0.4);
        assert_eq!(samples.last(), Some(&0));
    }
}

#[test]
fn the_size_of_the_buffer_makes_no_difference() {
    let whole = render(&mut music(Tune::Title), 100);
    let mut mixer = music(Tune::Title);
    let mut pieces = vec![0; whole.len()];
    pieces.chunks_mut(37).for_each(|piece| mixer.fill(piece));
    assert_eq!(pieces, whole);
}

#[test]
fn each_volume_turns_down_only_its_own_sounds() {
    let loudness = |effects, music, start: fn(&mut Mixer)| {
        let mut mixer = Mixer::new();
        mixer.set_volumes(effects, music);
        start(&mut mixer);
        peak(&render(&mut mixer, 60))
    };
    let dig = |mixer: &mut Mixer| mixer.play(Cue::Dig);
    let title = |mixer: &mut Mixer| mixer.set_tune(Some(Tune::Title));
    let effects: Vec<_> = (0..=10).map(|step| loudness(step, 5, dig)).collect();
    let music: Vec<_> = (0..=10).map(|step| loudness(5, step, title)).collect();
    for steps in [effects, music] {
        assert_eq!(steps[0], 0.0);
        assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
    }
}

#[test]
fn muting_falls_silent_and_only_the_music_comes_back() {
    let mut mixer = music(Tune::Title);
    mixer.play(Cue::GameOver);
    render(&mut mixer, 100);
    mixer.set_volumes(0, 0);
    assert!(render_until_silent(&mut mixer).len() <= 200 * SAMPLES_PER_BLOCK);
    mixer.play(Cue::Win);
    mixer.set_volumes(10, 0);
    assert!(mixer.is_silent());
    assert_eq!(peak(&render(&mut mixer, 50)), 0.0);

    mixer.set_volumes(10, 10);
    assert!(!mixer.is_silent());
    assert!(peak(&render(&mut mixer, 200)) > 0.1);
    mixer.set_tune(None);
    assert!(render_until_silent(&mut mixer).len() <= 200 * SAMPLES_PER_BLOCK);
}
