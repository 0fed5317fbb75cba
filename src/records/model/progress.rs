//! How far the player has got in the Expedition. It only ever grows.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use serde_with::serde_conv;

use crate::play::{Course, GoalKind, Pace, Session, expedition_stages};
use crate::rules::Status;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The most stages that one run has passed.
    pub(crate) passed: u32,
    /// The best stars, by the stage's index and whether it was played the harder way.
    #[serde(with = "StarList")]
    pub(in crate::records) stars: Stars,
    /// This unlocks the second loop.
    #[serde(rename = "one_credit")]
    pub(crate) has_cleared_on_one_credit: bool,
    /// The names of the tips that have been shown.
    pub(crate) tips: BTreeSet<String>,
}

type Stars = BTreeMap<(u32, bool), u8>;

// A key in JSON cannot be a pair.
serde_conv!(
    StarList,
    Stars,
    |stars: &Stars| Vec::from_iter(stars.iter().map(|(&(at, way), &count)| (at, way, count))),
    |list: Vec<(u32, bool, u8)>| {
        let entries = list.into_iter().map(|(at, way, count)| ((at, way), count));
        Ok::<_, Infallible>(entries.collect())
    }
);

impl Progress {
    /// What a game has earned so far.
    pub(crate) fn of(session: &Session) -> Self {
        let Some(run) = session.run() else {
            return Self::default();
        };
        let cleared = run.log().cleared.iter();
        let stars = cleared
            .clone()
            .map(|it| ((it.passed, it.is_harder), it.stars()));
        match run.course() {
            Course::Expedition { pace, .. } if !session.recording().is_practice => Self {
                passed: cleared.map(|it| it.passed + 1).max().unwrap_or(0),
                stars: stars.collect(),
                has_cleared_on_one_credit: session.standing().status == Status::Won
                    && pace != Pace::Relaxed
                    && run.log().continues == 0,
                tips: BTreeSet::new(),
            },
            Course::SingleStage { .. } => Self {
                stars: stars.collect(),
                ..Self::default()
            },
            Course::Expedition { .. } | Course::Endless => Self::default(),
        }
    }

    pub(crate) fn stars(&self, passed: u32, is_harder: bool) -> u8 {
        self.stars.get(&(passed, is_harder)).copied().unwrap_or(0)
    }

    /// Beating the first, third and last boss are the milestones. Each unlocks more gear.
    pub(crate) fn milestones(&self) -> u8 {
        self.bosses_beaten().div_ceil(2) as u8
    }

    pub(super) fn bosses_beaten(&self) -> usize {
        // The course file is parsed only if a stage has been passed, which keeps a launch quick.
        let stages = (0..self.passed as usize).map_while(|it| expedition_stages().get(it));
        stages.filter(|it| it.goal == GoalKind::Boss).count()
    }

    pub(in crate::records) fn merge(&mut self, other: &Self) {
        self.passed = self.passed.max(other.passed);
        self.has_cleared_on_one_credit |= other.has_cleared_on_one_credit;
        self.tips.extend(other.tips.iter().cloned());
        // The command line can play a stage that is still locked, which earns nothing.
        for (&stage, &stars) in other.stars.range(..=(self.passed, true)) {
            let best = self.stars.entry(stage).or_default();
            *best = stars.clamp(*best, 3);
        }
    }
}
