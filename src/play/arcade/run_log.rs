//! What a run has done, for its report and for the player's progress.

use crate::play::RunEvent;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RunLog {
    pub(crate) cleared: Vec<ClearedStage>,
    pub(crate) best_combo: u32,
    pub(crate) insights: u32,
    pub(crate) defused: u32,
    pub(crate) rescued: u32,
    pub(crate) continues: u32,
    pub(crate) last_harm: Option<RunEvent>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClearedStage {
    pub(crate) id: String,
    /// How many stages of the course come before it.
    pub(crate) passed: u32,
    pub(crate) is_harder: bool,
    pub(crate) is_flawless: bool,
    pub(crate) has_a_triple: bool,
}

impl ClearedStage {
    pub(crate) fn stars(&self) -> u8 {
        1 + u8::from(self.is_flawless) + u8::from(self.has_a_triple)
    }
}
