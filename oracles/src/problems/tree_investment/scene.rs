//! Tree Investment for spectators: its picture, and its seasons in words.

use super::*;

/// So many cohorts of a cell are drawn one by one. The older ones share a figure.
const DRAWN: usize = 4;

pub fn draw(_: &Input, step: u64, field: &State) -> Scene {
    let title = match (step.div_ceil(2), step % 2) {
        (0, _) => Text::new("Start", "시작"),
        (year, 1) => text!("Year {year}: spring, summer", "{year}년: 봄과 여름"),
        (year, _) => text!("Year {year}: autumn, winter", "{year}년: 가을과 겨울"),
    };
    let mut scene = Scene::of_grid(title, field, 1, |plot| nutrient(plot.soil));
    for cell in field.find(|plot| !plot.cohorts.is_empty()) {
        let mut cohorts = field[cell].cohorts.iter().rev();
        for &Cohort { age, count } in cohorts.by_ref().take(DRAWN) {
            scene.put(cell, cohort(age, count));
        }
        if let count @ 1.. = cohorts.map(|cohort| cohort.count).sum::<i64>() {
            scene.put(cell, trees(format!("+{count}")));
        }
        scene.focus = cell;
    }
    let count = living(field);
    scene.note(text!("Trees {count}", "나무 {count}그루"));
    scene
}

fn nutrient(soil: i64) -> Figure {
    Figure::new(Kind::Piece).tone(Tone::Yellow).label(soil)
}

fn trees(label: String) -> Figure {
    Figure::new(Kind::Piece).tone(Tone::Green).label(label)
}

fn cohort(age: i64, count: i64) -> Figure {
    match count {
        1 => trees(format!("{age}y")),
        _ => trees(format!("{age}y*{count}")),
    }
}

pub fn legend(legend: &mut Legend) {
    legend.add(nutrient(5), "nutrient", "양분");
    legend.add(cohort(4, 1), "tree of age 4", "4살 나무");
    legend.add(cohort(1, 3), "three trees of age 1", "1살 나무 세 그루");
    legend.add(
        trees("+2".into()),
        "two older trees",
        "나이가 더 많은 나무 두 그루",
    );
}

pub fn arrays(_: &Input, field: &State, list: &mut Arrays) {
    let age = |cohort: Option<&Cohort>| cohort.map_or(0, |cohort| cohort.age);
    let soil = field.map(|plot| plot.soil);
    let counts = field.map(|plot| plot.cohorts.iter().map(|cohort| cohort.count).sum());
    let youngest = field.map(|plot| age(plot.cohorts.last()));
    let oldest = field.map(|plot| age(plot.cohorts.first()));
    list.board(
        "the nutrient on ({row},{col})",
        "({row},{col})의 양분",
        1,
        soil,
    );
    list.board(
        "the number of trees on ({row},{col})",
        "({row},{col})의 나무 수",
        1,
        counts,
    );
    list.board(
        "the least age on ({row},{col})",
        "({row},{col})에서 가장 어린 나무의 나이",
        1,
        youngest,
    );
    list.board(
        "the greatest age on ({row},{col})",
        "({row},{col})에서 가장 나이 많은 나무의 나이",
        1,
        oldest,
    );
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match *event {
        Event::Spring(Spring {
            fed: 0, dead: 0, ..
        }) => text! { "No tree is left.", "남은 나무가 없습니다." },
        Event::Spring(Spring { fed, dead: 0, .. }) => text! {
            "Trees that feed and grow: {fed}. None dies.",
            "{fed}그루가 양분을 먹고 자랍니다. 죽는 나무는 없습니다."
        },
        Event::Spring(Spring {
            fed, dead, compost, ..
        }) => text! {
            "Trees that feed and grow: {fed}. Trees that starve: {dead}, giving back {compost} nutrient.",
            "{fed}그루가 양분을 먹고 자랍니다. {dead}그루가 굶어 죽어 양분을 {compost}만큼 남깁니다."
        },
        Event::Autumn(Autumn { parents: 0, .. }) => text! {
            "No tree seeds. Winter adds A to the nutrient.",
            "번식하는 나무가 없습니다. 겨울에 양분이 A만큼 늘어납니다."
        },
        Event::Autumn(Autumn {
            parents, seedlings, ..
        }) => text! {
            "Trees that seed: {parents}. Seedlings: {seedlings}. Winter adds A to the nutrient.",
            "{parents}그루가 번식해 {seedlings}그루가 생깁니다. 겨울에 양분이 A만큼 늘어납니다."
        },
    }
}
