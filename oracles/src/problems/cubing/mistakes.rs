//! The ways in which people misread Cubing.

use super::{reference::STRIPS, *};

const FACES: [usize; 6] = [U, D, F, B, L, R];
/// The faces whose turns reverse strips on the net.
const SIDE_FACES: [usize; 4] = [F, B, L, R];

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "strip-not-reversed",
    does: "A strip is copied to the next face with its three stickers in the wrong order.",
          "세 칸짜리 줄을 옆면으로 옮길 때 칸의 순서가 거꾸로 들어갑니다.",
    hint: "On the net, each turn of F, B, L or R reverses two of its four strips. Follow one corner sticker through all four copies.",
          "전개도에서 F, B, L, R을 돌리면 네 줄 중 두 줄은 순서가 뒤집힙니다. 꼭짓점 칸 하나를 정해 네 번의 복사를 따라가 보세요." }
    list.variant(|rules| {
        SIDE_FACES
            .into_iter()
            .for_each(|face| never_reverse(rules, face))
    });
    SIDE_FACES
        .into_iter()
        .for_each(|face| unreversed_strips(list, face));
    mistake! { list, "cube-not-reset",
    does: "A test case goes on with the cube that the last one left.",
          "앞 테스트 케이스에서 돌린 큐브를 그대로 이어서 씁니다.",
    hint: "Fill all six faces again at the start of every test case. A copy of a solved cube must be a deep one.",
          "테스트 케이스를 시작할 때마다 여섯 면을 모두 다시 채우세요. 처음 상태를 복사해 쓴다면 깊은 복사여야 합니다." }
    list.variant(|rules| rules.resets = false);
    mistake! { list, "face-not-turned",
    does: "The four strips move, but the turned face's own stickers stay where they are.",
          "둘레의 네 줄만 옮기고, 돌리는 면 자체의 칸은 그대로 둡니다.",
    hint: "Every move also rotates the 3x3 stickers of its own face, even of a face that is never printed.",
          "어느 면을 돌리든 그 면의 3x3 칸도 함께 돌려야 합니다. 출력하지 않는 면도 마찬가지입니다." }
    on_faces(list, &FACES, |effect| effect.own = 0);
    for face in FACES {
        on_faces(list, &[face], |effect| effect.own = 0);
    }
    mistake! { list, "face-turned-backwards",
    does: "The turned face's own stickers go the opposite way to its strips.",
          "돌리는 면 자체의 칸이 둘레의 줄과 반대 방향으로 돕니다.",
    hint: "Clockwise takes the top row to the right column on a face stored as seen from outside, and to the left column on one seen from inside.",
          "바깥에서 본 모습으로 저장한 면은 시계 방향으로 돌리면 윗줄이 오른쪽 열로 갑니다. 안쪽에서 본 모습으로 저장했다면 왼쪽 열로 갑니다." }
    on_faces(list, &FACES, invert_own);
    on_faces(list, &[D, B, L], invert_own);
    for face in FACES {
        on_faces(list, &[face], invert_own);
    }
    mistake! { list, "seen-from-wrong-side",
    does: "Clockwise for D, B or L is judged from the opposite side of the cube.",
          "D, B, L의 시계 방향을 큐브의 반대편에서 본 기준으로 정합니다.",
    hint: "Look at the turned face itself. D+ goes against U+, B+ against F+, and L+ against R+.",
          "돌리는 면을 마주 본 기준으로 정하세요. D+는 U+와, B+는 F+와, L+는 R+와 반대쪽으로 돕니다." }
    for faces in [&[D, B, L][..], &[D], &[B], &[L]] {
        on_faces(list, faces, invert);
    }
    mistake! { list, "move-inverted",
    does: "One of the twelve moves turns its face the wrong way.",
          "열두 가지 회전 중 하나가 면을 반대 방향으로 돌립니다.",
    hint: "On a scrambled cube, check that + and then - changes nothing, for each face. Or write only +, and make it three times for -.",
          "섞인 큐브에서 면마다 + 다음에 -를 하면 제자리로 돌아오는지 확인하세요. +만 구현하고 -는 +를 세 번 해도 됩니다." }
    for turn in Move::all() {
        list.variant(move |rules| invert(&mut rules.effects[turn.0]));
    }
    mistake! { list, "top-printed-askew",
    does: "The top face is printed upside down, mirrored or transposed.",
          "윗면을 위아래나 좌우가 뒤집힌 채로, 또는 행과 열이 바뀐 채로 출력합니다.",
    hint: "Print the row next to the back face first, and each row from the left face to the right.",
          "뒷면에 닿은 줄부터 출력하고, 각 줄은 왼쪽 면에서 오른쪽 면 방향으로 적으세요." }
    list.variant(|rules| rules.printed = |row, col| 3 * (2 - row) + col);
    list.variant(|rules| rules.printed = |row, col| 3 * row + 2 - col);
    list.variant(|rules| rules.printed = |row, col| 8 - 3 * row - col);
    list.variant(|rules| rules.printed = |row, col| 3 * col + row);
    mistake! { list, "colours-swapped",
    does: "Two opposite faces start with each other's colours.",
          "마주 보는 두 면의 처음 색이 서로 바뀌어 있습니다.",
    hint: "The front is red and the back orange; the left is green and the right blue.",
          "앞면은 빨간색, 뒷면은 주황색, 왼쪽 면은 초록색, 오른쪽 면은 파란색입니다." }
    list.variant(|rules| rules.colours.swap(L, R));
    list.variant(|rules| rules.colours.swap(F, B));

    for strip in 0..4 {
        list.nudge(move |rules| {
            rules
                .effects
                .iter_mut()
                .for_each(|effect| effect.backwards[strip] = true)
        });
    }
    list.nudge(|rules| rules.effects.iter_mut().for_each(invert));
}

/// A variant that spoils both moves of each of these faces.
fn on_faces(list: &mut Mistakes<Rules>, faces: &[usize], spoil: fn(&mut Effect)) {
    let faces = faces.to_vec();
    list.variant(move |rules| {
        for turn in Move::all()
            .iter()
            .filter(|turn| faces.contains(&turn.face()))
        {
            spoil(&mut rules.effects[turn.0]);
        }
    });
}

fn invert_own(effect: &mut Effect) {
    effect.own = (4 - effect.own) % 4;
}

fn invert(effect: &mut Effect) {
    invert_own(effect);
    effect.ring = 4 - effect.ring;
}

/// The variants in which the turns of one face miss a reversal.
fn unreversed_strips(list: &mut Mistakes<Rules>, face: usize) {
    let plus = Move::clockwise(face);
    list.variant(move |rules| never_reverse(rules, face));
    for strip in reversing_copies(face) {
        list.variant(move |rules| miscopy(rules, face, strip));
        // Where all twelve moves are written out, the slip is in one of them alone.
        list.variant(move |rules| rules.effects[plus.0].backwards[strip] ^= true);
        list.variant(move |rules| {
            rules.effects[plus.inverse().0].backwards[(strip + 1) % 4] ^= true
        });
    }
    // A table lists one strip in reading order, which spoils the copies to it and from it.
    // L and R have only one such strip, so for them this is `never_reverse`.
    for strip in (0..4).filter(|&strip| matches!(face, F | B) && descends(face, strip)) {
        list.variant(move |rules| {
            miscopy(rules, face, (strip + 3) % 4);
            miscopy(rules, face, strip);
        });
    }
}

/// Whether a strip runs against the net's reading order.
fn descends(face: usize, strip: usize) -> bool {
    let (_, [first, _, last]) = STRIPS[face][strip % 4];
    first > last
}

/// The strips that a clockwise turn reverses, by the places that they leave.
fn reversing_copies(face: usize) -> impl Iterator<Item = usize> {
    (0..4).filter(move |&strip| descends(face, strip) != descends(face, strip + 1))
}

fn never_reverse(rules: &mut Rules, face: usize) {
    reversing_copies(face).for_each(|strip| miscopy(rules, face, strip));
}

/// The clockwise turn copies a strip backwards, and the other turn is three clockwise ones, in
/// which every strip but the next goes through that copy.
fn miscopy(rules: &mut Rules, face: usize, strip: usize) {
    let plus = Move::clockwise(face);
    rules.effects[plus.0].backwards[strip] ^= true;
    for other in (0..4).filter(|&other| other != (strip + 1) % 4) {
        rules.effects[plus.inverse().0].backwards[other] ^= true;
    }
}
