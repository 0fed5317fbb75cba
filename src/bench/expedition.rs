//! Whole Expeditions by simulated players, with random routes and gear.

use std::time::{Duration, Instant};

use super::players::{EXPERT, FLAWLESS, NOVICE, Player, REGULAR, Style, median};
use crate::play::{
    Course, Device, Fact, GameId, Gear, Input, Pace, PlayEvent, Recording, RunEvent, Session,
    Setup, all_gear,
};
use crate::rules::{Rules, Status};

/// The course was tuned on seeds below this one.
const FIRST_SEED: u64 = 1_000_000;
const BOSS_1: u32 = 4;

fn seeds(count: u64) -> impl Iterator<Item = u64> {
    let first = std::env::var("SAPPER_SEED")
        .ok()
        .and_then(|it| it.parse().ok());
    (first.unwrap_or(FIRST_SEED)..).take(count as usize)
}

fn start(pace: Pace, seed: u64) -> Recording {
    let setup = Setup::Run(Course::Expedition {
        pace,
        milestones: 3,
    });
    Recording::new(GameId(seed), setup, Rules::default(), seed)
}

fn points(session: &Session) -> f64 {
    session.standing().run.map_or(0.0, |run| run.points as f64)
}

fn percent<T>(all: &[T], holds: impl Fn(&T) -> bool) -> usize {
    100 * all.iter().filter(|it| holds(it)).count() / all.len()
}

/// Prints how far each kind of player gets on one credit.
pub fn expedition_balance() {
    const RUNS: u64 = 100;
    println!("Medians of {RUNS} runs.\n");
    println!(
        "| Player | Device | 3BV/s | Beats boss 1 | Ends in world | In world 3 or 4 | Clears it | Minutes | Points |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|");
    let both = [Device::Mouse, Device::Pad];
    let others = [
        Player {
            name: "Slower expert",
            thought: 230,
            ..EXPERT
        },
        Player {
            name: "Planning expert",
            style: Style::Planner,
            ..EXPERT
        },
        Player {
            name: "Stalling expert",
            style: Style::Staller,
            ..EXPERT
        },
        Player {
            name: "Flagging expert",
            style: Style::Flagger,
            ..EXPERT
        },
        Player {
            name: "Random digger",
            style: Style::Random,
            ..EXPERT
        },
    ];
    let rows = [NOVICE, REGULAR, EXPERT]
        .into_iter()
        .flat_map(|it| both.map(|device| (it, device, Pace::Arcade)));
    let loop_2 = Player {
        name: "Expert, second loop",
        ..EXPERT
    };
    let rows = rows.chain(others.map(|it| (it, Device::Mouse, Pace::Arcade)));
    for (player, device, pace) in rows.chain([(loop_2, Device::Mouse, Pace::SecondLoop)]) {
        let runs = Vec::from_iter(seeds(RUNS).map(|seed| player.play(device, &start(pace, seed))));
        let stage = |session: &Session| session.standing().run.map_or(0, |run| run.stage);
        let world = |session: &Session| session.run().map_or(0, |run| run.stage().world + 1);
        println!(
            "| {} | {device} | {:.2} | {}% | {} | {}% | {}% | {:.1} | {} |",
            player.name,
            median(&runs, |run| run.speed()),
            percent(&runs, |run| stage(&run.session) > BOSS_1),
            median(&runs, |run| world(&run.session).into()),
            percent(&runs, |run| (3..=4).contains(&world(&run.session))),
            percent(&runs, |run| run.session.standing().status == Status::Won),
            median(&runs, |run| run.session.now() as f64 / 60_000.0),
            median(&runs, |run| points(&run.session)),
        );
    }
    let persistent = Player {
        style: Style::Persistent,
        ..NOVICE
    };
    let runs = Vec::from_iter(
        seeds(RUNS).map(|seed| persistent.play(Device::Pad, &start(Pace::Relaxed, seed))),
    );
    println!(
        "\nA novice on a pad finishes Relaxed in {}% of runs, in {:.0} minutes, with {} continues.",
        percent(&runs, |run| run.session.standing().status == Status::Won),
        median(&runs, |run| run.session.now() as f64 / 60_000.0),
        median(&runs, |run| run
            .session
            .run()
            .map_or(0, |it| it.log().continues)
            .into()),
    );
}

/// Prints how often each piece does better than another, as the only gear of the same run.
pub fn gear_balance() {
    const RUNS: u64 = 40;
    println!(
        "Share of {RUNS} runs in which a piece, taken after the first boss, outscores a random other.\n"
    );
    println!("| Gear | Regular | Expert |\n|---|--:|--:|");
    let score = |player: Player, gear: &Gear, seed| {
        let offers = [vec![gear.clone()]].into_iter().chain(vec![Vec::new(); 9]);
        let start = Recording {
            facts: offers.map(Fact::Offer).collect(),
            ..start(Pace::Arcade, seed)
        };
        points(&player.play(Device::Mouse, &start).session)
    };
    let scores = [REGULAR, EXPERT].map(|player| {
        let of_gear = |gear| Vec::from_iter(seeds(RUNS).map(|seed| score(player, gear, seed)));
        Vec::from_iter(all_gear().iter().map(of_gear))
    });
    for (index, gear) in all_gear().iter().enumerate() {
        let [regular, expert] = scores.each_ref().map(|scores| {
            let others = scores
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != index);
            let pairs = others.flat_map(|(_, theirs)| scores[index].iter().zip(theirs));
            percent(
                &Vec::from_iter(pairs.filter(|(ours, theirs)| ours != theirs)),
                |(ours, theirs)| ours > theirs,
            )
        });
        println!("| {} | {regular}% | {expert}% |", gear.name);
    }
}

/// Checks the promise that luck plays no part, and prints the longest that the rules hold up a
/// frame. Returns whether the promise held.
pub fn expedition_fairness() -> bool {
    const RUNS: u64 = 1_000;
    let paces = [Pace::Arcade, Pace::Relaxed, Pace::SecondLoop];
    let (mut failures, mut canaries) = (0, 0);
    let (mut deals, mut moves) = (Vec::new(), Vec::new());
    for (seed, pace) in seeds(RUNS).zip(paces.into_iter().cycle()) {
        let played = FLAWLESS.play(Device::Mouse, &start(pace, seed));
        let is_luck = |event: &RunEvent| {
            matches!(
                event,
                RunEvent::Guessed(_) | RunEvent::MineHit { .. } | RunEvent::Crushed
            )
        };
        if played.events.iter().any(is_luck) || played.session.standing().status != Status::Won {
            println!("Seed {seed} needed luck, or could not be finished.");
            failures += 1;
        }
        canaries += played
            .events
            .iter()
            .filter(|it| matches!(it, RunEvent::CanaryLanded(_)))
            .count();
        if seed % 10 == 0 {
            time(played.session.recording(), &mut deals, &mut moves);
        }
    }
    println!(
        "{failures} of {RUNS} flawless runs failed. The canary landed {canaries} times in all."
    );
    for (name, mut times) in [("deals", deals), ("other steps", moves)] {
        times.sort();
        let (middle, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{} {name}: median {middle:.2?}, worst {worst:.2?}",
            times.len()
        );
    }
    failures == 0
}

/// Plays the steps again with no facts to go on. The work is the same each time, so the least of
/// three times is the one with the least noise in it.
fn time(recording: &Recording, deals: &mut Vec<Duration>, moves: &mut Vec<Duration>) {
    let bare = Recording {
        facts: Vec::new(),
        ..recording.clone()
    };
    let mut sessions = [(); 3].map(|()| Session::rewound(&bare));
    for step in bare
        .steps
        .iter()
        .filter(|step| !matches!(step.input, Input::Point(_)))
    {
        let mut has_dealt = false;
        let times = sessions.each_mut().map(|session| {
            let began = Instant::now();
            let events = session.apply(step.at, step.input);
            has_dealt = events.contains(&PlayEvent::Arcade(RunEvent::BoardDealt));
            began.elapsed()
        });
        let list = if has_dealt { &mut *deals } else { &mut *moves };
        list.extend(times.into_iter().min());
    }
}
