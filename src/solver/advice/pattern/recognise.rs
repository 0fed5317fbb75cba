//! Finds the one step that, with single numbers before and after it, settles a cell.
//!
//! A form is told by how its numbers share cells, and by the steps from one to the next, so it is
//! the same in every turn and mirror image.

use super::local_numbers::{FIRST_CELL, Found, LocalNumbers, Number, count};
use super::names::{Form, Pattern};
use crate::grid::{GridKind, Pos, Shape};
use crate::rules::View;
use crate::solver::engine::board::Board;
use crate::solver::{Deduction, Grade};

const SIDEWAYS: [Offset; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

type Offset = (i32, i32);

struct PatternMatch {
    pattern: Pattern,
    numbers: Vec<Pos>,
    found: Found,
}

/// Names a deduction for a player who knows what is on `seen`. Where several patterns would do,
/// one that is made of the `favoured` numbers comes first.
pub(in crate::solver) fn recognise(
    view: &View,
    seen: &Board,
    deduction: &Deduction,
    favoured: &[Pos],
) -> Pattern {
    match deduction.grade() {
        Grade::Single => return Pattern::plain(Form::Basic),
        Grade::Count => return Pattern::plain(Form::Counting),
        Grade::Pair | Grade::Several => {}
    }
    let mut local = LocalNumbers::around(view, seen, seen.topology.cell(deduction.pos()));
    let obvious = local.follow(Found::default());
    if obvious.cells() & FIRST_CELL != 0 {
        return Pattern::plain(Form::Basic);
    }
    local.reduce(obvious);
    let finder = PatternFinder {
        shape: view.shape(),
        local: &local,
    };
    let steps = finder.pairs().chain(finder.corners());
    let settles = |found: Found| found.cells() & FIRST_CELL != 0;
    let best = steps
        .filter(|step| settles(local.follow(step.found)))
        .min_by_key(|step| {
            let is_favoured = step.numbers.iter().all(|pos| favoured.contains(pos));
            (!is_favoured, !settles(step.found), step.pattern.order())
        });
    best.map_or(Pattern::plain(Form::Chain), |step| step.pattern)
}

#[derive(Clone, Copy)]
struct PatternFinder<'a> {
    shape: &'a Shape,
    local: &'a LocalNumbers,
}

impl PatternFinder<'_> {
    fn pairs(self) -> impl Iterator<Item = PatternMatch> {
        let numbers = &self.local.numbers;
        let pairs = numbers
            .iter()
            .flat_map(|&first| numbers.iter().map(move |&second| (first, second)));
        pairs
            .filter(|(first, second)| first.cells & second.cells != 0)
            .filter(|(first, second)| {
                (first.need, count(first.cells)) < (second.need, count(second.cells))
            })
            .filter_map(move |(lesser, greater)| {
                let found = greater.bounded_by(&[lesser])?;
                Some(PatternMatch {
                    pattern: self.name_pair(lesser, greater),
                    numbers: vec![lesser.pos, greater.pos],
                    found,
                })
            })
    }

    fn name_pair(self, lesser: Number, greater: Number) -> Pattern {
        let leads_on = |&way: &Offset| self.step(lesser.pos, way) == Some(greater.pos);
        let way = SIDEWAYS.into_iter().find(leads_on);
        let shared = lesser.cells & greater.cells;
        let form = match (way, lesser.need, greater.need) {
            (Some(way), ..) if self.is_hole(lesser, greater, way) => Form::Hole,
            (Some(_), ..) if count(shared) == 3 => Form::Triangle,
            (_, 1, 1) => Form::OneOne,
            (_, 1, 2) => Form::OneTwo,
            _ if lesser.need == greater.need => Form::LikePair,
            _ => Form::UnlikePair,
        };
        let line = way.filter(|_| form == Form::OneTwo);
        line.and_then(|way| self.line(lesser, greater, way))
            .unwrap_or_else(|| pattern_of(form, &[lesser, greater]))
    }

    /// The number behind touches only the two cells on either side of the one in front.
    fn is_hole(self, behind: Number, front: Number, (dx, dy): Offset) -> bool {
        let flanks = [(dy, dx), (-dy, -dx)].into_iter();
        let flanks = flanks.map(|way| self.local.cell_at(self.step(front.pos, way)?));
        flanks.sum::<Option<u128>>() == Some(behind.cells)
    }

    /// A 1-2 is part of a line if another 1-2 meets it from the far end.
    fn line(self, one: Number, two: Number, way: Offset) -> Option<Pattern> {
        let is_one_two = |one: Number, two: Number| {
            (one.need, two.need) == (1, 2)
                && count(one.cells & two.cells) == 2
                && count(two.cells) == 3
        };
        if !is_one_two(one, two) {
            return None;
        }
        let third = self.number_beside(two, way)?;
        if is_one_two(third, two) {
            return Some(pattern_of(Form::OneTwoOne, &[one, two, third]));
        }
        let fourth = self.number_beside(third, way)?;
        (is_one_two(fourth, third) && count(two.cells & third.cells) == 2)
            .then(|| pattern_of(Form::OneTwoTwoOne, &[one, two, third, fourth]))
    }

    fn corners(self) -> impl Iterator<Item = PatternMatch> {
        let middles = self.local.numbers.iter();
        middles
            .filter(|middle| count(middle.cells) == 5)
            .flat_map(move |&middle| SIDEWAYS.map(|way| self.corner(middle, way)))
            .flatten()
    }

    fn corner(self, middle: Number, (dx, dy): Offset) -> Option<PatternMatch> {
        let sides = [
            self.number_beside(middle, (dx, dy))?,
            self.number_beside(middle, (-dy, dx))?,
        ];
        let form = match (sides[0].need, middle.need, sides[1].need) {
            (1, 3, 1) => Form::OneThreeOne,
            (2, 2, 2) => Form::TwoTwoTwo,
            _ => return None,
        };
        let shares_two = |side: &Number| count(side.cells & middle.cells) == 2;
        let numbers = [sides[0], middle, sides[1]];
        sides.iter().all(shares_two).then_some(PatternMatch {
            pattern: pattern_of(form, &numbers),
            numbers: numbers.iter().map(|it| it.pos).collect(),
            found: middle.bounded_by(&sides)?,
        })
    }

    fn number_beside(self, number: Number, way: Offset) -> Option<Number> {
        self.local.number_at(self.step(number.pos, way)?)
    }

    /// Only a grid of squares has lines and corners.
    fn step(self, from: Pos, (dx, dy): Offset) -> Option<Pos> {
        let to = self
            .shape
            .at(i32::from(from.x) + dx, i32::from(from.y) + dy);
        to.filter(|_| self.shape.kind() == GridKind::Square)
    }
}

fn pattern_of(form: Form, numbers: &[Number]) -> Pattern {
    Pattern {
        form,
        is_reduced: numbers.iter().any(|number| number.is_reduced),
    }
}
