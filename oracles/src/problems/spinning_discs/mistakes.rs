//! The ways in which people misread Spinning Discs.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "mean-of-nothing",
    does: "The mean is taken when no number is left, which divides by zero.",
          "남은 수가 없을 때도 평균을 구하다가 0으로 나눕니다.",
    hint: "All numbers may be gone before the last command. Skip the mean when the count is 0.",
          "마지막 명령 전에 수가 모두 지워질 수 있습니다. 개수가 0이면 평균을 건너뛰세요." }
    list.variant(|rules| rules.survives_empty = false);
    mistake! { list, "multiples-doubled",
    does: "Discs x, 2x, 4x and so on turn, and 3x does not.",
          "x, 2x, 4x번 원판만 돌고 3x번 원판은 돌지 않습니다.",
    hint: "Add the original x each time: x += x doubles it.",
          "매번 원래의 x를 더하세요. x += x는 두 배씩 늘어납니다." }
    list.variant(|rules| {
        rules.turns = |disc, every| disc % every == 0 && (disc / every).count_ones() == 1
    });
    mistake! { list, "discs-counted-from-zero",
    does: "The multiples of x are taken among discs counted from 0.",
          "0부터 센 원판 번호로 x의 배수를 판단합니다.",
    hint: "The disc at index i has the number i + 1.",
          "인덱스가 i인 원판의 번호는 i + 1입니다." }
    list.variant(|rules| rules.turns = |disc, every| (disc - 1) % every == 0);
    list.variant(|rules| rules.turns = |disc, every| disc > 1 && (disc - 1) % every == 0);
    mistake! { list, "directions-swapped",
    does: "The discs turn the wrong way.",
          "원판이 반대 방향으로 돕니다.",
    hint: "With d = 0 the input's row shifts to the right, and its last number comes first.",
          "d = 0이면 입력의 한 줄이 오른쪽으로 밀리고, 마지막 수가 맨 앞으로 옵니다." }
    list.variant(|rules| rules.distance = |by| -by);
    // Raising a number and then lowering it with a second `if` comes to the same.
    mistake! { list, "mean-truncated",
    does: "A number just below the mean stays, as if the mean were rounded down.",
          "평균을 내림한 것처럼, 평균보다 조금 작은 수가 그대로 남습니다.",
    hint: "Compare number * count with the sum, or divide real numbers. Do not test a number again once you have raised it.",
          "수 * 개수를 합과 비교하거나 실수로 나누세요. 1을 더한 수를 다시 비교해서도 안 됩니다." }
    list.variant(|rules| rules.truncates_mean = true);
    mistake! { list, "erases-during-scan",
    does: "Pairs are erased as they are found, so the third of three equal numbers may stay.",
          "같은 수를 찾는 즉시 지워서, 같은 수 셋 중 하나가 남기도 합니다.",
    hint: "Mark all matches first, and erase them after the scan.",
          "지울 자리를 모두 표시한 다음에 한꺼번에 지우세요." }
    list.variant(|rules| rules.erases_at_once = Some(&Dir::ALL));
    list.variant(|rules| rules.erases_at_once = Some(&[Dir::Right, Dir::Down]));
    mistake! { list, "seam-forgotten",
    does: "Places M and 1 are not neighbours.",
          "M번 자리와 1번 자리를 이웃으로 보지 않습니다.",
    hint: "A disc is round: take the place modulo M.",
          "원판은 둥급니다. 자리 번호를 M으로 나눈 나머지로 다루세요." }
    list.variant(|rules| rules.has_seam = false);
    mistake! { list, "discs-wrap",
    does: "The outermost disc neighbours the innermost.",
          "가장 바깥 원판과 가장 안쪽 원판을 이웃으로 봅니다.",
    hint: "Only places wrap. In Python, index -1 is the last disc.",
          "이어지는 것은 자리뿐입니다. 파이썬에서 인덱스 -1은 마지막 원판이니 주의하세요." }
    list.variant(|rules| rules.joins_outermost = true);
    mistake! { list, "blanks-match",
    does: "Two blanks count as equal numbers, so the mean is skipped.",
          "빈자리 둘을 같은 수로 보아 평균 단계를 건너뜁니다.",
    hint: "Skip blank places when you look for equal neighbours.",
          "같은 수를 찾을 때 빈자리는 건너뛰세요." }
    list.variant(|rules| rules.blanks_match = true);
    mistake! { list, "blanks-in-mean",
    does: "Blank places count towards the mean.",
          "빈자리까지 세어서 평균을 구합니다.",
    hint: "Divide by the numbers that are left, not by N * M.",
          "N * M이 아니라 남은 수의 개수로 나누세요." }
    list.variant(|rules| rules.counts_blanks = true);
    mistake! { list, "blanks-raised",
    does: "A blank is below the mean, and becomes 1.",
          "빈자리가 평균보다 작다고 보고 1로 만듭니다.",
    hint: "Skip blank places when you add and subtract.",
          "1을 더하고 뺄 때 빈자리는 건너뛰세요." }
    list.variant(|rules| rules.raises_blanks = true);
    mistake! { list, "equal-to-mean-changes",
    does: "A number that equals the mean changes.",
          "평균과 같은 수도 바꿉니다.",
    hint: "There are three cases: above, below and equal.",
          "큰 경우, 작은 경우, 같은 경우의 세 가지로 나누세요." }
    list.variant(|rules| {
        rules.adjust = |it, sum, count| if it * count > sum { it - 1 } else { it + 1 }
    });
    list.variant(|rules| {
        rules.adjust = |it, sum, count| if it * count < sum { it + 1 } else { it - 1 }
    });
    // Rounding the mean up comes to the same.
    mistake! { list, "adjusted-twice",
    does: "A number just above the mean stays, as if it were lowered and raised again.",
          "1을 뺐다가 다시 더한 것처럼, 평균보다 조금 큰 수가 그대로 남습니다.",
    hint: "Make the second test an else-if, and do not round the mean up.",
          "두 번째 조건은 else if로 쓰고, 평균을 올림하지 마세요." }
    list.variant(|rules| {
        rules.adjust = |number, sum, count| {
            let lowered = number - i32::from(number * count > sum);
            lowered + i32::from(lowered * count < sum)
        }
    });
    mistake! { list, "mean-by-disc",
    does: "Each disc has its own mean.",
          "원판마다 따로 평균을 구합니다.",
    hint: "There is one mean, of the numbers on all discs.",
          "평균은 모든 원판의 수로 하나만 구합니다." }
    list.variant(|rules| rules.mean_by_disc = true);
    mistake! { list, "adjusts-after-erasing",
    does: "The numbers move towards the mean even when some were erased.",
          "지운 수가 있을 때도 평균에 맞춰 수를 바꿉니다.",
    hint: "That happens only after a turn that erases nothing.",
          "평균 단계는 그 회전에서 지운 수가 하나도 없을 때만 합니다." }
    list.variant(|rules| rules.adjusts_always = true);

    list.nudge(|rules| rules.distance = |by| by + 1);
    list.nudge(|rules| rules.erases_at_once = Some(&[Dir::Right]));
    list.nudge(|rules| rules.adjust = |number, _, _| number);
}
