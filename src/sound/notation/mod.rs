//! Reads note text. `assets/sound/README.md` describes it.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::ops::RangeInclusive;

use super::instrument::Instrument;
use super::sequence::{Layer, MAX_TRACKS, Note, Sequence, Tone, Track};

pub(super) type Instruments<'a> = BTreeMap<&'a str, Instrument>;

/// Adds the place of a mistake, which is a line, or the name of a sequence or its part.
fn at(place: &str, mistake: &str) -> String {
    format!("{mistake}, in `{place}`")
}

pub(super) fn sequences(text: &str, instruments: &Instruments) -> Result<Vec<Sequence>, String> {
    let mut sequences = Vec::new();
    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next() {
        let (name, bar_ms) = heading(line).ok_or_else(|| at(line, "expected `[name] bar=MS`"))?;
        let mut tracks = join_parts(&mut lines, name, bar_ms, instruments)?;
        let echoes = tracks.iter().filter_map(|track| {
            let delay_ms = instruments.get(split_layer(&track.name).1)?.echo_ms?;
            Some(track.echo(delay_ms))
        });
        tracks.extend(echoes.collect::<Vec<_>>());
        if tracks.len() > MAX_TRACKS {
            return Err(at(
                name,
                &format!("there are more than {MAX_TRACKS} tracks"),
            ));
        }
        sequences.push(Sequence {
            name: name.to_owned(),
            tracks,
        });
    }
    Ok(sequences)
}

pub(super) fn instruments(text: &str) -> Result<Instruments<'_>, String> {
    lines(text)
        .map(|line| instrument(line).map_err(|mistake| at(line, &mistake)))
        .collect()
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn heading(line: &str) -> Option<(&str, u32)> {
    let (name, bar_ms) = line.strip_prefix('[')?.split_once("] bar=")?;
    Some((name, bar_ms.parse().ok()?))
}

/// Reads up to the next heading. Lines before any `(part)` make a part with the sequence's name.
fn join_parts<'a>(
    lines: &mut Peekable<impl Iterator<Item = &'a str>>,
    sequence_name: &'a str,
    bar_ms: u32,
    instruments: &Instruments,
) -> Result<Vec<Track>, String> {
    let mut parts = BTreeMap::new();
    let mut tracks = Vec::new();
    let mut end_ms = 0;
    while lines.peek().is_some_and(|line| !line.starts_with('[')) {
        let name = lines
            .next_if(|line| line.starts_with('('))
            .unwrap_or(sequence_name);
        let mut written = Vec::new();
        while let Some(line) = lines.next_if(|line| !line.starts_with(['[', '('])) {
            add_bars(&mut written, line, bar_ms, instruments)
                .map_err(|mistake| at(line, &mistake))?;
        }
        if !written.is_empty() {
            parts.insert(name, written);
        }
        let part = parts
            .get(name)
            .ok_or_else(|| at(name, "there is no earlier part of this name to play again"))?;
        let length_ms = part[0].length_ms();
        for passage in part {
            if passage.length_ms() != length_ms {
                return Err(at(name, "the tracks differ in length"));
            }
            let track = track_named(&mut tracks, &passage.name);
            track.rest_until(end_ms);
            track.notes.extend(&passage.notes);
        }
        end_ms += length_ms;
    }
    for track in &mut tracks {
        track.rest_until(end_ms);
    }
    Ok(tracks)
}

/// Finds the track, or adds an empty one.
fn track_named<'a>(tracks: &'a mut Vec<Track>, name: &str) -> &'a mut Track {
    let known = tracks.iter().position(|track| track.name == name);
    let index = known.unwrap_or_else(|| {
        tracks.push(Track {
            name: name.to_owned(),
            layer: split_layer(name).0,
            notes: Vec::new(),
        });
        tracks.len() - 1
    });
    &mut tracks[index]
}

/// Splits a track's name into its layer and the name of its instrument.
fn split_layer(track: &str) -> (Layer, &str) {
    match track.split_at_checked(1) {
        Some(("+", instrument)) => (Layer::Combo, instrument),
        Some(("!", instrument)) => (Layer::Hurry, instrument),
        _ => (Layer::Always, track),
    }
}

/// Adds a line's bars to the track that it names.
fn add_bars(
    tracks: &mut Vec<Track>,
    line: &str,
    bar_ms: u32,
    instruments: &Instruments,
) -> Result<(), String> {
    let (name, bars) = line.split_once('|').ok_or("expected `track | steps`")?;
    let track = track_named(tracks, name.trim());
    bars.split('|')
        .try_for_each(|bar| add_bar(track, bar, bar_ms, instruments))
}

fn add_bar(
    track: &mut Track,
    bar: &str,
    bar_ms: u32,
    instruments: &Instruments,
) -> Result<(), String> {
    let steps = bar.split_whitespace().count() as u32;
    if steps == 0 {
        return Err("expected a step in every bar".into());
    }
    if steps > bar_ms {
        return Err("a step is shorter than a millisecond".into());
    }
    for (index, step) in (0..).zip(bar.split_whitespace()) {
        // Rounding each boundary, not each length, keeps the tracks together.
        let length_ms = bar_ms * (index + 1) / steps - bar_ms * index / steps;
        match (step, track.notes.last_mut()) {
            ("-", Some(held)) => held.length_ms += length_ms,
            _ => track.notes.push(Note {
                tone: tone(step, split_layer(&track.name).1, instruments)?,
                length_ms,
            }),
        }
    }
    Ok(())
}

fn tone(step: &str, track: &str, instruments: &Instruments) -> Result<Option<Tone>, String> {
    if step == "." {
        return Ok(None);
    }
    if let Some(pitch) = pitch(step) {
        let &instrument = instruments
            .get(track)
            .ok_or_else(|| format!("there is no instrument called `{track}`"))?;
        return Ok(Some(Tone { instrument, pitch }));
    }
    if let Some(&instrument) = instruments.get(step)
        && let Some(pitch) = instrument.pitch
    {
        return Ok(Some(Tone { instrument, pitch }));
    }
    Err(format!("`{step}` is not a note or a drum"))
}

/// Reads a name such as `C4`, `F#5` or `Bb2`.
fn pitch(name: &str) -> Option<f32> {
    let (letter, rest) = name.split_at_checked(1)?;
    let (accidental, octave) = match rest.as_bytes() {
        [b'#', octave] => (1.0, octave),
        [b'b', octave] => (-1.0, octave),
        [octave] => (0.0, octave),
        _ => return None,
    };
    let semitone = "C D EF G A B".find(letter)?;
    let octave = char::from(*octave).to_digit(10)?;
    Some((12 * (octave + 1)) as f32 + semitone as f32 + accidental)
}

fn instrument(line: &str) -> Result<(&str, Instrument), String> {
    let mut words = line.split_whitespace();
    let (Some(name), Some(Ok(wave))) = (words.next(), words.next().map(str::parse)) else {
        return Err("expected a name, then pulse, triangle, noise or fm".into());
    };
    let mut instrument = Instrument::new(wave);
    for setting in words {
        apply(&mut instrument, setting)
            .ok_or_else(|| format!("`{setting}` is not a valid setting"))?;
    }
    Ok((name, instrument))
}

fn apply(instrument: &mut Instrument, setting: &str) -> Option<()> {
    let (key, value) = setting.split_once('=')?;
    let number =
        |range: RangeInclusive<f32>| value.parse().ok().filter(|number| range.contains(number));
    let fraction = || number(0.0..=100.0).map(|percent| percent / 100.0);
    // An envelope with a zero in it would jump.
    let time = || number(1.0..=10_000.0);
    match key {
        "volume" => instrument.volume = fraction()?,
        "attack" => instrument.attack_ms = time()?,
        "decay" => instrument.decay_ms = time()?,
        "sustain" => instrument.sustain = fraction()?,
        "release" => instrument.release_ms = time()?,
        "duty" => instrument.duty = fraction()?,
        "ratio" => instrument.ratio = value.parse().ok()?,
        "depth" => instrument.depth = number(0.0..=12.0)?,
        "echo" => instrument.echo_ms = Some(time()? as u32),
        "cutoff" => instrument.cutoff_hz = number(20.0..=20_000.0)?,
        "slide" => instrument.slide = number(-1000.0..=1000.0)?,
        "vibrato" => instrument.vibrato = number(0.0..=12.0)?,
        "pitch" => instrument.pitch = Some(pitch(value)?),
        _ => return None,
    }
    Some(())
}

#[cfg(test)]
mod tests;
