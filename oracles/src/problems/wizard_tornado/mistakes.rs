//! The ways in which people misread the tornado.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "rest-by-percentage",
    does: "The cell ahead gets a percentage of its own, such as 55%, and not the remainder.",
          "바로 앞 칸(α)에 나머지가 아니라 55% 같은 비율로 계산한 양을 보냅니다.",
    hint: "Round each of the nine shares down, add them up, and subtract that from the cell's sand.",
          "아홉 몫을 각각 내림해서 더한 다음, 원래 모래의 양에서 빼세요." }
    list.variant(|rules| rules.rest = |it| it.amount * 55 / 100);
    list.variant(|rules| rules.rest = |it| it.amount - it.amount * 45 / 100);
    mistake! { list, "pairs-rounded-together",
    does: "The two equal shares of a pair are doubled first, and rounded down afterwards.",
          "비율이 같은 두 몫을 먼저 합친 다음에 소수점을 버립니다.",
    hint: "Twice the rounded 7% is not the rounded 14%. Round one share down, and then double it.",
          "7%를 내림한 값의 두 배는 14%를 내림한 값과 다릅니다. 한 몫을 먼저 내림한 뒤에 2를 곱하세요." }
    list.variant(|rules| {
        rules.rest = |it| {
            let pairs = [5, 20, 14, 4, 2].map(|percent| it.amount * percent / 100);
            it.amount - pairs.iter().sum::<i32>()
        }
    });
    mistake! { list, "shares-rounded",
    does: "Shares are rounded to the nearest whole number.",
          "흩날리는 모래의 양을 반올림합니다.",
    hint: "Drop the fraction: sand * percent / 100, in whole numbers.",
          "소수점 아래는 버립니다. 정수로 모래 * 비율 / 100을 계산하세요." }
    list.variant(|rules| rules.share = |amount, percent| (amount * percent + 50) / 100);
    list.variant(|rules| {
        rules.share = |amount, percent| {
            (f64::from(amount) * (f64::from(percent) / 100.0)).round_ties_even() as i32
        }
    });
    mistake! { list, "float-rates",
    does: "The rates are 32-bit floats, so 1% of 100 comes out as 0.",
          "비율을 32비트 float에 저장해서 100의 1%가 0이 됩니다.",
    hint: "0.01f is a little less than 0.01. Keep whole percentages, and divide by 100 last.",
          "0.01f는 0.01보다 조금 작습니다. 비율을 정수로 두고 마지막에 100으로 나누세요." }
    list.variant(|rules| {
        rules.share =
            |amount, percent| (f64::from(amount) * f64::from(percent as f32 / 100.0)) as i32
    });
    mistake! { list, "divides-first",
    does: "The sand is divided by 100 before it is multiplied by the percentage.",
          "모래의 양을 100으로 먼저 나눈 다음에 비율을 곱합니다.",
    hint: "Whole-number division drops the fraction. Multiply first.",
          "정수 나눗셈은 소수점 아래를 버립니다. 곱셈을 먼저 하세요." }
    list.variant(|rules| rules.share = |amount, percent| amount / 100 * percent);
    mistake! { list, "shares-of-what-is-left",
    does: "Each percentage is taken of what the earlier shares have left.",
          "앞의 몫을 빼고 남은 모래에 다음 비율을 적용합니다.",
    hint: "Keep the cell's first amount in a variable, and take all nine shares of that.",
          "처음 모래의 양을 변수에 따로 두고, 아홉 몫을 모두 그 값으로 계산하세요." }
    list.variant(|rules| rules.shares_shrink = true);
    mistake! { list, "lost-rest-not-counted",
    does: "When the cell ahead is off the board, its sand is not added to the answer.",
          "바로 앞 칸(α)이 격자 밖일 때 그 모래를 답에 더하지 않습니다.",
    hint: "The remainder needs the same test of bounds as the nine shares.",
          "나머지 몫도 아홉 몫과 똑같이 범위를 검사해서, 밖이면 답에 더하세요." }
    list.variant(|rules| rules.counts_lost_rest = false);
    mistake! { list, "lost-shares-stay-in-rest",
    does: "Shares that leave the board are not subtracted from the remainder.",
          "격자 밖으로 나간 몫을 나머지에서 빼지 않습니다.",
    hint: "Subtract every share, whether it lands on the board or not.",
          "격자 안에 떨어지든 밖에 떨어지든 모든 몫을 빼세요." }
    list.variant(|rules| rules.rest = |it| it.amount - it.dealt + it.dealt_off);
    mistake! { list, "ends-early",
    does: "The tornado stops before it has scattered the top-left cell.",
          "왼쪽 맨 위 칸의 모래가 흩날리기 전에 토네이도가 멈춥니다.",
    hint: "After N-1 moves up come N-1 moves left, and the last of them scatters sand too.",
          "위로 N-1칸 간 뒤에 왼쪽으로 N-1칸을 더 가고, 그 마지막 이동에서도 모래가 흩날립니다." }
    list.variant(|rules| rules.moves = |side| side * side - 2);
    list.variant(|rules| rules.moves = |side| side * side - side);
    mistake! { list, "one-move-too-many",
    does: "The last leg has N moves, and index -1 scatters the top-right cell again.",
          "마지막 구간을 N칸 이동해서, 인덱스 -1이 가리키는 오른쪽 맨 위 칸의 모래가 또 흩날립니다.",
    hint: "The last leg has only N-1 moves. Stop as soon as the top-left cell has scattered.",
          "마지막 구간은 N-1칸뿐입니다. 왼쪽 맨 위 칸의 모래가 흩날리면 바로 끝내세요." }
    list.variant(|rules| rules.moves = |side| side * side);
    mistake! { list, "pattern-faces-wrong-way",
    does: "For some ways of moving, the pattern is not turned to face ahead.",
          "일부 이동 방향에서 비율 표가 진행 방향에 맞게 회전되어 있지 않습니다.",
    hint: "In all four tables, the 5% and the remainder lie ahead, and the two 1% behind.",
          "네 방향의 표 모두 5%와 나머지(α)는 앞쪽에, 1% 두 칸은 뒤쪽에 있어야 합니다." }
    list.variant(|rules| rules.facing = |dir, _| [Down, Right, Up, Left][dir as usize]);
    list.variant(|rules| rules.facing = |_, _| Left);
    list.variant(|rules| rules.facing = |dir, _| [Down, Right, Down, Left][dir as usize]);
    list.variant(|rules| rules.facing = |dir, _| [Up, Right, Up, Left][dir as usize]);
    list.variant(|rules| rules.facing = |dir, _| [Up, Left, Down, Left][dir as usize]);
    mistake! { list, "turns-before-scatter",
    does: "At a corner the tornado turns first, and scatters along its new way.",
          "모퉁이에서 방향을 먼저 바꾸고, 바뀐 방향으로 모래를 흩날립니다.",
    hint: "Move, scatter along the way of that move, and only then turn.",
          "이동하고, 그 이동 방향으로 흩날린 다음에 방향을 바꾸세요." }
    list.variant(|rules| rules.facing = |_, next| next);
    mistake! { list, "centred-on-old-cell",
    does: "The pattern is centred on the cell that the tornado has left.",
          "토네이도가 떠난 칸(x)을 중심으로 모래를 흩날립니다.",
    hint: "Move first. The pattern's centre is the cell that is entered.",
          "먼저 이동하세요. 비율 표의 중심은 도착한 칸(y)입니다." }
    list.variant(|rules| rules.lag = 1);

    for index in 0..PATTERN.len() {
        list.nudge(move |rules| rules.vanishing = Some(index));
    }
    list.nudge(|rules| rules.rest = |_| 0);
}
