//! The ways in which people misread the Blizzard.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "empty-line-gives-marble",
    does: "An empty line turns into the pair (1, 0), which plants a marble.",
          "구슬이 없을 때도 (1, 0)을 내보내서 없던 구슬이 생깁니다.",
    hint: "The last run is written after the loop. Write it only if there was a marble.",
          "반복문이 끝난 뒤에 마지막 그룹을 쓸 때, 구슬이 하나라도 있었는지 확인하세요." }
    list.variant(|rules| rules.from_nothing = Ok(&[1]));
    mistake! { list, "last-run-lost",
    does: "The last run gives no new marbles.",
          "마지막 그룹이 새 구슬로 바뀌지 않고 사라집니다.",
    hint: "No different marble follows the last run, so write it after the loop, even if it is the only one.",
          "마지막 그룹 뒤에는 다른 구슬이 없으므로 반복문이 끝난 뒤에 따로 써야 합니다. 그룹이 하나뿐일 때도 그렇습니다." }
    list.variant(|rules| rules.loses_last_run = |_| true);
    list.variant(|rules| rules.loses_last_run = |runs| runs == 1);
    mistake! { list, "empty-line-crashes",
    does: "The first marble is read although there is none.",
          "구슬이 하나도 없는데 첫 구슬을 읽습니다.",
    hint: "The line can be empty from the start, after the ice, or after an explosion.",
          "구슬은 처음부터 없을 수도 있고, 얼음이나 폭발로 모두 사라질 수도 있습니다." }
    list.variant(|rules| rules.from_nothing = Err(Halt::Crash));
    mistake! { list, "last-run-never-explodes",
    does: "A run at the end of the line does not explode.",
          "줄의 맨 끝에 있는 그룹이 폭발하지 않습니다.",
    hint: "No different marble follows the last run, so test its length after the loop too.",
          "마지막 그룹 뒤에는 다른 구슬이 없으므로, 반복문이 끝난 뒤에도 길이를 검사하세요." }
    list.variant(|rules| rules.last_run_explodes = false);
    mistake! { list, "first-cell-skipped",
    does: "The search for runs starts at the spiral's second cell.",
          "폭발할 그룹을 나선의 두 번째 칸부터 찾습니다.",
    hint: "The first marble is just left of the centre, and can be part of a run.",
          "첫 구슬은 가운데의 바로 왼쪽에 있고, 그 구슬도 그룹에 들어갑니다." }
    list.variant(|rules| rules.unscanned = 1);
    mistake! { list, "one-run-at-a-time",
    does: "The gap closes after each run, so a chain joins a run that should be gone already.",
          "그룹 하나가 폭발할 때마다 빈칸을 메워서, 이미 사라졌어야 할 그룹에 구슬이 이어 붙습니다.",
    hint: "Find all the runs of 4 or more, remove them together, and only then close the gaps.",
          "4개 이상인 그룹을 모두 찾아 한꺼번에 없앤 다음에 빈칸을 메우세요." }
    list.variant(|rules| rules.runs_per_wave = 1);
    mistake! { list, "ice-scores",
    does: "Marbles that the ice destroys are scored.",
          "얼음에 파괴된 구슬도 점수에 넣습니다.",
    hint: "Only marbles that explode count.",
          "폭발한 구슬만 점수가 됩니다." }
    list.variant(|rules| rules.ice_scores = true);
    mistake! { list, "closes-between-ice",
    does: "The line closes up after each cell of ice, so the later cells hit other marbles.",
          "얼음이 한 칸을 깰 때마다 구슬을 당겨서, 다음 칸에서는 엉뚱한 구슬이 파괴됩니다.",
    hint: "Empty all s cells first, or delete from the farthest one back.",
          "s칸을 모두 비운 뒤에 당기거나, 먼 칸부터 지우세요." }
    list.variant(|rules| rules.closes_between_ice = true);
    mistake! { list, "pair-swapped",
    does: "A run turns into its number and then its length.",
          "그룹을 (구슬 번호, 구슬 수) 순서로 바꿉니다.",
    hint: "The length comes first.",
          "구슬 수가 먼저입니다." }
    list.variant(|rules| rules.length_first = false);
    mistake! { list, "explodes-once",
    does: "Runs that an explosion brings together do not explode.",
          "폭발로 새로 이어진 그룹이 폭발하지 않습니다.",
    hint: "Close the gaps and look again, until a pass finds nothing.",
          "더 폭발하는 것이 없을 때까지, 빈칸을 메우고 다시 찾기를 반복하세요." }
    list.variant(|rules| rules.waves = 1);
    mistake! { list, "four-is-not-enough",
    does: "A run of exactly 4 does not explode.",
          "구슬이 정확히 4개인 그룹이 폭발하지 않습니다.",
    hint: "The test is >= 4, and a run's count starts at 1.",
          "조건은 4 이상(>= 4)이고, 그룹의 구슬 수는 1부터 셉니다." }
    list.variant(|rules| rules.critical = CRITICAL + 1);

    list.nudge(|rules| rules.critical = CRITICAL - 1);
    list.nudge(|rules| {
        rules.aim = |it| Spell {
            reach: it.reach - 1,
            ..it
        }
    });
    list.nudge(|rules| {
        rules.aim = |it| Spell {
            dir: it.dir.opposite(),
            ..it
        }
    });
    list.nudge(|rules| rules.unused_cells = 1);
}
