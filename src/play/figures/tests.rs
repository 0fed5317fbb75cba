use super::Figures;
use super::zini::Zini;
use crate::generate::{self, BoardSpec};
use crate::grid::{GridKind, Pos};
use crate::play::{Input, Millis, Recording, Session, Setup, Spot, fixture};
use crate::rules::fixture::{field, shaped_field};
use crate::rules::{FirstClick, Minefield};

fn zini(field: &Minefield) -> (u32, u32) {
    let zini = Zini::of(field).unwrap();
    (zini.greedy, zini.human)
}

fn dealt(spec: BoardSpec, seed: u64) -> Minefield {
    generate::ordinary(spec, FirstClick::Opening, Pos::new(0, 0), seed)
}

fn played(game: &Recording, steps: &[(Millis, Input)]) -> Figures {
    let mut session = Session::rewound(game);
    for &(at, input) in steps {
        session.apply(at, input);
    }
    Figures::of(session.recording())
}

fn dig(x: u16, y: u16) -> Input {
    Input::Dig(Some(Pos::new(x, y)))
}

fn mark(x: u16, y: u16) -> Input {
    Input::Mark(Some(Pos::new(x, y)))
}

#[test]
fn zini_chords_only_where_that_saves_clicks() {
    assert_eq!(zini(&field("*## ### ###")), (1, 1));
    assert_eq!(zini(&field("#*#")), (2, 2));
    // A dig at an edge, a flag and three chords clear it. The human starts in a corner.
    assert_eq!(zini(&field("### #*# ###")), (5, 6));
}

#[test]
fn zini_of_expert_boards_is_that_of_the_reference() {
    // These come from `cal_zini` and `cal_hzini` in ms_toollib.
    let expected = [(104, 106), (133, 148), (118, 131), (129, 143)];
    let found = [1, 2, 3, 4].map(|seed| zini(&dealt(BoardSpec::of(30, 16, 99), seed)));
    assert_eq!(found, expected);
}

#[test]
fn zini_follows_the_shape_and_never_chords_a_hidden_number() {
    let shaped = |kind, wraps, picture| zini(&shaped_field(kind, wraps, picture));
    // When the edges meet, a dig, a flag and one chord reach all eight numbers.
    assert_eq!(shaped(GridKind::Square, true, "### #*# ###"), (3, 3));
    assert_eq!(shaped(GridKind::Square, false, "~~~ ~*~ ~~~"), (8, 8));
    // No knight reaches the middle, so the ring is one opening.
    assert_eq!(shaped(GridKind::Knight, false, "### #*# ###"), (1, 1));
    assert_eq!(shaped(GridKind::Square, false, "##.##.#*"), (3, 3));
}

#[test]
fn a_huge_board_has_every_figure_but_zini() {
    let row = format!("*{} ", "#".repeat(256));
    let figures = played(&fixture::classic(1, &row.repeat(256)), &[(0, dig(9, 0))]);
    assert_eq!((figures.zini, figures.correctness), (None, Some(1.0)));
}

#[test]
fn a_click_is_effective_only_if_it_makes_progress() {
    let steps = [
        (0, dig(1, 0)),
        (1, dig(1, 0)),
        (2, Input::Dig(None)),
        (3, Input::Chord(Pos::new(1, 0))),
        (4, mark(0, 0)),
        (5, mark(0, 0)),
        (6, mark(0, 0)),
        (7, mark(3, 0)),
        (8, Input::Chord(Pos::new(1, 0))),
        (2000, dig(3, 1)),
    ];
    let figures = played(&fixture::classic(1, "*### ###*"), &steps);
    let effective = figures.effective;
    assert_eq!([effective.left, effective.right, effective.chords], [1; 3]);
    assert_eq!(figures.correctness, Some(0.3));
    assert_eq!(figures.throughput, Some(5.0 / 3.0));
    assert_eq!((figures.rqp, figures.stnb), (Some(0.8), None));
}

#[test]
fn a_flag_placed_before_the_mines_were_laid_can_be_effective() {
    let spec = BoardSpec::of(2, 1, 1);
    let mut game = fixture::classic(1, "#*");
    game.setup = Setup::Classic(fixture::board(spec));
    game.facts.clear();
    let figures = played(&game, &[(0, mark(1, 0)), (1, dig(0, 0))]);
    assert_eq!(figures.correctness, Some(1.0));
}

#[test]
fn stnb_weighs_speed_by_how_much_of_a_ranked_board_was_solved() {
    // The 3BV is 2, an opening on each side of the wall, and one of them is solved in 2 seconds.
    let rows = "###**### ".repeat(2) + &"###*#### ".repeat(6);
    let game = fixture::classic(1, &rows);
    let figures = played(&game, &[(0, dig(0, 0)), (2000, dig(3, 0))]);
    let expected = 36.0 / 3.249_009_585 * 0.5_f64.sqrt();
    assert!((figures.stnb.unwrap() - expected).abs() < 1e-6);
    assert_eq!(played(&game, &[(0, dig(0, 0))]).stnb, None);
}

#[test]
fn the_path_runs_over_the_board_from_the_first_dig() {
    let point = |x, y| Input::Point(Spot { x, y });
    let steps = [
        (0, point(60, 30)),
        (100, point(20, 4)),
        (200, dig(1, 0)),
        (300, point(23, 8)),
        (400, point(-90, 8)),
        (500, point(24, 8)),
        (600, Input::Cursor(Pos::new(1, 1))),
    ];
    let figures = played(&fixture::classic(1, "*### ###*"), &steps);
    assert_eq!(figures.path, 5.0 + 1.0 + 16.0);
}

#[test]
fn a_flag_is_effective_only_if_fair_mode_left_a_mine_under_it() {
    let mut session = Session::rewound(&fixture::fair(1, "*## ###"));
    for input in [dig(1, 0), mark(2, 0), dig(0, 0)] {
        session.apply(0, input);
    }
    session.take_ruling(vec![Pos::new(0, 0), Pos::new(2, 0)]);
    assert_eq!(Figures::of(session.recording()).effective.right, 1);
}
