//! Adult Shark for spectators: its picture, and its events in words.

use super::*;

const TONES: [Tone; 5] = [
    Tone::Green,
    Tone::Red,
    Tone::Blue,
    Tone::Orange,
    Tone::Yellow,
];
/// In a larger game, single moves and lists of preferences would crowd out the rest.
const MOST_TOLD: usize = 6;

pub fn draw(input: &Input, second: u64, state: &State) -> Scene {
    let title = match second {
        0 => Text::new("Start", "시작"),
        _ => text!("Second {second}", "{second}초"),
    };
    let look = |&scent: &Scent| (scent.timer > 0).then(|| trace(scent));
    let mut scene = Scene::of_grid(title, &state.scents, 1, look);
    let (left, timer) = (state.sharks.iter().flatten().count(), input.lifetime);
    scene.note(text!(
        "Sharks {left}, k = {timer}",
        "상어 {left}마리, k = {timer}"
    ));
    for (index, place) in state.sharks.iter().enumerate() {
        let Some(Place { cell, facing }) = *place else {
            continue;
        };
        let (owner, under) = (index as u16 + 1, state.scents[cell]);
        // A shark's own fresh scent goes without saying. Any other under it is a mistake's.
        if under == (Scent { owner, timer }) {
            scene.cell(cell).figures.clear();
        } else if left <= MOST_TOLD {
            scene.note(underfoot(owner, under));
        }
        scene.put(cell, shark(owner, facing));
        if input.sharks.len() <= MOST_TOLD {
            let wishes = input.sharks[index].preferences[facing as usize];
            let wishes = wishes
                .map(|dir| ["^", ">", "v", "<"][dir as usize])
                .join(" ");
            scene.note(text!(
                "{owner} prefers {wishes}",
                "{owner}번의 우선순위 {wishes}"
            ));
        }
    }
    // The game is about the last to be expelled.
    scene.focus = state
        .sharks
        .iter()
        .flatten()
        .last()
        .map_or(scene.focus, |it| it.cell);
    scene
}

fn underfoot(number: u16, Scent { owner, timer }: Scent) -> Text {
    match timer {
        0 => text!("Under {number}: no scent", "{number}번 발밑: 냄새 없음"),
        _ => text!(
            "Under {number}: scent {owner}, timer {timer}",
            "{number}번 발밑: {owner}번 냄새, 남은 시간 {timer}"
        ),
    }
}

fn tone(number: u16) -> Tone {
    TONES[usize::from(number - 1) % TONES.len()]
}

fn shark(number: u16, facing: Dir) -> Figure {
    Figure::new(Kind::Actor)
        .label(number)
        .facing(facing)
        .tone(tone(number))
}

fn trace(Scent { owner, timer }: Scent) -> Figure {
    Figure::new(Kind::Piece)
        .label(owner)
        .detail(timer)
        .tone(tone(owner))
}

pub fn legend(legend: &mut Legend) {
    legend.add(
        shark(1, Right),
        "shark 1, on its fresh scent",
        "1번 상어 (발밑에 새 냄새)",
    );
    legend.add(
        trace(Scent::new(2, 3)),
        "shark 2's scent, timer 3",
        "2번 상어의 냄새, 남은 시간 3",
    );
}

pub fn describe(input: &Input, event: &Event) -> Option<Text> {
    Some(match event {
        Event::Moves(_) if input.sharks.len() > MOST_TOLD => return None,
        Event::Moves(made) => {
            let (number, cell) = (made.number, made.to.label(1));
            let way = made.from.cell.towards(made.to)?.name();
            match made.to_own_scent {
                false => {
                    text! { "Shark {number} moves {way} to {cell}.", "{number}번 상어가 {way}의 {cell} 칸으로 갑니다.", way }
                }
                true => {
                    text! { "Shark {number} moves {way} to {cell}, onto its own scent.", "{number}번 상어가 자기 냄새가 있는 {way}의 {cell} 칸으로 갑니다.", way }
                }
            }
        }
        Event::Meets(meeting) => {
            let (cell, winner) = (meeting.cell.label(1), meeting.winner);
            let losers: Vec<String> = meeting.losers.iter().map(u16::to_string).collect();
            let losers = losers.join(", ");
            text! { "On {cell}, shark {winner} expels {losers}.", "{cell} 칸에서 {winner}번 상어가 {losers}번을 쫓아냅니다." }
        }
        Event::TimeIsUp { second, left } => text! {
            "Time is up after second {second}, with a count of {left} sharks.",
            "{second}초가 끝났는데 상어가 {left}마리 남아 있습니다."
        },
    })
}

pub fn arrays(input: &Input, state: &State, list: &mut Arrays) {
    let mut board = Grid::filled(input.side, input.side, 0);
    for (number, place) in (1..).zip(&state.sharks) {
        if let Some(place) = place {
            board[place.cell] = number;
        }
    }
    list.board(
        "the shark on ({row},{col})",
        "({row},{col})에 있는 상어",
        1,
        board,
    );
    let owners = state.scents.map(|scent| scent.owner.into());
    list.board(
        "the owner of the scent on ({row},{col})",
        "({row},{col})에 있는 냄새의 주인",
        1,
        owners,
    );
    let timers = state.scents.map(|scent| scent.timer.into());
    list.board(
        "the timer of the scent on ({row},{col})",
        "({row},{col})에 있는 냄새의 남은 시간",
        1,
        timers,
    );
    let left = state.sharks.iter().flatten().count() as i64;
    list.number("the number of sharks", "상어의 수", left);
}
