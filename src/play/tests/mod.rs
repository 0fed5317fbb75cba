mod fair;
mod undo;

use super::round::Clicks;
use super::*;
use crate::generate::BoardSpec;
use crate::grid::Pos;
use crate::rules::fixture::picture;
use crate::rules::{Clue, Rules, Status, Tile};
use crate::solver::Grade;

fn on(mines: &str) -> Session {
    Session::rewound(&fixture::classic(1, mines))
}

fn undealt(setup: fn(NamedBoard) -> Setup) -> Session {
    let setup = setup(fixture::board(BoardSpec::of(9, 9, 20)));
    Session::rewound(&Recording::new(GameId(1), setup, Rules::default(), 7))
}

fn at(x: u16) -> Option<Pos> {
    Some(Pos::new(x, 0))
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_last() {
    let mut session = on("#*#");
    session.apply(100, Input::Mark(at(1)));
    session.apply(1_000, Input::Dig(at(0)));
    session.apply(3_456, Input::Dig(at(2)));
    session.advance(9_000);
    let summary = session.round().summary(session.now());
    assert_eq!((summary.status, summary.time), (Status::Won, 2_456));
    assert!(!summary.no_flags);
}

#[test]
fn flags_placed_before_the_mines_stay() {
    let mut session = undealt(Setup::Classic);
    session.apply(0, Input::Mark(at(1)));
    session.apply(0, Input::Dig(at(0)));
    let game = session.round().game();
    assert_eq!(game.tile(Pos::new(0, 0)), Tile::Number(0));
    assert_eq!(game.tile(Pos::new(1, 0)), Tile::Flag);
    assert_eq!(session.round().mines_left(), Some(19));
}

#[test]
fn a_no_guess_round_never_deals_itself_an_unproven_board() {
    let mut session = undealt(|board| Setup::NoGuess(board, Grade::Count));
    session.apply(0, Input::Dig(at(0)));
    assert!(!session.round().is_laid());
    session = session.dealt(None);
    session.apply(0, Input::Dig(at(0)));
    assert!(session.round().is_laid());
    assert!(matches!(session.setup(), Setup::Classic(_)));
}

#[test]
fn an_idle_mark_that_becomes_a_chord_is_not_counted() {
    let mut session = on("#*#*#");
    for input in [
        Input::Dig(at(0)),
        Input::Dig(None),
        Input::Mark(at(0)),
        Input::ArmChord,
        Input::Chord(Pos::new(0, 0)),
        Input::Mark(at(1)),
        Input::ArmChord,
    ] {
        session.apply(0, input);
    }
    let expected = Clicks {
        left: 2,
        right: 1,
        chords: 1,
    };
    assert_eq!(session.round().summary(0).clicks, expected);
}

#[test]
fn the_view_before_a_fatal_chord_hides_all_that_it_opened() {
    let mut session = on("*## ###");
    session.apply(0, Input::Dig(at(1)));
    session.apply(0, Input::Mark(at(2)));
    session.apply(0, Input::Chord(Pos::new(1, 0)));
    let (view, mines) = session.round().before_loss().unwrap();
    assert_eq!(mines, [Pos::new(0, 0)]);
    let known = view
        .size()
        .positions()
        .filter(|&pos| view.clue(pos) != Clue::Covered);
    assert_eq!(known.collect::<Vec<_>>(), [Pos::new(1, 0)]);
}

#[test]
fn a_restored_session_matches_the_live_one_though_motion_is_thinned() {
    let mut live = undealt(Setup::Classic);
    live.apply(5, Input::Use(Device::Mouse));
    live.apply(5, Input::Dig(at(4)));
    live.apply(6, Input::Use(Device::Pad));
    for x in 0..1_000 {
        live.apply(10 + x as Millis, Input::Point(Spot { x, y: 40 }));
    }
    live.advance(4_321);
    assert!(live.recording().steps.len() < 60);

    let restored = Session::restored(live.recording());
    assert_eq!(
        picture(restored.round().game()),
        picture(live.round().game())
    );
    assert_eq!(restored.cursor().cell, Pos::new(8, 2));
    assert_eq!(restored.round().time(restored.now()), 4_316);
    assert_eq!(restored.device(), Some(Device::Mouse));
    assert_eq!(restored.recording(), live.recording());
}

#[test]
fn the_flagging_aid_flags_only_what_one_number_forces_and_counts_each_flag() {
    let mut session = on("*#*##");
    session.apply(0, Input::Dig(at(3)));
    session.apply(0, Input::FlagAround(Pos::new(3, 0)));
    session.apply(0, Input::FlagAround(Pos::new(900, 0)));
    assert_eq!(session.round().mines_left(), Some(2));
    assert!(!session.recording().used_flag_aid());

    session.apply(0, Input::Dig(at(1)));
    session.apply(0, Input::FlagAround(Pos::new(1, 0)));
    let flags = session.round().game().flags();
    assert_eq!(flags, [Pos::new(0, 0), Pos::new(2, 0)]);
    assert_eq!(session.round().clicks().right, 4);
    assert!(session.recording().used_flag_aid());
}

#[test]
fn motion_over_a_hole_is_thinned_too() {
    let field = crate::rules::fixture::shaped_field(crate::grid::GridKind::Square, false, "*.#");
    let mut game = fixture::classic(1, "*##");
    game.facts = vec![Fact::Board(Layout::covered(field))];
    let mut session = Session::rewound(&game);
    for at in 0..100 {
        let x = 16 + at as i32 % 16;
        session.apply(at, Input::Point(Spot { x, y: 8 }));
    }
    assert_eq!(session.recording().steps.len(), 5);
}
