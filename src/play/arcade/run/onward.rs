//! The way from one board to the next, and from one stage to the next.

use super::choices::Next;
use super::state::{Choice, Phase, Run};
use crate::play::arcade::goal::{self, Progress, TallyLine};
use crate::play::arcade::site::StageSoFar;
use crate::play::arcade::{ClearedStage, SECOND, Stage};
use crate::play::{RunEvent, time_of_tick};

const LINGER_TICKS: u32 = SECOND;

impl Run {
    pub(super) fn follow(&mut self, progress: Progress) {
        match progress {
            _ if self.site.lives == 0 => self.finish(RunEvent::GameOver),
            Progress::Going => {}
            Progress::NextBoard => self.deal(),
            Progress::Spent => self.lingering = Some(LINGER_TICKS),
            Progress::Met if self.site.so_far.boards_done < self.site.stage.extra_boards => {
                let site = &mut self.site;
                site.so_far.boards_done += 1;
                site.ground.canary = None;
                site.score(site.last_dig(), TallyLine::shortcut(site).points);
                self.lingering = Some(LINGER_TICKS);
            }
            Progress::Met => self.clear_stage(),
        }
    }

    fn clear_stage(&mut self) {
        self.enter(Phase::Tally);
        let site = &mut self.site;
        site.ground.canary = None;
        site.emit(RunEvent::StageCleared);
        self.tally = self.goal.tally(site);
        if site.stage.is_untimed {
            self.tally.retain(|line| line.label != TallyLine::TIME_LEFT);
        }
        site.award(self.tally.iter().map(|line| line.points).sum());
        site.logbook.cleared.push(ClearedStage {
            passed: self.stages_passed,
            is_harder: self.is_on_the_harder_way,
            is_flawless: site.so_far.mistakes == 0,
            has_a_triple: site.so_far.largest_defusal >= 3,
        });
    }

    pub(super) fn end_ceremony(&mut self) {
        match self.phase {
            Phase::Card => {
                self.enter(Phase::Playing);
                self.site.round.start_clock(time_of_tick(self.ticks));
                self.site.combo.renew_window();
                self.site.emit(RunEvent::Go);
            }
            Phase::Tally => {
                self.tally.clear();
                if self.site.stage.gives_gear {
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
        let look_up = || self.course.stage(self.stages_passed + 1);
        let has_more = !self.site.stage.is_last;
        let Some(stage) = has_more.then(|| self.site.script.stage(look_up)).flatten() else {
            return self.finish(RunEvent::Victory);
        };
        self.stages_passed += 1;
        self.is_on_the_harder_way = false;
        if stage.shows_map {
            self.ask(Choice::Way(Box::new(stage)));
        } else {
            self.begin_stage(stage);
        }
    }

    fn begin_stage(&mut self, stage: Stage) {
        self.enter(Phase::Card);
        if stage.world != self.site.stage.world {
            self.site.kit.shields_spent = 0;
        }
        self.goal = goal::new(stage.goal);
        self.site.stage = stage;
        self.site.so_far = StageSoFar::default();
        self.deal();
    }

    fn deal(&mut self) {
        let site = &mut self.site;
        let layout = (site.script).board(|random| self.goal.deal(&site.stage, random));
        site.change_board(&layout);
        self.prepare_board();
    }

    pub(super) fn prepare_board(&mut self) {
        let site = &mut self.site;
        if self.goal.is_puzzle() {
            return self.goal.begin(site);
        }
        site.place_prizes();
        self.goal.begin(site);
        site.defuse_pockets();
        site.call_canary_if_stuck();
    }

    pub(super) fn finish(&mut self, event: RunEvent) {
        self.enter(Phase::Over);
        self.site.emit(event);
    }
}
