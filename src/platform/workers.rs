//! The threads that keep the disk and the solver from ever holding up a frame.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::exit;
use super::panics::{SendEvent, survive_panic};
use super::storage_thread::StorageThread;
use crate::app::Event;
use crate::storage::StorageService;
use crate::ui::{Job, Ticket};

pub(super) struct Workers {
    pub(super) storage: StorageThread,
    jobs: Sender<(Ticket, Job)>,
    results: Receiver<Event>,
}

impl Workers {
    pub(super) fn start(
        sdl: &sdl2::Sdl,
        service: StorageService,
        warn: fn(&str),
    ) -> Result<Self, String> {
        let (sender, results) = mpsc::channel();
        let sdl_events = sdl.event()?.event_sender();
        let send: SendEvent = Arc::new(move |event| {
            // Both fail only while the program is ending.
            if sender.send(event).is_ok() {
                let _ = sdl_events.push_event(wake_up_event());
            }
        });

        let (jobs, job_queue) = mpsc::channel::<(Ticket, Job)>();
        let send_answer = send.clone();
        thread::spawn(move || {
            for (ticket, job) in job_queue {
                let on_panic = job.answer_on_panic();
                let answer = survive_panic(&send_answer, || job.run()).unwrap_or(on_panic);
                send_answer(Event::Answer(ticket, answer));
            }
        });

        let storage = StorageThread::start(service, send, warn);
        let at_exit = storage.clone();
        exit::on_exit(move || at_exit.finish());
        Ok(Self {
            storage,
            jobs,
            results,
        })
    }

    pub(super) fn solve(&self, ticket: Ticket, job: Job) {
        let sent = self.jobs.send((ticket, job));
        sent.expect("the solver's thread outlives any panic");
    }

    pub(super) fn finished(&self) -> impl Iterator<Item = Event> {
        self.results.try_iter()
    }
}

fn wake_up_event() -> sdl2::event::Event {
    sdl2::event::Event::User {
        timestamp: 0,
        window_id: 0,
        type_: sdl2::sys::SDL_EventType::SDL_USEREVENT as u32,
        code: 0,
        data1: std::ptr::null_mut(),
        data2: std::ptr::null_mut(),
    }
}
