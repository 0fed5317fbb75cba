//! Each setting that the screens offer, and the field of the config behind it.

use crate::config::{Choice, Config};
use crate::gfx::Rotation;
use crate::play::Millis;
use crate::ui::widgets::cycle;

pub(super) struct Group {
    pub(super) title: &'static str,
    pub(super) settings: &'static [Setting],
}

pub(super) struct Setting {
    pub(super) label: &'static str,
    pub(super) help: &'static str,
    /// This turns the setting's field, and gives its value as the row shows it.
    pub(super) turn: fn(&mut Config, Turn) -> String,
}

/// A step through the values of a setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    /// The setting is only read.
    Stay,
    Left,
    Right,
    /// Unlike `Right`, this goes round from the highest number to the lowest. The arrows stop at
    /// the ends, so that turning a volume down never ends at its loudest.
    Onward,
}

impl Turn {
    /// The turn that a menu's step asks for.
    pub(super) fn by(step: i32) -> Self {
        match step {
            ..0 => Turn::Left,
            0 => Turn::Onward,
            1.. => Turn::Right,
        }
    }

    pub(super) fn switch(self, field: &mut bool) -> String {
        *field ^= self != Turn::Stay;
        if *field { "on" } else { "off" }.to_owned()
    }

    pub(super) fn word<T: Choice>(self, field: &mut T) -> String {
        *field = *self.among(T::ALL, |choice| choice == field);
        field.written().try_into().unwrap_or_default()
    }

    /// Turns a rule that a difficulty can set for itself, or leave as it is in `[game]`.
    pub(super) fn or_usual<T: Choice>(self, field: &mut Option<T>) -> String {
        let all = Vec::from_iter([None].into_iter().chain(T::ALL.iter().copied().map(Some)));
        *field = *self.among(&all, |choice| choice == field);
        match field.map(Choice::written) {
            Some(toml::Value::Boolean(mut switch)) => Turn::Stay.switch(&mut switch),
            Some(word) => word.try_into().unwrap_or_default(),
            None => "usual".to_owned(),
        }
    }

    fn theme(self, config: &mut Config) -> String {
        let theme = self.among(&config.themes, |theme| theme == config.theme());
        let name = theme.name.clone();
        if self != Turn::Stay {
            config.display.theme = name.clone();
        }
        name
    }

    fn rotation(self, field: &mut Rotation) -> String {
        let all = Vec::from_iter(Rotation::ALL.iter().map(|it| it.degrees()));
        let mut degrees = field.degrees();
        let shown = self.number(&mut degrees, &all, "");
        *field = Rotation::from_degrees(degrees).unwrap_or_default();
        shown
    }

    /// The file may hold a number that lies between those on offer.
    fn number<T: Copy + Ord + ToString>(self, field: &mut T, offered: &[T], unit: &str) -> String {
        let higher = offered.iter().find(|&next| *next > *field);
        let next = match self {
            Turn::Stay => None,
            Turn::Left => offered.iter().rfind(|&next| *next < *field),
            Turn::Right => higher,
            Turn::Onward => higher.or(offered.first()),
        };
        *field = *next.unwrap_or(field);
        field.to_string() + unit
    }

    /// "auto" comes before the smallest size.
    fn cell_size(self, field: &mut Option<u32>) -> String {
        let mut pixels = field.unwrap_or(0);
        let shown = self.number(&mut pixels, CELL_SIZES, " px");
        *field = Some(pixels).filter(|&pixels| pixels > 0);
        field.map_or("auto".to_owned(), |_| shown)
    }

    fn among<T>(self, all: &[T], is_current: impl Fn(&T) -> bool) -> &T {
        let step = match self {
            Turn::Stay => 0,
            Turn::Left => -1,
            Turn::Right | Turn::Onward => 1,
        };
        &all[cycle(
            all.iter().position(is_current).unwrap_or(0),
            step,
            all.len(),
        )]
    }
}

const VOLUMES: &[u8] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const CELL_SIZES: &[u32] = &[0, 12, 16, 20, 24, 32, 40, 48, 64, 96];
const DELAYS: &[Millis] = &[100, 140, 180, 220, 280, 350, 500];
const INTERVALS: &[Millis] = &[20, 35, 50, 70, 100, 150];
const DEAD_ZONES: &[u8] = &[15, 25, 35, 50, 65];

pub(super) static GROUPS: [Group; 4] = [
    Group {
        title: "RULES",
        settings: &[
            Setting {
                label: "First dig",
                help: "An opening, one safe cell, or no promise. Each has its own high scores.",
                turn: |config, by| by.word(&mut config.game.first_click),
            },
            Setting {
                label: "Question marks",
                help: "Protect: a dig ignores them. Open: a dig opens them.",
                turn: |config, by| by.word(&mut config.game.rules.question_marks),
            },
            Setting {
                label: "Limit flags",
                help: "No more flags than mines. Rules apply from the next game.",
                turn: |config, by| by.switch(&mut config.game.rules.limit_flags),
            },
            Setting {
                label: "Dig to chord",
                help: "Digging a number that has all its flags opens the cells around it.",
                turn: |config, by| by.switch(&mut config.game.rules.click_chords),
            },
            Setting {
                label: "Mouse digs on",
                help: "Press is quicker. Release lets you slide off a mistake.",
                turn: |config, by| by.word(&mut config.game.open_on),
            },
        ],
    },
    Group {
        title: "DISPLAY",
        settings: &[
            Setting {
                label: "Theme",
                help: "The config can add your own.",
                turn: |config, by| by.theme(config),
            },
            Setting {
                label: "Fullscreen",
                help: "Fill the screen.",
                turn: |config, by| by.switch(config.display.fullscreen.get_or_insert_default()),
            },
            Setting {
                label: "Cell size",
                help: "Auto fits the board to the screen. A board that does not fit scrolls.",
                turn: |config, by| by.cell_size(&mut config.display.cell_size),
            },
            Setting {
                label: "Rotation",
                help: "For a screen that is mounted sideways.",
                turn: |config, by| by.rotation(&mut config.display.rotate),
            },
            Setting {
                label: "Animation",
                help: "Ripples, debris and the moving title.",
                turn: |config, by| by.switch(&mut config.display.effects),
            },
            Setting {
                label: "Pop-ups",
                help: "Points and call-outs in the arcade.",
                turn: |config, by| by.switch(&mut config.display.popups),
            },
            Setting {
                label: "Transitions",
                help: "A dissolve between screens.",
                turn: |config, by| by.switch(&mut config.display.transitions),
            },
            Setting {
                label: "Shake",
                help: "The board jolts when a mine goes off.",
                turn: |config, by| by.switch(&mut config.display.shake),
            },
            Setting {
                label: "Flashes",
                help: "Light from blasts and refused chords.",
                turn: |config, by| by.switch(&mut config.display.flashes),
            },
            Setting {
                label: "Scanlines",
                help: "Like a tube. Needs 640x480 or more.",
                turn: |config, by| by.switch(&mut config.display.scanlines),
            },
            Setting {
                label: "Demo",
                help: "Plays when the title is left alone.",
                turn: |config, by| by.switch(&mut config.display.attract),
            },
        ],
    },
    Group {
        title: "SOUND",
        settings: &[
            Setting {
                label: "Effects",
                help: "How loud digs, flags and blasts are.",
                turn: |config, by| by.number(&mut config.sound.effects, VOLUMES, ""),
            },
            Setting {
                label: "Music",
                help: "How loud the tunes are.",
                turn: |config, by| by.number(&mut config.sound.music, VOLUMES, ""),
            },
            Setting {
                label: "Music in classic",
                help: "Play music outside the arcade too.",
                turn: |config, by| by.switch(&mut config.sound.classic_music),
            },
            Setting {
                label: "Mute",
                help: "Silence everything.",
                turn: |config, by| by.switch(&mut config.sound.mute),
            },
        ],
    },
    Group {
        title: "CONTROLS",
        settings: &[
            Setting {
                label: "Wrap around",
                help: "A step off one edge of the board comes in at the other.",
                turn: |config, by| by.switch(&mut config.controls.wrap),
            },
            Setting {
                label: "Repeat after",
                help: "How long a direction is held before it repeats.",
                turn: |config, by| by.number(&mut config.controls.repeat_delay, DELAYS, " ms"),
            },
            Setting {
                label: "Repeat every",
                help: "The time between steps at full speed.",
                turn: |config, by| {
                    by.number(&mut config.controls.repeat_interval, INTERVALS, " ms")
                },
            },
            Setting {
                label: "Dead zone",
                help: "How far a stick moves before it counts.",
                turn: |config, by| by.number(&mut config.controls.dead_zone, DEAD_ZONES, "%"),
            },
            Setting {
                label: "Swap A and B",
                help: "For pads that have them the other way round.",
                turn: |config, by| by.switch(&mut config.controls.swap_ab),
            },
            Setting {
                label: "Rumble",
                help: "On pads that can.",
                turn: |config, by| by.switch(&mut config.controls.rumble),
            },
        ],
    },
];
