use super::GridKind::{Cross, Hex, Knight, Square};
use super::*;

fn shape(outline: &str, kind: GridKind, wraps: bool) -> Shape {
    let cells = Shape::from_outline(&outline.replace(' ', "\n")).unwrap();
    cells.with_grid(kind, wraps).unwrap()
}

/// Every grid, wrapped and not, on the smallest boards that wrap and on larger ones with holes.
fn shapes() -> impl Iterator<Item = Shape> {
    let sizes = [(3, 3), (3, 4), (4, 4), (5, 5), (5, 6), (8, 6), (9, 10)];
    let outlines = sizes.into_iter().flat_map(|(width, height)| {
        let size = Size::of(width, height);
        let is_hole = |pos: Pos| (3 * pos.x + pos.y).is_multiple_of(5);
        [size.into(), Shape::with_holes(size, is_hole).unwrap()]
    });
    outlines.flat_map(|cells| {
        let grids = GridKind::ALL
            .into_iter()
            .flat_map(|kind| [(kind, false), (kind, true)]);
        grids.filter_map(move |(kind, wraps)| cells.clone().with_grid(kind, wraps).ok())
    })
}

/// In the picture, `o` is a cell, `x` each of its neighbours, and a dot a hole.
#[track_caller]
fn check_neighbours(kind: GridKind, wraps: bool, picture: &str) {
    let shape = shape(picture, kind, wraps);
    let marks: Vec<char> = picture.replace(' ', "").chars().collect();
    let marked = |mark| {
        let mut cells = Vec::from_iter(shape.cells());
        cells.retain(|&pos| marks[shape.size().index(pos)] == mark);
        cells
    };
    let mut found = Vec::from_iter(shape.neighbours(marked('o')[0]));
    found.sort_by_key(|pos| (pos.y, pos.x));
    assert_eq!(found, marked('x'));
}

#[test]
fn each_grid_has_its_own_neighbours() {
    check_neighbours(Square, false, "xxx# xox# xxx#");
    check_neighbours(Hex, false, "#xx# xox# #xx#");
    check_neighbours(Hex, false, "#### xx## xox# xx##");
    check_neighbours(Cross, false, "##x## ##x## xxoxx ##x## ##x##");
    check_neighbours(Knight, false, "#x#x# x###x ##o## x###x #x#x#");
}

#[test]
fn wrapped_edges_meet() {
    check_neighbours(Square, true, "ox#x xx#x #### xx#x");
    check_neighbours(Hex, true, "ox#x x##x #### x##x");
    check_neighbours(Hex, true, "x##x #### x##x x#xo");
    check_neighbours(Cross, true, "oxx#xx x##### x##### x##### x#####");
    check_neighbours(Knight, true, "o#### ##xx# #x##x #x##x ##xx#");
}

#[test]
fn a_hole_is_no_neighbour_and_blocks_nothing() {
    check_neighbours(Square, false, "x.x .ox xx.");
    check_neighbours(Cross, false, "o.x# x### .###");
}

#[test]
fn neighbours_are_distinct_and_lie_in_opposite_directions() {
    for shape in shapes() {
        for pos in shape.cells() {
            for (direction, neighbour) in shape.links(pos) {
                let back = shape.links(neighbour).filter(|&(_, cell)| cell == pos);
                assert!(back.eq([(DIRECTIONS - 1 - direction, pos)]), "{shape:?}");
                assert_ne!(neighbour, pos);
            }
        }
    }
}

#[test]
fn two_routes_share_a_number_just_when_they_end_together() {
    for shape in shapes() {
        let numbers = shape.two_steps();
        for pos in shape.cells() {
            let mut routes = Vec::new();
            for (first, halfway) in shape.links(pos) {
                let onwards = shape.links(halfway);
                routes.extend(onwards.map(|(second, end)| (numbers[first][second], end)));
            }
            for (number, end) in &routes {
                assert!(routes.iter().all(|it| (it.0 == *number) == (it.1 == *end)));
            }
        }
    }
}

#[test]
fn distance_counts_the_moves_between_touching_cells() {
    for shape in shapes().filter(|it| it.kind().reach() == 1 && !it.has_holes()) {
        let from = Pos::new(1, 1);
        for to in shape.cells() {
            let nearest = shape
                .neighbours(to)
                .map(|it| shape.distance(from, it))
                .min();
            let expected = if to == from { 0 } else { nearest.unwrap() + 1 };
            assert_eq!(shape.distance(from, to), expected, "{to} on {shape:?}");
        }
    }
}

#[test]
fn short_rows_of_an_outline_end_in_holes() {
    assert_eq!(
        Shape::from_outline(".#\n###\n#").unwrap().outline(),
        ".#.\n###\n#..\n"
    );
    assert_eq!(Shape::from_outline("##\n##"), Ok(Size::of(2, 2).into()));
    assert_eq!(
        Shape::from_outline("#\n\n#").unwrap().outline(),
        "#\n.\n#\n"
    );
}

#[test]
fn a_bad_shape_is_told_its_fix() {
    for empty in ["", "\n\r\n", "..\n.."] {
        assert_eq!(Shape::from_outline(empty), Err(shape::ShapeError::Empty));
    }
    let oversized = Shape::from_outline(&"#".repeat(65_537)).unwrap_err();
    assert!(oversized.to_string().contains("65537x1: draw at most 1000"));
    assert!(Shape::from_outline(&"#\n".repeat(1001)).is_err());

    let wrap = |width, height, kind| Shape::from(Size::of(width, height)).with_grid(kind, true);
    for (width, height, kind, fix) in [
        (2, 9, Square, "at least 3x3"),
        (9, 2, Hex, "at least 3x4"),
        (9, 4, Cross, "at least 5x5"),
        (4, 9, Knight, "at least 5x5"),
        (9, 9, Hex, "an even number of rows"),
    ] {
        let complaint = wrap(width, height, kind).unwrap_err().to_string();
        assert!(complaint.contains(fix), "{complaint}");
    }
}

#[test]
fn pieces_are_joined_by_neighbours() {
    assert!(!shape("##.##", Square, false).is_in_one_piece());
    assert!(shape("##.##", Cross, false).is_in_one_piece());
    assert!(shape("##.## ##.## ##.##", Square, true).is_in_one_piece());
    assert!(!shape("### ### ###", Knight, false).is_in_one_piece());
}

#[test]
fn the_centre_is_never_a_hole() {
    assert_eq!(shape("#..#. ##..#", Square, false).centre(), Pos::new(1, 1));
}

const WAYS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

#[test]
fn the_cursor_steps_over_holes_and_stops_or_loops_at_the_end() {
    let (row, at) = (shape(".#..##.", Square, false), |x| Pos::new(x, 0));
    assert_eq!(row.step(at(1), (1, 0), false), at(4));
    assert_eq!(row.step(at(5), (1, 0), false), at(5));
    assert_eq!(row.step(at(5), (1, 0), true), at(1));
    assert_eq!(row.step(at(5), (0, 1), true), at(5));
    let wrapped = shape("### ### ###", Square, true);
    assert_eq!(wrapped.step(at(0), (-1, -1), false), Pos::new(2, 2));
}

#[test]
fn the_cursor_can_undo_each_step_and_reach_every_cell() {
    let stairs = [
        shape("#.. .#. ..#", Square, false),
        shape("##.. ##.. ..## ..##", Hex, true),
    ];
    for shape in shapes().chain(stairs) {
        let mut reached = vec![shape.centre()];
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            next += 1;
            for (dx, dy) in WAYS {
                let to = shape.step(from, (dx, dy), false);
                assert!(shape.contains(to) && (dx != 0 || to.x == from.x));
                assert!(
                    to == from || shape.step(to, (-dx, -dy), false) == from,
                    "{shape:?}"
                );
                if !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        assert_eq!(reached.len() as u32, shape.cell_count(), "{shape:?}");
    }
}
