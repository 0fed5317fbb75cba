use super::*;
use crate::rules::fixture::field;
use crate::rules::{Game, Minefield, Move, Rules, Status};
use crate::solver::advice::{Judgement, judge};
use crate::solver::{Budget, Grade, analyse, bot_wins, clears, next_safe};

/// `x` marks the targets.
fn judge_on(mine_count: u32, picture: &str) -> Judgement {
    judge(&view(mine_count, picture), &marked(picture, 'x'))
}

fn proven(grade: Grade, needed: bool) -> Judgement {
    Judgement::Proven { grade, needed }
}

/// Each cell but the top left one is a mine `percent` times in a hundred, and a hidden number
/// `hidden` times.
fn random_field(shape: Shape, percent: u32, hidden: u32, seed: u64) -> Minefield {
    let mut random = Random::new(seed, Stream::Board);
    let (mines, mut safe): (Vec<Pos>, Vec<Pos>) = shape
        .cells()
        .skip(1)
        .partition(|_| random.chance(percent, 100));
    safe.retain(|_| random.chance(hidden, 100));
    Minefield::on(shape, mines, safe).unwrap()
}

#[test]
fn a_move_is_graded_by_the_hardest_logic_that_it_needs() {
    assert_eq!(judge_on(1, "#1#1x"), proven(Grade::Count, true));
    assert_eq!(judge_on(1, "1#1x"), proven(Grade::Single, true));
    assert_eq!(judge_on(2, "121 #x#"), proven(Grade::Pair, true));
    assert_eq!(
        judge_on(2, "121 #x# ### x## 0##"),
        proven(Grade::Pair, false)
    );
}

#[test]
fn hard_logic_is_needed_if_the_easy_cell_is_far_away() {
    let picture = "121 #x# ### ### ### ### 0##";
    assert_eq!(judge_on(3, picture), proven(Grade::Pair, true));
}

#[test]
fn guesses_and_blunders_are_told_apart() {
    assert_eq!(judge_on(1, "11 x#"), Judgement::ForcedGuess);
    assert_eq!(judge_on(1, "11 x# ##"), Judgement::NeedlessGuess);
    assert_eq!(judge_on(2, "121 xx#"), Judgement::ProvableMine);
    assert_eq!(
        judge(&lattice(40, 40), &[Pos::new(0, 0)]),
        Judgement::Unknown
    );
}

#[test]
fn the_next_safe_cell_is_the_easiest_and_then_the_nearest() {
    let near = Pos::new(1, 1);
    let both = view(3, "121 ### ### ### ### 0##");
    assert_eq!(next_safe(&both, near, Grade::Count), Some(Pos::new(1, 4)));
    let pair = view(3, "121 ### ###");
    assert_eq!(next_safe(&pair, near, Grade::Pair), Some(near));
    assert_eq!(next_safe(&pair, near, Grade::Single), None);
}

#[test]
fn clearing_reports_the_hardest_logic_used() {
    let grade = |picture| clears(&field(picture), Pos::new(0, 0), Grade::Count);
    assert_eq!(grade("### ### ##*"), Some(Grade::Single));
    assert_eq!(grade("### ### *#*"), Some(Grade::Pair));
    assert_eq!(grade("##*#"), Some(Grade::Count));
    assert_eq!(grade("## ## *#"), None);
    assert_eq!(grade("*# ##"), None);
}

proptest! {
    #![proptest_config(seeded(500))]

    /// The playout keeps its board from move to move, and must end where fresh analyses do.
    #[test]
    fn clearing_agrees_with_analysing_every_move(
        shape in prop_oneof![Just(Size::of(7, 6).into()), shapes()],
        hidden in prop::sample::select(vec![0, 15]),
        hardest in 0..4_usize,
        seed: u64,
    ) {
        let (start, hardest) = (Pos::new(0, 0), Grade::ALL[hardest]);
        let field = random_field(shape, 14, hidden, seed);
        let mut game = Game::new(field.clone(), Rules::default());
        let (mut next, mut used) = (Some((start, Grade::Single)), Grade::Single);
        while let Some((pos, grade)) = next {
            game.apply(Move::Dig(pos));
            used = used.max(grade);
            let analysis = analyse(&game.view(), Budget::default()).unwrap();
            let safe = analysis.deductions().iter().find(|it| !it.is_mine());
            next = safe.map(|it| (it.pos(), it.grade())).filter(|it| it.1 <= hardest);
        }
        let expected = (game.status() == Status::Won).then_some(used);
        prop_assert_eq!(clears(&field, start, hardest), expected);
        prop_assert!(bot_wins(&field, start) || expected.is_none());
    }
}

#[test]
fn the_bot_wins_one_side_of_a_coin_toss() {
    let wins = |picture| bot_wins(&field(picture), Pos::new(0, 0));
    assert_ne!(wins("## ## *#"), wins("## ## #*"));
}

#[test]
fn the_bot_wins_all_that_logic_clears_and_most_of_the_rest() {
    let start = Pos::new(0, 0);
    let fields = (0..200).map(|seed| random_field(Size::of(9, 9).into(), 12, 0, seed));
    let (solvable, rest): (Vec<_>, Vec<_>) =
        fields.partition(|field| clears(field, start, Grade::Count).is_some());
    assert!(solvable.iter().all(|field| bot_wins(field, start)));
    let wins = rest.iter().filter(|field| bot_wins(field, start)).count();
    assert!(2 * wins > rest.len(), "{wins} of {}", rest.len());
}
