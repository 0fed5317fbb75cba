//! One group of settings, each stepped through its values.

use super::catalogue::{Group, Kind, Setting};
use crate::config::Value;
use crate::input::Action;
use crate::ui::widgets::{Menu, Picked, Prompt, Row, cycle};
use crate::ui::{Context, Message, Painter, Screen, World};

pub(super) struct Options {
    group: &'static Group,
    menu: Menu,
}

impl Options {
    pub(super) fn new(group: &'static Group) -> Self {
        Self {
            group,
            menu: Menu::default(),
        }
    }

    fn rows(&self, world: &World) -> Vec<Row<&'static Setting>> {
        let row = |setting: &'static Setting| {
            Row::new(setting, setting.label)
                .choice(shown(&setting.kind, world))
                .help(setting.help)
        };
        self.group.settings.iter().map(row).collect()
    }
}

fn shown(kind: &Kind, world: &World) -> String {
    match kind {
        Kind::Switch(read) => if read(world) { "on" } else { "off" }.to_owned(),
        Kind::Word(words, read) => words[read(world)].to_owned(),
        Kind::Number(_, unit, read) => format!("{}{unit}", read(world)),
        Kind::Theme => world.config().theme().name.clone(),
    }
}

fn stepped(picked: Picked<&Setting>, world: &World) -> Value {
    let step = picked.onward();
    match picked.id.kind {
        Kind::Switch(read) => Value::Bool(!read(world)),
        Kind::Word(words, read) => {
            Value::Text(words[cycle(read(world), step, words.len())].to_owned())
        }
        Kind::Number(numbers, _, read) => {
            // The file may hold a value between those on offer. Only confirm goes round, so
            // that turning a volume down never ends at its loudest.
            let (now, mut numbers) = (read(world), numbers.iter().copied());
            let at_the_end = if picked.step == 0 {
                numbers.clone().next()
            } else {
                None
            };
            let next = if step > 0 {
                numbers.find(|&next| next > now)
            } else {
                numbers.rfind(|&next| next < now)
            };
            Value::Number(next.or(at_the_end).unwrap_or(now))
        }
        Kind::Theme => {
            let config = world.config();
            let index = config
                .themes
                .iter()
                .position(|theme| theme == config.theme())
                .unwrap_or(0);
            Value::Text(
                config.themes[cycle(index, step, config.themes.len())]
                    .name
                    .clone(),
            )
        }
    }
}

impl Screen for Options {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if matches!(message, Message::Stride(stride) if stride.dy == 0 && stride.repeats > 0) {
            // Each change is a write to the config, so holding a direction makes just one.
            return;
        }
        if let Some(picked) = self.menu.handle(&self.rows(&cx.world), &message, cx) {
            cx.set(self.group.table, picked.id.key, stepped(picked, &cx.world));
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.menu
            .draw_page(painter, world, self.group.title, &self.rows(world));
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        vec![Prompt(Action::Left, "CHANGE"), Prompt(Action::Back, "BACK")]
    }
}

#[cfg(test)]
mod tests {
    use super::super::catalogue::GROUPS;
    use super::*;
    use crate::config;

    #[test]
    fn every_setting_changes_what_it_shows_and_comes_round_again() {
        let mut cx = Context::new(
            World::new(config::load(b""), jiff::civil::date(2026, 1, 1)),
            0,
        );
        for group in &GROUPS {
            for id in group.settings {
                let first = shown(&id.kind, &cx.world);
                let presses = (1..=11).find(|_| {
                    cx.set(
                        group.table,
                        id.key,
                        stepped(Picked { id, step: 0 }, &cx.world),
                    );
                    shown(&id.kind, &cx.world) == first
                });
                assert!(presses > Some(1), "{}", id.key);
                assert_eq!(cx.world.problems().next(), None);
            }
        }
    }
}
