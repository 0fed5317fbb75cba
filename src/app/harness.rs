//! Runs the app with no window, disk or threads, for tests and benchmarks.

use std::collections::HashMap;

use super::{App, Event};
use crate::config;
use crate::gfx::{Point, Rotation};
use crate::input::Key;
use crate::play::{GameId, Millis, Recording};
use crate::records::{Change, Records, Save, stored};
use crate::sound::Cue;
use crate::ui::{Answer, Effect, Job, Request, Route, Ticket, World};

/// Stands in for the platform, and does what it is asked at once.
pub(crate) struct Harness {
    pub(crate) app: App,
    pub(crate) now: Millis,
    pub(crate) records: Records,
    /// Every save written, oldest first.
    pub(crate) saves: Vec<Save>,
    pub(crate) cues: Vec<Cue>,
    pub(crate) mappings: Vec<String>,
    pub(crate) clipboard: String,
    pub(crate) exports: Vec<Recording>,
    pub(crate) has_quit: bool,
    /// While this is `Some`, jobs wait in it, as if the solver were slow.
    pub(crate) held_jobs: Option<Vec<(Ticket, Job)>>,
    replays: HashMap<GameId, Recording>,
    history: String,
}

impl Harness {
    pub(crate) fn world(config: &str, window: (i32, i32)) -> World {
        let mut world = World::new(
            config::load(config.as_bytes()),
            jiff::civil::date(2026, 3, 14),
        );
        world.config_path = Some("~/.config/sapper/config.toml".to_owned());
        world.window = Point::new(window.0, window.1);
        world
    }

    pub(crate) fn new(world: World, start: Route) -> Self {
        let mut harness = Self {
            records: world.records.clone(),
            app: App::new(world, Rotation::Upright, start, 1),
            now: 0,
            saves: Vec::new(),
            cues: Vec::new(),
            mappings: Vec::new(),
            clipboard: String::new(),
            exports: Vec::new(),
            history: String::new(),
            has_quit: false,
            held_jobs: None,
            replays: HashMap::new(),
        };
        harness.send(Event::Medals(harness.records.medals()));
        harness
    }

    pub(crate) fn send(&mut self, event: Event) {
        self.app.handle(self.now, event);
        self.perform();
    }

    pub(crate) fn wait(&mut self, time: Millis) {
        self.now += time;
        self.app.advance(self.now);
        self.perform();
    }

    /// Presses and releases each of these keys, named as in the config.
    pub(crate) fn keys(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let key = Key::named(name).expect("a key's name");
            self.send(Event::KeyDown(key));
            self.send(Event::KeyUp(key));
        }
    }

    fn perform(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Sound(cue) => self.cues.push(cue),
                Effect::MapPad(mapping) => self.mappings.push(mapping),
                Effect::Copy(text) => self.clipboard = text,
                Effect::Quit => self.has_quit = true,
                Effect::Start(ticket, job) => match &mut self.held_jobs {
                    Some(held) => held.push((ticket, job)),
                    None => self.send(Event::Answer(ticket, job.run())),
                },
                Effect::Store(request) => self.store(request),
                Effect::Rumble { .. } => {}
            }
        }
    }

    fn store(&mut self, request: Request) {
        match request {
            Request::Change(change) => {
                if let Change::Finish(finished) = &change {
                    self.replays
                        .insert(finished.recording().id, finished.recording().clone());
                }
                self.history
                    .extend(stored::history_line(&change, &self.records));
                self.records.apply(&change);
                if let Change::Finish(game) = &change {
                    game.study().inspect(|drills| self.records.apply(drills));
                }
                self.send(Event::Records(Box::new(self.records.clone())));
                self.send(Event::Medals(self.records.medals()));
            }
            Request::Save(save) => self.saves.push(*save),
            Request::Claim(ticket, id) => {
                let mut saves = self.saves.iter().rev().chain(&self.app.world().saves);
                let save = saves.find(|save| save.recording.id == id).cloned();
                let save = save
                    .map(Box::new)
                    .ok_or_else(|| "There is no such save.".to_owned());
                self.send(Event::Answer(ticket, Answer::Save(save)));
            }
            Request::Replay(ticket, id) => {
                let replay = self.replays.get(&id).cloned().map(Box::new);
                let replay = replay.ok_or_else(|| "There is no such replay.".to_owned());
                self.send(Event::Answer(ticket, Answer::Replay(replay)));
            }
            Request::History(ticket) => {
                let mut reader = stored::HistoryReader::default();
                for line in self.history.lines() {
                    reader
                        .read_line(line.as_bytes())
                        .expect("a line just written");
                }
                let history = Answer::History(Ok(reader.finish().into()));
                self.send(Event::Answer(ticket, history));
            }
            Request::Export(ticket, game) => {
                let path = format!("~/.local/share/sapper/exports/{}.evf", game.id);
                self.exports.push(*game);
                self.send(Event::Answer(ticket, Answer::Exported(Ok(path))));
            }
            Request::Edit(_) => {}
        }
    }
}
