//! The conveyor belt for spectators: seen from the side, and its events in words.

use super::*;

/// The rows of the picture. Only a mistake hangs a robot below the underside.
const ABOVE: i32 = 0;
const TOP: i32 = 1;
const UNDERSIDE: i32 = 2;
const BELOW: i32 = 3;

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let (round, length) = (step.div_ceil(2), input.length() as i32);
    let title = match (round, step.is_multiple_of(2)) {
        (0, _) => Text::new("Start", "시작"),
        (_, false) => text!("Step {round}: turn", "{round}단계: 회전"),
        (_, true) => text!("Step {round}: walk, load", "{round}단계: 이동, 올리기"),
    };
    let mut scene = Scene::new(title, BELOW + 1, length, 1);
    scene.sides = None;
    scene.row_labels = ["", ">", "<", ""].map(String::from).into();
    for col in 0..length {
        scene.cell(Pos::new(BELOW, col)).ground = Ground::Gap;
    }
    scene.cell(Pos::new(ABOVE, 0)).ground = Ground::Blue;
    scene.cell(Pos::new(ABOVE, length - 1)).ground = Ground::Red;

    let place = |position: i32, [upper, lower]: [i32; 2]| match position < length {
        true => Pos::new(upper, position),
        false => Pos::new(lower, 2 * length - 1 - position),
    };
    for (position, &left) in (0..).zip(&state.durability) {
        scene.put(place(position, [TOP, UNDERSIDE]), plate(left));
    }
    for &position in &state.robots {
        scene.focus = place(position.into(), [ABOVE, BELOW]);
        scene.put(scene.focus, robot());
    }
    let (worn, quota) = (reference::worn_out(&state.durability), input.quota);
    scene.note(text!(
        "Worn out {worn}, K = {quota}",
        "내구도 0인 칸 {worn}, K = {quota}"
    ));
    scene
}

fn robot() -> Figure {
    Figure::new(Kind::Actor)
}

fn plate(left: i16) -> Figure {
    let tone = if left > 0 { Tone::Plain } else { Tone::Red };
    Figure::new(Kind::Tile).label(left).tone(tone)
}

pub fn legend(legend: &mut Legend) {
    legend.add(robot(), "robot", "로봇");
    legend.add(plate(3), "a plate's durability", "칸의 내구도");
    legend.add(plate(0), "worn-out plate", "다 닳은 칸");
    legend.add(Ground::Blue, "loading, position 1", "올리는 위치 (1번)");
    legend.add(Ground::Red, "unloading, position N", "내리는 위치 (N번)");
}

pub fn describe(input: &Input, event: &Event) -> Text {
    let (exit, quota) = (input.length(), input.quota);
    match *event {
        Event::Turns { unloads: false } => text!("The belt turns.", "벨트가 회전합니다."),
        Event::Turns { unloads: true } => text! {
            "The belt turns, and the robot that reaches position {exit} is taken off.",
            "벨트가 회전하고, {exit}번 위치에 닿은 로봇이 내립니다."
        },
        Event::Walks(ref walk) => describe_walk(walk, exit),
        Event::Loads(Some(left)) => text! {
            "A robot is loaded, which leaves its plate with {left}.",
            "로봇을 올립니다. 그 칸에 남은 내구도는 {left}입니다."
        },
        Event::Loads(None) => text!("No robot can be loaded.", "로봇을 올릴 수 없습니다."),
        Event::Counts { now, .. } => text! {
            "The count of worn-out plates is now {now}, and K is {quota}.",
            "내구도가 0인 칸은 이제 {now}개이고, K는 {quota}입니다."
        },
    }
}

fn describe_walk(walk: &Walk, exit: usize) -> Text {
    let [walked, held, queued] = [walk.walked, walk.held, walk.queued].map(listed);
    let sentences = [
        walked.map(|at| text!("Robots walk on from: {at}.", "{at}번 위치의 로봇이 이동합니다.")),
        held.map(|at| text! { "Robots wait behind a worn-out plate at: {at}.", "{at}번 위치의 로봇은 앞 칸의 내구도가 0이라 멈춥니다." }),
        queued.map(|at| text! { "Robots wait behind another at: {at}.", "{at}번 위치의 로봇은 앞의 로봇에 막힙니다." }),
        walk.unloads.then(|| text! { "The robot at position {exit} is taken off.", "{exit}번 위치의 로봇이 내립니다." }),
    ];
    let joined = sentences
        .into_iter()
        .flatten()
        .reduce(|first, second| text!("{first} {second}", "{first} {second}", first, second));
    joined.unwrap_or_default()
}

/// A set of positions, the oldest robot's first.
fn listed(set: u128) -> Option<String> {
    let members = (0..u128::BITS).rev().filter(|bit| set >> bit & 1 == 1);
    let numbers: Vec<String> = members.map(|bit| (bit + 1).to_string()).collect();
    (set != 0).then(|| numbers.join(", "))
}

pub fn arrays(input: &Input, state: &State, list: &mut Arrays) {
    let durability = state.durability.iter().map(|&left| left.into());
    list.list(
        "the durability at position {row}",
        "{row}번 위치의 내구도",
        durability,
    );
    let robots = (0..input.length() as u8).map(|at| state.robots.contains(&at).into());
    list.list(
        "whether position {row} has a robot",
        "{row}번 위치에 로봇이 있는지",
        robots,
    );
}
