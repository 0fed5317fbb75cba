//! The Expedition's rules, each in the words that teach it when it is first met.

use crate::grid::GridKind;
use crate::play::{GoalKind, Hazard, Run, RunEvent, TrickKind};
use crate::rules::Tile;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tip {
    /// The player's progress lists the tips that they have seen by this.
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
    pub(crate) urgency: Urgency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    /// The stage cannot be played without it, so play waits until it has been read.
    Stops,
    /// It explains what has just happened, while play goes on.
    Now,
    /// It can be left for the next time that it applies.
    CanWait,
}

impl Tip {
    /// The rules that an event shows, the most needed first.
    pub(crate) fn for_event(event: &RunEvent, run: &Run) -> Vec<Self> {
        let tip = |urgency| {
            move |(name, text)| Self {
                name,
                text,
                urgency,
            }
        };
        match event {
            _ if run.stage().goal == GoalKind::Bonus => Vec::new(),
            RunEvent::Go => of_the_stage(run).map(tip(Urgency::Stops)).collect(),
            _ => {
                let now = shown_by(event, run).map(tip(Urgency::Now));
                let on_show = of_the_stage(run).chain(prizes(run));
                let on_show = on_show.filter(|_| matches!(event, RunEvent::Scored { .. }));
                let later = scoring(event, run).into_iter().chain(on_show);
                now.into_iter()
                    .chain(later.map(tip(Urgency::CanWait)))
                    .collect()
            }
        }
    }
}

type Words = (&'static str, &'static str);

fn trick(kind: TrickKind) -> Words {
    match kind {
        TrickKind::ShellGame => (
            "shell game",
            "Three mounds will rise. Two are mines, and he is under the safe one. Dig him out!",
        ),
        TrickKind::Roost => (
            "roost",
            "Only the mines beneath it can hit it. Dig all round one in the lit columns.",
        ),
        TrickKind::Arms => (
            "grip",
            "Each arm grips a mine. Dig the safe cells round that mine to tear the arm off.",
        ),
        TrickKind::Escape => (
            "escape",
            "She cannot cross open ground. Open a line from top to bottom in front of her.",
        ),
        TrickKind::Lane => (
            "lane",
            "Dig all round the mines in its lane. They blow up as it bores over them.",
        ),
    }
}

fn prizes(run: &Run) -> Option<Words> {
    let ground = run.ground();
    let is_on_show = ground.prizes.iter().any(|it| ground.is_in_sight(it.at));
    is_on_show.then_some((
        "prizes",
        "Join your open ground to a chest or a cage to claim it.",
    ))
}

fn of_the_stage(run: &Run) -> impl Iterator<Item = Words> {
    let (stage, game, ground) = (run.stage(), run.round().game(), run.ground());
    let mut in_sight = game.shape().cells().filter(|&pos| ground.is_in_sight(pos));
    let all = [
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
        (
            !stage.is_untimed,
            "fuse",
            "The fuse is lit! Every dig that the numbers prove puts some back.",
        ),
    ];
    let of_the_boss = run.goal().boss.and_then(|boss| boss.trick).map(trick);
    let rules = all.into_iter().filter(|tip| tip.0);
    of_the_boss
        .into_iter()
        .chain(rules.map(|(_, name, text)| (name, text)))
}

fn shown_by(event: &RunEvent, run: &Run) -> Option<Words> {
    Some(match event {
        RunEvent::Defused { points: 1.., .. } => (
            "defusing",
            "Dig all round a mine to defuse it. The numbers still count it.",
        ),
        RunEvent::Scored { .. } if run.inventory().ready_tool().is_some() => (
            "tool",
            "You have a tool! Its button is named below. A triple refills it.",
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
            "Your lamp follows the cursor. A hit brings back the light.",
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
            "Defuse several with one move! Two pay 100, three 500, and four 1500.",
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
