//! The conventions by which a problem's own checker, validator and interactor are called.

use banrye_kit::Text;
use banrye_run::Ending;
use clap::ValueEnum;

// The files that a checker or an interactor finds in its folder.
pub(super) const INPUT: &str = "case.in";
pub(super) const OUTPUT: &str = "case.out";
pub(super) const ANSWER: &str = "case.ans";
pub(super) const FEEDBACK: &str = "feedback/";
pub(super) const JUDGE_MESSAGE: &str = "feedback/judgemessage.txt";

pub(super) const KATTIS_YES: Ending = Ending::Exited(42);
pub(super) const KATTIS_NO: Ending = Ending::Exited(43);

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Protocol {
    /// The checker gets INPUT OUTPUT ANSWER; 0 accepts
    Testlib,
    /// The checker gets INPUT ANSWER FEEDBACK_DIR, and the output on standard input; 42 accepts
    Kattis,
    /// The checker gets INPUT ANSWER OUTPUT; 0 accepts, and a failed `assert` rejects
    Boj,
}

impl Protocol {
    /// How a checker, a validator or an interactor accepts.
    pub(super) fn yes(self) -> Ending {
        match self {
            Self::Testlib | Self::Boj => Ending::Exited(0),
            Self::Kattis => KATTIS_YES,
        }
    }

    /// The likely cure, if the ending belongs to another protocol.
    pub(super) fn mismatch(self, ending: Ending) -> Option<Text> {
        match (self, ending) {
            (Self::Testlib | Self::Boj, KATTIS_YES | KATTIS_NO) => Some(Text::new(
                "Exit codes 42 and 43 are Kattis's convention. If it follows that, use --protocol kattis.",
                "종료 코드 42와 43은 Kattis 방식입니다. 그 방식을 따른다면 --protocol kattis 옵션을 쓰세요.",
            )),
            (Self::Kattis, Ending::Exited(0)) => Some(Text::new(
                "Under --protocol kattis only exit code 42 accepts. If it accepts with 0, use --protocol testlib or --protocol boj.",
                "--protocol kattis에서는 종료 코드 42만 통과를 뜻합니다. 0으로 통과를 알린다면 --protocol testlib 또는 --protocol boj 옵션을 쓰세요.",
            )),
            _ => None,
        }
    }

    /// The likely cure for a checker that takes the answer for the output.
    pub(super) fn other_order(self) -> Text {
        match self {
            Self::Testlib => Text::new(
                "It was given the files INPUT OUTPUT ANSWER. If it takes Baekjoon's order, INPUT ANSWER OUTPUT, use --protocol boj.",
                "파일을 입력, 풀이의 출력, 정답 순서로 넘겼습니다. 백준처럼 입력, 정답, 풀이의 출력 순서로 받는 체커라면 --protocol boj 옵션을 쓰세요.",
            ),
            Self::Boj => Text::new(
                "It was given the files INPUT ANSWER OUTPUT. If it takes testlib's order, INPUT OUTPUT ANSWER, use --protocol testlib.",
                "파일을 입력, 정답, 풀이의 출력 순서로 넘겼습니다. testlib처럼 입력, 풀이의 출력, 정답 순서로 받는 체커라면 --protocol testlib 옵션을 쓰세요.",
            ),
            Self::Kattis => Text::new(
                "It was given INPUT ANSWER FEEDBACK_DIR, and must read the output from standard input.",
                "인자는 입력, 정답, 피드백 폴더이고, 풀이의 출력은 표준 입력에서 읽어야 합니다.",
            ),
        }
    }
}
