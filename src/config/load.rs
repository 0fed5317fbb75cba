//! Lays a file over the defaults, key by key.

use std::sync::LazyLock;

use super::outline::Outline;
use super::{Config, DEFAULTS, Edit, Game, Problem, show};
use super::{buttons, difficulty, encoding, settings, table, theme};
use crate::input::OpenOn;
use crate::rules::{FirstClick, Rules};

pub(super) const BUILT_IN_THEMES: &str = include_str!("../../assets/themes.toml");

/// A file with more problems than this is probably not a config at all.
const MOST_PROBLEMS: usize = 50;

/// A config, and what was wrong with its file.
#[derive(Clone, Debug)]
pub(crate) struct Loaded {
    pub(crate) config: Config,
    /// In the order of their lines.
    pub(crate) problems: Vec<Problem>,
    /// `None` for a file that could not be read or parsed, and so takes no edits.
    text: Option<String>,
}

/// Reads a config in any common encoding. Nothing makes it fail: a broken part keeps its default.
pub(crate) fn load(bytes: &[u8]) -> Loaded {
    Loaded::from_text(encoding::decode(bytes).text)
}

impl Loaded {
    /// The defaults, in place of a file that could not be read.
    pub(crate) fn unreadable(problem: Problem) -> Self {
        Self {
            config: Config::default(),
            problems: vec![problem],
            text: None,
        }
    }

    /// The config as it is after an edit, whether or not the file can take it.
    pub(crate) fn edited(&self, edit: &Edit) -> Loaded {
        if let Some(text) = &self.text {
            return Self::from_text(edit.applied_to(text.clone()));
        }
        // An edit could change how a broken text is understood, so it goes to a tidy stand-in.
        let mut own = self.config.clone();
        own.difficulties.retain(|difficulty| difficulty.custom);
        Self {
            config: Self::from_text(edit.applied_to(show(&own))).config,
            problems: self.problems.clone(),
            text: None,
        }
    }

    fn from_text(text: String) -> Self {
        let outline = Outline::of(&text);
        let mut config = Config::default();
        let mut problems = config.overlay(&outline);
        if problems.len() > MOST_PROBLEMS {
            let more = problems.split_off(MOST_PROBLEMS).len();
            problems.push(Problem::with_file(format!("and {more} more after those")));
        }
        Self {
            config,
            problems,
            text: outline.syntax_errors.is_empty().then_some(text),
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        static DEFAULT: LazyLock<Config> = LazyLock::new(|| {
            let mut config = Config::blank();
            for text in [BUILT_IN_THEMES, DEFAULTS] {
                let problems =
                    config.overlay(&Outline::of(&encoding::decode(text.as_bytes()).text));
                debug_assert_eq!(problems, []);
            }
            for preset in &mut config.difficulties {
                preset.custom = false;
            }
            config
        });
        DEFAULT.clone()
    }
}

impl Config {
    /// Only something to lay the defaults over. A test checks that they set every key.
    fn blank() -> Self {
        Self {
            game: Game {
                first_click: FirstClick::Unprotected,
                rules: Rules::default(),
                open_on: OpenOn::default(),
            },
            difficulties: Vec::new(),
            keys: Default::default(),
            pad: Default::default(),
            controls: Default::default(),
            display: Default::default(),
            sound: Default::default(),
            themes: Vec::new(),
        }
    }

    fn overlay(&mut self, outline: &Outline) -> Vec<Problem> {
        let mut problems = outline.syntax_errors.clone();
        let (top, sections) = (&outline.sections[0], &outline.sections[1..]);
        let strangers = sections.iter().filter(|section| section.table.is_none());
        problems.extend(top.entries.iter().map(table::homeless));
        problems.extend(strangers.map(table::unknown));

        // Themes come first, since a setting names one.
        theme::read(outline, &mut self.themes, &mut problems);
        settings::read(outline, self, &mut problems);
        difficulty::read(outline, &mut self.difficulties, &mut problems);
        buttons::read(outline, &mut self.keys, &mut problems);
        buttons::read(outline, &mut self.pad, &mut problems);
        problems.sort_by_key(|problem| problem.line);
        problems
    }
}
