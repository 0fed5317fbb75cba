use super::*;

fn read(text: &str) -> Result<Vec<Sequence>, String> {
    sequences(
        text,
        &instruments("lead pulse\ncave fm echo=30\nk noise pitch=C2")?,
    )
}

fn notes(track: &Track) -> Vec<(Option<f32>, u32)> {
    let outline = |note: &Note| (note.tone.map(|tone| tone.pitch), note.length_ms);
    track.notes.iter().map(outline).collect()
}

#[test]
fn a_bar_is_shared_among_its_steps() {
    let sequences = read("[a] bar=100\nlead | C4 - F#5 | - .\n# aside\nlead | Bb2 k").unwrap();
    let expected = [
        (Some(60.0), 66),
        (Some(78.0), 84),
        (None, 50),
        (Some(46.0), 50),
        (Some(36.0), 50),
    ];
    assert_eq!(notes(&sequences[0].tracks[0]), expected);
}

#[test]
fn mistakes_are_named() {
    let crowd = (0..=MAX_TRACKS).map(|track| format!("t{track} | k"));
    let crowd = crowd.collect::<Vec<_>>().join("\n");
    let cases = [
        ("lead | H4", "`H4` is not a note or a drum, in `lead | H4`"),
        ("lead | -", "`-` is not a note or a drum"),
        ("horn | C4", "no instrument called `horn`"),
        ("lead | C4 |", "a step in every bar"),
        ("lead | . . . . .", "shorter than a millisecond"),
        ("lead | C4 | D4\ndrums | k", "differ in length, in `a`"),
        (&crowd, "more than 16 tracks"),
        (
            "(x)\nlead | C4 | D4\ndrums | k",
            "differ in length, in `(x)`",
        ),
        ("(x)\nlead | C4\n(y)", "to play again, in `(y)`"),
        ("[b] tempo=90", "expected `[name] bar=MS`"),
    ];
    for (text, expected) in cases {
        let error = read(&format!("[a] bar=4\n{text}")).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_bad_instrument_is_refused() {
    for line in [
        "a saw",
        "a pulse attack=0",
        "a pulse loud=1",
        "a fm ratio=1.5",
        "a",
    ] {
        assert!(instruments(line).is_err(), "{line}");
    }
}

#[test]
fn a_bare_part_plays_again_and_tracks_left_out_of_a_part_rest() {
    let sequences = read("[a] bar=100\n(x)\nlead | C4\n(y)\n+lead | D4 | -\n(x)").unwrap();
    let [plain, layered] = &sequences[0].tracks[..] else {
        panic!("{sequences:?}");
    };
    assert_eq!(
        notes(plain),
        [(Some(60.0), 100), (None, 200), (Some(60.0), 100)]
    );
    assert_eq!(
        notes(layered),
        [(None, 100), (Some(62.0), 200), (None, 100)]
    );
    assert_eq!([plain.layer, layered.layer], [Layer::Always, Layer::Combo]);
}

#[test]
fn an_echo_is_late_and_soft_and_ends_with_its_track() {
    let sequences = read("[a] bar=100\n!cave | C4 - D4 E4").unwrap();
    let [source, echo] = &sequences[0].tracks[..] else {
        panic!("{sequences:?}");
    };
    assert_eq!(
        notes(echo),
        [(None, 30), (Some(60.0), 50), (Some(62.0), 20)]
    );
    assert_eq!(echo.layer, Layer::Hurry);
    let volume = |note: Note| note.tone.unwrap().instrument.volume;
    assert!(volume(echo.notes[1]) < volume(source.notes[0]) / 2.0);
}
