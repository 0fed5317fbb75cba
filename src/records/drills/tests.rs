use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::state::MOST_POSITIONS;
use super::*;
use crate::generate::BoardSpec;
use crate::grid::Pos;
use crate::play::puzzle::Drill;
use crate::play::{
    GameId, Input, Layout, Millis, Recording, Session, Setup, Step, Unranked, fixture,
};
use crate::random::{Random, Stream};
use crate::records::stored::{read_records, write_records};
use crate::records::{Change, Records, game_on};
use crate::rules::fixture::field;
use crate::rules::{Minefield, Rules};
use crate::solver::advice::pattern::Topic;
use crate::solver::{Judgement, judge};

const TODAY: Date = date(2026, 3, 14);

/// The bottom row is open and reads 1 1 2 1 1. Nothing proves the top row.
fn wall(digs: &[(Millis, u16, u16)]) -> Recording {
    let layout = Layout {
        opened: (0..5).map(|x| Pos::new(x, 2)).collect(),
        ..Layout::covered(field("*###* #*#*# #####"))
    };
    let mut session = Session::rewound(&game_on("Wall", layout, Rules::default()));
    for &(at, x, y) in digs {
        session.apply(at, Input::Dig(Some(Pos::new(x, y))));
    }
    session.recording().clone()
}

pub(crate) fn lost_on_a_wall() -> DrillChange {
    study(&wall(&[(0, 1, 1)]), TODAY).unwrap()
}

fn after(digs: &[(Millis, u16, u16)]) -> Drills {
    let mut drills = Drills::default();
    drills.apply(&study(&wall(digs), TODAY).unwrap());
    drills
}

fn mistakes(drills: &Drills) -> Vec<Misplay> {
    drills.positions().iter().map(|kept| kept.mistake).collect()
}

fn answer(drills: &mut Drills, drill: &Drill, today: Date, recall: Recall) {
    let exercise = Exercise::Review(drill.clone(), Misplay::LongStare);
    drills.apply(&DrillChange::Answered {
        today,
        exercise,
        recall,
    });
}

fn fresh(seed: u64) -> Drill {
    Drill::fresh(Topic::Basic, &mut Random::new(seed, Stream::Games))
}

#[test]
fn a_mine_a_guess_and_a_stare_are_kept_and_a_sound_move_is_only_counted() {
    let sound = after(&[(0, 2, 1)]);
    assert_eq!((mistakes(&sound), sound.weakest()), (vec![], None));
    assert_eq!(sound.tally(Topic::OneTwoOne), Tally { met: 1, missed: 0 });

    let guess = after(&[(0, 2, 0)]);
    assert_eq!(mistakes(&guess), [Misplay::NeedlessGuess]);
    assert_eq!(guess.tally(Topic::OneTwoOne), Tally { met: 1, missed: 1 });
    assert_eq!(guess.weakest(), Some(Topic::OneTwoOne));

    assert_eq!(mistakes(&after(&[(0, 1, 1)])), [Misplay::ProvableMine]);
    let waits = |wait: Millis| after(&[(0, 2, 1), (500, 0, 1), (500 + wait, 4, 1)]);
    assert_eq!(mistakes(&waits(20_000)), [Misplay::LongStare]);
    assert_eq!(mistakes(&waits(5_000)), []);
    assert_eq!(mistakes(&waits(600_000)), []);
}

#[test]
fn the_drill_of_a_loss_is_the_position_that_is_kept_and_bad_luck_has_none() {
    let digs = [(0, 2, 1), (900, 3, 1)];
    let (drill, mistake) = fatal_position(&wall(&digs)).unwrap();
    assert_eq!(
        (drill.asked[0], mistake),
        (Pos::new(3, 1), Misplay::ProvableMine)
    );
    assert_eq!(after(&digs).positions()[0].drill, drill);

    let mut unlucky = Session::rewound(&fixture::classic(1, "*#"));
    unlucky.apply(0, Input::Dig(Some(Pos::new(0, 0))));
    assert_eq!(fatal_position(unlucky.recording()), None);
    assert!(study(unlucky.recording(), TODAY).is_none());
}

#[test]
fn a_sealed_fifty_fifty_is_no_mistake_though_another_cell_is_safe() {
    let field = field("*##### ###### ######");
    let covered = [(0, 0), (0, 1), (5, 0)].map(|(x, y)| Pos::new(x, y));
    let field = Minefield::on(
        field.shape().clone(),
        field.mines(),
        [Pos::new(0, 2), Pos::new(1, 2)],
    )
    .unwrap();
    let layout = Layout {
        opened: field
            .shape()
            .cells()
            .filter(|it| !covered.contains(it))
            .collect(),
        ..Layout::covered(field)
    };
    let mut session = Session::rewound(&game_on("Tie", layout, Rules::default()));
    let (view, guess) = (session.round().game().view(), covered[0]);
    assert_eq!(judge(&view, &[guess]), Judgement::NeedlessGuess);
    session.apply(0, Input::Dig(Some(guess)));
    assert_eq!(fatal_position(session.recording()), None);
}

#[test]
fn the_moves_of_a_replay_that_was_taken_over_are_not_the_players() {
    let mut game = wall(&[(0, 2, 0)]);
    assert!(study(&game, TODAY).is_some());
    let input = Input::Unrank(Unranked::KnownBoard);
    game.steps.push(Step { at: 1, input });
    assert!(study(&game, TODAY).is_none());
}

#[test]
fn on_a_huge_board_only_the_last_moves_are_judged() {
    let setup = Setup::Classic(fixture::board(BoardSpec::of(1000, 1000, 200_000)));
    let mut session = Session::rewound(&Recording::new(GameId(1), setup, Rules::default(), 3));
    session.apply(0, Input::Dig(Some(Pos::new(500, 500))));
    let field = session.round().game().minefield().clone();
    let lucky = (0..1000).step_by(5).map(|x| Pos::new(x, 0));
    for pos in lucky.filter(|&pos| !field.is_mine(pos)) {
        session.apply(0, Input::Dig(Some(pos)));
    }
    let mut judged = 0;
    study::visit_last_moves(session.recording(), u32::MAX, |_, _, _| judged += 1);
    assert!(session.recording().steps.len() > 100 && judged == 10);
}

#[test]
fn rests_grow_until_a_position_is_easy() {
    let mut drills = after(&[(0, 1, 1)]);
    let (drill, mut due_on) = (drills.positions()[0].drill.clone(), Vec::new());
    for day in 0..30 {
        let today = TODAY + day.days();
        if drills.due(today).count() == 1 {
            due_on.push(day);
            answer(&mut drills, &drill, today, Recall::Easy);
        }
    }
    assert_eq!(due_on, [0, 1, 4, 11]);
    assert_eq!((drills.positions().len(), drills.made_easy()), (0, 1));
}

#[test]
fn rests_end_though_the_clock_stands_still_or_falls_back_by_years() {
    for today in [TODAY, date(1970, 1, 1), Date::MIN] {
        let (mut drills, other) = (after(&[(0, 1, 1)]), fresh(1));
        let drill = drills.positions()[0].drill.clone();
        answer(&mut drills, &drill, TODAY, Recall::Easy);
        let rests = [(); 3].map(|()| {
            let before = drills.plays;
            while drills.due(today).count() == 0 {
                answer(&mut drills, &other, today, Recall::Easy);
            }
            let rest = drills.plays - before;
            answer(&mut drills, &drill, today, Recall::Easy);
            rest
        });
        assert_eq!((rests, drills.made_easy()), ([15, 45, 120], 1));
    }
}

#[test]
fn only_an_easy_answer_that_is_due_adds_to_a_streak_and_a_miss_ends_it() {
    let mut drills = after(&[(0, 1, 1)]);
    let drill = drills.positions()[0].drill.clone();
    let streaks = [Recall::Slow, Recall::Easy, Recall::Easy, Recall::Missed].map(|recall| {
        answer(&mut drills, &drill, TODAY, recall);
        drills.positions()[0].streak
    });
    assert_eq!(streaks, [0, 1, 1, 0]);
}

#[test]
fn a_round_mixes_the_positions_that_are_due_with_fresh_ones_of_their_pattern() {
    let (drills, mut random) = (after(&[(0, 2, 0)]), Random::new(1, Stream::Games));
    let round = DrillSet::Review.round(&drills, TODAY, &mut random);
    assert!(round.iter().all(|it| it.topic() == Topic::OneTwoOne));
    let own = round.iter().filter(|it| it.own().is_some());
    assert_eq!((own.count(), round.len()), (1, 6));

    let round = DrillSet::Pattern(Topic::Hole).round(&drills, TODAY, &mut random);
    assert!(round.iter().all(|it| it.topic() == Topic::Hole));
}

#[test]
fn a_mixed_round_rises_and_has_a_hard_pattern_only_once_that_has_been_met() {
    let topics = |drills: &Drills, seed| {
        let round = DrillSet::Review.round(drills, TODAY, &mut Random::new(seed, Stream::Games));
        Vec::from_iter(round.iter().map(Exercise::topic))
    };
    let mut drills = Drills::default();
    use Topic::*;
    let easier = [Basic, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction];
    assert_eq!(topics(&drills, 1), easier);
    drills.tallies.insert(Chain, Tally::once(false));
    assert!((0..9).any(|seed| topics(&drills, seed)[5] == Chain));
}

#[test]
fn the_latest_positions_are_stored_within_the_bound_and_a_backup_brings_them_back() {
    let mut records = Records::default();
    records.apply(&Change::Drills(study(&wall(&[(0, 1, 1)]), TODAY).unwrap()));
    let positions = Vec::from_iter((0..120).map(|seed| (fresh(seed), Misplay::LongStare)));
    let latest = positions[119].0.clone();
    records.apply(&Change::Drills(DrillChange::Studied {
        today: TODAY,
        tallies: Default::default(),
        positions,
    }));
    let drills = records.drills();
    assert_eq!(mistakes(drills), [Misplay::LongStare; MOST_POSITIONS]);
    assert_eq!(drills.due(TODAY).next().unwrap().drill, latest);

    let file = String::from_utf8(write_records(&records)).unwrap();
    assert!(file.contains(r#""mistake":"long-stare""#));
    assert_eq!(read_records(file.as_bytes()).unwrap().0.drills(), drills);

    let mut merged = after(&[(0, 2, 0)]);
    merged.merge(drills);
    merged.merge(drills);
    assert_eq!(merged.positions(), drills.positions());
    assert_eq!(merged.tally(Topic::OneTwoOne).missed, 1);
}
