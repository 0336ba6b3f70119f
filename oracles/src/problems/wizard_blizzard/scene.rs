//! The Blizzard for spectators: its picture, and its events in words.

use super::*;

/// How much of the line a note spells out.
const NOTED_MARBLES: usize = 16;

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let spell = step.div_ceil(STEPS_PER_SPELL);
    let phase = match step % STEPS_PER_SPELL {
        0 => Text::new("new marbles", "구슬 변화"),
        1 => Text::new("ice", "얼음"),
        _ if state.doomed.is_empty() => Text::new("gaps closed", "구슬 이동"),
        _ => Text::new("explosion", "폭발"),
    };
    let title = match step {
        0 => Text::new("Start", "시작"),
        _ => text!("Spell {spell}: {phase}", "{spell}번째 마법: {phase}", phase),
    };
    let (side, centre) = (2 * input.rings + 1, Pos::new(input.rings, input.rings));
    let mut scene = Scene::new(title, side, side, 1);
    let cells = [vec![centre], spiral(input.rings)].concat();
    scene.put(centre, shark());
    for (place, &number) in state.line.iter().enumerate() {
        let (cell, next) = (cells[place + 1], cells.get(place + 2));
        let next = next.filter(|_| place + 1 < state.line.len());
        let links = next.into_iter().chain([&cells[place]]);
        scene.put(
            cell,
            marble(number).linked(links.filter_map(|&it| cell.towards(it))),
        );
    }
    for &place in &state.doomed {
        scene.cell(cells[place + 1]).alert = true;
    }
    if step % STEPS_PER_SPELL == 1 {
        let Spell { dir, reach } = input.spells[spell as usize - 1];
        for distance in 1..=reach {
            scene.cell(centre.ahead(dir, distance)).ground = Ground::Blue;
        }
    }
    let (score, count) = (state.score, state.line.len());
    scene.note(text!("Score {score}", "점수 {score}"));
    scene.note(if (1..=NOTED_MARBLES).contains(&count) {
        let line = String::from_iter(state.line.iter().map(u8::to_string));
        text!("Marbles in order: {line}", "구슬 순서: {line}")
    } else {
        text!("Marbles {count}", "구슬 {count}개")
    });
    scene.focus = state.doomed.first().map_or(centre, |&it| cells[it + 1]);
    scene
}

fn shark() -> Figure {
    Figure::new(Kind::Actor)
}

fn marble(number: u8) -> Figure {
    let tone = [Tone::Plain, Tone::Yellow, Tone::Orange][usize::from(number - 1) % 3];
    Figure::new(Kind::Trail).label(number).tone(tone)
}

pub fn legend(legend: &mut Legend) {
    let doomed = Cell {
        alert: true,
        ..marble(1).into()
    };
    legend.add(shark(), "shark", "상어");
    legend.add(
        marble(1).linked([Dir::Left, Dir::Right]),
        "marble on the spiral",
        "나선 위의 구슬",
    );
    legend.add(Ground::Blue, "ice", "얼음");
    legend.add(doomed, "about to go", "곧 사라질 구슬");
}

pub fn describe(_: &Input, event: &Event) -> Option<Text> {
    Some(match *event {
        Event::Freezes(Ice {
            spell: Spell { dir, reach },
            destroyed,
            ..
        }) => text! {
            "Ice goes {way} by {reach}. Marbles destroyed: {destroyed}.",
            "얼음이 {way}으로 {reach}칸 날아가 구슬 {destroyed}개를 파괴합니다.",
            way = dir.name()
        },
        Event::Explodes(Wave {
            runs: 1,
            longest,
            score,
            ..
        }) => text! {
            "A run of {longest} explodes, and scores {score}.",
            "구슬 {longest}개짜리 그룹이 폭발해 {score}점을 얻습니다."
        },
        Event::Explodes(Wave { runs, score, .. }) => text! {
            "{runs} runs explode at once, and score {score}.",
            "그룹 {runs}개가 동시에 폭발해 {score}점을 얻습니다."
        },
        Event::Settles(longest @ CRITICAL..) => text! {
            "A run of {longest} is left, and does not explode.",
            "구슬 {longest}개짜리 그룹이 폭발하지 않고 남습니다."
        },
        Event::Settles(_) => return None,
        Event::Transforms(Change { runs: 0, .. }) => text! {
            "There is no run to transform.", "바꿀 그룹이 없습니다."
        },
        Event::Transforms(Change { runs, lost: 0 }) => text! {
            "Runs that turn into pairs: {runs}.", "그룹 {runs}개가 구슬 두 개씩으로 바뀝니다."
        },
        Event::Transforms(Change { runs, lost }) => text! {
            "{runs} runs turn into pairs, and {lost} marbles do not fit.",
            "그룹 {runs}개가 구슬 두 개씩으로 바뀌고, 넘치는 {lost}개는 사라집니다."
        },
    })
}

pub fn arrays(input: &Input, state: &State, list: &mut Arrays) {
    let board = input.board(&state.line).map(|&marble| marble.into());
    list.board(
        "the marble on ({row},{col})",
        "({row},{col})의 구슬",
        1,
        board,
    );
    let marble = |place| state.line.get(place).map_or(0, |&it: &u8| it.into());
    let line = (0..capacity(input.rings)).map(marble);
    list.list(
        "the marble on spiral cell {row}",
        "나선 {row}번 칸의 구슬",
        line,
    );
    list.number("the score", "점수", state.score);
}
