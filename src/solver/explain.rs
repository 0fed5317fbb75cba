//! Puts a deduction into words, from no more numbers than it needs.

use super::around::Around;
use super::board::{Board, Cell, State};
use super::frontier::Frontier;
use super::{Advice, AdviceKind, Analysis, Budget, Deduction, Grade};
use crate::grid::Pos;
use crate::rules::{Clue, View};

/// Nobody would follow an argument from more numbers than this.
const MOST_NUMBERS: usize = 128;
const BUDGET: Budget = Budget::steps(1_000_000);

/// Explains each safe cell of an analysis from the view alone, easiest first.
pub(crate) fn explain_safe_cells(view: &View, analysis: &Analysis) -> impl Iterator<Item = Advice> {
    let seen = Board::of(view);
    let safe = analysis.deductions().iter().filter(|it| !it.is_mine());
    safe.map(move |deduction| explain(view, &seen, deduction))
}

/// Explains a deduction to a player who knows only what is on `seen`.
pub(super) fn explain(view: &View, seen: &Board, deduction: &Deduction) -> Advice {
    let case = Case {
        view,
        seen,
        target: seen.cell(deduction.pos()),
        is_mine: deduction.is_mine(),
    };
    let last_step: Vec<Cell> = deduction
        .numbers()
        .iter()
        .map(|&pos| seen.cell(pos))
        .collect();
    let (mut numbers, (related, sentence)) = if deduction.grade() == Grade::Count {
        (last_step, case.by_count())
    } else if let Some(numbers) = case.fewest_numbers(&last_step) {
        let words = match (&numbers[..], &last_step[..]) {
            (&[number], _) => case.by_one(number),
            (&[first, second], _) => case.by_two(first, second),
            (_, &[number]) if !case.is_mine => case.by_filling(number, &numbers),
            _ => case.by_several(),
        };
        (numbers, words)
    } else {
        (seen.live_numbers().collect(), case.by_several())
    };

    numbers.sort_unstable();
    let positions = |cells: Vec<Cell>| cells.into_iter().map(|cell| seen.pos(cell)).collect();
    Advice {
        numbers: positions(numbers),
        related: positions(related),
        target: Some(deduction.pos()),
        kind: if case.is_mine {
            AdviceKind::Mine
        } else {
            AdviceKind::Safe
        },
        sentence,
    }
}

struct Case<'a> {
    view: &'a View,
    seen: &'a Board,
    target: Cell,
    is_mine: bool,
}

/// The cells that a sentence calls "these", and the sentence.
type Words = (Vec<Cell>, String);

impl Case<'_> {
    /// Numbers that prove the target, and from which none can be left out.
    fn fewest_numbers(&self, last_step: &[Cell]) -> Option<Vec<Cell>> {
        let favourites = if last_step.len() <= 2 { last_step } else { &[] };
        let nearest = self.linked_numbers(favourites);
        let mut budget = BUDGET;
        let mut proves = |numbers: &[Cell]| self.follows(self.target, numbers, &mut budget);

        let lengths = (0..=MOST_NUMBERS.ilog2()).map(|power| nearest.len().min(1 << power));
        let mut prefixes = lengths.map(|length| &nearest[..length]);
        let mut numbers = prefixes
            .find(|numbers| proves(numbers) != State::Unknown)?
            .to_vec();
        for index in (0..numbers.len()).rev() {
            let number = numbers.remove(index);
            if proves(&numbers) == State::Unknown {
                numbers.insert(index, number);
            }
        }
        Some(numbers)
    }

    /// `favourites`, and then the numbers that unknown cells link to the target, nearest first.
    fn linked_numbers(&self, favourites: &[Cell]) -> Vec<Cell> {
        let mut numbers = favourites.to_vec();
        let mut cells = vec![self.target];
        for next in 0.. {
            for cell in cells {
                for number in self.numbers_around(cell) {
                    if !numbers.contains(&number) {
                        numbers.push(number);
                    }
                }
            }
            match numbers.get(next) {
                Some(&number) if numbers.len() < MOST_NUMBERS => cells = self.unknown(number),
                _ => break,
            }
        }
        numbers
    }

    /// What these numbers alone prove of a cell.
    fn follows(&self, cell: Cell, numbers: &[Cell], budget: &mut Budget) -> State {
        let board = self.seen;
        let heeded_around = |cell| {
            let directions = board.around(cell, State::Number).directions();
            let heeded = directions.filter(|&it| numbers.contains(&board.neighbour(cell, it)));
            Around(heeded.map(|direction| 1 << direction).sum())
        };
        let Some(start) = board.neighbours(cell, heeded_around(cell)).next() else {
            return State::Unknown;
        };
        let mut frontier = Frontier::default();
        if frontier.sweep(board, start, heeded_around, budget).is_err() {
            return State::Unknown;
        }
        let mut groups = frontier.groups.iter();
        let group = groups.find(|group| group.cells(board).any(|it| it == cell));
        group.map_or(State::Unknown, |group| group.state())
    }

    fn by_one(&self, number: Cell) -> Words {
        let (digit, need) = (self.digit(number), self.seen[number].need);
        let cells = self.unknown(number);
        let sentence = if self.is_mine {
            let more = if need < digit { " more" } else { "" };
            match need {
                1 => format!(
                    "This {digit} needs one{more} mine, and this is the only cell left for it."
                ),
                _ => format!(
                    "This {digit} needs {}{more} mines, and these are the only cells left for them.",
                    word(need)
                ),
            }
        } else {
            let rest = plural(cells.len(), "this cell is", "these cells are");
            match digit {
                0 => format!("This blank touches no mines, so {rest} safe."),
                1 => format!("This 1 already has its mine, so {rest} safe."),
                _ => format!(
                    "This {digit} already has its {}, so {rest} safe.",
                    mines(digit)
                ),
            }
        };
        (cells, sentence)
    }

    /// The target is next to only one of the two, or the other would not be needed.
    fn by_two(&self, first: Cell, second: Cell) -> Words {
        let (owner, other) = if self.unknown(first).contains(&self.target) {
            (first, second)
        } else {
            (second, first)
        };
        let others = self.unknown(other);
        let (shared, own): (Vec<Cell>, Vec<Cell>) = self
            .unknown(owner)
            .into_iter()
            .partition(|cell| others.contains(cell));
        let place = match shared.len() {
            1 => "the shared cell".to_owned(),
            count => format!("these {} cells", word(count as i8)),
        };
        let (other_name, owner_name) = (self.name(other, owner), self.name(owner, other));
        let sentence = if self.is_mine {
            let rest = plural(own.len(), "cell is a mine", "cells are mines");
            let limit = mines(self.seen[other].need);
            format!(
                "The {other_name} allows {limit} in {place}, so the {owner_name}'s other {rest}."
            )
        } else {
            let rest = plural(own.len(), "cell is", "cells are");
            let share = mines(self.seen[owner].need);
            format!(
                "The {other_name} puts {share} in {place}, so the {owner_name}'s other {rest} safe."
            )
        };
        (shared, sentence)
    }

    /// The other numbers prove all the mines that `number` needs.
    fn by_filling(&self, number: Cell, numbers: &[Cell]) -> Words {
        let mut budget = BUDGET;
        let mut cells = self.unknown(number);
        cells.retain(|&cell| self.follows(cell, numbers, &mut budget) == State::Mine);
        if cells.len() != self.seen[number].need as usize {
            return self.by_several();
        }
        let digit = self.digit(number);
        let sentence = match cells.len() {
            1 => format!(
                "The other numbers force a mine that fills the {digit} beside this cell, so the cell is safe."
            ),
            _ => format!(
                "These cells must be mines. They fill the {digit} next to this cell, so it is safe."
            ),
        };
        (cells, sentence)
    }

    fn by_several(&self) -> Words {
        let result = if self.is_mine {
            "puts one in this cell"
        } else {
            "leaves this cell safe"
        };
        let sentence = format!("Every way to fit mines around these numbers {result}.");
        (Vec::new(), sentence)
    }

    fn by_count(&self) -> Words {
        let sentence = if self.is_mine {
            "Count the mines left: the total only works with one in this cell."
        } else if self.seen.mines_left() == 0 {
            "Every mine has been found, so this cell is safe."
        } else if self.seen.is_interior(self.target) {
            "Count the mines left: the numbers use them all up, so this cell is safe."
        } else {
            "Count the mines left: the total only works if this cell is safe."
        };
        (Vec::new(), sentence.to_owned())
    }

    /// What to call a number so that it cannot be taken for `other`.
    fn name(&self, number: Cell, other: Cell) -> String {
        let digit = self.digit(number);
        let (Pos { x, y }, other_pos) = (self.seen.pos(number), self.seen.pos(other));
        let side = match digit {
            0 => return "blank".to_owned(),
            _ if digit != self.digit(other) => "",
            _ if x < other_pos.x => "left ",
            _ if x > other_pos.x => "right ",
            _ if y < other_pos.y => "top ",
            _ => "lower ",
        };
        format!("{side}{digit}")
    }

    fn digit(&self, number: Cell) -> i8 {
        match self.view.clue(self.seen.pos(number)) {
            Clue::Number(digit) => digit as i8,
            Clue::Covered | Clue::Mine => unreachable!("only numbers are given as reasons"),
        }
    }

    fn unknown(&self, number: Cell) -> Vec<Cell> {
        self.seen
            .neighbours(number, self.seen[number].unknown)
            .collect()
    }

    fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.seen
            .neighbours(cell, self.seen.around(cell, State::Number))
    }
}

fn word(count: i8) -> &'static str {
    const WORDS: [&str; 9] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    WORDS.get(count as usize).unwrap_or(&"many")
}

fn mines(count: i8) -> String {
    format!(
        "{} {}",
        word(count),
        plural(count as usize, "mine", "mines")
    )
}

fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}
