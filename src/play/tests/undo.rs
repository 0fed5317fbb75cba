use super::*;
use crate::play::DailyKind;
use crate::random::{Random, Stream};
use crate::rules::QuestionMarks;

#[test]
fn undo_takes_back_one_move_at_a_time_as_far_as_the_opening() {
    let mut session = on("*#*####*#");
    session.apply(0, Input::Dig(at(1)));
    assert_eq!(session.apply(1, Input::Undo), []);
    assert_eq!(session.unranked(), None);

    session.apply(2, Input::FlagAround(Pos::new(1, 0)));
    session.apply(3, Input::Dig(at(4)));
    assert_eq!(picture(session.round().game()), "F2F1..1##");
    for expected in ["F2F######", "#2#######", "#2#######"] {
        session.apply(4, Input::Undo);
        assert_eq!(picture(session.round().game()), expected);
    }
    assert_eq!(session.unranked(), Some(Unranked::Helped));
    assert_eq!(session.round().mines_left(), Some(3));
}

#[test]
fn a_lost_game_goes_on_only_as_a_new_practice_game() {
    let mut session = on("#*#");
    session.apply(0, Input::Dig(at(0)));
    session.apply(500, Input::Dig(at(1)));
    assert_eq!(session.apply(600, Input::Undo), []);
    session.take_a_continue();
    session.apply(2_000, Input::Dig(at(2)));
    let game = session.recording();
    assert_eq!((game.id, game.is_practice), (GameId(2), true));
    assert_eq!(
        (session.standing().status, session.standing().time),
        (Status::Won, 2_000)
    );
    assert!(!session.can_undo());
}

#[test]
fn a_replay_is_played_on_without_the_rulings_that_it_has_yet_to_reach() {
    let mut live = Session::rewound(&fixture::fair(1, "#*## ###*"));
    live.apply(0, Input::Dig(at(0)));
    live.apply(500, Input::Dig(at(1)));
    live.take_ruling(Vec::new());
    let resumed = |replay: &Session| match Plan::playing_on(replay) {
        Some(Plan::Practice(game)) => Session::restored(&game),
        plan => panic!("{plan:?}"),
    };
    assert_eq!(picture(resumed(&live).round().game()), "1### ####");

    let mut replay = Session::rewound(live.recording());
    assert!(Plan::playing_on(&replay).is_none());
    replay.apply(0, Input::Dig(at(0)));
    let mut game = resumed(&replay);
    let mark = game.recording().steps.last().unwrap().input;
    assert_eq!(mark, Input::Unrank(Unranked::KnownBoard));
    game.apply(100, Input::Dig(at(1)));
    assert!(game.is_waiting());
}

#[test]
fn any_move_is_undone_exactly_and_any_such_game_restores_exactly() {
    let mut undone = 0;
    for seed in 0..60 {
        let mut random = Random::new(seed, Stream::Games);
        let setup = [Setup::Classic, Setup::Fair][seed as usize % 2];
        let rules = Rules {
            question_marks: QuestionMarks::Protect,
            ..Rules::default()
        };
        let setup = setup(fixture::board(BoardSpec::of(7, 7, 12)));
        let mut live = Session::rewound(&Recording::new(GameId(1), setup, rules, seed));
        live.apply(0, Input::Dig(at(0)));
        let look = |session: &Session| {
            let game = session.round().game();
            (picture(game), game.mines_left(), game.opened())
        };
        let mut looks = Vec::new();
        while live.now() < 15_000 && live.standing().status != Status::Won {
            let pos = Pos::new(random.below(7) as u16, random.below(7) as u16);
            let (dig, mark) = (Input::Dig(Some(pos)), Input::Mark(Some(pos)));
            let inputs = [
                dig,
                mark,
                Input::Chord(pos),
                Input::FlagAround(pos),
                Input::Undo,
            ];
            let before = look(&live);
            let events = match live.is_over() {
                true => live.take_a_continue(),
                false => live.apply(live.now() + 100, *random.pick(&inputs).unwrap()),
            };
            live.rule_now();
            if let [PlayEvent::Undone(_)] = events[..] {
                assert_eq!(Some(look(&live)), looks.pop());
                undone += 1;
            } else if look(&live) != before {
                looks.push(before);
            }
        }
        let restored = Session::restored(live.recording());
        assert_eq!(restored.round().game(), live.round().game());
        assert_eq!(restored.recording(), live.recording());
        assert_eq!(restored.standing(), live.standing());
    }
    assert!(undone > 500, "{undone}");
}

#[test]
fn undo_marks_a_recovered_daily_as_helped() {
    let day = DailyKind::Board.game(GameId(1), jiff::civil::date(2026, 3, 14), Rules::default());
    let mut session = Session::rewound(&day);
    session.apply(1, Input::Unrank(Unranked::Recovered));
    let mine = session.round().game().minefield().mines().next();
    session.apply(2, Input::Mark(mine));
    assert!(session.help_has_a_cost());
    session.apply(3, Input::Undo);
    let steps = &session.recording().steps;
    assert!(
        steps
            .iter()
            .any(|it| it.input == Input::Unrank(Unranked::Helped))
    );
    assert!(!session.help_has_a_cost());
}
