//! Small games for tests.

use super::{Course, GameId, Layout, NamedBoard, Recording, Session, Setup};
use crate::generate::{BoardSpec, Mines};
use crate::rules::fixture::field;
use crate::rules::{FirstClick, Rules};

pub(crate) fn board(spec: BoardSpec) -> NamedBoard {
    NamedBoard {
        name: "Test".into(),
        recipe: spec.into(),
        first_click: FirstClick::Opening,
    }
}

/// A ranked game on mines drawn as text.
pub(crate) fn classic(id: u64, mines: &str) -> Recording {
    let field = field(mines);
    let spec = BoardSpec::new(field.size(), Mines::Count(field.mine_count())).unwrap();
    let setup = Setup::Classic(board(spec));
    Recording::new(GameId(id), setup, Rules::default(), 0).on(Layout::covered(field))
}

/// The same in Fair mode, whose seed decides where the mines move.
pub(crate) fn fair(seed: u64, mines: &str) -> Recording {
    let classic = classic(1, mines);
    let setup = Setup::Fair(classic.setup.board().unwrap().clone());
    Recording {
        setup,
        seed,
        ..classic
    }
}

pub(crate) fn run(course: Course, seed: u64) -> Session {
    let setup = Setup::Run(course);
    Session::rewound(&Recording::new(GameId(seed), setup, Rules::default(), seed))
}
