//! Spinning Discs for spectators: the discs unrolled into rows, and each command in words.

use super::*;

pub fn draw(input: &Input, step: u64, discs: &State) -> Scene {
    let number = step.div_ceil(2);
    let title = match (number, step % 2) {
        (0, _) => Text::new("Start", "시작"),
        (_, 1) => text!("Command {number}: turn", "{number}번째 명령: 회전"),
        _ => text!(
            "Command {number}: erase or adjust",
            "{number}번째 명령: 지우기 또는 평균"
        ),
    };
    let mut scene = Scene::of_grid(title, discs, 1, |&it| (it != 0).then(|| written(it)));
    if step % 2 == 1 {
        let every = input.commands[number as usize - 1].every;
        for place in discs
            .positions()
            .filter(|place| (place.row + 1) % every == 0)
        {
            scene.cell(place).ground = Ground::Marked;
        }
        scene.focus = Pos::new(every - 1, 0);
    }
    let (sum, count) = sum_and_count(discs.cells());
    scene.notes = vec![
        text!("Sum {sum}", "합 {sum}"),
        text!("Numbers left {count}", "남은 수 {count}개"),
    ];
    scene
}

fn written(number: i32) -> Figure {
    Figure::new(Kind::Tile).label(number)
}

pub fn legend(legend: &mut Legend) {
    legend.add(
        written(5),
        "number (a row is a disc)",
        "수 (한 행이 원판 하나)",
    );
    legend.add(Ground::Floor, "blank", "빈자리");
    legend.add(
        Ground::Marked,
        "disc that is a multiple of x",
        "번호가 x의 배수인 원판",
    );
}

pub fn arrays(_: &Input, discs: &State, list: &mut Arrays) {
    let numbers = discs.map(|&number| number.into());
    list.board(
        "the number on place {col} of disc {row}",
        "{row}번 원판 {col}번 자리의 수",
        1,
        numbers,
    );
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match *event {
        Event::Turns(_, ref discs) if discs.is_empty() => {
            text! { "No disc turns.", "도는 원판이 없습니다." }
        }
        Event::Turns(command, ref discs) => {
            let discs: Vec<String> = discs.iter().map(i32::to_string).collect();
            let (discs, places) = (discs.join(", "), command.places);
            let way = match command.is_clockwise {
                true => Text::new("clockwise (to the right)", "시계 방향(오른쪽)"),
                false => Text::new("counter-clockwise (to the left)", "반시계 방향(왼쪽)"),
            };
            text! { "The command is to turn {way} by {places}. Discs that turn: {discs}.",
            "{way}으로 {places}칸 돌리라는 명령입니다. {discs}번 원판이 돕니다.", way }
        }
        Event::Erases(ref discs, ref places) => {
            let (count, first, number) = (places.len(), places[0].label(1), discs[places[0]]);
            match number {
                0 => {
                    text! { "The blank on {first} is taken for a match.", "{first}의 빈자리를 같은 수로 봅니다." }
                }
                _ => {
                    text! { "{count} numbers have an equal neighbour and are erased, the first a {number} on {first}.",
                    "이웃과 값이 같은 수 {count}개를 지웁니다. 첫 번째는 {first}의 {number}입니다." }
                }
            }
        }
        Event::Adjusts(_, Some((0, _))) => text! { "No number is left.", "남은 수가 없습니다." },
        Event::Adjusts(_, Some((sum, count))) => {
            let mean = match sum % count {
                0 => (sum / count).to_string(),
                rest => format!("{} + {rest}/{count}", sum / count),
            };
            text! { "The mean is {mean}, and the numbers move towards it.",
            "평균은 {mean}이고, 수들이 평균 쪽으로 1씩 바뀝니다." }
        }
        Event::Adjusts(_, None) => text! { "The numbers move towards the mean of their own disc.",
        "수들이 자기 원판의 평균 쪽으로 1씩 바뀝니다." },
    }
}
