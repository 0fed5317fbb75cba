//! Whole arcade runs by simulated players.

use std::time::{Duration, Instant};

use crate::grid::Pos;
use crate::play::{
    Course, Demo, Device, GameId, Happening, Input, Millis, Recording, RunEvent, Session, Setup,
    Skill, time_of_tick,
};
use crate::random::{Random, Stream};
use crate::rules::{Rules, Tile};

#[derive(Clone, Copy)]
enum Style {
    Honest,
    /// Plays as well, but only while the fuse is low.
    Staller,
    /// Digs a covered cell at random, three times a second.
    Random,
    Idle,
}

struct Player {
    name: &'static str,
    style: Style,
    thought: Millis,
    slips: u32,
}

const PLAYERS: [Player; 7] = [
    Player::new("Novice", Style::Honest, 1_380, 30),
    Player::new("Regular", Style::Honest, 520, 8),
    EXPERT,
    Player::new("Flawless", Style::Honest, 0, 0),
    Player::new(
        "Stalling expert",
        Style::Staller,
        EXPERT.thought,
        EXPERT.slips,
    ),
    Player::new("Random digger", Style::Random, 0, 0),
    Player::new("Idler", Style::Idle, 0, 0),
];
const EXPERT: Player = Player::new("Expert", Style::Honest, 170, 3);
const RUNS: u64 = 100;

struct Played {
    recording: Recording,
    stage: u32,
    points: u64,
    insights: u64,
    /// Solved, and the ticks spent on it, outside bonus stages.
    bbbv: u32,
    ticks: u64,
}

/// Prints how long each kind of player lasts, and what they score.
pub fn balance() {
    println!("Medians of {RUNS} runs, with the shortest and longest run in brackets.\n");
    println!("| Player | Device | 3BV/s | Minutes | Stage | Points | Insights |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for player in &PLAYERS {
        let devices: &[Device] = match player.style {
            Style::Honest | Style::Staller => &[Device::Mouse, Device::Pad],
            Style::Random | Style::Idle => &[Device::Mouse],
        };
        for &device in devices {
            let runs: Vec<Played> = (0..RUNS).map(|seed| player.play(device, seed)).collect();
            let sorted = |measure: fn(&Played) -> f64| {
                let mut values: Vec<f64> = runs.iter().map(measure).collect();
                values.sort_by(f64::total_cmp);
                values
            };
            let median = |measure| sorted(measure)[runs.len() / 2];
            let minutes = sorted(|run| run.recording.length as f64 / 60_000.0);
            println!(
                "| {} | {device} | {:.2} | {:.1} ({:.1} to {:.1}) | {} | {} | {} |",
                player.name,
                median(|run| f64::from(run.bbbv) * 1000.0 / time_of_tick(run.ticks) as f64),
                minutes[runs.len() / 2],
                minutes[0],
                minutes[runs.len() - 1],
                median(|run| run.stage.into()),
                median(|run| run.points as f64),
                median(|run| run.insights as f64),
            );
        }
    }
}

/// Prints the longest that a deal and a judged dig hold up a frame.
pub fn arcade_speed() {
    let (mut deals, mut digs) = (Vec::new(), Vec::new());
    for seed in 0..RUNS {
        let mut recording = EXPERT.play(Device::Mouse, seed).recording;
        recording.facts.clear();
        // The work is the same each time, so the lesser time is the one with less noise in it.
        let (first, second, third) = (time(&recording), time(&recording), time(&recording));
        let least = |of: fn(&Timings) -> &[Duration]| {
            let times = of(&first).iter().zip(of(&second)).zip(of(&third));
            Vec::from_iter(times.map(|((&a, &b), &c)| a.min(b).min(c)))
        };
        deals.extend(least(|timings| &timings.deals));
        digs.extend(least(|timings| &timings.digs));
    }
    println!();
    for (name, mut times) in [("deals", deals), ("judged digs", digs)] {
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{} {name}: median {median:.2?}, worst {worst:.2?}",
            times.len()
        );
    }
}

#[derive(Default)]
struct Timings {
    deals: Vec<Duration>,
    digs: Vec<Duration>,
}

fn time(recording: &Recording) -> Timings {
    let mut timings = Timings::default();
    let mut session = Session::rewound(recording);
    for step in &recording.steps {
        let began = Instant::now();
        let happenings = session.advance(step.at);
        if happenings.contains(&Happening::Arcade(RunEvent::BoardDealt)) {
            timings.deals.push(began.elapsed());
        }
        let began = Instant::now();
        session.apply(step.at, step.input);
        if matches!(step.input, Input::Dig(_) | Input::Chord(_)) {
            timings.digs.push(began.elapsed());
        }
    }
    timings
}

impl Player {
    const fn new(name: &'static str, style: Style, thought: Millis, slips: u32) -> Self {
        Self {
            name,
            style,
            thought,
            slips,
        }
    }

    fn play(&self, device: Device, seed: u64) -> Played {
        let skill = Skill {
            thought: self.thought,
            slips: self.slips,
            device,
        };
        let mut demo = Demo::with_skill(seed, skill);
        let mut random = Random::new(seed, Stream::Games);
        let mut session = Session::rewound(&Recording::new(
            GameId(seed),
            Setup::Run(Course::Endless),
            Rules::default(),
            seed,
        ));
        let (mut insights, mut bbbv, mut ticks) = (0, 0, 0);
        for tick in 1.. {
            let now = time_of_tick(tick);
            session.advance(now);
            let run = session.run().expect("the setup is for the arcade");
            if session.is_over() {
                return Played {
                    recording: session.recording().clone(),
                    stage: run.stage_number(),
                    points: run.points(),
                    insights,
                    bbbv,
                    ticks,
                };
            }
            let is_timed = run.takes_moves() && run.goal().count.is_none();
            ticks += u64::from(is_timed);
            let input = match self.style {
                Style::Staller if is_timed && !run.fuse_is_low() => None,
                Style::Honest | Style::Staller => demo.act(&session, now),
                Style::Random if tick % 20 == 0 => Some(random_dig(&session, &mut random)),
                Style::Random | Style::Idle => None,
            };
            let Some(input) = input else { continue };
            let solved = |session: &Session| session.round().game().bbbv().solved;
            let before = solved(&session);
            for happening in session.apply(now, input) {
                insights += u64::from(matches!(
                    happening,
                    Happening::Arcade(RunEvent::Insight { .. })
                ));
            }
            bbbv += u32::from(is_timed) * (solved(&session) - before);
        }
        unreachable!("every run ends")
    }
}

fn random_dig(session: &Session, random: &mut Random) -> Input {
    let game = session.round().game();
    let cells = game.size().positions();
    let covered: Vec<Pos> = cells
        .filter(|&pos| game.tile(pos) == Tile::Covered)
        .collect();
    Input::Dig(random.pick(&covered).copied())
}
