//! Files that are not in UTF-8, nor in UTF-16 with a byte order mark.

use super::editing::music;
use super::*;

/// A file with these lines in a difficulty, and then a difficulty and a setting that are sound.
fn file(lines: &[u8]) -> Vec<u8> {
    let rest =
        "\n[[difficulty]]\nname = 'Très dur'\ncols = 9\nrows = 9\nmines = 9\n[sound]\nmusic = 1";
    [b"[[difficulty]]\nmines = 2\n", lines, rest.as_bytes()].concat()
}

/// The player's difficulties, given that the encoding is blamed on just these lines.
#[track_caller]
fn names(file: &[u8], lines: &[usize]) -> Vec<String> {
    let loaded = load(file);
    let blamed = Vec::from_iter(loaded.mistakes.iter().filter_map(|it| it.line));
    assert_eq!(blamed, lines, "{:?}", loaded.mistakes);
    for mistake in &loaded.mistakes {
        assert!(mistake.message.contains("save the file as UTF-8"));
    }
    assert_eq!(loaded.config.sound.music, 1);
    assert_eq!(
        edit(file, &music(3)).err().as_ref(),
        loaded.mistakes.first()
    );
    let own = loaded
        .config
        .difficulties
        .into_iter()
        .filter(|it| it.custom);
    own.map(|difficulty| difficulty.name).collect()
}

#[test]
fn bad_bytes_in_a_comment_are_harmless() {
    let file = file(b"# caf\xe9\nname = 'A' # \xc0\xa7\ncols = 3\nrows = 3");
    assert_eq!(names(&file, &[]), ["A", "Très dur"]);
}

#[test]
fn a_name_keeps_replacement_marks_and_garbles_no_other() {
    let latin = file(b"name = 'Caf\xe9'\ncols = 3\nrows = 3");
    assert_eq!(names(&latin, &[3]), ["Caf\u{fffd}", "Très dur"]);

    let alike =
        file(b"name='\xe9'\ncols=3\nrows=3\n[[difficulty]]\nname='\xe8'\nmines=1\ncols=2\nrows=2");
    assert_eq!(names(&alike, &[3, 7]).len(), 3);
}

#[test]
fn an_outline_is_not_guessed_at() {
    let gbk = file(b"name = 'A'\noutline = '''\n....\n.\xa1\xf6\xa1\xf6.\n.\xa1\xf6..'''");
    assert_eq!(names(&gbk, &[6]), ["Très dur"]);
}

#[test]
fn the_encoding_is_the_one_cause_named_for_its_line() {
    for line in [
        &b"caf\xe9 = 1"[..],
        b"logic = 'p\xe4ir'",
        b"logic\xa0= 'pair'",
    ] {
        let file = file(&[b"name = 'A'\ncols = 3\nrows = 3\n", line].concat());
        assert_eq!(names(&file, &[6]), ["A", "Très dur"]);
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_named_and_left_alone() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let file = Vec::from_iter(SAMPLE.encode_utf16().flat_map(order));
        let loaded = load(&file);
        assert_eq!(loaded.config, Config::default());
        assert_eq!(loaded.mistakes, [edit(&file, &music(3)).unwrap_err()]);
        assert!(loaded.mistakes[0].message.contains("no byte order mark"));
    }
}
