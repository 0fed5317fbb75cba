//! The thread that does all of the game's file work, in order.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::post::Post;
use crate::app::Event;
use crate::records::Change;
use crate::storage::{self, Autosave, ChapterFolder, ConfigFile, Store};
use crate::ui::{Answer, Request};

pub(super) enum Errand {
    Store(Request),
    Open(PathBuf),
    KeepMapping(String),
    /// The thread ends, and drops this once all is on disk.
    Finish(Sender<()>),
}

/// Slow work that neither a game nor a write may wait for. Quitting drops it.
type Chore = Box<dyn FnOnce(&Post) + Send>;

pub(super) struct Clerk {
    store: Store,
    autosave: Autosave,
    config_file: ConfigFile,
    chapter_folder: ChapterFolder,
    chores: Sender<Chore>,
    /// A chore sends its result back to be stored through this.
    errands: Sender<Errand>,
    post: Post,
    warn: fn(&str),
    /// A failure that repeats is reported once.
    said: Vec<String>,
}

/// How often the config file, the chapters and the date are looked at.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

impl Clerk {
    /// Starts the storage thread, and the one that it leaves its chores to.
    pub(super) fn start(
        store: Store,
        config_file: ConfigFile,
        warn: fn(&str),
        post: impl Fn() -> Post,
    ) -> Sender<Errand> {
        let (chores, chore_queue) = mpsc::channel::<Chore>();
        let chore_post = post();
        thread::spawn(move || chore_queue.iter().for_each(|chore| chore(&chore_post)));

        let (errands, errand_queue) = mpsc::channel();
        let clerk = Clerk {
            store,
            autosave: Autosave::default(),
            chapter_folder: ChapterFolder::beside(config_file.path()),
            config_file,
            chores,
            errands: errands.clone(),
            post: post(),
            warn,
            said: Vec::new(),
        };
        thread::spawn(move || clerk.run(&errand_queue));
        errands
    }

    fn run(mut self, errands: &Receiver<Errand>) {
        let mut today = storage::today();
        self.post.send(Event::Medals(self.store.records().medals()));
        self.watch_chapters();
        loop {
            for notice in self.store.take_notices() {
                self.say(notice);
            }
            if let Some(save) = self.autosave.take_due(Instant::now()) {
                self.store.save(save);
            }
            match errands.recv_timeout(WATCH_INTERVAL) {
                Ok(Errand::Finish(done)) => {
                    if let Some(save) = self.autosave.stop(Instant::now()) {
                        self.store.save(&save);
                    }
                    return drop((self.store, done));
                }
                Ok(errand) => self.perform(errand),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    self.watch_config();
                    self.watch_chapters();
                    if storage::today() != today {
                        today = storage::today();
                        self.post.send(Event::Today(today));
                    }
                }
            }
        }
    }

    fn perform(&mut self, errand: Errand) {
        match errand {
            Errand::Store(request) => self.serve(request),
            Errand::KeepMapping(mapping) => {
                if let Err(cause) = storage::add_pad_mapping(self.config_file.path(), &mapping) {
                    self.say_once(format!(
                        "The pad's set-up lasts only until you quit: {cause}"
                    ));
                }
            }
            Errand::Open(path) => match storage::open_file(&path) {
                Ok((name, opened)) => self.post.send(Event::Dropped(name, Box::new(opened))),
                Err(cause) => self.say(cause),
            },
            Errand::Finish(_) => {}
        }
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Change(change) => self.record(change),
            Request::Save(save) => {
                if let Some(save) = self.autosave.offer(*save, Instant::now()) {
                    self.store.save(&save);
                }
            }
            Request::Claim(ticket, id) => {
                let save = self.store.claim(id).map(Box::new);
                self.post.answer(ticket, Answer::Save(save));
            }
            Request::Replay(ticket, id) => {
                let replay = self.store.replay(id).map(Box::new);
                self.post.answer(ticket, Answer::Replay(replay));
            }
            Request::History(ticket) => {
                let read = self.store.history_reader();
                self.defer(move |post| post.answer(ticket, Answer::History(read().map(Arc::new))));
            }
            Request::Export(ticket, game) => {
                let path = self.store.export(&game).map(|it| it.display().to_string());
                self.post.answer(ticket, Answer::Exported(path));
            }
            Request::Edit(edit) => {
                if let Err(cause) = self.config_file.edit(&edit) {
                    self.say_once(format!("Settings last only until you quit: {cause}"));
                }
            }
        }
    }

    fn record(&mut self, change: Change) {
        self.store.change(&change);
        let records = self.store.records();
        self.post.send(Event::Records(Box::new(records.clone())));
        self.post.send(Event::Medals(records.medals()));
        if let Change::Finish(game) = change {
            self.autosave.forget(game.recording().id);
            let errands = self.errands.clone();
            self.defer(move |_| {
                if let Some(change) = game.study() {
                    // Sending fails only while the program is ending.
                    let _ = errands.send(Errand::Store(Request::Change(change)));
                }
            });
        }
    }

    fn defer(&self, chore: impl FnOnce(&Post) + Send + 'static) {
        // Sending fails only if the thread has panicked, which it has then reported.
        let _ = self.chores.send(Box::new(chore));
    }

    fn watch_config(&mut self) {
        let Some(loaded) = self.config_file.reload_if_changed() else {
            return;
        };
        for problem in self.config_file.report(&loaded) {
            (self.warn)(&problem);
        }
        self.post.send(Event::Config(Box::new(loaded)));
    }

    fn watch_chapters(&mut self) {
        let Some(chapters) = self.chapter_folder.read_if_changed() else {
            return;
        };
        for own in &chapters {
            if let Err(fault) = &own.chapter {
                (self.warn)(&format!("{}, {fault}", own.file_name));
            }
        }
        self.post.send(Event::Chapters(chapters));
    }

    fn say(&self, notice: String) {
        (self.warn)(&notice);
        self.post.send(Event::Notice(notice));
    }

    fn say_once(&mut self, notice: String) {
        if !self.said.contains(&notice) {
            self.said.push(notice.clone());
            self.say(notice);
        }
    }
}
