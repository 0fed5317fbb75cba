//! The jump button, which takes the cursor to an unfinished number.
//!
//! It reads tiles only and takes the player's flags on trust, so it gives nothing away.

use crate::grid::{Grid, Pos};
use crate::rules::{Game, Tile};

/// Where a jump from `from` lands. From an unfinished number that is the next one along the edge
/// of the open ground, so that pressing on visits them all. From anywhere else it is the nearest,
/// with those that have all their flags first: a flag is usually placed for the sake of a chord.
pub(crate) fn jump(game: &Game, from: Pos) -> Option<Pos> {
    let size = game.size();
    let numbers = size.positions().filter(|&pos| is_unfinished(game, pos));
    if size.contains(from) && is_unfinished(game, from) {
        let tour = tour(game, numbers.collect());
        let here = tour.iter().position(|&pos| pos == from)?;
        Some(tour[(here + 1) % tour.len()])
    } else {
        numbers.min_by_key(|&pos| (!has_its_flags(game, pos), pos.distance_squared(from)))
    }
}

/// Whether `pos` is an open number with an unflagged covered neighbour.
pub(super) fn is_unfinished(game: &Game, pos: Pos) -> bool {
    matches!(game.tile(pos), Tile::Number(1..)) && game.unflagged_around(pos).next().is_some()
}

fn has_its_flags(game: &Game, pos: Pos) -> bool {
    let neighbours = game.size().neighbours(pos);
    let flags = neighbours.filter(|&pos| matches!(game.tile(pos), Tile::Flag | Tile::Exploded));
    game.tile(pos) == Tile::Number(flags.count() as u8)
}

/// Orders `numbers` by following each chain of them to its end before starting on another.
fn tour(game: &Game, numbers: Vec<Pos>) -> Vec<Pos> {
    let size = game.size();
    let mut waiting = Grid::filled(size, false);
    for &pos in &numbers {
        waiting[pos] = true;
    }
    let mut tour = Vec::with_capacity(numbers.len());
    let mut stack = numbers;
    stack.reverse();
    while let Some(pos) = stack.pop() {
        if std::mem::take(&mut waiting[pos]) {
            tour.push(pos);
            // Straight steps go on top, or cutting a corner would leave it for a long jump back.
            let next = size.neighbours(pos).filter(|&next| waiting[next]);
            stack.extend(next.clone().filter(|next| next.distance_squared(pos) == 2));
            stack.extend(next.filter(|next| next.distance_squared(pos) == 1));
        }
    }
    tour
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{self, BoardSpec};
    use crate::play::Layout;
    use crate::rules::fixture::{field, picture};
    use crate::rules::{FirstClick, Move, Rules};

    fn dug(mines: &str, digs: &[(u16, u16)]) -> Game {
        let mut game = Game::new(field(mines), Rules::default());
        for &(x, y) in digs {
            game.apply(Move::Dig(Pos::new(x, y)));
        }
        game
    }

    #[test]
    fn pressing_on_visits_every_unfinished_number_once_a_lap() {
        for seed in 0..20 {
            let spec = BoardSpec::of(30, 16, 70);
            let start = spec.size().centre();
            let field = generate::ordinary(spec, FirstClick::Opening, start, seed);
            let mut game = Layout::opened_at(field.clone(), start).game(Rules::default());
            for pos in spec.size().positions().step_by(37) {
                let is_mine = field.is_mine(pos);
                game.apply(if is_mine {
                    Move::Mark(pos)
                } else {
                    Move::Dig(pos)
                });
            }
            let all = spec.size().positions();
            let mut expected: Vec<Pos> = all.filter(|&pos| is_unfinished(&game, pos)).collect();
            let presses = std::iter::successors(Some(start), |&from| jump(&game, from));
            let mut visited: Vec<Pos> = presses.skip(1).take(expected.len()).collect();
            visited.sort();
            expected.sort();
            assert_eq!(visited, expected);
        }
    }

    #[test]
    fn it_follows_the_edge_of_an_opening() {
        let game = dug(
            "*.*.* ..... *...* ..... *.*.*",
            &[(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)],
        );
        let presses = std::iter::successors(Some(Pos::new(1, 1)), |&from| jump(&game, from));
        let visited: Vec<_> = presses.take(6).map(|pos| (pos.x, pos.y)).collect();
        assert_eq!(visited, [(1, 1), (1, 2), (1, 3), (2, 1), (3, 1), (1, 1)]);
    }

    #[test]
    fn a_number_with_its_flags_comes_first_even_if_they_are_wrong() {
        let mut game = dug("*....*.*", &[(1, 0), (6, 0)]);
        assert_eq!(picture(&game), "#1####2#");
        assert_eq!(jump(&game, Pos::new(5, 0)), Some(Pos::new(6, 0)));
        game.apply(Move::Mark(Pos::new(2, 0)));
        assert_eq!(jump(&game, Pos::new(5, 0)), Some(Pos::new(1, 0)));
    }

    #[test]
    fn there_is_nowhere_to_go_on_a_covered_board() {
        assert_eq!(jump(&dug("*..", &[]), Pos::new(0, 0)), None);
    }
}
