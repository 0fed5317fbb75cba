//! Hints and verdicts must agree where the solver runs out of steps, as they do elsewhere.

use super::*;
use crate::solver::advice::hint::{hint_within, verdict_within};
use crate::solver::{AdviceKind, Budget, Judgement, analyse, sealed_fifty_fifty};

const BUDGET: Budget = Budget::steps(6_000);

/// A crowded board with scattered numbers, and its mines.
fn hard_position(random: &mut Random) -> (View, Vec<Pos>) {
    let kind = *random.pick(&GridKind::ALL).unwrap();
    let shape = Shape::from(Size::of(12, 9)).with_grid(kind, false).unwrap();
    let mines = Vec::from_iter(shape.cells().filter(|_| random.chance(2, 5)));
    let view = View::on(shape.clone(), mines.len() as u32, |pos| {
        let around = shape.neighbours(pos).filter(|it| mines.contains(it));
        let number = around.count();
        // A number that is settled at a glance would make the position easy.
        let is_vague = number > 0 && number < shape.neighbours(pos).count();
        match !mines.contains(&pos) && is_vague && random.chance(2, 5) {
            true => Clue::Number(number as u8),
            false => Clue::Covered,
        }
    });
    (view, mines)
}

#[test]
fn a_verdict_knows_all_that_any_hint_knows() {
    let mut safe_without_odds = 0;
    for seed in 0..120 {
        let mut random = Random::new(seed, Stream::Board);
        let (view, mines) = hard_position(&mut random);
        let judge = |mine| verdict_within(BUDGET, &view, &[mine]).judgement;
        for flags in [&[][..], &mines[..mines.len() / 2], &mines] {
            let cursor = *random.pick(&mines).unwrap();
            let hint = hint_within(BUDGET, &view, flags, cursor);
            let hit = *random.pick(&mines).unwrap();
            match (hint.kind, hint.target) {
                (AdviceKind::Mine, Some(mine)) => {
                    assert_eq!(judge(mine), Judgement::ProvableMine, "seed {seed}");
                }
                (AdviceKind::Safe, _) if sealed_fifty_fifty(&view, hit, BUDGET).is_none() => {
                    let fatal = [Judgement::NeedlessGuess, Judgement::ProvableMine];
                    assert!(fatal.contains(&judge(hit)), "seed {seed}");
                    safe_without_odds += u32::from(analyse(&view, BUDGET).is_err());
                }
                (AdviceKind::Guess | AdviceKind::Unknown, _) => {
                    assert_ne!(judge(hit), Judgement::NeedlessGuess, "seed {seed}");
                }
                _ => {}
            }
        }
    }
    assert!(safe_without_odds > 30, "{safe_without_odds}");
}

#[test]
fn a_component_that_is_too_large_does_not_hide_a_small_one() {
    let large = lattice(20, 20);
    let both = View::new(Size::of(41, 46), large.mine_count(), |pos| {
        match (pos.x, pos.y) {
            (_, ..=40) => large.clue(pos),
            // A 2-2-2 round a corner takes all three of its numbers.
            (2, 43) | (1 | 2, 44) => Clue::Number(2),
            (3, 42..) | (..3, 45) => Clue::Covered,
            _ => Clue::Hidden,
        }
    });
    let (budget, corner) = (Budget::steps(200_000), Pos::new(0, 0));
    let hint = hint_within(budget, &both, &[], corner);
    assert_eq!((hint.kind, hint.numbers.len()), (AdviceKind::Safe, 3));
    let verdict = verdict_within(budget, &both, &[corner]);
    assert_eq!(verdict.judgement, Judgement::NeedlessGuess);
}
