//! The ways in which people misread Wizard Shark and Fireballs.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "negative-remainder",
    does: "A fireball that flies far up or left gets a negative row or column, or its absolute value.",
          "위쪽이나 왼쪽으로 멀리 날아간 파이어볼의 좌표가 음수가 되거나, 그 절댓값이 됩니다.",
    hint: "In C++ and Java, % keeps the sign, and a speed may be many times N. Use (x % N + N) % N.",
          "C++와 Java의 %는 부호를 유지하고, 속력은 N의 몇 배도 될 수 있습니다. (x % N + N) % N을 쓰세요." }
    list.variant(|rules| rules.wrap = |at, side| at.abs() % side);
    list.variant(|rules| rules.wrap = |at, side| (at + side).abs() % side);
    list.variant(|rules| rules.wrap = |at, side| at % side);
    list.variant(|rules| rules.wrap = |at, side| (at + side) % side);
    mistake! { list, "last-line-lost",
    does: "A fireball that lands in row N or column N is lost.",
          "N행이나 N열에 도착한 파이어볼을 잃어버립니다.",
    hint: "Counted from 1, N % N is 0, which the loops never visit. Count from 0 as you read.",
          "1부터 센 좌표에 % N을 하면 N이 0이 되어 반복문이 그 칸을 보지 않습니다. 입력받을 때 1을 빼세요." }
    list.variant(|rules| {
        rules.wrap = |at, side| match (at + 1).rem_euclid(side) {
            0 => side,
            from_one => from_one - 1,
        }
    });
    mistake! { list, "pieces-scatter",
    does: "The four pieces move outwards as they are made.",
          "네 개로 나뉜 파이어볼이 곧바로 바깥으로 움직입니다.",
    hint: "They get their directions only, and stay on the cell until the next round.",
          "방향만 정해질 뿐, 다음 이동 때까지 그 칸에 있습니다." }
    list.variant(|rules| rules.scatter = Some(|_| 1));
    list.variant(|rules| rules.scatter = Some(|piece| piece.speed));
    mistake! { list, "speed-divisor",
    does: "The summed speeds are divided by a fixed number.",
          "속력의 합을 고정된 수로 나눕니다.",
    hint: "Divide by the number of fireballs that merged, and take that number before you empty the cell.",
          "합쳐진 파이어볼의 개수로 나누세요. 그 개수는 칸을 비우기 전에 구해야 합니다." }
    list.variant(|rules| rules.speed = |sum, _| sum / 2);
    list.variant(|rules| rules.speed = |sum, _| sum / 4);
    list.variant(|rules| rules.speed = |sum, _| sum / 5);
    mistake! { list, "speed-reduced",
    does: "Speeds are stored modulo N, which changes their averages.",
          "속력을 N으로 나눈 나머지로 저장해서 속력의 평균이 달라집니다.",
    hint: "Take the remainder only to fly, and keep the whole speed for the average.",
          "나머지는 이동할 때만 쓰고, 평균은 원래 속력으로 구하세요." }
    list.variant(|rules| rules.reduces_speeds = true);
    mistake! { list, "parity-of-sum",
    does: "The new directions depend on whether the sum of the old ones is even.",
          "방향의 합이 짝수인지로 새 방향을 정합니다.",
    hint: "That works for two fireballs only. Count the odd directions: none or all of them gives 0, 2, 4, 6.",
          "두 개일 때만 맞는 방법입니다. 홀수 방향의 개수가 0이거나 전부일 때 0, 2, 4, 6입니다." }
    list.variant(|rules| rules.go_diagonally = |odd, _| odd % 2 == 1);
    mistake! { list, "all-odd-stays-odd",
    does: "Fireballs whose directions are all odd split into the odd directions.",
          "방향이 모두 홀수일 때 새 방향도 홀수로 정합니다.",
    hint: "All odd gives 0, 2, 4, 6, just as all even does. Only a mixture gives 1, 3, 5, 7.",
          "모두 홀수일 때도 모두 짝수일 때처럼 0, 2, 4, 6입니다. 섞여 있을 때만 1, 3, 5, 7입니다." }
    list.variant(|rules| rules.go_diagonally = |odd, _| odd > 0);
    mistake! { list, "massless-pieces-stay",
    does: "Pieces of mass 0 stay on the board, and merge with others later.",
          "질량이 0인 파이어볼이 남아서 나중에 다른 파이어볼과 합쳐집니다.",
    hint: "If the summed mass is below 5, empty the cell and add nothing.",
          "질량의 합이 5보다 작으면 칸을 비우고 아무것도 넣지 마세요." }
    list.variant(|rules| rules.least_mass = 0);
    mistake! { list, "masses-divided-first",
    does: "Each mass is divided by 5 before they are added.",
          "질량을 하나씩 5로 나눈 뒤에 더합니다.",
    hint: "Add the masses, and divide once.",
          "질량을 모두 더한 다음 한 번만 나누세요." }
    list.variant(|rules| rules.mass = |crowd| crowd.fifths);
    mistake! { list, "lone-fireball-splits",
    does: "A fireball that is alone on its cell splits too.",
          "칸에 혼자 있는 파이어볼도 네 개로 나뉩니다.",
    hint: "Only a cell with two or more changes.",
          "두 개 이상이 모인 칸에서만 합치고 나누세요." }
    list.variant(|rules| rules.least_merged = 1);

    list.nudge(|rules| rules.range = |ball| ball.speed + ball.dir as i32 / 4);
    list.nudge(|rules| rules.range = |ball| ball.speed + 1 - ball.dir as i32 / 4);
    list.nudge(|rules| rules.speed = |sum, count| (sum + count - 1) / count);
    list.nudge(|rules| rules.go_diagonally = |odd, all| odd == 0 || odd == all);
}
