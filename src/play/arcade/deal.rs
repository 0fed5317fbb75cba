//! Boards for stages.

use super::stage::Stage;
use crate::generate;
use crate::play::Layout;
use crate::rules::FirstClick;

pub(super) fn deal(stage: Stage, seed: u64) -> Layout {
    let spec = stage.spec();
    let start = spec.size().centre();
    let field = generate::ordinary(spec, FirstClick::Opening, start, seed);
    Layout::opened_at(field, start)
}
