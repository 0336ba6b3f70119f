//! Boards that must stay legible without colour, and within any window.

use banrye_kit::{Cell, Dir, Ground, Kind, Lang, Pos, Scene};
use console::{measure_text_width, strip_ansi_codes};

use super::screen::Screen;
use crate::replay::scripted::{Scripted, board, figure, game, strays, timeline, walker};

fn screen(games: impl IntoIterator<Item = Scripted>, lang: Lang) -> Screen<'static> {
    Screen::of(timeline(games), Vec::new(), lang)
}

fn plain(lines: Vec<String>) -> Vec<String> {
    let plain = |line: &String| strip_ansi_codes(line).trim_end().to_owned();
    lines.iter().map(plain).collect()
}

fn stacks(step: u64) -> Scene {
    let mut scene = board(step, 2, 3);
    let piece = |label, dir| figure(Kind::Piece, label, Some(dir));
    let stack = Cell {
        ground: Ground::Red,
        figures: vec![piece(10, Dir::Left), piece(2, Dir::Down)],
        alert: false,
    };
    scene.cells.insert(Pos::new(0, 0), stack);
    scene.cells.insert(Pos::new(0, 2), Ground::Blue.into());
    scene.cells.insert(Pos::new(1, 0), Ground::Wall.into());
    let tile = figure(Kind::Tile, 32768, None);
    scene.cells.insert(Pos::new(1, 1), tile.into());
    scene
}

fn far_apart(step: u64) -> Scene {
    let mut scene = walker(step);
    let labels = (-50..50).map(|at: i64| (at * 2_000_000).to_string());
    scene.row_labels = labels.collect();
    scene.col_labels = scene.row_labels.clone();
    scene
}

#[test]
fn stacks_grounds_and_tiles_read_without_colour() {
    let lines = plain(screen([game(0, stacks, "7")], Lang::En).compose(0, 80, 14));
    let expected = [
        "Step 0",
        "     1      2      3      A note",
        "1 (10<2v)   .   [     ]",
        "2 ####### 32768    .",
        "End of play. Output: 7",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_large_board_is_shown_around_the_action() {
    let lines = plain(screen([game(60, walker, "7")], Lang::En).compose(60, 80, 14));
    assert_eq!(lines[0], "Step 60 (part of 100x100)");
    let row = lines.iter().find(|line| line.contains("@>")).unwrap();
    assert!(row.starts_with("61 "), "{row}");
    assert_eq!(lines[1].find("61"), row.find('@'));
}

#[test]
fn two_games_are_shown_around_their_difference() {
    let screen = screen([game(60, walker, "1"), game(60, strays, "2")], Lang::En);
    let text = plain(screen.compose(50, 80, 14)).join("\n");
    assert_eq!(text.matches("( )").count(), 1, "{text}");
    assert!(text.contains("row 90, column 10"), "{text}");
}

#[test]
fn a_long_label_hangs_over_the_column_of_the_action() {
    let lines = plain(screen([game(3, far_apart, "7")], Lang::En).compose(3, 80, 14));
    let actor = lines.iter().find_map(|line| line.find('@'));
    let label = lines.iter().find_map(|line| line.find("|-94000000"));
    assert!(actor.is_some() && actor == label, "{}", lines.join("\n"));
}

#[test]
fn korean_titles_leave_the_second_board_in_line() {
    let screen = screen([game(0, stacks, "1"), game(0, stacks, "2")], Lang::Ko);
    let lines = plain(screen.compose(0, 100, 14));
    let column = |line: &str, mark| measure_text_width(&line[..line.rfind(mark).unwrap()]);
    assert_eq!(column(&lines[0], "잘못된"), column(&lines[2], "1 ("));
    assert_eq!(column(&lines[1], "   1   "), column(&lines[2], "(10"));
}

#[test]
fn shared_words_give_way_to_the_board() {
    let square = |step| board(step, 9, 9);
    let screen = screen([game(6, square, "1"), game(6, square, "2")], Lang::En);
    let text = plain(screen.compose(6, 70, 14)).join("\n");
    assert_eq!(text.matches("Something happens.").count(), 1, "{text}");
    assert!(text.contains("\n9 ") && !text.contains("part"), "{text}");
}

#[test]
fn nothing_overflows_any_window() {
    for draw in [stacks, strays, far_apart] {
        for lang in [Lang::En, Lang::Ko] {
            let screen = screen([game(6, draw, "1"), game(6, draw, "2")], lang);
            for columns in [0, 1, 4, 9, 20, 41, 80, 200] {
                for rows in [0, 1, 3, 5, 6, 7, 9, 14, 50] {
                    let lines = screen.compose(6, columns, rows);
                    let fits = |line: &String| measure_text_width(line) <= columns;
                    let fits = lines.len() <= rows && lines.iter().all(fits);
                    assert!(fits, "{columns}x{rows}:\n{}", lines.join("\n"));
                }
            }
        }
    }
}
