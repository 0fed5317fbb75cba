//! The line of the records file that holds one puzzle's stars and unfinished work.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::play::{Bookmark, Mark, Sheet};
use crate::records::book::Page;
use crate::records::chapter::PuzzleId;
use crate::records::words::{Spelled, Word};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPage {
    id: u32,
    stars: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    bookmark: Option<StoredBookmark>,
}

#[derive(Serialize, Deserialize)]
struct StoredBookmark {
    sheet: Spelled<Sheet>,
    stars: u8,
}

impl StoredPage {
    pub(super) fn of((id, page): (&PuzzleId, &Page)) -> Self {
        Self {
            id: id.0,
            stars: page.stars,
            bookmark: page.bookmark.as_ref().map(|it| StoredBookmark {
                sheet: Spelled(it.sheet.clone()),
                stars: it.stars,
            }),
        }
    }

    pub(super) fn page(self) -> (PuzzleId, Page) {
        let page = Page {
            stars: self.stars,
            bookmark: self.bookmark.map(|it| Bookmark {
                sheet: it.sheet.0,
                stars: it.stars,
            }),
        };
        (PuzzleId(self.id), page)
    }
}

fn letter(mark: Mark) -> char {
    match mark {
        Mark::Blank => '#',
        Mark::Open => 'o',
        Mark::Flag => 'F',
        Mark::PencilMine => 'm',
        Mark::PencilSafe => 's',
    }
}

impl Word for Sheet {
    fn spell(&self) -> String {
        self.0.iter().copied().map(letter).collect()
    }

    fn read(word: &str) -> Option<Self> {
        let mark = |found| {
            Mark::VARIANTS
                .iter()
                .copied()
                .find(|&it| letter(it) == found)
        };
        word.chars().map(mark).collect::<Option<_>>().map(Self)
    }
}
