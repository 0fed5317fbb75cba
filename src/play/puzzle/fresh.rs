//! Deals a drill that the player has never seen.

use super::drill::{Drill, topic_of};
use super::marks::CellMarks;
use super::plot::{PLOTS, Plot, candidates};
use crate::grid::Pos;
use crate::random::Random;
use crate::rules::{Game, Move, Rules, Status};
use crate::solver::advice::pattern::Topic;
use crate::solver::{self, Grade};

impl Drill {
    /// A position in which no single number gives a safe cell away, unless that is the topic.
    pub(crate) fn fresh(topic: Topic, random: &mut Random) -> Self {
        let drill = candidates(plots_for(topic), random)
            .find_map(|layout| play_until(topic, layout.game(Rules::default())));
        drill.expect("candidates never run out").turned(random)
    }
}

/// The rarer patterns have plots that favour them, so that the search for one is short.
fn plots_for(topic: Topic) -> &'static [Plot] {
    match topic {
        Topic::OneTwoTwoOne => &[
            "???????? ???????? ?##**##? oooooooo oooooooo",
            "????????? ????????? ?##**##?? ?ooooooo? ?ooooooo?",
        ],
        Topic::Hole => &[
            "??????? ??###?? ???o??? ooooooo ooooooo",
            "??????? ?###??? ??o???? ?oooo?? ?oooo??",
        ],
        Topic::Triangle => &[
            "??????? ??#???? oo#???? o?#???? ???????",
            "??????? ??????? oooo??? ooo???? oo?????",
            PLOTS[3],
        ],
        Topic::OneThreeOne => &[
            "??????? ?*??#?? ??ooooo ??ooooo ?#ooooo",
            "*??#??? ?ooooo? ?ooooo? #ooooo? ???????",
        ],
        Topic::TwoTwoTwo => &[
            "??????? ?#??*?? ??ooooo ??ooooo ?*ooooo",
            "#??*??? ?ooooo? ?ooooo? *ooooo? ???????",
        ],
        _ => &PLOTS,
    }
}

/// Digs what is proven, which makes the edge as ragged as a real game's, until the topic comes up.
fn play_until(topic: Topic, mut game: Game) -> Option<Drill> {
    while game.status() == Status::Playing {
        let view = game.view();
        let mut safe = match topic {
            Topic::Basic => beside_blanks(&game),
            _ => solver::safe_cells(&view, Grade::Single),
        };
        if safe.is_empty() {
            let certain = solver::certainties(&view);
            let is_it = |&&pos: &&Pos| topic_of(&view, pos) == Some(topic);
            if let Some(&target) = certain.safe.iter().find(is_it) {
                let mut layout = CellMarks::of(&game, &Default::default()).layout(game.minefield());
                let is_plain = |&pos: &Pos| topic_of(&view, pos) == Some(Topic::Basic);
                layout.flagged = certain.mines.into_iter().filter(is_plain).collect();
                return Drill::on(layout, target).filter(|it| it.asked.len() > 1);
            }
            safe = vec![*certain.safe.first()?];
        }
        for pos in safe {
            game.apply(Move::Dig(pos));
        }
    }
    None
}

/// A real game would have opened these by itself.
fn beside_blanks(game: &Game) -> Vec<Pos> {
    let is_blank = |&pos: &Pos| game.is_open(pos) && game.minefield().is_zero(pos);
    let blanks = game.shape().cells().filter(is_blank);
    blanks.flat_map(|pos| game.unflagged_around(pos)).collect()
}
