//! Makes up a round of drills.

use jiff::civil::Date;
use strum::VariantArray;

use super::exercise::Exercise;
use super::state::Drills;
use crate::random::Random;
use crate::solver::advice::pattern::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillSet {
    /// The positions that are due, or a mixed round if there are none.
    Review,
    Pattern(Topic),
}

const ROUND: usize = 6;
/// At most this many of a round's drills are the player's own positions.
const MOST_OWN: usize = 4;

impl DrillSet {
    /// The player's own positions, shuffled among fresh ones of the same patterns.
    pub(crate) fn round(self, drills: &Drills, today: Date, random: &mut Random) -> Vec<Exercise> {
        let is_wanted = |topic| self == Self::Review || self == Self::Pattern(topic);
        let due = drills.due(today).filter(|it| is_wanted(it.drill.topic));
        let own = due.take(MOST_OWN);
        let mut round =
            Vec::from_iter(own.map(|it| Exercise::Review(it.drill.clone(), it.mistake)));
        let topics = match self {
            Self::Pattern(topic) => vec![topic],
            Self::Review if round.is_empty() => return mixed_round(drills, random),
            Self::Review => round.iter().map(Exercise::topic).collect(),
        };
        let topics = random.shuffled(topics).into_iter().cycle();
        round.extend(topics.map(Exercise::Fresh).take(ROUND - round.len()));
        random.shuffled(round)
    }
}

/// It goes from easy to hard, and leaves out the harder patterns until the player has met them.
fn mixed_round(drills: &Drills, random: &mut Random) -> Vec<Exercise> {
    let (easier, harder) = Topic::VARIANTS.split_at(ROUND);
    let met = harder.iter().filter(|&&topic| drills.tally(topic).met > 0);
    let mut topics = random.shuffled(easier.iter().chain(met).copied());
    topics.truncate(ROUND);
    topics.sort();
    topics.into_iter().map(Exercise::Fresh).collect()
}
