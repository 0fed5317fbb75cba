//! Random events from every device: nothing may panic, and every screen must have a way out.

use crate::play::DailyKind;
use strum::VariantArray;

use crate::app::Event;
use crate::gfx::Point;
use crate::harness::Harness;
use crate::input::{
    Action, Axis, FingerPhase, Joystick, JoystickInput, Key, MouseButton, PadButton, PadEvent,
    PadId,
};
use crate::play::{Course, Mode, Pace, Plan, expedition_stages};
use crate::random::{Random, Stream};
use crate::ui::{Message, PointerEvent, Route};

const CONFIG: &str = "
    [[difficulty]]
    name = 'Line'
    width = 1
    height = 300
    mine_chance = 0.1
    [[difficulty]]
    name = 'Pair'
    width = 2
    height = 1
    mines = 1
    [[difficulty]]
    name = 'Wide'
    width = 90
    height = 40
    mines = 60
";

#[test]
fn a_few_thousand_random_events() {
    rampage(0..6, 2_500);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_random_events() {
    rampage(100..500, 2_500);
}

fn rampage(seeds: std::ops::Range<u64>, events: u32) {
    for seed in seeds {
        let mut random = Random::new(seed, Stream::Cosmetic);
        let mut player = Harness::new(Harness::state(CONFIG, (320, 240)), Route::Title);
        for _ in 0..events {
            poke(&mut player, &mut random);
            if random.chance(1, 4) {
                player.app.new_frame();
            }
            if player.has_quit || random.chance(1, 400) {
                leave(&mut player, seed);
                player = relaunch(&player, &mut random);
            }
        }
    }
}

/// A random walk from the title seldom gets far, so most launches start deeper in.
fn relaunch(before: &Harness, random: &mut Random) -> Harness {
    let state = Harness::state(&config(random), (320, 240));
    let config = state.config();
    let mode = *random
        .pick(&[Mode::Classic, Mode::Fair, Mode::NoGuess])
        .unwrap();
    let difficulties = config.difficulties.iter();
    let small = Vec::from_iter(difficulties.filter(|it| it.recipe.shape().cell_count() < 300));
    let board = config.setup(random.pick(&small).unwrap(), mode);
    let pace = *random.pick(&Pace::ALL).unwrap();
    let stage = random.pick(expedition_stages()).unwrap().alone(pace);
    let campaign = Course::expedition(pace, 0);
    let starts = [
        Route::Title,
        Route::Play(Plan::Fresh(board.clone())),
        Route::Play(Plan::Fresh(board)),
        Route::Boards,
        Route::Run(Course::Endless),
        Route::Run(campaign),
        Route::Run(stage),
        Route::Daily(DailyKind::Board),
        Route::Daily(DailyKind::Expedition),
        Route::Puzzles,
        Route::Coach,
        Route::Records,
        Route::Settings,
    ];
    before.relaunch_in(state, random.pick(&starts).unwrap().clone())
}

fn config(random: &mut Random) -> String {
    let variants = include_str!("../../../config/variants.toml");
    let (aid, figures) = (random.chance(1, 2), random.chance(1, 2));
    format!("game.flag_chords = {aid}\ndisplay.live_figures = {figures}\n{CONFIG}{variants}")
}

/// Backs out with whatever keys are bound by now, taking the last row of a pause menu.
fn leave(player: &mut Harness, seed: u64) {
    let press = |player: &mut Harness, action| {
        let key = player.app.state().config().keys.buttons(action)[0];
        player.send(Event::KeyDown(key));
        player.send(Event::KeyUp(key));
    };
    player.send(Event::Visible(true));
    for _ in 0..80 {
        if player.has_quit {
            return;
        }
        player.wait(400);
        if player.has("Resume") && player.has("Leave") || player.has("StartAgain") {
            player.app.deliver(Message::Hover(0));
            press(player, Action::Up);
            press(player, Action::Confirm);
        } else if player.prompts().contains(&Action::Flag) {
            player.app.deliver(Message::Action(Action::Pause));
        } else {
            press(player, Action::Back);
        }
    }
    panic!("seed {seed}: no way out of {:?}", player.screen_text());
}

fn poke(player: &mut Harness, random: &mut Random) {
    const KEYS: &str = "Return Return Return Space Up Down Down Down Left Right F C H O P R Tab = - Escape F11 M Z 7 U E X Q";
    const BUTTONS: &str =
        "a a a b x y start back leftshoulder rightshoulder dpup dpdown dpleft dpright";
    let mut word =
        |words: &'static str| *random.pick(&words.split(' ').collect::<Vec<_>>()).unwrap();
    let (key, pad) = (
        Key::named(word(KEYS)).unwrap(),
        PadButton::named(word(BUTTONS)).unwrap(),
    );
    let size = player.app.state().window;
    let point = Point::new(
        random.between(-20, size.x + 20),
        random.between(-20, size.y + 20),
    );
    let button = *random
        .pick(&[
            MouseButton::Left,
            MouseButton::Left,
            MouseButton::Middle,
            MouseButton::Right,
            *MouseButton::VARIANTS.last().unwrap(),
        ])
        .unwrap();
    let (shift, value) = (
        random.chance(1, 9),
        random.between(-32_768, 32_767) as i16 * i16::from(random.chance(1, 2)),
    );
    let axis = if random.chance(1, 2) {
        Axis::Horizontal
    } else {
        Axis::Vertical
    };
    let pad_id = PadId(random.chance(1, 4).into());
    let down = Event::Pointer(point, PointerEvent::Down { button, shift });
    let up = Event::Pointer(point, PointerEvent::Up { button, shift });
    let events = match random.below(100) {
        0..32 => vec![Event::KeyDown(key), Event::KeyUp(key)],
        32..46 => vec![
            Event::Pad(pad_id, PadEvent::Down(pad)),
            Event::Pad(pad_id, PadEvent::Up(pad)),
        ],
        46..62 => vec![down, up],
        62..70 => {
            let halves = [
                down,
                up,
                Event::KeyDown(key),
                Event::KeyUp(key),
                Event::Pad(pad_id, PadEvent::Down(pad)),
                Event::Pad(pad_id, PadEvent::Up(pad)),
            ];
            vec![random.pick(&halves).unwrap().clone()]
        }
        70..74 => vec![Event::Pointer(point, PointerEvent::Moved)],
        74..80 => {
            let phase = *random
                .pick(&[FingerPhase::Down, FingerPhase::Moved, FingerPhase::Up])
                .unwrap();
            vec![Event::Finger(random.below(2).into(), phase, point)]
        }
        80..82 => vec![
            Event::Pad(pad_id, PadEvent::LeftStick(axis, value)),
            Event::Pad(pad_id, PadEvent::RightStick(axis, value)),
        ],
        82..84 => vec![Event::Wheel {
            notches: Point::new(random.between(-3, 3), random.between(-3, 3)),
            zooms: shift,
        }],
        84 => vec![Event::Resized(Point::new(
            random.between(0, 2_000),
            random.between(0, 1_400),
        ))],
        85 => vec![
            random
                .pick(&[
                    Event::Interrupted,
                    Event::Pad(pad_id, PadEvent::Disconnected),
                    Event::Pad(pad_id, PadEvent::Connected),
                    Event::PointerLeft,
                    Event::FingerLifted,
                    Event::ModifiedKeyDown(key, vec![Key::ALTS[0]]),
                    Event::Visible(!shift),
                ])
                .unwrap()
                .clone(),
        ],
        86 if shift => {
            let joystick = Joystick {
                guid: "0".into(),
                name: "Stick".into(),
            };
            vec![Event::Pad(
                pad_id,
                PadEvent::UnmappedPress(joystick, JoystickInput::Button(random.below(14) as u8)),
            )]
        }
        87 => {
            let action = *random.pick(Action::VARIANTS).unwrap();
            return player.app.deliver(Message::Action(action));
        }
        88 if shift => return player.wait(25_000),
        _ => return player.wait(random.below(500).into()),
    };
    for event in events {
        player.send(event);
    }
}
