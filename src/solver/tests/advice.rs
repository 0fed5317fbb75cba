use super::*;
use crate::solver::{Advice, AdviceKind, Blame, hint, percent, verdict};

/// `F` is a flag.
fn hint_on(mine_count: u32, picture: &str) -> Advice {
    hint(
        &view(mine_count, picture),
        &marked(picture, 'F'),
        Pos::new(0, 0),
    )
}

#[track_caller]
fn check(advice: &Advice, kind: AdviceKind, target: &str, sentence: &str) {
    let found = advice.target.map(|pos| pos.to_string()).unwrap_or_default();
    assert_eq!(
        (advice.kind, &*found, &*advice.sentence),
        (kind, target, sentence)
    );
}

/// What is highlighted must prove what is said, given the flags that are provably right.
#[track_caller]
fn check_argument(view: &View, flags: &[Pos], advice: &Advice) {
    let sentence = &advice.sentence;
    assert!(sentence.is_ascii() && sentence.len() <= 100, "{sentence}");
    assert!(
        advice
            .related
            .iter()
            .all(|&pos| view.clue(pos) == Clue::Covered)
    );
    let is_mine = match advice.kind {
        AdviceKind::Mine => true,
        AdviceKind::Safe | AdviceKind::WrongFlag => false,
        AdviceKind::Guess | AdviceKind::Unknown => return,
    };
    let fitting = Layouts::fitting(view);
    let mut layouts = Layouts::all(view).with_numbers(&advice.numbers);
    for &flag in flags
        .iter()
        .filter(|&&flag| fitting.certainty(flag) == Some(true))
    {
        layouts = layouts.with_mines(1, [flag].into_iter());
    }
    if sentence.contains("Count the mines") || sentence.contains("Every mine") {
        layouts = layouts.with_total();
    }
    assert_eq!(
        layouts.certainty(advice.target.unwrap()),
        Some(is_mine),
        "{advice:?}"
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn hints_are_sound_and_miss_nothing((view, _) in positions(), flag_bits: u16, more: u16) {
        let layouts = Layouts::fitting(&view);
        let mut flags = layouts.covered.clone();
        flags.retain(|&pos| layouts.bit(pos) & u32::from(flag_bits & more) != 0);
        let advice = hint(&view, &flags, view.size().centre());
        check_argument(&view, &flags, &advice);

        let has_wrong_flag = flags.iter().any(|&pos| layouts.certainty(pos) == Some(false));
        prop_assert_eq!(advice.kind == AdviceKind::WrongFlag, has_wrong_flag);
        if advice.kind != AdviceKind::Guess && let Some(target) = advice.target {
            prop_assert_eq!(flags.contains(&target), has_wrong_flag);
        }
        if matches!(advice.kind, AdviceKind::Guess | AdviceKind::Unknown) {
            let chances = layouts.covered.iter().map(|&pos| layouts.chance(pos));
            let least = chances.fold(1.0, f64::min);
            prop_assert!(least > 0.0);
            prop_assert_eq!(advice.target.map_or(1.0, |pos| layouts.chance(pos)), least);
        }
    }

    #[test]
    fn a_player_who_never_flags_is_led_to_a_safe_cell((view, _) in positions()) {
        let advice = hint(&view, &[], Pos::new(0, 0));
        check_argument(&view, &[], &advice);
        prop_assert_eq!(advice.kind == AdviceKind::Safe, Layouts::fitting(&view).has_safe_cell());
    }

    #[test]
    fn verdicts_match_brute_force((view, mines) in positions()) {
        let layouts = Layouts::fitting(&view);
        for mine in mines {
            let verdict = verdict(&view, &[mine]);
            check_argument(&view, &[], &verdict.advice);
            let blame = match layouts.certainty(mine) {
                Some(_) => Blame::ProvableMine,
                None if layouts.has_safe_cell() => Blame::NeedlessGuess,
                None => Blame::ForcedGuess,
            };
            prop_assert_eq!(verdict.blame, blame);
            prop_assert_eq!(verdict.advice.target == Some(mine), blame != Blame::NeedlessGuess);
        }
    }
}

#[test]
fn only_certainties_are_0_or_100_percent() {
    let shown = [0.0, 1e-9, 1.0 / 3.0, 0.9999, 1.0].map(percent);
    assert_eq!(shown, ["0%", "1%", "33%", "99%", "100%"]);
}
