//! What frames cost with SDL's software renderer, and what the largest flood costs.

use std::time::{Duration, Instant};

use crate::app::harness::Harness;
use crate::app::{Event, Start};
use crate::generate::BoardSpec;
use crate::gfx::{Frame, Point, Rotation};
use crate::input::Key;
use crate::platform::offscreen;
use crate::play::{Demo, Device, GameId, Recording, Session, Setup, Skill, ticks_in, time_of_tick};
use crate::rules::Rules;
use crate::ui::screens::Plan;

const WINDOW: Point = Point::new(640, 480);

/// Prints the time to lay out and draw a frame of each kind of game.
pub fn frame_speed() {
    println!("Frames at 640x480, laid out and drawn by the software renderer");
    for spec in [
        BoardSpec::of(30, 16, 99),
        BoardSpec::of(100, 100, 1_200),
        BoardSpec::of(1_000, 1_000, 120_000),
    ] {
        let mut player = on_board(spec);
        player.keys("Space");
        player.wait(3_000);
        let mut times = Vec::new();
        with_renderer(|draw| times.extend((0..300).map(|_| time_frame(&mut player, draw))));
        report(&spec.to_string(), times);
    }

    let run = simulated_run();
    let ticks = ticks_in(run.length);
    let world = Harness::world("[display]\nscanlines = true", (WINDOW.x, WINDOW.y));
    let mut player = Harness::new(world, Start::Replay(Box::new(run)));
    let mut times = Vec::new();
    with_renderer(|draw| {
        for _ in 0..ticks / 2 {
            player.wait(33);
            // The best of three, so that the slowest frame is the busiest and not the unluckiest.
            times.extend((0..3).map(|_| time_frame(&mut player, draw)).min());
        }
    });
    report("an arcade run, with scanlines", times);
}

/// Prints the time from the first dig to the next frame on an almost empty 1000x1000 board.
pub fn flood_speed() {
    println!("From the first dig to the next frame: laying the mines, flooding, and any win");
    let dig = Key::named("Space").expect("a key's name");
    for spec in [20_000, 1].map(|mines| BoardSpec::of(1_000, 1_000, mines)) {
        let times = (0..20).map(|_| {
            let mut player = on_board(spec);
            let began = Instant::now();
            // Straight to the app, since filing the game is the storage thread's work.
            player.app.handle(0, Event::KeyDown(dig));
            player.app.frame();
            began.elapsed()
        });
        report(&spec.to_string(), times.collect());
    }
}

fn on_board(spec: BoardSpec) -> Harness {
    let world = Harness::world("", (WINDOW.x, WINDOW.y));
    let config = world.config();
    let setup = Setup {
        spec,
        seed: 1,
        ..config.setup(&config.difficulties[0], false)
    };
    Harness::new(world, Start::Game(Box::new(Plan::Known(setup, None))))
}

fn simulated_run() -> Recording {
    let mut session = Session::new(GameId(1), Setup::arcade(Rules::default(), 1), None);
    let skill = Skill {
        thought: 120,
        slips: 10,
        device: Device::Mouse,
    };
    let mut player = Demo::with_skill(1, skill);
    for now in (0..).map(time_of_tick) {
        session.advance(now);
        if session.is_over() {
            break;
        }
        if let Some(input) = player.act(&session, now) {
            session.apply(now, input);
        }
    }
    session.recording().clone()
}

fn with_renderer(work: impl FnOnce(&mut dyn FnMut(&Frame))) {
    offscreen::render(WINDOW, Rotation::Upright, work).expect("a software renderer");
}

fn time_frame(player: &mut Harness, draw: &mut dyn FnMut(&Frame)) -> Duration {
    // Any event makes the app lay the frame out afresh.
    player.send(Event::Visible(true));
    let began = Instant::now();
    draw(player.app.frame());
    began.elapsed()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let millis = |index: usize| times[index].as_secs_f64() * 1000.0;
    let (median, slowest) = (millis(times.len() / 2), millis(times.len() - 1));
    println!(
        "  {what}: median {median:.2} ms, slowest {slowest:.2} ms of {}",
        times.len()
    );
}
