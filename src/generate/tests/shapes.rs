use super::*;
use crate::grid::{GridKind, Shape};
use crate::rules::Outcome;

const HEART: &str = "\
.###...###.
###########
###########
###########
.#########.
..#######..
...#####...
....###....
";

fn recipe(outline: &str, kind: GridKind, wraps: bool, mines: u32, hidden_percent: u32) -> Recipe {
    let shape = Shape::from_outline(outline).unwrap().with_grid(kind, wraps);
    let recipe = Recipe::new(shape.unwrap(), Mines::Count(mines)).unwrap();
    recipe.with_hidden(hidden_percent * 10_000).unwrap()
}

/// Every grid, wrapped and not, whole and with holes, with a fifth of the numbers hidden or none.
fn recipes() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for kind in GridKind::ALL {
        for outline in [&"##########\n".repeat(8), HEART] {
            for (wraps, hidden) in [(false, 0), (true, 0), (false, 20), (true, 20)] {
                recipes.push(recipe(outline, kind, wraps, 15, hidden));
            }
        }
    }
    recipes
}

#[test]
fn every_shape_keeps_its_promises_and_is_cleared_by_its_grade() {
    for recipe in recipes() {
        let (shape, start) = (recipe.shape(), recipe.shape().centre());
        let hidden = f64::from((shape.cell_count() - 15) * recipe.hidden_per_million()) / 1e6;
        for (seed, hardest) in (0..).zip(Grade::ALL) {
            let dealt = recipe.no_guess(hardest, start, seed, |_| ControlFlow::Continue(()));
            let field = dealt.unwrap_or_else(|_| panic!("no {recipe} at {hardest:?}"));
            assert!(
                logic_wins(&field, start, hardest),
                "{recipe} at {hardest:?}"
            );
            for field in [field, recipe.ordinary(FirstClick::Opening, start, seed)] {
                assert_eq!((field.shape(), field.mine_count()), (shape, 15));
                assert_eq!(field.hidden().count() as f64, hidden.round());
                assert!(field.is_zero(start));
            }
        }
    }
}

#[test]
fn bbbv_is_the_digs_that_clear_any_shape() {
    for (seed, recipe) in (0..).zip(recipes()) {
        let field = recipe.ordinary(FirstClick::Safe, recipe.shape().centre(), seed);
        let mut safe = Vec::from_iter(field.shape().cells().filter(|&pos| !field.is_mine(pos)));
        safe.sort_by_key(|&pos| !field.is_zero(pos));
        let mut game = Game::new(field.clone(), Rules::default());
        safe.retain(|&pos| game.apply(Move::Dig(pos)) != Outcome::Ignored);
        assert_eq!(
            (game.status(), safe.len() as u32),
            (Status::Won, field.bbbv()),
            "{recipe}"
        );
    }
}

#[test]
fn a_board_in_pieces_is_dealt_only_as_an_ordinary_one() {
    let pieces = recipe("####.##\n####.##", GridKind::Square, false, 2, 100);
    let refused = pieces.no_guess(Grade::Count, CORNER, 1, |_| ControlFlow::Continue(()));
    assert_eq!(refused, Err(NoGuessError::SeveralPieces));
    let field = pieces.ordinary(FirstClick::Opening, CORNER, 1);
    assert_eq!((field.mine_count(), field.hidden().count()), (2, 6));
}

#[test]
fn mines_and_hidden_numbers_must_suit_the_shape() {
    let new = |outline, mines| Recipe::new(Shape::from_outline(outline).unwrap(), mines);
    assert_eq!(new(".#", Mines::Count(1)), Err(RecipeError::TooSmall));
    assert_eq!(
        new("##.#", Mines::Count(3)),
        Err(RecipeError::Count { cells: 3 })
    );
    assert_eq!(new("##.#", Mines::PerMillion(0)), Err(RecipeError::Chance));
    let hidden = new("##.#", Mines::Count(2)).unwrap().with_hidden(1_000_001);
    assert_eq!(hidden, Err(RecipeError::Hidden));
}

/// Scores are stored under these ids.
#[test]
fn recipes_keep_their_ids() {
    let expert = BoardSpec::of(30, 16, 99);
    assert_eq!(Recipe::from(expert).to_string(), "30x16/99");
    assert!(Recipe::from(expert).is_plain());
    let hidden = recipe("###", GridKind::Square, false, 1, 10);
    assert_eq!(
        (hidden.to_string().as_str(), hidden.is_plain()),
        ("3x1/1+hidden-10%", false)
    );
    assert_eq!(
        recipe(HEART, GridKind::Hex, true, 9, 5).to_string(),
        "11x8/9+hex+wrap+outline-5adcc28f+hidden-5%"
    );
}
