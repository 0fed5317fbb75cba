//! Whole endless runs by simulated players.

use super::players::{EXPERT, NEWCOMER, Player, REGULAR, Style, median};
use crate::play::{Course, Device, GameId, Recording, RunScore, Session, Setup};
use crate::rules::Rules;

const RUNS: u64 = 100;

/// Prints how long each kind of player lasts, and what they score.
pub fn balance() {
    println!("Medians of {RUNS} runs.\n");
    println!("| Player | Device | Minutes | Stage | Points |");
    println!("|---|---|--:|--:|--:|");
    let staller = Player {
        name: "Stalling expert",
        style: Style::Staller,
        ..EXPERT
    };
    let digger = Player {
        name: "Random digger",
        style: Style::Random,
        ..EXPERT
    };
    let idler = Player {
        name: "Idler",
        style: Style::Idle,
        ..EXPERT
    };
    let on_both = [NEWCOMER, REGULAR, EXPERT, staller].into_iter();
    let on_both = on_both.flat_map(|player| [(player, Device::Mouse), (player, Device::Pad)]);
    for (player, device) in on_both.chain([(digger, Device::Mouse), (idler, Device::Mouse)]) {
        let start = |seed| {
            Recording::new(
                GameId(seed),
                Setup::Run(Course::Endless),
                Rules::default(),
                seed,
            )
        };
        let runs = Vec::from_iter((0..RUNS).map(|seed| player.play(device, &start(seed))));
        let score =
            |session: &Session| -> RunScore { session.standing().run.expect("it is a run") };
        println!(
            "| {} | {device} | {:.1} | {} | {} |",
            player.name,
            median(&runs, |it| it.now() as f64 / 60_000.0),
            median(&runs, |it| score(it).stage.into()),
            median(&runs, |it| score(it).points as f64),
        );
    }
}
