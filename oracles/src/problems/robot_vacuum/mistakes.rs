//! The ways in which people misread Robot Vacuum.

use super::RobotVacuum;
use super::input::Floor;
use super::reference::Room;
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::problem::{Mistake, Patch};
use crate::text::Text;

pub(super) const MISTAKES: &[Mistake<RobotVacuum>] = &[
    Mistake {
        id: "looks-before-turning",
        text: Text::new(
            "The robot looks straight ahead before its first left turn.",
            "왼쪽으로 돌기 전에 정면을 먼저 봅니다.",
        ),
        hint: Text::new(
            "Turn first, then look: the order is left, behind, right, and only then ahead.",
            "먼저 돌고 나서 앞 칸을 보세요. 순서는 왼쪽, 뒤, 오른쪽이고 정면이 마지막입니다.",
        ),
        variants: &[
            |rules| rules.first_look = |heading, _| heading,
            |rules| {
                rules.first_look = |heading, _| heading;
                rules.after_advance = |heading, turn| turn(heading);
            },
        ],
    },
    Mistake {
        id: "advances-onto-clean",
        text: Text::new(
            "After a turn the robot advances even onto a clean cell.",
            "회전한 뒤 앞 칸이 이미 청소한 칸이어도 전진합니다.",
        ),
        hint: Text::new(
            "Advance only if the cell ahead is dirty. Otherwise stay, and turn again.",
            "앞 칸이 청소하지 않은 칸일 때만 전진하세요. 아니면 제자리에서 다시 돌아야 합니다.",
        ),
        variants: &[|rules| rules.enters = |floor| floor != Floor::Wall],
    },
    Mistake {
        id: "advances-into-wall",
        text: Text::new(
            "After a turn the robot advances even into a wall.",
            "회전한 뒤 앞 칸이 벽이어도 전진합니다.",
        ),
        hint: Text::new(
            "Test the cell ahead before you change the position: it must be floor, and dirty.",
            "위치를 바꾸기 전에 앞 칸을 검사하세요. 벽이 아니고 아직 청소하지 않은 칸이어야 합니다.",
        ),
        variants: &[
            |rules| rules.enters = |_| true,
            |rules| rules.enters = |floor| floor != Floor::Clean,
            |rules| {
                rules.enters = |floor| floor != Floor::Clean;
                rules.cleans = |floor| floor != Floor::Clean;
            },
        ],
    },
    Mistake {
        id: "retries-without-turning",
        text: Text::new(
            "When the cell on the left is not dirty, the robot looks at it again without turning.",
            "왼쪽 칸으로 갈 수 없을 때 회전하지 않고 같은 칸을 다시 봅니다.",
        ),
        hint: Text::new(
            "Store the new heading after every turn, also when the robot does not advance.",
            "전진하지 못하더라도 회전할 때마다 방향을 갱신하세요.",
        ),
        variants: &[
            |rules| rules.next_look = |heading, _| heading,
            |rules| rules.sees_dirt = |room, turn| room.beside(turn(room.heading)) == Floor::Dirty,
        ],
    },
    Mistake {
        id: "turns-right",
        text: Text::new(
            "The robot turns right instead of left.",
            "왼쪽이 아니라 오른쪽으로 돕니다.",
        ),
        hint: Text::new(
            "The headings 0 to 3 run clockwise, so a left turn is (d + 3) % 4.",
            "방향 0~3은 시계 방향 순서이므로 왼쪽 회전은 (d + 3) % 4입니다.",
        ),
        variants: &[|rules| rules.turn = Dir::clockwise],
    },
    Mistake {
        id: "headings-counter-clockwise",
        text: Text::new(
            "The headings 0 to 3 are taken to run counter-clockwise.",
            "방향 0~3을 반시계 방향 순서로 해석합니다.",
        ),
        hint: Text::new(
            "Check the direction table: 0 is row - 1, 1 is column + 1, 2 is row + 1, 3 is column - 1.",
            "방향 배열을 확인하세요. 0은 행 - 1, 1은 열 + 1, 2는 행 + 1, 3은 열 - 1입니다.",
        ),
        variants: &[
            |rules| rules.face = |code| [Up, Left, Down, Right][code as usize],
            |rules| {
                rules.face = |code| [Up, Left, Down, Right][code as usize];
                rules.turn = Dir::clockwise;
            },
            |rules| {
                rules.face = |code| [Left, Down, Right, Up][code as usize];
                rules.turn = Dir::clockwise;
            },
        ],
    },
    Mistake {
        id: "reverse-flips-heading",
        text: Text::new(
            "The robot turns round when it reverses.",
            "후진할 때 바라보는 방향까지 뒤집습니다.",
        ),
        hint: Text::new(
            "Use the opposite direction only to find the cell behind, and leave d as it is.",
            "반대 방향은 뒤 칸을 구할 때만 쓰고 d는 그대로 두세요.",
        ),
        variants: &[|rules| rules.after_reverse = Dir::opposite],
    },
    Mistake {
        id: "clean-blocks-reverse",
        text: Text::new(
            "A clean cell stops the robot from reversing, as a wall does.",
            "청소한 칸을 벽처럼 취급해 후진하지 못합니다.",
        ),
        hint: Text::new(
            "Mark clean cells with a value other than 1, and stop only at a real wall.",
            "청소한 칸은 1이 아닌 값으로 표시하고, 뒤가 진짜 벽일 때만 멈추세요.",
        ),
        variants: &[|rules| rules.blocks = |floor| floor != Floor::Dirty],
    },
    Mistake {
        id: "cleans-all-reachable",
        text: Text::new(
            "The search goes on after the robot has stopped, and counts all the floor in reach.",
            "로봇이 멈춘 뒤에도 탐색을 이어 가서 닿을 수 있는 칸을 모두 셉니다.",
        ),
        hint: Text::new(
            "The robot takes one path. Return right after the recursive call, and try no other direction.",
            "로봇의 경로는 하나입니다. 재귀 호출이 끝나면 다른 방향을 보지 말고 바로 return하세요.",
        ),
        variants: &[|rules| rules.stop = flood],
    },
    Mistake {
        id: "counts-cell-again",
        text: Text::new(
            "A clean cell is counted again when the robot reverses onto it.",
            "후진해서 들어간 칸을 또 셉니다.",
        ),
        hint: Text::new(
            "Add to the count only if the cell is still dirty.",
            "아직 청소하지 않은 칸일 때만 개수를 늘리세요.",
        ),
        variants: &[|rules| rules.cleans = |floor| floor != Floor::Wall],
    },
];

pub(super) const NUDGES: &[Patch<RobotVacuum>] = &[
    |rules| rules.sees_dirt = |_, _| false,
    |rules| rules.first_look = |heading, _| heading.opposite(),
    |rules| rules.after_advance = |heading, turn| turn(heading),
    |rules| rules.after_reverse = Dir::clockwise,
    |rules| rules.blocks = |_| false,
];

/// Cleans all the dirt that is joined to a clean cell.
fn flood(room: &mut Room) {
    let cells = room.floor.positions();
    let mut reached: Vec<_> = cells.filter(|&at| room.floor[at] == Floor::Clean).collect();
    while let Some(cell) = reached.pop() {
        for next in Dir::ALL.map(|dir| cell.step(dir)) {
            if room.floor.get(next) == Some(&Floor::Dirty) {
                room.floor[next] = Floor::Clean;
                room.cleaned += 1;
                reached.push(next);
            }
        }
    }
}
