//! Chests and captives, which are won by joining them to the ground that the player started on.

use super::state::StageState;
use crate::grid::{Pos, Shape};
use crate::play::RunEvent;
use crate::play::arcade::region::region;
use crate::play::arcade::{Perk, Prize, PrizeKind};

impl StageState {
    pub(in crate::play::arcade) fn place_prizes(&mut self) {
        let game = self.round.game();
        let (shape, field) = (game.shape(), game.minefield());
        let start = Vec::from_iter(shape.cells().filter(|&pos| game.is_open(pos)));
        let captives = usize::from(self.stage.captives);
        let count =
            captives + usize::from(self.stage.chests) + self.inventory.perk(Perk::Chests) as usize;
        if count == 0 {
            return;
        }
        let places = self.facts.cells(shape, |random| {
            let reachable = region(shape, start.clone(), |pos| !field.is_mine(pos));
            // An open zero would have flooded, and a prize beside open ground is won already.
            let is_fit = |&pos: &Pos| {
                !field.is_zero(pos) && start.iter().all(|&it| shape.distance(it, pos) > 1)
            };
            spread(
                shape,
                random.shuffled(reachable.into_iter().filter(is_fit)),
                count,
            )
        });
        for (index, at) in places.into_iter().enumerate() {
            let kind = if index < captives {
                PrizeKind::Captive
            } else {
                PrizeKind::Chest
            };
            self.round.game_mut().uncover(at);
            self.ground.prizes.push(Prize { at, kind });
        }
        self.ground.start = start;
    }

    pub(in crate::play::arcade) fn collect_prizes(&mut self) {
        if self.ground.prizes.is_empty() {
            return;
        }
        let game = self.round.game();
        let joined = region(game.shape(), self.ground.start.clone(), |pos| {
            game.is_open(pos)
        });
        let is_won = |prize: &mut Prize| joined.contains(&prize.at);
        for prize in Vec::from_iter(self.ground.prizes.extract_if(.., is_won)) {
            self.log.rescued += u32::from(prize.kind == PrizeKind::Captive);
            self.emit(RunEvent::Collected(prize));
            self.score_a_prize(prize.at);
        }
    }
}

/// Up to `count` of the cells, each as far as it can be from those before it.
pub(in crate::play::arcade) fn spread(shape: &Shape, cells: Vec<Pos>, count: usize) -> Vec<Pos> {
    /// Any cell this far off will do, so that they do not all end up in corners.
    const FAR_ENOUGH: u16 = 5;
    let mut chosen: Vec<Pos> = Vec::new();
    while chosen.len() < count {
        let room = |pos: Pos| {
            let gaps = chosen.iter().map(|&it| shape.distance(it, pos));
            gaps.fold(FAR_ENOUGH, u16::min)
        };
        match cells.iter().copied().max_by_key(|&pos| room(pos)) {
            Some(pos) if room(pos) > 1 => chosen.push(pos),
            _ => break,
        }
    }
    chosen
}
