//! A game and its recording. Live play, replay and resume all go through [`Session::apply`].

use super::{
    Device, GameId, Input, Layout, Millis, Mode, Phase, Played, Recording, Round, Run, RunEvent,
    Setup, Spot, Step, Unranked, jump,
};
use crate::generate::{self, Mines};
use crate::grid::Pos;
use crate::rules::{Minefield, Status};

#[derive(Clone, Debug)]
pub(crate) struct Session {
    recording: Recording,
    play: Play,
    cursor: Pos,
    pointer: Option<Spot>,
    device: Option<Device>,
    unranked: Option<Unranked>,
}

#[derive(Clone, Debug)]
enum Play {
    Round(Box<Round>),
    Run(Box<Run>),
}

/// Something to show and sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Played(Played),
    Arcade(RunEvent),
}

impl Happening {
    pub(crate) fn played(self) -> Option<Played> {
        match self {
            Self::Played(played) => Some(played),
            Self::Arcade(_) => None,
        }
    }
}

/// Past this many steps only moves are recorded, so that fidgeting cannot fill the disk.
const MOTION_LIMIT: usize = 200_000;
/// Pointer motion is recorded no more often than this.
const MOTION_INTERVAL: Millis = 25;

impl Session {
    /// A game on `layout`, or on a board that is dealt at the first dig.
    pub(crate) fn new(id: GameId, setup: Setup, layout: Option<Layout>) -> Self {
        Self::start(id, setup, layout.into_iter().collect())
    }

    /// The recorded game as it was before its first step.
    pub(crate) fn rewound(recording: &Recording) -> Self {
        Self::start(
            recording.id,
            recording.setup.clone(),
            recording.layouts.clone(),
        )
    }

    /// The recorded game as it was when the recording stopped.
    pub(crate) fn restored(recording: &Recording) -> Self {
        let mut session = Self::rewound(recording);
        for step in &recording.steps {
            session.apply(step.at, step.input);
        }
        session.advance(recording.length);
        session
    }

    fn start(id: GameId, setup: Setup, mut layouts: Vec<Layout>) -> Self {
        let play = if setup.mode == Mode::Arcade {
            Play::Run(Box::new(Run::new(setup.rules, setup.seed, &mut layouts)))
        } else {
            let mut round = match layouts.first() {
                Some(layout) => Round::on(layout, setup.rules),
                None => Round::unlaid(setup.spec, setup.rules),
            };
            if matches!(setup.spec.mines(), Mines::PerMillion(_)) {
                round.hide_count();
            }
            if matches!(setup.mode, Mode::Daily(_)) {
                round.start_clock(0);
            }
            Play::Round(Box::new(round))
        };
        let mut session = Self {
            play,
            cursor: Pos::new(0, 0),
            pointer: None,
            device: None,
            unranked: None,
            recording: Recording {
                id,
                setup,
                layouts,
                steps: Vec::new(),
                length: 0,
            },
        };
        session.place_cursor();
        session
    }

    /// Runs the clock up to `now`.
    pub(crate) fn advance(&mut self, now: Millis) -> Vec<Happening> {
        let was_over = self.is_over();
        let happenings = match &mut self.play {
            Play::Round(_) => Vec::new(),
            Play::Run(run) => run.advance(now, &mut self.recording.layouts),
        };
        if !was_over {
            // A run ends when its fuse does, however late the caller looks.
            let end = self.run().filter(|_| self.is_over()).map_or(now, Run::time);
            self.recording.length = self.recording.length.max(end);
        }
        self.follow_deals(&happenings);
        happenings
    }

    /// Runs the clock up to `at`, then takes the input. A first dig in no-guess mode is dropped
    /// unless [`Session::lay`] came before it.
    pub(crate) fn apply(&mut self, at: Millis, input: Input) -> Vec<Happening> {
        let mut happenings = self.advance(at);
        if self.is_over() {
            return happenings;
        }
        if let Some(start) = self.round().needs_mines_for(input) {
            let setup = &self.recording.setup;
            if setup.mode != Mode::Classic {
                return happenings;
            }
            self.lay(generate::ordinary(
                setup.spec,
                setup.first_click,
                start,
                setup.seed,
            ));
        }
        self.record(input);
        self.follow(input);
        let now = self.now();
        let caused = match &mut self.play {
            Play::Round(round) => Vec::from_iter(round.apply(now, input).map(Happening::Played)),
            Play::Run(run) => run.apply(now, input, &mut self.recording.layouts),
        };
        self.follow_deals(&caused);
        happenings.extend(caused);
        happenings
    }

    /// Supplies the mines of a round that has none yet.
    pub(crate) fn lay(&mut self, field: Minefield) {
        if let Play::Round(round) = &mut self.play {
            self.recording.layouts = vec![Layout::covered(field.clone())];
            round.lay(field);
        }
    }

    /// Gives up the no-guess guarantee before the first dig, when no such board was found.
    pub(crate) fn settle_for_ordinary(&mut self) {
        if !self.round().is_laid() {
            self.recording.setup.mode = Mode::Classic;
        }
    }

    fn record(&mut self, input: Input) {
        let at = self.now();
        let size = self.round().game().size();
        let places_cursor = match input {
            Input::Point(spot) => spot.cell(size).is_some(),
            Input::Cursor(pos) => size.contains(pos),
            _ => false,
        };
        let steps = &mut self.recording.steps;
        // Overwriting the latest motion, rather than dropping the new one, keeps the cursor exact.
        if let [.., before, last] = steps.as_slice() {
            let crowded = last.at - before.at < MOTION_INTERVAL || steps.len() >= MOTION_LIMIT;
            let superseded = match (last.input, input) {
                (Input::Point(_) | Input::Cursor(_), _) if places_cursor => true,
                (Input::Point(old), Input::Point(_)) => old.cell(size).is_none(),
                _ => false,
            };
            if crowded && superseded {
                steps.pop();
            }
        }
        steps.push(Step { at, input });
    }

    fn follow(&mut self, input: Input) {
        let size = self.round().game().size();
        match input {
            Input::Cursor(pos) if size.contains(pos) => {
                self.cursor = pos;
                self.pointer = None;
            }
            Input::Point(spot) => {
                self.cursor = spot.cell(size).unwrap_or(self.cursor);
                self.pointer = Some(spot);
            }
            Input::Use(device) if Some(device) > self.device => {
                self.device = Some(device);
                if let Play::Run(run) = &mut self.play {
                    run.suit(device);
                }
            }
            Input::Unrank(reason) => self.unranked = self.unranked.or(Some(reason)),
            _ => {}
        }
    }

    fn follow_deals(&mut self, happenings: &[Happening]) {
        if happenings.contains(&Happening::Arcade(RunEvent::BoardDealt)) {
            self.place_cursor();
        }
    }

    /// Puts the cursor where play on a new board begins.
    fn place_cursor(&mut self) {
        let game = self.round().game();
        let centre = game.size().centre();
        self.cursor = self
            .run()
            .and_then(|_| jump(game, centre))
            .unwrap_or(centre);
        self.pointer = None;
    }

    pub(crate) fn recording(&self) -> &Recording {
        &self.recording
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.recording.setup
    }

    /// The board on show.
    pub(crate) fn round(&self) -> &Round {
        match &self.play {
            Play::Round(round) => round,
            Play::Run(run) => run.round(),
        }
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        match &self.play {
            Play::Round(_) => None,
            Play::Run(run) => Some(run),
        }
    }

    pub(crate) fn now(&self) -> Millis {
        self.recording.length
    }

    pub(crate) fn is_over(&self) -> bool {
        match &self.play {
            Play::Round(round) => round.game().status() != Status::Playing,
            Play::Run(run) => run.phase() == Phase::GameOver,
        }
    }

    /// Whether a dig, chord or mark would reach the board.
    pub(crate) fn takes_moves(&self) -> bool {
        self.run().map_or(!self.is_over(), Run::takes_moves)
    }

    /// Whether there is anything to lose by leaving.
    pub(crate) fn is_under_way(&self) -> bool {
        let is_past_first_stage = self.run().is_some_and(|run| run.stage() > 1);
        (self.round().has_started() || is_past_first_stage) && !self.is_over()
    }

    pub(crate) fn cursor(&self) -> Pos {
        self.cursor
    }

    /// Where the pointer is, if it moved the cursor last.
    pub(crate) fn pointer(&self) -> Option<Spot> {
        self.pointer
    }

    /// The fastest device that has made a move.
    pub(crate) fn device(&self) -> Option<Device> {
        self.device
    }

    pub(crate) fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }
}
