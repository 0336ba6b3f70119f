//! The Rain Dance for spectators: its picture, and its events in words.

use super::*;

pub fn draw(_: &Input, step: u64, state: &State) -> Scene {
    let number = step.div_ceil(3);
    let title = match step % 3 {
        _ if step == 0 => Text::new("Start", "시작"),
        1 => text!("Move {number}: rain", "{number}번째 이동: 비"),
        2 => text!("Move {number}: bonus", "{number}번째 이동: 물복사"),
        _ => text!("Move {number}: new clouds", "{number}번째 이동: 새 구름"),
    };
    let mut scene = Scene::of_grid(title, &state.water, 1, |&amount| water(amount));
    for &cell in &state.wet {
        scene.cell(cell).ground = Ground::Blue;
    }
    for &cell in &state.clouds {
        scene.cell(cell).figures = vec![cloud(state.water[cell])];
    }
    let total = reference::total(&state.water);
    scene.note(text!("Water {total}", "물 {total}"));
    let action = state.wet.first().or(state.clouds.first());
    scene.focus = action.copied().unwrap_or_default();
    scene
}

fn water(amount: i32) -> Figure {
    Figure::new(Kind::Piece).label(amount)
}

fn cloud(amount: i32) -> Figure {
    Figure::new(Kind::Actor).label(amount).tone(Tone::White)
}

pub fn legend(legend: &mut Legend) {
    legend.add(water(3), "water", "물");
    legend.add(cloud(3), "cloud over water", "구름과 그 칸의 물");
    legend.add(Ground::Blue, "wet in this move", "이번에 비가 온 칸");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match *event {
        Event::Rains(Rain { clouds: 0, .. }) => text! {
            "There is no cloud, so no rain falls.", "구름이 없어 비가 내리지 않습니다."
        },
        Event::Rains(Rain {
            order: Move { dir, distance },
            ..
        }) => text! {
            "The clouds drift {way} by {distance}, and rain.",
            "구름이 {way}으로 {distance}칸 움직여 비를 내립니다.",
            way = dir.name()
        },
        Event::Bonus(Bonus { gained, .. }) => text! {
            "The wet cells gain {gained} in all from their diagonals.",
            "물복사로 비가 온 칸의 물이 모두 합쳐 {gained}만큼 늘어납니다."
        },
        Event::Forms(Vapour { clouds, spared, .. }) => {
            let mut told = match clouds {
                0 => text! { "No cloud forms.", "구름이 생기지 않습니다." },
                1 => {
                    text! { "One cloud forms, and takes 2.", "구름 한 개가 생기며 물이 2 줄어듭니다." }
                }
                _ => text! {
                    "{clouds} clouds form, and take 2 each.",
                    "구름 {clouds}개가 생기며 물이 2씩 줄어듭니다."
                },
            };
            if spared > 0 {
                told += text! {
                    " Cells with enough water that are spared: {spared}.",
                    " 물이 충분한 {spared}칸은 제외됩니다."
                };
            }
            told
        }
    }
}

pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let water = state.water.map(|&amount| amount.into());
    list.board(
        "the water on ({row},{col})",
        "({row},{col})의 물의 양",
        1,
        water,
    );
    let mut clouds = state.water.map(|_| 0);
    state.clouds.iter().for_each(|&cell| clouds[cell] = 1);
    list.board(
        "whether a new cloud is over ({row},{col})",
        "({row},{col})에 새 구름이 있는지",
        1,
        clouds,
    );
}
