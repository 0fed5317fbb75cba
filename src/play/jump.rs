//! The jump buttons, which take the cursor to an unfinished number.
//!
//! They read tiles only and take the player's flags on trust, so they give nothing away.

use std::collections::HashSet;

use crate::grid::Pos;
use crate::rules::{Game, Tile};

/// A huge board is searched in squares of this side, so that a press seldom reads all of it.
const BLOCK: u16 = 64;

/// Where a jump from `from` lands. From an unfinished number that is the next one along the edge
/// of the open ground, so that pressing on visits them all. From anywhere else it is the nearest,
/// with those that have all their flags first: a flag is usually placed for the sake of a chord.
pub(crate) fn jump(game: &Game, from: Pos) -> Option<Pos> {
    jump_along(game, from, Way::Forward)
}

/// From an unfinished number this undoes a [`jump`]. From anywhere else it goes to the nearest,
/// with those that still lack flags first, so that the two buttons offer different places.
pub(crate) fn jump_back(game: &Game, from: Pos) -> Option<Pos> {
    jump_along(game, from, Way::Back)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Forward,
    Back,
}

impl Way {
    fn order(self, mut cells: Vec<Pos>) -> Vec<Pos> {
        if self == Way::Back {
            cells.reverse();
        }
        cells
    }
}

fn jump_along(game: &Game, from: Pos, way: Way) -> Option<Pos> {
    if !game.size().contains(from) {
        return None;
    }
    let next = if is_unfinished(game, from) {
        let tour = way.order(tour(game, block_of(from)));
        tour.into_iter().skip_while(|&pos| pos != from).nth(1)
    } else {
        let [x, y] = [from.x, from.y].map(|it| it.saturating_sub(BLOCK / 2));
        let is_second_best = |pos| has_its_flags(game, pos) == (way == Way::Back);
        let near = unfinished_in_block(game, Pos::new(x, y));
        near.min_by_key(|&pos| (is_second_best(pos), pos.distance_squared(from)))
    };
    next.or_else(|| first_beyond_block(game, from, way))
}

/// The top left corner of the block that holds `pos`.
fn block_of(pos: Pos) -> Pos {
    Pos::new(pos.x - pos.x % BLOCK, pos.y - pos.y % BLOCK)
}

/// The first unfinished number in the blocks beyond the one with `from`, coming round to it last.
fn first_beyond_block(game: &Game, from: Pos, way: Way) -> Option<Pos> {
    let size = game.size();
    let starts = |side: u16| (0..side).step_by(BLOCK.into());
    let row = |y| starts(size.width()).map(move |x| Pos::new(x, y));
    let mut blocks = way.order(starts(size.height()).flat_map(row).collect());
    let here = blocks.iter().position(|&block| block == block_of(from))?;
    blocks.rotate_left(here + 1);
    blocks
        .into_iter()
        .find_map(|corner| way.order(tour(game, corner)).first().copied())
}

fn unfinished_in_block(game: &Game, corner: Pos) -> impl Iterator<Item = Pos> {
    let size = game.size();
    let span = |start: u16, side: u16| start..side.min(start + BLOCK);
    let row = move |y| span(corner.x, size.width()).map(move |x| Pos::new(x, y));
    let cells = span(corner.y, size.height()).flat_map(row);
    cells.filter(|&pos| is_unfinished(game, pos))
}

/// Whether `pos` is an open number with an unflagged covered neighbour.
fn is_unfinished(game: &Game, pos: Pos) -> bool {
    matches!(game.tile(pos), Tile::Number(1..)) && game.unflagged_around(pos).next().is_some()
}

fn has_its_flags(game: &Game, pos: Pos) -> bool {
    let neighbours = game.shape().neighbours(pos);
    let flags = neighbours.filter(|&pos| matches!(game.tile(pos), Tile::Flag | Tile::Exploded));
    game.tile(pos) == Tile::Number(flags.count() as u8)
}

/// A block's unfinished numbers, following each chain of them to its end before the next.
fn tour(game: &Game, corner: Pos) -> Vec<Pos> {
    let mut stack: Vec<Pos> = unfinished_in_block(game, corner).collect();
    let mut waiting: HashSet<Pos> = stack.iter().copied().collect();
    let mut tour = Vec::with_capacity(stack.len());
    stack.reverse();
    while let Some(pos) = stack.pop() {
        if waiting.remove(&pos) {
            tour.push(pos);
            // Straight steps go on top, or cutting a corner would leave it for a long jump back.
            let next = game
                .shape()
                .neighbours(pos)
                .filter(|it| waiting.contains(it));
            stack.extend(next.clone().filter(|it| it.distance_squared(pos) > 1));
            stack.extend(next.filter(|it| it.distance_squared(pos) == 1));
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
        let (small, several_blocks) = (BoardSpec::of(30, 16, 70), BoardSpec::of(130, 70, 2_400));
        for (seed, spec) in (0..).zip([small, small, small, several_blocks]) {
            let start = spec.size().centre();
            let field = generate::ordinary(spec, FirstClick::Opening, start, seed);
            let mut game = Layout::opened_at(field.clone(), start).game(Rules::default());
            for pos in spec
                .size()
                .positions()
                .step_by(spec.size().cells() as usize / 13)
            {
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
            for pair in visited.windows(2).step_by(7) {
                assert_eq!(jump_back(&game, pair[1]), Some(pair[0]));
            }
            assert_eq!(jump_back(&game, visited[0]), visited.last().copied());
            visited.sort();
            expected.sort();
            assert_eq!(visited, expected);
        }
    }

    #[test]
    fn it_follows_the_edge_of_an_opening() {
        let game = dug(
            "*#*#* ##### *###* ##### *#*#*",
            &[(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)],
        );
        let presses = std::iter::successors(Some(Pos::new(1, 1)), |&from| jump(&game, from));
        let visited: Vec<_> = presses.take(6).map(|pos| (pos.x, pos.y)).collect();
        assert_eq!(visited, [(1, 1), (1, 2), (1, 3), (2, 1), (3, 1), (1, 1)]);
    }

    #[test]
    fn a_number_with_its_flags_comes_first_even_if_they_are_wrong() {
        let mut game = dug("*####*#*", &[(1, 0), (6, 0)]);
        assert_eq!(picture(&game), "#1####2#");
        assert_eq!(jump(&game, Pos::new(5, 0)), Some(Pos::new(6, 0)));
        game.apply(Move::Mark(Pos::new(2, 0)));
        assert_eq!(jump(&game, Pos::new(5, 0)), Some(Pos::new(1, 0)));
        assert_eq!(jump_back(&game, Pos::new(3, 0)), Some(Pos::new(6, 0)));
    }

    #[test]
    fn it_finds_a_number_however_far_off() {
        let game = dug(&format!("{}*#", "#".repeat(200)), &[(0, 0)]);
        assert_eq!(jump(&game, Pos::new(0, 0)), Some(Pos::new(199, 0)));
    }

    #[test]
    fn there_is_nowhere_to_go_on_a_covered_board() {
        assert_eq!(jump(&dug("*##", &[]), Pos::new(0, 0)), None);
    }
}
