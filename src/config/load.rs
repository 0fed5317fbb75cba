//! Lays a file over the defaults, key by key.

use std::sync::LazyLock;

use super::forgiving::{Outline, Reader};
use super::schema::{DEFAULT_TABLES, DEFAULTS, Table};
use super::{buttons, edit::Edit, encoding, lists, problem::Problem, settings::Config};

pub(super) const BUILT_IN_THEMES: &str = include_str!("../../assets/themes.toml");
const VARIANTS: &str = include_str!("../../config/variants.toml");

/// A file with more problems than this is probably not a config at all.
const MOST_PROBLEMS: usize = 50;

/// A config, and what was wrong with its file.
#[derive(Clone, Debug)]
pub(crate) struct Loaded {
    pub(crate) config: Config,
    /// The problems are in the order of their lines.
    pub(crate) problems: Vec<Problem>,
    /// A file that could not be read or parsed has no text here, and so takes no edits.
    text: Option<String>,
}

/// Reads a config. Nothing makes it fail: a broken part keeps its default.
pub(crate) fn load(bytes: &[u8]) -> Loaded {
    Loaded::from_text(encoding::decode(bytes))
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
            let settings = DEFAULT_TABLES.clone().try_into();
            let mut config: Config = settings.expect("every setting has a default");
            for text in [BUILT_IN_THEMES, DEFAULTS, VARIANTS] {
                let outline = Outline::of(&encoding::decode_text(text.as_bytes()));
                let mut file = Reader::new(&outline);
                config.merge_lists(&mut file);
                debug_assert_eq!(file.problems, []);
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
    fn merge_lists(&mut self, file: &mut Reader) {
        lists::difficulties(file, &mut self.difficulties);
        lists::themes(file, &mut self.themes);
        buttons::KEYBOARD.read(file, &mut self.keys);
        buttons::PAD.read(file, &mut self.pad);
        buttons::MOUSE.read(file, &mut self.mouse);
    }

    fn overlay(&mut self, outline: &Outline) -> Vec<Problem> {
        let mut file = Reader::new(outline);
        self.merge_lists(&mut file);
        let tables = [Table::Game, Table::Controls, Table::Display, Table::Sound];
        let [game, controls, mut display, sound] = tables.map(|table| file.entries(table));
        // The theme is the one setting whose values depend on the rest of the file.
        for (_, entry) in display.extract_if(.., |(key, _)| *key == "theme") {
            if let Some(theme) = file.ok(lists::theme(entry, &self.themes)) {
                self.display.theme = theme.name.clone();
            }
        }
        file.fill(&mut self.game, game);
        file.fill(&mut self.controls, controls);
        file.fill(&mut self.display, display);
        file.fill(&mut self.sound, sound);
        if self.game.tournament {
            lists::add_tournament_board(&mut self.difficulties);
        }
        file.problems.sort_by_key(|problem| problem.line);
        file.problems
    }
}

/// Every setting in canonical spelling. Loading it gives the same settings.
pub(crate) fn show(config: &Config) -> String {
    let (mut own, built_in) = (config.clone(), Config::default().themes);
    own.themes.retain(|theme| !built_in.contains(theme));
    toml::to_string(&own).expect("a config makes a table")
}
