//! The board as lines of text.

use crate::grid::Pos;
use crate::rules::{Game, Tile};

pub(super) const LOSS_LEGEND: &str = "X is the mine that went off, M a mine and ! a wrong flag.";

const TERMINAL_WIDTH: usize = 80;

pub(super) fn draw(game: &Game, colour: bool) -> String {
    let size = game.size();
    let margin = size.height().to_string().len();
    let digits = size.width().to_string().len();
    // Expert fits 80 columns only with narrow cells, and their numbers written downwards.
    let fits = margin + 1 + usize::from(size.width()) * (digits + 1) <= TERMINAL_WIDTH;
    let cell_width = if fits { digits } else { 1 };

    let label = |text: &str| paint(text, colour.then_some("2"));
    let columns: Vec<String> = (1..=size.width())
        .map(|x| format!("{x:>digits$}"))
        .collect();
    let mut text = String::new();
    for from in (0..digits).step_by(cell_width) {
        let parts: Vec<&str> = columns.iter().map(|it| &it[from..][..cell_width]).collect();
        text += &label(&format!("{:margin$}  {}", "", parts.join(" ")));
        text.push('\n');
    }
    for y in 0..size.height() {
        text += &label(&format!("{:>margin$} ", y + 1));
        for x in 0..size.width() {
            let (letter, style) = look(game.tile(Pos::new(x, y)));
            text += &" ".repeat(cell_width);
            text += &paint(&letter.to_string(), style.filter(|_| colour));
        }
        text.push('\n');
    }
    text
}

/// The letter says everything. The style is an ANSI code, from the 16 colours that all terminals have.
fn look(tile: Tile) -> (char, Option<&'static str>) {
    const NUMBERS: [&str; 8] = ["1;94", "1;32", "1;91", "1;35", "1;33", "1;36", "1", "1"];
    match tile {
        Tile::Covered => ('*', None),
        Tile::Flag => ('F', Some("30;43")),
        Tile::Question => ('?', Some("33")),
        Tile::Number(0) => ('.', Some("2")),
        Tile::Number(number) => (
            char::from(b'0' + number),
            Some(NUMBERS[usize::from(number) - 1]),
        ),
        Tile::Hidden => ('=', None),
        Tile::Hole => (' ', None),
        Tile::Mine => ('M', Some("1;7")),
        Tile::Exploded => ('X', Some("1;97;41")),
        Tile::WrongFlag => ('!', Some("1;97;45")),
    }
}

fn paint(text: &str, style: Option<&str>) -> String {
    match style {
        Some(style) => format!("\x1b[{style}m{text}\x1b[0m"),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fixture::field;
    use crate::rules::{Move, Rules};

    #[test]
    fn columns_line_up_under_their_numbers() {
        let mut game = Game::new(field("*......... .........*"), Rules::default());
        game.apply(Move::Dig(Pos::new(4, 0)));
        game.apply(Move::Mark(Pos::new(9, 1)));
        let expected = [
            "    1  2  3  4  5  6  7  8  9 10",
            "1   *  1  .  .  .  .  .  .  1  *",
            "2   *  1  .  .  .  .  .  .  1  F",
        ];
        assert_eq!(Vec::from_iter(draw(&game, false).lines()), expected);
        assert!(draw(&game, true).contains("\x1b[30;43mF\x1b[0m"));
    }

    #[test]
    fn thirty_columns_fit_a_terminal() {
        let game = Game::new(field(&format!("*{}", ".".repeat(29))), Rules::default());
        let text = draw(&game, false);
        let lines: Vec<&str> = text.lines().collect();
        assert!(lines[0].ends_with("2 2 3") && lines[1].ends_with("8 9 0"));
        assert!(lines.iter().all(|line| line.len() == 62), "{text}");
    }
}
