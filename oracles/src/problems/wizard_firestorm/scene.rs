//! The firestorm for spectators: its picture, and its spells in words.

use super::*;

pub fn draw(input: &Input, step: u64, ice: &State) -> Scene {
    let (spell, has_melted) = (step.div_ceil(2) as usize, step.is_multiple_of(2));
    let title = match (spell, has_melted) {
        (0, _) => Text::new("Start", "시작"),
        (_, false) => text!("Spell {spell}: turn", "{spell}번째 마법: 회전"),
        (_, true) => text!("Spell {spell}: melt", "{spell}번째 마법: 얼음 녹이기"),
    };
    let look = |&amount: &i16| (amount != 0).then(|| floe(amount));
    let mut scene = Scene::of_grid(title, ice, 1, look);
    let sum = total(ice);
    scene.note(text!("Ice {sum}", "얼음 {sum}"));
    // The blocks are shown before their turn and after it.
    if let Some(&level) = input.levels.get(step as usize / 2) {
        let is_shaded = |cell: &Pos| level > 0 && (cell.row ^ cell.col) >> level & 1 == 1;
        for cell in ice.positions().filter(is_shaded) {
            scene.cell(cell).ground = Ground::Marked;
        }
        scene.note(match has_melted {
            true => text!("Next: L = {level}", "다음: L = {level}"),
            false => text!("Level L = {level}", "단계 L = {level}"),
        });
    } else {
        let lumps = lumps(ice, i16::is_positive);
        for cell in lumps.into_iter().max_by_key(Vec::len).unwrap_or_default() {
            scene.cell(cell).ground = Ground::Blue;
            scene.focus = cell;
        }
    }
    scene
}

fn floe(amount: i16) -> Figure {
    Figure::new(Kind::Tile).label(amount)
}

pub fn legend(legend: &mut Legend) {
    legend.add(floe(5), "ice", "얼음");
    legend.add(
        Ground::Marked,
        "every other block",
        "부분 격자 (하나 건너 표시)",
    );
    legend.add(Ground::Blue, "largest lump", "가장 큰 덩어리");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match *event {
        Event::Turns { level: 0, .. } => {
            text!(
                "Level 0 turns nothing.",
                "단계가 0이라 아무것도 돌지 않습니다."
            )
        }
        Event::Turns { level, .. } => {
            let side = 1 << level;
            text!(
                "Each block of {side} by {side} turns.",
                "{side}×{side} 부분 격자가 각각 돕니다."
            )
        }
        Event::Melts(Thaw { melted: 0, .. }) => text!("Nothing melts.", "녹는 칸이 없습니다."),
        Event::Melts(Thaw { melted, bared, .. }) => text! {
            "Cells that lose 1: {melted}. Of those, melted away: {bared}.",
            "{melted}칸에서 얼음이 1씩 줄고, 그중 {bared}칸은 다 녹습니다."
        },
        Event::Ends(Tally { sum, largest, .. }) => text! {
            "The ice adds up to {sum}, and the largest lump counts as {largest}.",
            "남은 얼음의 합은 {sum}, 가장 큰 덩어리의 크기는 {largest}입니다."
        },
    }
}

pub fn arrays(_: &Input, ice: &State, list: &mut Arrays) {
    let ice = ice.map(|&amount| amount.into());
    list.board("the ice on ({row},{col})", "({row},{col})의 얼음", 1, ice);
}
