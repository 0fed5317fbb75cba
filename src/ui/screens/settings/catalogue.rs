//! Each setting that the screens offer, and the config key behind it.

use crate::input::OpenOn;
use crate::rules::{FirstClick, QuestionMarks};
use crate::ui::World;

pub(super) struct Group {
    pub(super) title: &'static str,
    pub(super) table: &'static str,
    pub(super) settings: &'static [Setting],
}

pub(super) struct Setting {
    pub(super) key: &'static str,
    pub(super) label: &'static str,
    pub(super) help: &'static str,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Switch(fn(&World) -> bool),
    /// The words that the config takes, and which of them is in force.
    Word(&'static [&'static str], fn(&World) -> usize),
    /// The values on offer, their unit, and the one in force.
    Number(&'static [i64], &'static str, fn(&World) -> i64),
    Theme,
}

const VOLUMES: &[i64] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

pub(super) static GROUPS: [Group; 4] = [
    Group {
        title: "RULES",
        table: "game",
        settings: &[
            Setting {
                key: "first_click",
                label: "First dig",
                help: "An opening, one safe cell, or no promise. Each has its own high scores.",
                kind: Kind::Word(&["opening", "safe", "unprotected"], |world| {
                    match world.config().game.first_click {
                        FirstClick::Opening => 0,
                        FirstClick::Safe => 1,
                        FirstClick::Unprotected => 2,
                    }
                }),
            },
            Setting {
                key: "question_marks",
                label: "Question marks",
                help: "Protect: a dig ignores them. Open: a dig opens them.",
                kind: Kind::Word(&["protect", "open", "off"], |world| {
                    match world.config().game.rules.question_marks {
                        QuestionMarks::Protect => 0,
                        QuestionMarks::Open => 1,
                        QuestionMarks::Off => 2,
                    }
                }),
            },
            Setting {
                key: "limit_flags",
                label: "Limit flags",
                help: "No more flags than mines. Rules apply from the next game.",
                kind: Kind::Switch(|world| world.config().game.rules.limit_flags),
            },
            Setting {
                key: "click_chords",
                label: "Dig to chord",
                help: "Digging a number that has all its flags opens the cells around it.",
                kind: Kind::Switch(|world| world.config().game.rules.click_chords),
            },
            Setting {
                key: "open_on",
                label: "Mouse digs on",
                help: "Press is quicker. Release lets you slide off a mistake.",
                kind: Kind::Word(&["release", "press"], |world| {
                    usize::from(world.config().game.open_on == OpenOn::Press)
                }),
            },
        ],
    },
    Group {
        title: "DISPLAY",
        table: "display",
        settings: &[
            Setting {
                key: "theme",
                label: "Theme",
                help: "The config can add your own.",
                kind: Kind::Theme,
            },
            Setting {
                key: "fullscreen",
                label: "Fullscreen",
                help: "Fill the screen.",
                kind: Kind::Switch(|world| world.fullscreen),
            },
            Setting {
                key: "rotate",
                label: "Rotation",
                help: "For a screen that is mounted sideways.",
                kind: Kind::Number(&[0, 90, 180, 270], "", |world| {
                    world.config().display.rotate.degrees()
                }),
            },
            Setting {
                key: "effects",
                label: "Animation",
                help: "Ripples, debris and the moving title.",
                kind: Kind::Switch(|world| world.config().display.effects),
            },
            Setting {
                key: "popups",
                label: "Pop-ups",
                help: "Points and call-outs in the arcade.",
                kind: Kind::Switch(|world| world.config().display.popups),
            },
            Setting {
                key: "transitions",
                label: "Transitions",
                help: "A dissolve between screens.",
                kind: Kind::Switch(|world| world.config().display.transitions),
            },
            Setting {
                key: "shake",
                label: "Shake",
                help: "The board jolts when a mine goes off.",
                kind: Kind::Switch(|world| world.config().display.shake),
            },
            Setting {
                key: "flashes",
                label: "Flashes",
                help: "Light from blasts and refused chords.",
                kind: Kind::Switch(|world| world.config().display.flashes),
            },
            Setting {
                key: "scanlines",
                label: "Scanlines",
                help: "Like a tube. Needs 640x480 or more.",
                kind: Kind::Switch(|world| world.config().display.scanlines),
            },
            Setting {
                key: "attract",
                label: "Demo",
                help: "Plays when the title is left alone.",
                kind: Kind::Switch(|world| world.config().display.attract),
            },
        ],
    },
    Group {
        title: "SOUND",
        table: "sound",
        settings: &[
            Setting {
                key: "effects",
                label: "Effects",
                help: "How loud digs, flags and blasts are.",
                kind: Kind::Number(VOLUMES, "", |world| world.config().sound.effects.into()),
            },
            Setting {
                key: "music",
                label: "Music",
                help: "How loud the tunes are.",
                kind: Kind::Number(VOLUMES, "", |world| world.config().sound.music.into()),
            },
            Setting {
                key: "classic_music",
                label: "Music in classic",
                help: "Play music outside the arcade too.",
                kind: Kind::Switch(|world| world.config().sound.classic_music),
            },
            Setting {
                key: "mute",
                label: "Mute",
                help: "Silence everything.",
                kind: Kind::Switch(|world| world.config().sound.mute),
            },
        ],
    },
    Group {
        title: "CONTROLS",
        table: "controls",
        settings: &[
            Setting {
                key: "wrap",
                label: "Wrap around",
                help: "A step off one edge of the board comes in at the other.",
                kind: Kind::Switch(|world| world.config().controls.wrap),
            },
            Setting {
                key: "repeat_delay_ms",
                label: "Repeat after",
                help: "How long a direction is held before it repeats.",
                kind: Kind::Number(&[100, 140, 180, 220, 280, 350, 500], " ms", |world| {
                    world.config().controls.repeat_delay as i64
                }),
            },
            Setting {
                key: "repeat_interval_ms",
                label: "Repeat every",
                help: "The time between steps at full speed.",
                kind: Kind::Number(&[20, 35, 50, 70, 100, 150], " ms", |world| {
                    world.config().controls.repeat_interval as i64
                }),
            },
            Setting {
                key: "dead_zone",
                label: "Dead zone",
                help: "How far a stick moves before it counts.",
                kind: Kind::Number(&[15, 25, 35, 50, 65], "%", |world| {
                    world.config().controls.dead_zone.into()
                }),
            },
            Setting {
                key: "swap_ab",
                label: "Swap A and B",
                help: "For pads that have them the other way round.",
                kind: Kind::Switch(|world| world.config().controls.swap_ab),
            },
            Setting {
                key: "rumble",
                label: "Rumble",
                help: "On pads that can.",
                kind: Kind::Switch(|world| world.config().controls.rumble),
            },
        ],
    },
];
