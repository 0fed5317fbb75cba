//! Open every safe cell round each live bomb before it goes off.

use super::rules::{Goal, GoalView, Progress, TallyLine};
use crate::grid::{Pos, Size};
use crate::play::arcade::site::{Site, spread};
use crate::play::arcade::{Bomb, BombState, Stage, deal};
use crate::play::{Layout, RunEvent};
use crate::random::Random;

#[derive(Debug)]
pub(super) struct Disarm;

/// The most urgent comes first.
fn live_bombs(site: &Site) -> impl Iterator<Item = Pos> {
    let bombs = site.ground.bombs.iter();
    bombs
        .filter(|it| matches!(it.state, BombState::Live(_)))
        .map(|it| it.at)
}

impl Goal for Disarm {
    fn view(&self, site: &Site) -> GoalView {
        let bombs = &site.ground.bombs;
        let count = |state| bombs.iter().filter(|it| it.state == state).count() as u32;
        GoalView {
            title: "DISARM",
            task: "Dig all round each bomb before it goes off",
            count: Some((count(BombState::Disarmed), bombs.len() as u32)),
            failed: count(BombState::Spent),
            aims: live_bombs(site).take(1).collect(),
            ..GoalView::default()
        }
    }

    fn deal(&self, stage: &Stage, random: &mut Random) -> Layout {
        deal::board(stage, Size::centre, random, deal::has_a_small_opening)
    }

    fn begin(&mut self, site: &mut Site) {
        let game = site.round.game();
        let (shape, field) = (game.shape(), game.minefield());
        let places = site.script.cells(shape, |random| {
            let is_work = |&pos: &Pos| !game.is_open(pos) && !field.is_mine(pos);
            let is_fit = |&mine: &Pos| shape.neighbours(mine).filter(is_work).count() >= 4;
            let mines = random.shuffled(field.mines().filter(is_fit));
            let mut places = spread(shape, mines, site.stage.count.into());
            // The nearest has the shortest fuse.
            places.sort_by_key(|&pos| shape.remoteness(pos, shape.centre()));
            places
        });
        for (at, turn) in places.into_iter().zip(2..) {
            if site.round.game_mut().defuse(at) {
                let state = BombState::Live(site.period().saturating_mul(turn));
                site.ground.bombs.push(Bomb { at, state });
            }
        }
    }

    fn advance_dangers(&mut self, ticks: u32, site: &mut Site) -> Progress {
        if site.spend_respite(ticks) {
            return Progress::Going;
        }
        for index in 0..site.ground.bombs.len() {
            let Bomb { at, state } = &mut site.ground.bombs[index];
            match *state {
                BombState::Live(left) if left > ticks => *state = BombState::Live(left - ticks),
                BombState::Live(_) => {
                    *state = BombState::Spent;
                    let harm = RunEvent::BombWentOff(*at);
                    site.suffer(harm);
                }
                BombState::Disarmed | BombState::Spent => {}
            }
        }
        Progress::met_if(live_bombs(site).next().is_none())
    }

    fn progress(&mut self, site: &mut Site) -> Progress {
        for at in Vec::from_iter(live_bombs(site)) {
            let game = site.round.game();
            let is_done = |pos| game.is_open(pos) || game.minefield().is_mine(pos);
            if game.shape().neighbours(at).all(is_done) {
                for bomb in site.ground.bombs.iter_mut().filter(|bomb| bomb.at == at) {
                    bomb.state = BombState::Disarmed;
                }
                site.emit(RunEvent::Disarmed(at));
                site.score_a_prize(at);
            }
        }
        Progress::met_if(live_bombs(site).next().is_none())
    }

    fn tally(&self, site: &Site) -> Vec<TallyLine> {
        TallyLine::with_shortcut(site)
    }
}
