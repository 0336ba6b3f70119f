//! Fishbowl Tidying for spectators: its picture, and its events in words.

use super::*;

pub fn draw(input: &Input, step: u64, piles: &State) -> Scene {
    let phase = match step % STEPS_PER_TIDYING {
        1 => Text::new("feeding", "물고기 넣기"),
        FIRST_LEVELLING | SECOND_LEVELLING => Text::new("levelling", "조절"),
        FIRST_ROW | SECOND_ROW => Text::new("flattening", "한 줄로 놓기"),
        step if FOLDS.contains(&step) => Text::new("folding", "접기"),
        _ => Text::new("rolling", "말기"),
    };
    let title = match step.div_ceil(STEPS_PER_TIDYING) {
        0 => Text::new("Start", "시작"),
        number => text!(
            "Tidying {number}: {phase}",
            "{number}번째 정리: {phase}",
            phase
        ),
    };
    let (height, width) = (piles[0].len() as i32, piles.len() as i32);
    let mut scene = Scene::new(title, height, width, 1);
    scene.row_labels.reverse();
    scene.sides = None;
    for cell in positions(height, width) {
        match piles[cell.col as usize].get((height - 1 - cell.row) as usize) {
            Some(&fish) => scene.put(cell, bowl(fish)),
            None => scene.cell(cell).ground = Ground::Gap,
        }
    }
    let (spread, allowed) = (spread(&piles.concat()), input.allowed);
    scene.note(text!("Difference {spread}", "차이 {spread}"));
    scene.note(text!("K = {allowed}", "허용 차이 {allowed}"));
    scene.focus = Pos::new(height - 1, 0);
    scene
}

fn bowl(fish: i32) -> Figure {
    Figure::new(Kind::Tile).label(fish)
}

pub fn legend(legend: &mut Legend) {
    legend.add(
        bowl(7),
        "a bowl's fish; row 1 is the floor",
        "어항의 물고기 수 (1행이 바닥)",
    );
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match *event {
        Event::Feeds {
            bowls: 1, fewest, ..
        } => text! {
            "One bowl of {fewest} gets a fish.", "{fewest}마리인 어항 한 개에 물고기를 넣습니다."
        },
        Event::Feeds { bowls, fewest, .. } => text! {
            "{bowls} bowls of {fewest} get a fish each.",
            "{fewest}마리인 어항 {bowls}개에 물고기를 한 마리씩 넣습니다."
        },
        Event::Rolls { singles, .. } => text! {
            "The left part is turned onto the next bowls. Single bowls left: {singles}.",
            "왼쪽 부분을 돌려 다음 어항 위에 올립니다. 바닥에 {singles}개가 남습니다."
        },
        Event::RollEnds { needs, singles } => text! {
            "The roll ends at a height of {needs}, with {singles} single bowls.",
            "높이가 {needs}이고 바닥에 {singles}개가 남은 채로 말기를 멈춥니다."
        },
        Event::Folds => text! {
            "The left half is turned onto the right half.",
            "왼쪽 절반을 돌려 오른쪽 절반 위에 올립니다."
        },
        Event::Levels(Levelling { moved, .. }) => text! {
            "Fish that move between neighbours: {moved}.",
            "이웃한 어항 사이에서 물고기 {moved}마리가 옮겨집니다."
        },
        Event::Flattens { spread: None } => text! {
            "The bowls are laid in a row.", "어항을 한 줄로 놓습니다."
        },
        Event::Flattens {
            spread: Some(spread),
        } => text! {
            "The bowls are laid in a row, and the tidying ends at a difference of {spread}.",
            "어항을 한 줄로 놓아 정리를 마칩니다. 차이는 {spread}입니다."
        },
    }
}

pub fn arrays(_: &Input, piles: &State, list: &mut Arrays) {
    let row = piles.concat().into_iter().map(i64::from);
    list.list(
        "the fish in bowl {row} of the flattened row",
        "한 줄로 놓았을 때 {row}번째 어항의 물고기 수",
        row,
    );
}
