//! The Expedition's rules, each in the words that teach it when it is first met.

use crate::grid::GridKind;
use crate::play::{GoalKind, Hazard, Run, RunEvent};
use crate::rules::Tile;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tip {
    /// The player's progress lists the tips that they have seen by this.
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
    /// It is about scoring, and can be left for the next time that it applies.
    pub(crate) can_wait: bool,
}

impl Tip {
    /// The rules that an event shows.
    pub(crate) fn for_event(event: &RunEvent, run: &Run) -> Vec<Self> {
        let tips = |all: Vec<_>, can_wait| {
            all.into_iter().map(move |(name, text)| Self {
                name,
                text,
                can_wait,
            })
        };
        if run.stage().goal == GoalKind::Bonus {
            return Vec::new();
        }
        let mut needed = Vec::from_iter(shown_by(event));
        if matches!(event, RunEvent::Go | RunEvent::Scored { .. }) {
            needed.extend(on_the_board(run));
        }
        tips(needed, false)
            .chain(tips(Vec::from_iter(scoring(event, run)), true))
            .collect()
    }
}

type Words = (&'static str, &'static str);

fn on_the_board(run: &Run) -> impl Iterator<Item = Words> {
    let (stage, game, ground) = (run.stage(), run.round().game(), run.ground());
    let mut in_sight = game.shape().cells().filter(|&pos| ground.is_in_sight(pos));
    let all = [
        (
            !stage.is_untimed,
            "fuse",
            "The fuse is lit! Every dig that the numbers prove puts some back.",
        ),
        (
            ground.prizes.iter().any(|it| ground.is_in_sight(it.at)),
            "prizes",
            "Join your open ground to a chest or a cage to claim it.",
        ),
        (
            stage.goal == GoalKind::Descent,
            "shaft",
            "The roof is coming down. Keep your green path ahead of it.",
        ),
        (
            in_sight.any(|pos| game.tile(pos) == Tile::Hidden),
            "worn",
            "A diamond is a number worn away. It is safe, but tells you nothing.",
        ),
        (
            game.shape().kind() == GridKind::Hex,
            "hex",
            "Each number here counts the six cells that touch it.",
        ),
        (
            stage.goal == GoalKind::Disarm,
            "bombs",
            "A bomb is a mine. Dig every safe cell round it before it counts to 0.",
        ),
    ];
    all.into_iter()
        .filter(|tip| tip.0)
        .map(|(_, name, text)| (name, text))
}

fn shown_by(event: &RunEvent) -> Option<Words> {
    Some(match event {
        RunEvent::Defused { points: 1.., .. } => (
            "defusing",
            "Dig all round a mine to defuse it. The numbers still count it.",
        ),
        RunEvent::Guessed(_) => (
            "guess",
            "Nothing proved that cell safe. A guess earns nothing, and you never need one.",
        ),
        RunEvent::CanaryLanded(_) => (
            "canary",
            "The canary only ever lands on a safe cell. Dig there.",
        ),
        RunEvent::WindUp => (
            "wind-up",
            "An attack is coming! Defuse two mines with one dig to stop it.",
        ),
        RunEvent::Attacked(Hazard::Dirt) => {
            ("dirt", "Dig a heap of dirt to brush it off its number.")
        }
        RunEvent::Attacked(Hazard::Dark) => (
            "dark",
            "Your lamp follows the cursor. Defuse a mine to bring back the light.",
        ),
        RunEvent::Attacked(Hazard::Arms) => (
            "arms",
            "Pinned cells cannot be dug. Defuse a mine to free them.",
        ),
        RunEvent::Attacked(Hazard::Honey) => ("honey", "Defuse a mine near the honey to melt it."),
        _ => return None,
    })
}

fn scoring(event: &RunEvent, run: &Run) -> Option<Words> {
    Some(match event {
        RunEvent::Defused { mines, points: 1.. } if mines.len() > 1 => (
            "multiples",
            "Two mines with one dig are a double, and three a triple. They pay far more.",
        ),
        RunEvent::ComboUp(_) if run.stage().is_untimed => (
            "relaxed combo",
            "A double or better raises your combo. A lone mine lowers it.",
        ),
        RunEvent::ComboUp(4..) => (
            "combo",
            "Keep digging to raise the combo, which multiplies your points.",
        ),
        RunEvent::Insight { .. } => (
            "insight",
            "An insight! That took more than one number, so it pays extra.",
        ),
        _ => return None,
    })
}
