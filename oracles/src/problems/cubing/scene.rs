//! Cubing for spectators: the unfolded cube, and each move in words.

use super::{reference::STRIPS, *};

/// The row and the column of each face's first sticker. A gap lies between faces.
const CORNERS: [(i32, i32); 6] = [(0, 4), (8, 4), (4, 4), (4, 12), (4, 0), (4, 8)];
const ROWS: i32 = 11;
const COLS: i32 = 15;

const FACE_NAMES: &[Text] = texts! {
    "top face", "윗면";
    "bottom face", "아랫면";
    "front face", "앞면";
    "back face", "뒷면";
    "left face", "왼쪽 면";
    "right face", "오른쪽 면";
};

fn place(face: usize, at: usize) -> Pos {
    let (row, col) = CORNERS[face];
    Pos::new(row + at as i32 / 3, col + at as i32 % 3)
}

fn sticker(colour: u8) -> Figure {
    let tone = match colour {
        b'w' => Tone::White,
        b'y' => Tone::Yellow,
        b'r' => Tone::Red,
        b'o' => Tone::Orange,
        b'g' => Tone::Green,
        _ => Tone::Blue,
    };
    Figure::new(Kind::Tile).label(char::from(colour)).tone(tone)
}

/// The test case that a step belongs to, and the number of the step within it.
fn locate(input: &Input, step: u64) -> (usize, usize) {
    let (mut case, mut within) = (0, step as usize);
    while within >= input.cases[case].len() + 2 {
        within -= input.cases[case].len() + 2;
        case += 1;
    }
    (case, within)
}

pub fn draw(input: &Input, step: u64, state: &State) -> Scene {
    let (case, done) = locate(input, step);
    let (number, moves) = (case + 1, &input.cases[case]);
    let title = match (done, state.printed) {
        (0, _) => text!("Test case {number}, start", "{number}번 케이스 시작"),
        (_, None) => text!(
            "Test case {number}, move {done}",
            "{number}번 케이스의 {done}번째 회전"
        ),
        _ => text!("Test case {number}, output", "{number}번 케이스 출력"),
    };
    let mut scene = net(title, &state.cube);
    if let Some(turn) = moves.get(done.wrapping_sub(1)) {
        scene.focus = place(turn.face(), 4);
        for (face, stickers) in STRIPS[turn.face()] {
            for at in stickers {
                scene.cell(place(face, at)).ground = Ground::Marked;
            }
        }
    }
    if let Some(next) = moves.get(done).map(|turn| turn.name()) {
        scene.note(text!("Next: {next}", "다음: {next}"));
    }
    if let Some(rows) = state.printed.map(rows) {
        scene.note(text!("Output: {rows}", "출력: {rows}"));
    }
    scene
}

/// The six faces, named by the labels of their middle rows and columns.
fn net(title: Text, cube: &Cube) -> Scene {
    let mut scene = Scene::new(title, ROWS, COLS, 0);
    scene.sides = None;
    scene.row_labels.fill(String::new());
    scene.col_labels.fill(String::new());
    for (face, name) in [(U, "U"), (D, "D")] {
        scene.row_labels[place(face, 4).row as usize] = name.into();
    }
    for (face, name) in [(L, "L"), (F, "UFD"), (R, "R"), (B, "B")] {
        scene.col_labels[place(face, 4).col as usize] = name.into();
    }
    for pos in positions(ROWS, COLS) {
        scene.cell(pos).ground = Ground::Gap;
    }
    for (face, colours) in cube.iter().enumerate() {
        for (at, &colour) in colours.iter().enumerate() {
            *scene.cell(place(face, at)) = sticker(colour).into();
        }
    }
    scene.focus = place(U, 4);
    scene
}

fn rows(face: Face) -> String {
    let rows: Vec<_> = face.chunks(3).map(String::from_utf8_lossy).collect();
    rows.join(" / ")
}

pub fn legend(legend: &mut Legend) {
    legend.add(sticker(b'w'), "white", "흰색");
    legend.add(sticker(b'y'), "yellow", "노란색");
    legend.add(sticker(b'r'), "red", "빨간색");
    legend.add(sticker(b'o'), "orange", "주황색");
    legend.add(sticker(b'g'), "green", "초록색");
    legend.add(sticker(b'b'), "blue", "파란색");
    legend.add(Ground::Marked, "strip just moved", "방금 옮긴 줄");
}

pub fn describe(_: &Input, event: &Event) -> Text {
    match event.action {
        Action::Start { is_reset: true } => {
            Text::new("The cube starts solved.", "다 맞춰진 큐브로 시작합니다.")
        }
        Action::Start { is_reset: false } => Text::new(
            "The cube stays as the last test case left it.",
            "앞 케이스의 큐브를 그대로 이어서 씁니다.",
        ),
        Action::Turn(_, turn) => {
            let (name, face) = (turn.name(), &FACE_NAMES[turn.face()]);
            let way = if turn.is_clockwise() {
                Text::new("clockwise", "시계 방향")
            } else {
                Text::new("counter-clockwise", "반시계 방향")
            };
            text! { "{name} asks for the {face} to turn {way}.", "{name}: {face}을 {way}으로 돌리는 회전입니다.", face, way }
        }
        Action::Print(_) => Text::new("The top face is printed.", "윗면을 출력합니다."),
    }
}

#[rustfmt::skip]
/// Only the top face, as each solution lays out the others in its own way.
pub fn arrays(_: &Input, state: &State, list: &mut Arrays) {
    let top = Grid::from_cells(3, 3, state.cube[0].map(i64::from).to_vec());
    list.board("the sticker ({row},{col}) of the top face", "윗면의 ({row},{col}) 칸", 1, top);
}
