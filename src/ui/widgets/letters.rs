//! The headline font: big capitals from the `letters` sheet, for headlines and scores.

use crate::gfx::{Point, Rect, Role, Sheet, Sprite};
use crate::ui::{Align, Painter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Paint {
    Gold,
    Red,
    Green,
}

pub(crate) const LETTER_HEIGHT: i32 = 14;
const SPACE: i32 = 5;

/// The width of a line before any zoom. A character that the font lacks counts as a space.
pub(crate) fn letters_width(text: &str) -> i32 {
    text.chars().map(advance).sum::<i32>() + 1
}

impl Painter {
    /// Writes one line, centred vertically. The font has letters, digits and `×+-.!?:`.
    pub(crate) fn letters(
        &mut self,
        text: &str,
        rect: Rect,
        align: Align,
        paint: Paint,
        zoom: i32,
    ) {
        let mut line = rect.centred(letters_width(text) * zoom, LETTER_HEIGHT * zoom);
        match align {
            Align::Left => line.x = rect.x,
            Align::Centre => {}
            Align::Right => line.x = rect.right() - line.w,
        }
        let mut at = line.corner();
        for letter in text.chars() {
            if let Some(sprite) = sprite(letter, paint) {
                self.sprite(sprite, at, zoom, None);
            }
            at = at + Point::new(advance(letter) * zoom, 0);
        }
    }

    /// Centres a line at the largest zoom that fits, or in the plain font if none does.
    pub(crate) fn headline(&mut self, text: &str, rect: Rect, paint: Paint) {
        let zoom = (rect.w / letters_width(text)).min(rect.h / LETTER_HEIGHT);
        let has_glyph = |letter| letter == ' ' || sprite(letter, paint).is_some();
        if zoom > 0 && text.chars().all(has_glyph) {
            return self.letters(text, rect, Align::Centre, paint, zoom);
        }
        let role = match paint {
            Paint::Gold => Role::Accent,
            Paint::Red => Role::Danger,
            Paint::Green => Role::Good,
        };
        self.text(text, rect, Align::Centre, role);
    }
}

/// Neighbouring letters share a column of their outlines.
fn advance(letter: char) -> i32 {
    sprite(letter, Paint::Gold).map_or(SPACE, |sprite| sprite.size().x - 1)
}

fn sprite(letter: char, paint: Paint) -> Option<Sprite> {
    let own_name = letter.to_ascii_lowercase().to_string();
    let name = match letter {
        '×' => "times",
        '+' => "plus",
        '-' => "minus",
        '.' => "point",
        '!' => "bang",
        '?' => "query",
        ':' => "colon",
        _ if letter.is_ascii_alphanumeric() => &own_name,
        _ => return None,
    };
    let name = format!("{}_{name}", <&str>::from(paint));
    Some(Sprite::Art(Sheet::Letters.still(&name, 0)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Op;
    use crate::ui::AppState;

    #[test]
    fn a_line_is_as_wide_as_it_is_measured_in_every_paint() {
        let text = "The quick brown fox, 0123456789×+-.!?: jumps over a lazy dog";
        let state = AppState::new(crate::config::load(b""), jiff::civil::date(2026, 1, 1));
        for paint in [Paint::Gold, Paint::Red, Paint::Green] {
            let mut painter = Painter::new(&state);
            painter.letters(text, Rect::new(0, 0, 1, 28), Align::Left, paint, 2);
            let ends = painter.finish().0.ops.into_iter().map(|op| match op {
                Op::Sprite { sprite, at, .. } => at.x + 2 * sprite.size().x,
                _ => 0,
            });
            assert_eq!(ends.max(), Some(2 * letters_width(text)));
        }
    }
}
