//! The menu of scores, medals, statistics and past games.

use super::history::HistoryScreen;
use super::medals::Medals;
use super::recent::RecentGames;
use super::scores::Scores;
use super::stats::Statistics;
use crate::gfx::Sheet;
use crate::records::all_medals;
use crate::ui::screens::menu_prompts;
use crate::ui::widgets::{Card, CardGrid, Picture, Prompt};
use crate::ui::{AppState, Context, Message, Painter, Screen};

#[derive(Default)]
pub(crate) struct RecordsMenu {
    grid: CardGrid,
}

#[derive(Clone, Copy, Debug)]
enum RecordsItem {
    Scores,
    Medals,
    Statistics,
    Recent,
    History,
}

fn cards(state: &AppState) -> Vec<Card<RecordsItem>> {
    let card = |id, art, title| Card::new(id, Picture::Art(Sheet::Menu, art), title);
    let records = &state.records;
    let games: u32 = records.stats().map(|(_, stats)| stats.games).sum();
    vec![
        card(RecordsItem::Scores, "trophy", "HIGH SCORES")
            .note(format!("{} kept", records.score_count()))
            .help("The top ten for each board, with their replays."),
        card(RecordsItem::Medals, "medals", "MEDALS")
            .note(format!(
                "{} of {}",
                records.medals().len(),
                all_medals().len()
            ))
            .help("For skill and for curiosity, in every mode."),
        card(RecordsItem::Statistics, "practice", "STATISTICS")
            .note(format!("{games} played"))
            .help("Win rates, streaks, and why games were lost."),
        card(RecordsItem::Recent, "classic", "RECENT GAMES")
            .note(format!("{} to watch", records.recent().len()))
            .help("Replays of the last 50 games."),
        card(RecordsItem::History, "history", "HISTORY")
            .note("every game")
            .help("Sort and filter every game, and see your bests."),
    ]
}

impl Screen for RecordsMenu {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if matches!(message, Message::Tick) {
            return;
        }
        match self.grid.handle(&cards(&cx.state), &message, cx) {
            Some(RecordsItem::Scores) => cx.open(Scores::new(&cx.state)),
            Some(RecordsItem::Medals) => cx.open(Medals::new(&cx.state)),
            Some(RecordsItem::Statistics) => cx.open(Statistics::default()),
            Some(RecordsItem::Recent) => cx.open(RecentGames::default()),
            Some(RecordsItem::History) => {
                let pages = HistoryScreen::new(cx);
                cx.open(pages);
            }
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, state: &AppState) {
        self.grid
            .draw_page(painter, state, "Records", &cards(state));
    }

    fn prompts(&self, _: &AppState) -> Vec<Prompt> {
        menu_prompts("SELECT")
    }
}
