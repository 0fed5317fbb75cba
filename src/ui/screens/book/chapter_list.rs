//! The book's first screen: the coach, the chapters, and after them the player's own.

use std::sync::Arc;

use super::coach::Coach;
use super::puzzle_list::{ChapterEnded, PuzzleList};
use crate::gfx::Sheet;
use crate::play::MOST_STARS;
use crate::records::{Chapter, OwnChapter, built_in_chapters};
use crate::ui::screens::dialogs::dialog::Dialog;
use crate::ui::screens::menu_prompts;
use crate::ui::widgets::{Card, CardGrid, Picture, Prompt};
use crate::ui::{Context, Message, Painter, Screen, World};

pub(crate) struct ChapterList {
    grid: CardGrid,
    /// The chapter with this index was opened last.
    opened: usize,
}

#[derive(Clone, Copy, Debug)]
enum BookItem {
    Coach,
    Chapter(usize),
}

/// The coach's card stands before the first chapter's.
const FIRST_CHAPTER: usize = 1;

impl ChapterList {
    /// The cursor starts on the first chapter that is unfinished.
    pub(crate) fn new(world: &World) -> Self {
        let mut chapters = built_in_chapters().iter();
        let opened = chapters.position(|chapter| stars(chapter, world).any(|stars| stars == 0));
        let opened = opened.unwrap_or(0);
        Self {
            grid: CardGrid::at(FIRST_CHAPTER + opened),
            opened,
        }
    }
}

fn stars(chapter: &Chapter, world: &World) -> impl Iterator<Item = u8> + Clone {
    let puzzles = chapter.puzzles.iter();
    puzzles.map(|puzzle| world.records.pages().stars(puzzle.id))
}

fn cards(world: &World) -> Vec<Card<BookItem>> {
    let built_in = built_in_chapters().iter().enumerate();
    let own = world.own_chapters.iter().zip(built_in.len()..);
    let own = own.map(|(own, index)| match &own.chapter {
        Ok(chapter) => card(index, chapter, world),
        Err(_) => Card::new(BookItem::Chapter(index), Picture::Sign("!"), &own.file_name)
            .note("Has a mistake"),
    });
    std::iter::once(coach_card(world))
        .chain(built_in.map(|(index, chapter)| card(index, chapter, world)))
        .chain(own.map(|card| card.group("YOUR OWN")))
        .collect()
}

fn coach_card(world: &World) -> Card<BookItem> {
    let about = "Learn each pattern, and practise the positions that beat you.";
    let note = match world.records.drills().due(world.today).count() {
        0 => "Pattern drills".to_owned(),
        1 => "1 drill is due".to_owned(),
        due => format!("{due} drills are due"),
    };
    Card::new(
        BookItem::Coach,
        Picture::Art(Sheet::Cast, "portrait"),
        "THE COACH",
    )
    .note(note)
    .help(if world.is_roomy() { "" } else { about })
}

fn card(index: usize, chapter: &Chapter, world: &World) -> Card<BookItem> {
    let count = chapter.puzzles.len();
    let solved = stars(chapter, world).filter(|&stars| stars > 0).count();
    let earned: usize = stars(chapter, world).map(usize::from).sum();
    let most = count * usize::from(MOST_STARS);
    let cover = chapter.puzzles[count / 2].layout.clone();
    Card::new(
        BookItem::Chapter(index),
        Picture::Position(cover),
        chapter.name.to_uppercase(),
    )
    .note(format!("{solved} of {count} solved"))
    .best((earned > 0).then(|| format!("{earned}/{most}")))
    // A big screen uses this room for more cards, and shows the help inside the chapter.
    .help(if world.is_roomy() { "" } else { &chapter.about })
}

fn open(index: usize, cx: &mut Context) {
    let contents = |chapter: &Arc<Chapter>| PuzzleList::new(chapter.clone(), &cx.world);
    let Some(own) = index.checked_sub(built_in_chapters().len()) else {
        return cx.open(contents(&built_in_chapters()[index]));
    };
    let OwnChapter { file_name, chapter } = &cx.world.own_chapters[own];
    match chapter {
        Ok(chapter) => cx.open(contents(chapter)),
        Err(fault) => cx.open(Dialog::new("A mistake", format!("{file_name}, {fault}")).or("OK")),
    }
}

impl Screen for ChapterList {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        if matches!(message, Message::Tick) {
            return;
        }
        if message.reply::<ChapterEnded>().is_some() {
            self.grid = CardGrid::at(FIRST_CHAPTER + self.opened + 1);
        }
        match self.grid.handle(&cards(&cx.world), &message, cx) {
            Some(BookItem::Chapter(index)) => {
                self.opened = index;
                open(index, cx);
            }
            Some(BookItem::Coach) => cx.open(Coach::new(&cx.world)),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, world: &World) {
        self.grid
            .draw_page(painter, world, "Puzzle book", &cards(world));
    }

    fn prompts(&self, _: &World) -> Vec<Prompt> {
        menu_prompts("OPEN")
    }
}
