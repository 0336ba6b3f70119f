//! Teenage Shark for spectators: each meal, and then the fish one by one.

use super::*;

pub fn draw(_: &Input, step: u64, state: &State) -> Scene {
    let title = match (step / ROUND, step % ROUND) {
        (0, _) => Text::new("Start", "시작"),
        (round, 0) => text!("Round {round}: the shark", "{round}라운드: 상어"),
        (round, moves) => text!(
            "Round {round}: fish move {moves}",
            "{round}라운드: 물고기 이동 {moves}"
        ),
    };
    let mut scene = Scene::of_grid(title, &state.sea, 1, |cell| cell.map(fish));
    if step > 0 {
        *scene.cell(state.shark) = shark(state.heading).into();
    }
    if let Some(cell) = state.swimmer {
        scene.cell(cell).ground = Ground::Marked;
    }
    scene.focus = state.swimmer.unwrap_or(state.shark);
    let score = state.score;
    scene.note(text!("Score {score}", "점수 {score}"));
    scene
}

fn fish(Fish { number, dir }: Fish) -> Figure {
    let figure = Figure::new(Kind::Piece).tone(Tone::Yellow);
    figure.label(number).detail(dir.letters())
}

fn shark(heading: Dir8) -> Figure {
    Figure::new(Kind::Actor).detail(heading.letters())
}

pub fn legend(legend: &mut Legend) {
    let (number, dir) = (7, Dir8::UpRight);
    legend.add(shark(dir), "shark and its direction", "상어와 방향");
    let fish = fish(Fish { number, dir });
    legend.add(fish, "fish: number and direction", "물고기의 번호와 방향");
    legend.add(Ground::Marked, "has just moved", "방금 움직인 물고기");
}

pub fn describe(_: &Input, event: &Event) -> Option<Text> {
    let &Event::Swim {
        fish: Fish { number, .. },
        from,
        dir,
        turns,
        other,
        ..
    } = event
    else {
        return None;
    };
    let (degrees, to) = (45 * turns, (from + dir.offset()).label(1));
    let turn = match turns {
        0 => Text::default(),
        _ => text!("turns {degrees} degrees and ", "{degrees}도 돌아 "),
    };
    let mut told = text! { "Fish {number} {turn}swims {way} to {to}.",
    "{number}번 물고기가 {turn}{way}의 {to} 칸으로 갑니다.", turn, way = dir.name() };
    if let Some(Fish { number, .. }) = other {
        told += text! { " It trades places with fish {number}.",
        " {number}번 물고기와 자리를 바꿉니다." };
    }
    Some(told)
}
