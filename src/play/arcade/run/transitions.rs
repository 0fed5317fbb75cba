//! The way from one board to the next, and from one stage to the next.

use super::choices::Next;
use super::state::{Phase, Run, RunChoice};
use crate::play::arcade::goal::{self, GoalStatus, TallyLine};
use crate::play::arcade::stage_state::StageTotals;
use crate::play::arcade::{ClearedStage, SECOND, Stage};
use crate::play::{RunEvent, Ticks, time_of_tick};

const NEXT_BOARD_DELAY: Ticks = SECOND;

impl Run {
    pub(super) fn follow(&mut self, progress: GoalStatus) {
        match progress {
            _ if self.state.lives == 0 => self.finish(RunEvent::GameOver),
            GoalStatus::Unmet => {}
            GoalStatus::NextBoard => self.deal(),
            GoalStatus::Spent => self.next_board_in = Some(NEXT_BOARD_DELAY),
            GoalStatus::Met if self.state.totals.boards_done < self.state.stage.extra_boards => {
                let state = &mut self.state;
                state.totals.boards_done += 1;
                state.ground.canary = None;
                state.score(state.last_dig(), TallyLine::shortcut(state).points);
                self.next_board_in = Some(NEXT_BOARD_DELAY);
            }
            GoalStatus::Met => self.clear_stage(),
        }
    }

    fn clear_stage(&mut self) {
        self.enter(Phase::Tally);
        let state = &mut self.state;
        state.ground.canary = None;
        state.emit(RunEvent::StageCleared);
        self.tally = self.goal.tally(state);
        if state.stage.is_untimed {
            self.tally.retain(|line| line.label != TallyLine::TIME_LEFT);
        }
        state.award(self.tally.iter().map(|line| line.points).sum());
        state.log.cleared.push(ClearedStage {
            id: state.stage.id.clone(),
            passed: self.stages_passed,
            is_harder: self.is_on_the_harder_way,
            is_flawless: state.totals.mistakes == 0,
            has_a_triple: state.totals.largest_defusal >= 3,
        });
    }

    pub(super) fn end_ceremony(&mut self) {
        match self.phase {
            Phase::Card => {
                self.enter(Phase::Playing);
                self.state.round.start_clock(time_of_tick(self.ticks));
                self.state.combo.renew_window();
                self.state.emit(RunEvent::Go);
            }
            Phase::Tally => {
                self.tally.clear();
                if self.state.stage.gives_gear {
                    self.offer_gear();
                } else {
                    self.go_on();
                }
            }
            Phase::Choosing | Phase::Playing | Phase::Over => {}
        }
    }

    pub(super) fn choose(&mut self) {
        match self.take_choice() {
            Some(Next::Ask(choice)) => self.ask(choice),
            Some(Next::Play(stage)) => self.begin_stage(*stage),
            Some(Next::GoOn) => self.go_on(),
            None => {}
        }
    }

    fn go_on(&mut self) {
        let next = self.stages_passed + 1;
        let drawn = self.route.get((next - self.course.start().0) as usize);
        let look_up = || drawn.cloned().or_else(|| self.course.repeating_stage(next));
        let has_more = !self.state.stage.is_last;
        let Some(stage) = has_more.then(|| self.state.facts.stage(look_up)).flatten() else {
            return self.finish(RunEvent::Victory);
        };
        self.stages_passed += 1;
        self.is_on_the_harder_way = false;
        if stage.shows_map {
            self.ask(RunChoice::Way(Box::new(stage)));
        } else {
            self.begin_stage(stage);
        }
    }

    fn begin_stage(&mut self, stage: Stage) {
        self.enter(Phase::Card);
        if stage.world != self.state.stage.world {
            self.state.inventory.shields_spent = 0;
        }
        self.goal = goal::new(&stage, &self.state.puzzles);
        self.state.stage = stage;
        self.state.totals = StageTotals::default();
        self.deal();
    }

    fn deal(&mut self) {
        let state = &mut self.state;
        let layout = (state.facts).board(|random| self.goal.deal(&state.stage, random));
        state.change_board(&layout);
        self.prepare_board();
    }

    pub(super) fn prepare_board(&mut self) {
        let state = &mut self.state;
        if self.goal.is_puzzle() {
            return self.goal.begin(state);
        }
        state.place_prizes();
        self.goal.begin(state);
        state.defuse_pockets();
        self.goal.board_is_ready(state);
        state.look_after_the_player();
    }

    pub(super) fn finish(&mut self, event: RunEvent) {
        self.enter(Phase::Over);
        self.state.emit(event);
    }
}
