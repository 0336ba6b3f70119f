//! Fine Dust for spectators: its picture, and its events in words.

use super::*;

pub fn draw(input: &Input, step: u64, dust: &State) -> Scene {
    let (second, blown) = (step.div_ceil(2), step.is_multiple_of(2));
    let title = match (second, blown) {
        (0, _) => Text::new("Start", "시작"),
        (_, false) => text!("Second {second}: spreading", "{second}초: 확산"),
        (_, true) => text!("Second {second}: wind", "{second}초: 바람"),
    };
    let mut scene = Scene::new(title, dust.rows(), dust.cols(), 1);
    for wind in winds(input) {
        scene.put(wind.purifier, purifier());
        let mut cell = wind.purifier;
        for &next in wind.path.iter().rev() {
            scene.cell(next).ground = Ground::Marked;
            if let Some(dir) = next.towards(cell).filter(|_| blown && dust[next] == 0) {
                scene.put(next, draught(dir));
            }
            cell = next;
        }
    }
    for cell in dust.find(|&amount| amount != 0) {
        scene.put(cell, heap(dust[cell]));
    }
    let left = total(dust);
    scene.note(text!("Dust {left}", "먼지 {left}"));
    scene.focus = input.purifier()[0];
    scene
}

fn purifier() -> Figure {
    Figure::new(Kind::Actor).facing(Dir::Right)
}

fn draught(dir: Dir) -> Figure {
    Figure::new(Kind::Piece).facing(dir)
}

fn heap(amount: i32) -> Figure {
    Figure::new(Kind::Tile).label(amount)
}

pub fn legend(legend: &mut Legend) {
    legend.add(purifier(), "purifier", "공기청정기");
    legend.add(heap(5), "dust", "먼지");
    legend.add(Ground::Marked, "wind's path", "바람길");
    legend.add(draught(Dir::Right), "clean wind", "깨끗한 바람");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match event {
        Event::Spreads(haze) => match haze.sources {
            0 => text! {
                "No cell holds 5 or more, so nothing spreads.",
                "먼지가 5 이상인 칸이 없어 확산하지 않습니다."
            },
            1 => text! { "Dust spreads from one cell.", "한 칸에서 먼지가 확산합니다." },
            n => text! { "Dust spreads from {n} cells.", "{n}칸에서 먼지가 확산합니다." },
        },
        Event::Blows([[.., 0], [.., 0]]) => text! {
            "The wind blows, and no dust reaches the purifier.",
            "바람이 불지만 공기청정기에 닿는 먼지는 없습니다."
        },
        Event::Blows([[.., upper], [.., lower]]) => text! {
            "The wind blows, and the purifier takes in {upper} from above and {lower} from below.",
            "바람이 불어 공기청정기가 먼지를 위에서 {upper}, 아래에서 {lower}만큼 빨아들입니다."
        },
    }
}

#[rustfmt::skip]
pub fn arrays(input: &Input, dust: &State, list: &mut Arrays) {
    let mut room = dust.map(|&amount| amount.into());
    input.purifier().into_iter().for_each(|cell| room[cell] = -1);
    list.board("the dust on ({row},{col})", "({row},{col})의 먼지", 1, room);
}
