//! Gerrymandering 2 for spectators: the city, as one plan divides it.

use super::*;

const TONES: [Tone; 5] = [
    Tone::Red,
    Tone::Yellow,
    Tone::Green,
    Tone::Orange,
    Tone::White,
];

pub fn draw(city: &Input, step: u64, state: &State) -> Scene {
    let title = match step {
        0 => Text::new("Start", "시작"),
        1 => Text::new("Districts", "선거구"),
        _ => Text::new("Score", "인구 차이"),
    };
    if state.map.is_empty() {
        return Scene::of_grid(title, city, 1, |&people| undivided(people));
    }
    let mut scene = Scene::new(title, city.rows(), city.cols(), 1);
    for cell in city.positions() {
        let columns = state.map[cell.row as usize];
        let has_it = |district: &usize| columns[*district] >> cell.col & 1 == 1;
        // Pieces stack where a tile would hide the other district of a cell that counts twice.
        let is_shared = (0..5).filter(has_it).count() > 1;
        let kind = if is_shared { Kind::Piece } else { Kind::Tile };
        for district in (0..5).filter(has_it) {
            scene.put(cell, voters(kind, city[cell], district));
        }
        if has_it(&4) {
            scene.cell(cell).ground = Ground::Blue;
        }
    }
    for (number, total) in (1..).zip(state.totals) {
        scene.note(text!("District {number}: {total}", "{number}번 {total}명"));
    }
    if let Some(score) = state.score {
        scene.note(text!("Score {score}", "차이 {score}"));
    }
    scene
}

fn undivided(people: i32) -> Figure {
    Figure::new(Kind::Piece).label(people)
}

fn voters(kind: Kind, people: i32, district: usize) -> Figure {
    Figure::new(kind)
        .label(people)
        .detail(district + 1)
        .tone(TONES[district])
}

pub fn legend(legend: &mut Legend) {
    legend.add(undivided(7), "population", "인구");
    legend.add(
        voters(Kind::Tile, 7, 1),
        "7 people in district 2",
        "2번 선거구의 7명",
    );
    legend.add(Ground::Blue, "district 5", "5번 선거구");
}

/// The line tells of its own plan.
pub fn describe(_: &Input, _: &Event) -> Option<Text> {
    None
}
