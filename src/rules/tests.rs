use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::fixture::{field, picture, shaped_field};
use super::*;
use crate::grid::{GridKind, Pos, Size};

const CASUAL: Rules = Rules {
    question_marks: QuestionMarks::Protect,
    limit_flags: true,
    click_chords: true,
};

/// Plays moves such as `d1,2` (dig), `m1,2` (mark) and `c1,2` (chord), counted from 1, and
/// compares the board. Returns the game and the last outcome.
#[track_caller]
fn check(rules: Rules, mines: &str, moves: &str, expected: &str) -> (Game, Outcome) {
    check_game(Game::new(field(mines), rules), moves, expected)
}

/// The same on a grid, from the letters of a board file.
#[track_caller]
fn check_on(
    kind: GridKind,
    wraps: bool,
    cells: &str,
    moves: &str,
    expected: &str,
) -> (Game, Outcome) {
    check_game(
        Game::new(shaped_field(kind, wraps, cells), CASUAL),
        moves,
        expected,
    )
}

#[track_caller]
fn check_game(mut game: Game, moves: &str, expected: &str) -> (Game, Outcome) {
    let mut outcome = Outcome::Ignored;
    for word in moves.split_whitespace() {
        let (x, y) = word[1..].split_once(',').unwrap();
        let pos = Pos::new(x.parse::<u16>().unwrap() - 1, y.parse::<u16>().unwrap() - 1);
        outcome = game.apply(match &word[..1] {
            "d" => Move::Dig(pos),
            "m" => Move::Mark(pos),
            _ => Move::Chord(pos),
        });
    }
    assert_eq!(picture(&game), expected);
    (game, outcome)
}

#[test]
fn a_zero_floods_up_to_the_numbers() {
    check(CASUAL, "###*# ##### ###*#", "d1,1", "..1## ..2## ..1##");
}

#[test]
fn a_flood_stops_at_flags_and_passes_question_marks() {
    check(CASUAL, "#####*#", "m3,1 d1,1", "..F####");
    check(CASUAL, "#####*#", "m3,1 m3,1 d1,1", "....1##");
}

#[test]
fn marks_cycle() {
    check(CASUAL, "*#", "m1,1", "F#");
    check(CASUAL, "*#", "m1,1 m1,1", "?#");
    check(CASUAL, "*#", "m1,1 m1,1 m1,1", "##");
    check(Rules::default(), "*#", "m1,1 m1,1", "##");
}

#[test]
fn flags_and_protected_question_marks_ignore_a_dig() {
    check(CASUAL, "*#", "m1,1 d1,1", "F#");
    check(CASUAL, "*#", "m1,1 m1,1 d1,1", "?#");
    let open = Rules {
        question_marks: QuestionMarks::Open,
        ..CASUAL
    };
    check(open, "*#", "m1,1 m1,1 d1,1", "!#");
}

#[test]
fn flags_are_capped_or_the_counter_goes_negative() {
    let (_, outcome) = check(CASUAL, "*##", "m1,1 m2,1", "F##");
    assert_eq!(outcome, Outcome::OutOfFlags);
    let (game, _) = check(Rules::default(), "*##", "m1,1 m2,1 m3,1", "FFF");
    assert_eq!((game.mines_left(), game.status()), (-2, Status::Playing));
}

#[test]
fn a_chord_needs_exactly_its_flags() {
    let mines = "*### ###* ####";
    let (_, outcome) = check(CASUAL, mines, "d2,2 d2,2", "#### #1## ####");
    assert_eq!(outcome, Outcome::Mismatch);
    check(CASUAL, mines, "d2,2 m1,1 m2,1 c2,2", "FF## #1## ####");
    check(CASUAL, mines, "d2,2 m1,1 d2,2", "F11# 111# ..1#");
    check(Rules::default(), mines, "d2,2 m1,1 d2,2", "F### #1## ####");
}

#[test]
fn a_loss_shows_mines_and_judges_flags() {
    let (game, _) = check(CASUAL, "*#*#*#", "m1,1 m2,1 d3,1 d4,1", "FX!#*#");
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_wrong_flag_makes_a_chord_fatal() {
    let (game, _) = check(CASUAL, "*# ##", "d2,2 m2,1 c2,2", "!X 11");
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_win_flags_the_mines_and_ends_the_game() {
    let (game, outcome) = check(CASUAL, "*##", "d3,1 m1,1", "F1.");
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
    assert_eq!(outcome, Outcome::Ignored);
}

#[test]
fn a_survived_mine_counts_as_a_flag() {
    let (mut game, _) = check(CASUAL, "*##*", "d2,1 d1,1", "!1#*");
    game.survive();
    assert_eq!((picture(&game).as_str(), game.mines_left()), ("!1##", 1));
    game.apply(Move::Chord(Pos::new(1, 0)));
    assert_eq!(picture(&game), "!11F");
}

#[test]
fn bbbv_counts_openings_and_lone_numbers() {
    let (game, _) = check(CASUAL, "##*#*#*##", "d1,1 d4,1", ".1#2#####");
    let expected = Bbbv {
        total: 4,
        solved: 2,
        openings: 2,
        islands: 2,
    };
    assert_eq!(game.bbbv(), expected);
}

#[test]
fn the_largest_board_floods_without_recursion() {
    let field = Minefield::new(Size::of(1000, 1000), [Pos::new(0, 0)]).unwrap();
    let mut game = Game::new(field, CASUAL);
    game.apply(Move::Dig(Pos::new(999, 999)));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn floods_and_chords_follow_the_grid() {
    check_on(GridKind::Hex, false, "### ##* ###", "d1,1", "..1 .1F ..1");
    check_on(GridKind::Cross, false, "######*#", "d1,1", "....11##");
    check_on(
        GridKind::Knight,
        false,
        "### ##* ##*",
        "d2,1",
        "#1# ### ###",
    );
    check_on(
        GridKind::Knight,
        false,
        "### ##* ##*",
        "d2,1 m3,3 c2,1",
        "#1# ### 1#F",
    );
    check_on(
        GridKind::Square,
        true,
        "##*## ##*## ##*##",
        "d1,1",
        ".3F3. .3F3. .3F3.",
    );
}

#[test]
fn a_hole_takes_no_move_and_need_not_be_opened() {
    let (game, outcome) = check_on(GridKind::Square, false, "##.#*", "d1,1 m3,1 d3,1", ".. ##");
    assert_eq!((outcome, game.mines_left()), (Outcome::Ignored, 1));
    assert_eq!(game.view().clue(Pos::new(2, 0)), Clue::Hole);
    let (game, _) = check_on(GridKind::Square, false, "##.#*", "d1,1 d4,1", ".. 1F");
    assert_eq!((game.status(), game.minefield().bbbv()), (Status::Won, 2));
}

#[test]
fn a_hidden_number_neither_floods_nor_chords_nor_gives_itself_away() {
    for moves in ["d1,1 c2,1", "d1,1 c2,1 d2,1"] {
        let (game, outcome) = check_on(GridKind::Square, false, "#~##*", moves, ".=###");
        assert_eq!((outcome, game.minefield().bbbv()), (Outcome::Ignored, 2));
    }
    let (game, outcome) = check_on(GridKind::Square, false, "#~*", "d2,1 c2,1", "#=#");
    assert_eq!(outcome, Outcome::Ignored);
    assert_eq!(game.view().clue(Pos::new(1, 0)), Clue::Hidden);
}

#[test]
fn a_view_hides_only_numbers() {
    let mut view = check(CASUAL, "#*#", "d1,1", "1##").0.view();
    let cells = [0, 1].map(|x| Pos::new(x, 0));
    cells.into_iter().for_each(|pos| view.hide(pos));
    assert_eq!(
        cells.map(|pos| view.clue(pos)),
        [Clue::Hidden, Clue::Covered]
    );
}

#[test]
fn mines_and_hidden_numbers_need_cells_of_their_own() {
    let shape = shaped_field(GridKind::Square, false, "#.#").shape().clone();
    let [cell, hole, other] = [0, 1, 2].map(|x| Pos::new(x, 0));
    let error = |mines: &[Pos], hidden: &[Pos]| {
        Minefield::on(shape.clone(), mines.to_vec(), hidden.to_vec()).unwrap_err()
    };
    assert_eq!(error(&[hole], &[]), MinefieldError::OffBoard(hole));
    assert_eq!(error(&[cell, other], &[]), MinefieldError::NoSafeCell);
    assert_eq!(error(&[cell], &[cell]), MinefieldError::NothingToHide(cell));
    assert_eq!(error(&[cell], &[hole]), MinefieldError::NothingToHide(hole));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_moves_keep_the_board_consistent(
        mines in prop::collection::btree_set((0..6u16, 0..5u16), 1..8),
        moves in prop::collection::vec((0..3u8, 0..7u16, 0..6u16), 0..60),
    ) {
        let size = Size::of(6, 5);
        let field = Minefield::new(size, mines.iter().map(|&(x, y)| Pos::new(x, y))).unwrap();
        let mut game = Game::new(field.clone(), CASUAL);
        for (kind, x, y) in moves {
            let before = game.clone();
            let kind = [Move::Dig, Move::Chord, Move::Mark][usize::from(kind)];
            let outcome = game.apply(kind(Pos::new(x, y)));
            let changes = matches!(outcome, Outcome::Opened { .. } | Outcome::Marked(_));
            prop_assert_eq!(game != before, changes);
            prop_assert!(before.status() == Status::Playing || !changes);

            let count = |wanted: &[Tile]| {
                size.positions().filter(|&pos| wanted.contains(&game.tile(pos))).count() as i32
            };
            let flags = count(&[Tile::Flag, Tile::WrongFlag]);
            prop_assert_eq!(game.mines_left(), mines.len() as i32 - flags);
            prop_assert!(game.mines_left() >= 0);
            prop_assert_eq!(game.status() == Status::Lost, count(&[Tile::Exploded]) > 0);
            let cleared = size.positions().all(|pos| field.is_mine(pos) != game.is_open(pos));
            prop_assert_eq!(game.status() == Status::Won, cleared && count(&[Tile::Exploded]) == 0);
        }
    }
}
