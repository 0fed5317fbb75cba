//! Advice in English.

use std::fmt::{self, Display, Formatter};

use super::reason::{Advice, AdviceKind, Label, Percent, Reason};

impl Display for Advice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.kind == AdviceKind::WrongFlag {
            f.write_str("Wrong flag! ")?;
        } else if let Some(pattern) = self.pattern.filter(|it| it.is_well_known()) {
            write!(f, "{}: ", pattern.name())?;
        }
        let (is_mine, cells) = (self.kind == AdviceKind::Mine, self.related.len());
        let these = plural(cells, "this cell is", "these cells are");
        let sentence: &str = match self.reason {
            Reason::NoRoom { digit, need } => {
                let (count, more) = (word(need), if need < digit { " more" } else { "" });
                let rest = match need {
                    1 => "mine, and this is the only cell left for it",
                    _ => "mines, and these are the only cells left for them",
                };
                &format!("This {digit} needs {count}{more} {rest}.")
            }
            Reason::Satisfied { digit, touching } => &match digit {
                0 if !touching => format!("This blank sees no mines, so {these} safe."),
                0 => format!("This blank touches no mines, so {these} safe."),
                1 => format!("This 1 already has its mine, so {these} safe."),
                _ => format!(
                    "This {digit} already has its {} mines, so {these} safe.",
                    word(digit)
                ),
            },
            Reason::Overlap {
                owner,
                other,
                mines,
                rest,
            } => {
                let mines = format!(
                    "{} {}",
                    word(mines),
                    plural(mines as usize, "mine", "mines")
                );
                let shared = format!("these {} cells", word(cells as i8));
                let shared = plural(cells, "the shared cell", &shared);
                let (verb, rest) = if is_mine {
                    ("allows", plural(rest, "cell is a mine", "cells are mines"))
                } else {
                    ("puts", plural(rest, "cell is safe", "cells are safe"))
                };
                &format!("The {other} {verb} {mines} in {shared}, so the {owner}'s other {rest}.")
            }
            Reason::Filled { digit, touching } if cells == 1 => {
                let near = if touching { "beside" } else { "seeing" };
                &format!(
                    "The other numbers force a mine that fills the {digit} {near} this cell, so it is safe."
                )
            }
            Reason::Filled { digit, touching } => {
                let near = if touching { "next to" } else { "seeing" };
                &format!(
                    "These cells must be mines. They fill the {digit} {near} this cell, so it is safe."
                )
            }
            Reason::Layouts if is_mine => {
                "Every way to fit mines around these numbers puts one in this cell."
            }
            Reason::Layouts => "Every way to fit mines around these numbers leaves this cell safe.",
            Reason::Total if is_mine => {
                "Count the mines left: the total only works with one in this cell."
            }
            Reason::Total => "Count the mines left: the total only works if this cell is safe.",
            Reason::TotalUsedUp => {
                "Count the mines left: the numbers use them all up, so this cell is safe."
            }
            Reason::AllFound => "Every mine has been found, so this cell is safe.",
            Reason::BestGuess { risk, least } if risk == least => &format!(
                "No cell is certainly safe. This is the best guess, with a risk of {risk}."
            ),
            Reason::BestGuess { risk, least } => &format!(
                "No cell is certainly safe. The lowest risk is {least}, but this cell, at {risk}, has better prospects."
            ),
            Reason::Sealed => {
                "This is a sealed 50/50: nothing else on the board can ever settle it, so guess it now."
            }
            Reason::ForcedGuess { risk, least } if risk == least => {
                &format!("No cell was certainly safe. This one's risk was {risk}, as low as any.")
            }
            Reason::ForcedGuess { risk, least } => &format!(
                "No cell was certainly safe. This one's risk was {risk}, and the lowest was {least}."
            ),
            Reason::WasSealed => {
                "This was a sealed 50/50: nothing else on the board could ever have settled it."
            }
            Reason::Cleared => "Every safe cell is open.",
            Reason::Unsolved(error) => &error.to_string(),
        };
        f.write_str(sentence)
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self(0, _) => f.write_str("blank"),
            Self(digit, None) => write!(f, "{digit}"),
            Self(digit, Some(side)) => write!(f, "{side} {digit}"),
        }
    }
}

impl Display for Percent {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

fn word(count: i8) -> &'static str {
    const WORDS: [&str; 9] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    WORDS.get(count as usize).unwrap_or(&"many")
}

fn plural<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}
