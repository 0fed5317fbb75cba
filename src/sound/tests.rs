//! Checks on the samples that the mixer gives.

use strum::IntoEnumIterator;

use super::library::{Library, MUSIC};
use super::score::Score;
use super::{Cue, Mixer, SAMPLE_RATE, SAMPLES_PER_TICK, Tune};
use crate::random::{Random, Stream};

const FULL_SCALE: f64 = i16::MAX as f64;
const TUNES: [Tune; 6] = [
    Tune::Title,
    Tune::Bonus,
    Tune::Stage(0),
    Tune::Stage(1),
    Tune::Stage(2),
    Tune::Stage(3),
];

fn render(mixer: &mut Mixer, ms: u32) -> Vec<i16> {
    let mut samples = vec![0; ms as usize * SAMPLES_PER_TICK];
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

fn mixer_of(effects: &str, tunes: &str) -> Mixer {
    let instruments = "hum triangle volume=45 attack=10\nloud pulse volume=100 duty=10 attack=1";
    let library = Library::read(instruments, effects, tunes).unwrap();
    Mixer::with(Box::leak(Box::new(library)))
}

/// Low triangles move so little from sample to sample that any click stands out.
fn humming_mixer() -> Mixer {
    mixer_of(
        "[dig] bar=90\nhum | C2 G1\n[flag] bar=300\nhum | D2 . E1",
        "[a] bar=130\nhum | A1 D2\n[b] bar=70\nhum | B1\n[c] bar=500\nhum | F1",
    )
}

#[test]
fn every_cue_is_heard_and_starts_and_ends_at_zero_with_no_offset() {
    assert_eq!(Cue::iter().count(), Library::built_in().effects.len());
    for cue in Cue::iter() {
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
        assert!(samples.len() <= 100 * SAMPLES_PER_TICK, "{cue:?}");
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
    for track in ["hum", "loud"] {
        let mut mixer = mixer_of(&format!("[dig] bar=1000\n{track} | A4"), "");
        mixer.play(Cue::Dig);
        assert!(cycles(&render(&mut mixer, 1000)).abs_diff(440) <= 1);
    }
}

#[test]
fn tunes_are_whole_phrases_with_tracks_of_one_length() {
    let tunes = &Library::built_in().tunes;
    assert_eq!(tunes.len(), TUNES.len());
    for (score, text) in tunes.iter().zip(MUSIC) {
        let lengths: Vec<_> = score.tracks.iter().map(|track| track.length_ms()).collect();
        assert_eq!(lengths, [lengths[0]; 4], "{}", score.name);

        // A step too many or too few would not be an error, only a limp in the rhythm.
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let bars: Vec<_> = lines.flat_map(|line| line.split('|').skip(1)).collect();
        assert!(bars.len() >= 16 * 4, "{}", score.name);
        for bar in bars {
            let steps = bar.split_whitespace().count();
            assert!([4, 8, 12, 16].contains(&steps), "{}: {bar}", score.name);
        }
    }
}

#[test]
fn music_is_heard_and_has_no_offset() {
    for tune in TUNES {
        let samples = render(&mut music(tune), 2000);
        assert!(peak(&samples) > 0.3, "{tune:?}");
        assert!(mean(&samples).abs() < 0.001, "{tune:?}");
    }
}

#[test]
fn every_instrument_passes_through_zero_between_notes() {
    let library = Library::built_in();
    for score in library.effects.iter().chain(&library.tunes) {
        for track in &score.tracks {
            let mut solo = track.clone();
            solo.notes.truncate(6);
            let mut mixer = Mixer::with(Box::leak(Box::new(Library {
                effects: vec![Score {
                    name: "dig".to_owned(),
                    tracks: vec![solo.clone()],
                }],
                tunes: Vec::new(),
            })));
            mixer.play(Cue::Dig);
            for note in &solo.notes {
                let samples = render(&mut mixer, note.length_ms);
                let ends = [samples[0], samples[samples.len() - 1]];
                assert!(peak(&ends) < 0.006, "{} {}", score.name, track.name);
            }
        }
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut mixer = music(Tune::Stage(3));
    for _ in 0..8 {
        Cue::iter().for_each(|cue| mixer.play(cue));
        let loudest = peak(&render(&mut mixer, 60));
        assert!((0.2..0.91).contains(&loudest), "{loudest}");
    }
}

#[test]
fn full_scale_voices_in_unison_do_not_clip() {
    let mut mixer = mixer_of("[dig] bar=50\nloud | A3\n[flag] bar=50\nloud | A3", "");
    mixer.play(Cue::Dig);
    mixer.play(Cue::Flag);
    let loudest = peak(&render(&mut mixer, 50));
    assert!((0.85..0.91).contains(&loudest), "{loudest}");
}

#[test]
fn no_sequence_of_repeats_tunes_volumes_and_pauses_clicks() {
    let mut random = Random::new(1, Stream::Cosmetic);
    let mut mixer = humming_mixer();
    let mut heard = vec![0];
    for _ in 0..1500 {
        let volumes = [0, 3, 10, u8::MAX];
        match random.below(5) {
            0 => mixer.play(Cue::Dig),
            1 => mixer.play(Cue::Flag),
            2 => mixer.set_tune(random.pick(&TUNES).copied()),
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
fn the_same_tune_carries_on_and_zones_wrap_around() {
    let mut left_alone = music(Tune::Stage(1));
    let mut asked_again = music(Tune::Stage(1));
    for zone in [1, 5, u32::MAX - 2] {
        asked_again.set_tune(Some(Tune::Stage(zone)));
        assert_eq!(render(&mut asked_again, 50), render(&mut left_alone, 50));
    }
    asked_again.set_tune(Some(Tune::Stage(2)));
    assert_ne!(render(&mut asked_again, 50), render(&mut left_alone, 50));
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
    assert!(render_until_silent(&mut mixer).len() <= 200 * SAMPLES_PER_TICK);
    mixer.play(Cue::Win);
    mixer.set_volumes(10, 0);
    assert!(mixer.is_silent());
    assert_eq!(peak(&render(&mut mixer, 50)), 0.0);

    mixer.set_volumes(10, 10);
    assert!(!mixer.is_silent());
    assert!(peak(&render(&mut mixer, 200)) > 0.1);
    mixer.set_tune(None);
    assert!(render_until_silent(&mut mixer).len() <= 200 * SAMPLES_PER_TICK);
}
