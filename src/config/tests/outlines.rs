//! Outlines as people draw them give the drawn board, or a message that names the cause.

use super::*;

fn file(grid: &str, rows: &str) -> String {
    let rows = rows.replace('|', "\n");
    format!("[[difficulty]]\nname = 'A'\nmines = 1\ngrid = '{grid}'\noutline = '''\n{rows}\n'''\n")
}

#[test]
fn a_drawing_gives_the_board_that_it_shows() {
    for (grid, drawn, expected) in [
        ("square", "0110|1111", ".##.|####"),
        ("square", "0 1 1 0|1 1 1 1", ".##.|####"),
        ("square", "-##-|####", ".##.|####"),
        ("square", "_xX_|XXxx", ".##.|####"),
        ("square", "□■■□|■■■■", ".##.|####"),
        ("square", ".00.|0000", ".##.|####"),
        ("square", ".❤️❤️|❤️❤️❤️❤️", ".##.|####"),
        ("square", "..👍🏽..|👍🏽👍🏽👍🏽👍🏽👍🏽", "..#..|#####"),
        ("square", "\u{3000}口口|口口口口", ".##.|####"),
        ("square", ".#*.|oo#*", ".##.|####"),
        ("square", "|    x|   ♥oO  |   x|  ", ".#.|###|#.."),
        ("square", "\t .#|\t ##", ".#|##"),
        ("square", "  . # #|  # # #", ".##|###"),
        ("square", "  #|# # #", ".#.|###"),
        ("square", "###| ###|  ###", "###..|.###.|..###"),
        ("square", "## ##||## ##", "##.##|.....|##.##"),
        ("hex", "# # #| # # #|# # #", "###|###|###"),
        ("hex", "#   #|  #   #", "##|##"),
        ("hex", " # #|# . #| # #", ".##|#.#|.##"),
        ("hex", "  #| # #|# # #", ".#.|##.|###"),
        ("hex", "###| ###|###", "###|###|###"),
        ("hex", ".##| ##|.##", ".##|##.|.##"),
        ("hex", " ##|###| ##", ".##|###|.##"),
    ] {
        let config = clean(file(grid, drawn));
        let shape = config.difficulty("A").unwrap().recipe.shape();
        let rows = shape.outline().trim_end().replace('\n', "|");
        assert_eq!(rows, expected, "{drawn}");
    }
}

#[test]
fn a_drawing_that_could_be_two_boards_is_neither() {
    for (grid, drawn, cause) in [
        ("square", "⬜🟥⬜|🟥🟥🟥", "2 different marks"),
        ("square", "oxo|xxx", "2 different marks"),
        ("square", "-#.|###", "2 different marks"),
        ("square", "0,1,0|1,1,1", "3 different marks"),
        ("square", "\t##|    ##", "tabs"),
        ("square", "#\t#|###", "tabs"),
        ("square", "  🟥|🟥🟥🟥", "wider than its holes"),
        ("square", "# # #| # # #", "grid = \"hex\""),
        ("square", "# #  #|# # #", "holes or gaps"),
        ("hex", "###| ##|###", "holes or gaps"),
    ] {
        assert_eq!(with_mistake(&file(grid, drawn), 5, cause), clean(""));
    }
}
