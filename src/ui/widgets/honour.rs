//! A place in the high scores, and the medal that goes with it.

use crate::gfx::{Point, Rect, Sheet, Sprite};
use crate::play::{Device, GameId, seconds};
use crate::records::{Records, Score};
use crate::ui::Painter;

#[derive(Clone, Debug)]
pub(crate) struct Honour {
    pub(crate) rank: usize,
    /// A score that misses the top ten can still rank among those made with one device.
    device: Option<Device>,
    pub(crate) result: String,
}

/// The side of a medal.
pub(crate) const MEDAL: i32 = 24;

impl Honour {
    pub(crate) fn of(id: GameId, records: &Records) -> Option<Self> {
        let score = records.score(id)?;
        let mut tables = [None, Some(score.device)].into_iter();
        tables.find_map(|device| {
            Some(Self {
                rank: records.rank(id, device)?,
                device,
                result: result_of(score),
            })
        })
    }

    pub(crate) fn is_record(&self) -> bool {
        self.rank == 1 && self.device.is_none()
    }

    pub(crate) fn sentence(&self) -> String {
        match (self.rank, self.device) {
            (1, None) => "A new record!".to_owned(),
            (rank, None) => format!("Number {rank} in the top ten!"),
            (rank, Some(device)) => format!("Number {rank} by {device}!"),
        }
    }
}

/// The points of a run, or else the time.
pub(crate) fn result_of(score: &Score) -> String {
    score
        .run
        .map_or_else(|| seconds(score.time), |run| run.points.to_string())
}

impl Painter {
    pub(crate) fn medal(&mut self, rank: usize, rect: Rect) {
        match rank {
            1 => self.emblem(Sheet::Menu, "medal_gold", 0, rect),
            2 => self.emblem(Sheet::Menu, "medal_silver", 0, rect),
            3 => self.emblem(Sheet::Menu, "medal_bronze", 0, rect),
            _ => self.emblem(Sheet::Effects, "star_big", 0, rect),
        }
    }

    /// Centres a sprite in `rect`, at the largest zoom that fits.
    pub(crate) fn emblem(&mut self, sheet: Sheet, name: &str, age: u64, rect: Rect) {
        let sprite = Sprite::Art(sheet.still(name, age));
        let Point { x, y } = sprite.size();
        let zoom = (rect.w / x).min(rect.h / y).max(1);
        self.sprite(
            sprite,
            rect.centred(x * zoom, y * zoom).corner(),
            zoom,
            None,
        );
    }

    /// Twinkles all over `rect`.
    pub(crate) fn sparkles(&mut self, rect: Rect, tick: u64) {
        const CYCLE: u64 = 48;
        let duration = Sheet::Effects.animation("sparkle").duration();
        for index in 0..(rect.w / 20) as u64 {
            let time = tick + 17 * index;
            let scatter = (index + 31 * (time / CYCLE)).wrapping_mul(2_654_435_761) >> 8;
            let along = |part: u64, side: i32| (part % side.max(1) as u64) as i32;
            let at = Point::new(along(scatter, rect.w), along(scatter >> 12, rect.h));
            if time % CYCLE < duration {
                self.art(Sheet::Effects, "sparkle", time % CYCLE, rect.corner() + at);
            }
        }
    }
}
