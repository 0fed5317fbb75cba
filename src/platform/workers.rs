//! The threads that keep the disk and the solver from ever holding up a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use sdl2::Sdl;

use super::clerk::{Clerk, Errand};
use super::exit;
use super::post::Post;
use crate::app::Event;
use crate::storage::{ConfigFile, Store};
use crate::ui::{Job, Ticket};

pub(super) struct Workers {
    jobs: Sender<(Ticket, Job)>,
    errands: Sender<Errand>,
    results: Receiver<Event>,
}

impl Workers {
    pub(super) fn start(
        sdl: &Sdl,
        store: Store,
        config_file: ConfigFile,
        warn: fn(&str),
    ) -> Result<Self, String> {
        let events = sdl.event()?;
        let (sender, results) = mpsc::channel();
        let post = || Post {
            results: sender.clone(),
            alarm: events.event_sender(),
        };

        let (jobs, job_queue) = mpsc::channel::<(Ticket, Job)>();
        let answers = post();
        thread::spawn(move || {
            for (ticket, job) in job_queue {
                answers.answer(ticket, job.run());
            }
        });

        let errands = Clerk::start(store, config_file, warn, post);
        let last_errands = errands.clone();
        exit::on_exit(move || finish(&last_errands));
        Ok(Self {
            jobs,
            errands,
            results,
        })
    }

    pub(super) fn solve(&self, ticket: Ticket, job: Job) {
        // Sending fails only if the thread has panicked, which it has then reported.
        let _ = self.jobs.send((ticket, job));
    }

    pub(super) fn send(&self, errand: Errand) {
        let _ = self.errands.send(errand);
    }

    pub(super) fn finished(&self) -> impl Iterator<Item = Event> {
        self.results.try_iter()
    }

    /// Waits until everything is on disk. The solver's work is simply dropped.
    pub(super) fn finish(self) {
        finish(&self.errands);
    }
}

fn finish(errands: &Sender<Errand>) {
    let (done, wait) = mpsc::channel();
    // Both fail once the thread has ended, which is what is wanted.
    let _ = errands.send(Errand::Finish(done));
    let _ = wait.recv();
}
