//! Start Taxi for spectators: its picture, and its events in words.

use super::*;

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let trip = step.div_ceil(2);
    let title = match step % 2 {
        _ if step == 0 => Text::new("Start", "시작"),
        1 => text!("Trip {trip}: fetching", "{trip}번째 운행: 태우러 가기"),
        _ => text!("Trip {trip}: delivering", "{trip}번째 운행: 데려다주기"),
    };
    let mut scene = Scene::of_grid(title, &input.walls, 1, |it| it.then_some(Ground::Wall));
    for cell in route(input, state) {
        scene.cell(cell).ground = Ground::Marked;
    }
    // In a crowd, every destination at once would hide the passengers.
    let is_crowded = input.passengers.len() > PASSENGERS.small;
    for (index, passenger) in input.passengers.iter().enumerate() {
        if state.rider == Some(index) || state.is_waiting[index] && !is_crowded {
            scene.put(passenger.to, destination(index));
        }
    }
    for (index, passenger) in input.passengers.iter().enumerate() {
        if state.is_waiting[index] {
            scene.cell(passenger.from).figures.insert(0, waiting(index));
        }
    }
    scene.put(state.taxi, taxi(state.rider));
    let fuel = state.fuel;
    let left = state.is_waiting.iter().filter(|&&it| it).count();
    scene.note(text!("Fuel {fuel}", "연료 {fuel}"));
    scene.note(text!("Waiting {left}", "대기 승객 {left}명"));
    scene.focus = state.taxi;
    scene
}

/// The cells that the taxi has just left, along one of the shortest ways, if there is a way.
fn route(input: &Input, state: &State) -> Vec<Pos> {
    let near = reference::distances(&input.walls, state.from);
    let back = |cell: &Pos| {
        let nearer = Some(near[*cell]? - 1);
        let mut beside = cell.neighbours().into_iter();
        beside.find(|&it| near.get(it) == Some(&nearer))
    };
    std::iter::successors(back(&state.taxi), back).collect()
}

fn taxi(rider: Option<usize>) -> Figure {
    let label = rider.map(|index| (index + 1).to_string());
    let figure = Figure::new(Kind::Actor).tone(Tone::Yellow);
    figure.label(label.unwrap_or_default())
}

fn waiting(index: usize) -> Figure {
    Figure::new(Kind::Piece).label(index + 1)
}

fn destination(index: usize) -> Figure {
    Figure::new(Kind::Food).label(index + 1)
}

pub fn legend(legend: &mut Legend) {
    legend.add(taxi(None), "taxi", "택시");
    legend.add(taxi(Some(0)), "with passenger 1", "1번 승객을 태운 택시");
    legend.add(waiting(0), "passenger 1", "1번 승객");
    legend.add(destination(0), "their destination", "그 승객의 목적지");
    legend.add(Ground::Marked, "a shortest way", "최단 경로");
    legend.add(Ground::Wall, "wall", "벽");
}

pub fn describe(input: &Input, event: &Event) -> Text {
    match *event {
        Event::Fetches(Fetch {
            passenger,
            distance,
            ref rivals,
            ..
        }) => {
            let (number, cell) = (passenger + 1, input.passengers[passenger].from.label(1));
            let mut told = text! {
                "The taxi fetches passenger {number} from {cell}, at a distance of {distance}.",
                "거리가 {distance}인 {cell}의 {number}번 승객을 태웁니다."
            };
            let mut rivals = rivals.clone();
            rivals.sort_unstable();
            let rivals = Vec::from_iter(rivals.iter().map(|cell| cell.label(1))).join(" ");
            if !rivals.is_empty() {
                told += text! { " Just as near: {rivals}.", " 거리가 같은 승객: {rivals}." };
            }
            told
        }
        Event::Delivers(Ride {
            passenger,
            distance,
            left,
            refill,
        }) => {
            let (number, cell) = (passenger + 1, input.passengers[passenger].to.label(1));
            text! {
                "After a ride of {distance}, passenger {number} gets out on {cell}. The fuel is {left}, and gains {refill}.",
                "{distance}칸을 달려 {cell}에 {number}번 승객을 내려 줍니다. 남은 연료 {left}에 {refill}만큼 충전합니다."
            }
        }
        Event::RunsDry {
            is_carrying: true,
            needs,
            has,
        } => text! {
            "The ride needs {needs} fuel, but the taxi has {has}.",
            "목적지까지 연료가 {needs}만큼 필요한데 {has}뿐입니다."
        },
        Event::RunsDry { needs, has, .. } => text! {
            "The way to the next passenger needs {needs} fuel, but the taxi has {has}.",
            "다음 승객에게 가려면 연료가 {needs}만큼 필요한데 {has}뿐입니다."
        },
        Event::NobodyInReach { waiting } => text! {
            "The taxi finds no way to a passenger. Still waiting: {waiting}.",
            "승객에게 가는 길을 찾지 못합니다. 아직 {waiting}명이 기다립니다."
        },
        Event::DestinationOutOfReach { passenger } => {
            let cell = input.passengers[passenger].to.label(1);
            text! { "No road leads to the destination {cell}.", "목적지 {cell}까지 가는 길이 없습니다." }
        }
    }
}

pub fn arrays(input: &Input, state: &State, list: &mut Arrays) {
    let mut waiting = input.walls.map(|_| 0);
    for (passenger, &is_waiting) in input.passengers.iter().zip(&state.is_waiting) {
        waiting[passenger.from] = is_waiting.into();
    }
    list.board(
        "whether a passenger waits on ({row},{col})",
        "({row},{col})에 승객이 있는지",
        1,
        waiting,
    );
    list.number("the fuel", "연료", state.fuel);
    list.number("the taxi's row", "택시의 행", state.taxi.row + 1);
    list.number("the taxi's column", "택시의 열", state.taxi.col + 1);
}
