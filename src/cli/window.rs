//! The commands that open a window.

use super::args::{BOARD_NEEDS_A_MODE, GameArgs, ModeArg, PathArgs, WindowArgs, given_board};
use super::{Failure, warn};
use crate::config::Config;
use crate::platform::{self, Launch};
use crate::play::{Course, Mode, Pace, Plan, Recording, Setup, expedition_label};
use crate::storage::{ConfigFile, Paths};
use crate::ui::Route;

pub(super) fn play(
    game: GameArgs,
    window: &WindowArgs,
    path_args: &PathArgs,
) -> Result<(), Failure> {
    launch(window, path_args, |config| start(game, config))
}

pub(super) fn watch(
    recording: Recording,
    window: &WindowArgs,
    path_args: &PathArgs,
) -> Result<(), Failure> {
    launch(window, path_args, |_| Ok(Route::Watch(Box::new(recording))))
}

fn launch(
    window: &WindowArgs,
    path_args: &PathArgs,
    start: impl FnOnce(&Config) -> Result<Route, Failure>,
) -> Result<(), Failure> {
    let paths = Paths::find(path_args.config.clone(), path_args.data_dir.clone());
    let mut config_file = ConfigFile::new(paths.config_file.clone());
    if let Err(cause) = config_file.create_starter() {
        warn(cause);
    }
    let loaded = config_file.load();
    config_file.report(&loaded).iter().for_each(warn);
    let launch = Launch {
        start: start(&loaded.config)?,
        loaded,
        config_file,
        paths,
        fullscreen: (window.fullscreen || window.windowed).then_some(window.fullscreen),
        size: window.size,
        rotation: window.rotate,
        warn: |message| warn(message),
    };
    platform::run(launch).map_err(Failure::other)
}

fn start(game: GameArgs, config: &Config) -> Result<Route, Failure> {
    if game == GameArgs::default() {
        return Ok(Route::Title);
    }
    let mode = match (game.mode, &game.stage) {
        (None | Some(ModeArg::Expedition), Some(_)) => ModeArg::Expedition,
        (Some(_), Some(_)) => return Err(Failure::usage("--stage is for --mode expedition")),
        (mode, None) => mode.unwrap_or(ModeArg::Classic),
    };
    let refuse = |fix| Err(Failure::usage(fix));
    let has_seed = game.seed.is_some();
    let course = match mode {
        ModeArg::Classic => return on_a_board(&game, Mode::Classic, config),
        ModeArg::Fair => return on_a_board(&game, Mode::Fair, config),
        ModeArg::NoGuess => return on_a_board(&game, Mode::NoGuess, config),
        _ if game.board.is_some() => return refuse(BOARD_NEEDS_A_MODE),
        _ if game.difficulty.is_some() => {
            return refuse("this mode picks its own boards: leave out --difficulty");
        }
        ModeArg::Puzzles if has_seed => {
            return refuse("the book's puzzles are fixed: leave out --seed");
        }
        ModeArg::Daily if has_seed => {
            return refuse("the date decides the daily board: leave out --seed");
        }
        ModeArg::Puzzles => return Ok(Route::Puzzles),
        ModeArg::Daily => return Ok(Route::Daily),
        ModeArg::Arcade => Course::Endless,
        ModeArg::Expedition => match &game.stage {
            Some(label) => rehearsal(label)?,
            None => Course::Expedition {
                pace: Pace::Arcade,
                milestones: 0,
            },
        },
    };
    if has_seed || game.stage.is_some() {
        return Ok(dealt(Setup::Run(course), game.seed));
    }
    Ok(Route::Run(course))
}

fn on_a_board(game: &GameArgs, mode: Mode, config: &Config) -> Result<Route, Failure> {
    if let Some(path) = &game.board {
        let given = given_board(path, mode, config)?;
        return Ok(Route::Play(Plan::Practice(Box::new(given))));
    }
    let difficulty = match &game.difficulty {
        Some(name) => config.difficulty(name).map_err(Failure::usage)?,
        None => &config.difficulties[0],
    };
    Ok(dealt(config.setup(difficulty, mode), game.seed))
}

fn dealt(setup: Setup, seed: Option<u64>) -> Route {
    Route::Play(match seed {
        Some(seed) => Plan::with_seed(setup, seed),
        None => Plan::Fresh(setup),
    })
}

fn rehearsal(label: &str) -> Result<Course, Failure> {
    let labels = Vec::from_iter((0..).map_while(expedition_label));
    let passed = labels.iter().position(|known| known == label.trim());
    let course = passed.map(|passed| Course::SingleStage {
        passed: passed as u8,
        is_harder: false,
    });
    course.ok_or_else(|| {
        Failure::Usage(format!(
            "there is no stage {label}: choose from {}",
            labels.join(", ")
        ))
    })
}
