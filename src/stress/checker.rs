//! The user's checker: how each protocol calls it, and what its ending means.

use banrye_engine::Stop;
use banrye_engine::judge::{Judgement, TestCase};
use banrye_kit::Text;
use banrye_run::{ABORTED, Ending, Job, Mode, Run};

use super::protocol::{KATTIS_NO, KATTIS_YES, Protocol};
use super::tool::ToolRunner;
use crate::excerpt::{ends, lossy};

const INPUT: &str = "case.in";
const OUTPUT: &str = "case.out";
const ANSWER: &str = "case.ans";
const FEEDBACK: &str = "feedback/";
const JUDGE_MESSAGE: &str = "feedback/judgemessage.txt";

/// testlib's exit codes for a wrong answer, a wrong format, trailing dirt and an early end.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];
/// testlib's exit code for `_fail`, the jury's own fault.
const FAIL: i32 = 3;
/// testlib's exit code for `quitp`.
const POINTS: i32 = 7;

pub(super) struct Checker {
    pub runner: ToolRunner,
    pub protocol: Protocol,
}

enum Credit {
    Full,
    /// From testlib's `quitp` or `_pc`, on a scale that only the checker knows.
    Score(String),
    Nothing,
}

impl Checker {
    pub fn assess(&mut self, test: &TestCase<Vec<u8>>, output: &[u8]) -> Result<Judgement, Stop> {
        let (input, answer) = (&test.input[..], test.expected.as_bytes());
        let (credit, run) = self.consult(input, output, answer)?;
        let accepted = match credit {
            Credit::Full => true,
            Credit::Nothing => false,
            // Full credit is whatever the reference's answer gets.
            Credit::Score(score) => match self.consult(input, answer, answer)?.0 {
                Credit::Score(full) => reaches(&score, &full),
                Credit::Full | Credit::Nothing => false,
            },
        };
        Ok(Judgement {
            accepted,
            message: (!accepted).then(|| self.message(&run)).flatten(),
            ..Judgement::default()
        })
    }

    fn consult(
        &mut self,
        input: &[u8],
        output: &[u8],
        answer: &[u8],
    ) -> Result<(Credit, Run), Stop> {
        let protocol = self.protocol;
        let (args, stdin, third): (_, &[u8], (_, &[u8])) = match protocol {
            Protocol::Testlib => ([INPUT, OUTPUT, ANSWER], b"", (OUTPUT, output)),
            Protocol::Boj => ([INPUT, ANSWER, OUTPUT], b"", (OUTPUT, output)),
            Protocol::Kattis => ([INPUT, ANSWER, FEEDBACK], output, (JUDGE_MESSAGE, b"")),
        };
        let job = Job {
            stdin,
            args: &args.map(String::from),
            files: &[(INPUT, input), (ANSWER, answer), third],
            read_back: (protocol == Protocol::Kattis).then_some(JUDGE_MESSAGE),
            ..Job::default()
        };
        let usual = |ending| match ending {
            Ending::Exited(code) => code != FAIL,
            _ => ending == ABORTED && protocol == Protocol::Boj,
        };
        let run = self.runner.run(&job, Mode::Warm, usual)?;
        match self.credit(&run) {
            Some(credit) => Ok((credit, run)),
            None => Err(self.runner.tool.failure(&run, None, self.cure(&run), input)),
        }
    }

    /// None if the checker itself failed.
    fn credit(&self, run: &Run) -> Option<Credit> {
        let stderr = lossy(&run.stderr);
        if self.protocol != Protocol::Kattis
            && let Ending::Exited(code) = run.ending
            && let Some(score) = testlib_score(code, &stderr)
        {
            return Some(Credit::Score(score.to_owned()));
        }
        let rejects = match (self.protocol, run.ending) {
            (protocol, ending) if ending == protocol.yes() => return Some(Credit::Full),
            (Protocol::Kattis, ending) => ending == KATTIS_NO,
            // An uncaught exception exits with 1 too, but it has a line.
            (Protocol::Testlib, Ending::Exited(code)) => {
                REJECTIONS.contains(&code) && self.runner.tool.crash(run).line.is_none()
            }
            (Protocol::Boj, KATTIS_YES) => false,
            (Protocol::Boj, Ending::Exited(FAIL)) => !stderr.contains("FAIL "),
            (Protocol::Boj, Ending::Exited(_) | Ending::Signalled(_)) => true,
            _ => false,
        };
        rejects.then_some(Credit::Nothing)
    }

    /// The protocol that a failed run points to.
    fn cure(&self, run: &Run) -> Option<Text> {
        let asserted = run.ending == ABORTED || lossy(&run.stderr).contains("AssertionError");
        if asserted && self.protocol == Protocol::Testlib {
            return Some(Text::new(
                "If it rejects by a failed `assert`, as Baekjoon's checkers do, use --protocol boj, which passes INPUT ANSWER OUTPUT.",
                "백준 체커처럼 `assert` 실패로 오답을 알린다면 --protocol boj 옵션을 쓰세요. 파일을 입력, 정답, 풀이의 출력 순서로 넘깁니다.",
            ));
        }
        self.protocol.mismatch(run.ending)
    }

    /// Why it rejected, from the first place in which it says anything.
    fn message(&self, run: &Run) -> Option<String> {
        let said = [self.runner.read_back(), &run.stderr, &run.stdout]
            .into_iter()
            .map(|bytes| bytes.trim_ascii())
            .find(|bytes| !bytes.is_empty());
        match (said, run.ending) {
            (Some(said), _) => Some(ends(&lossy(said), 11, 500)),
            (None, Ending::Signalled(_)) => Some(self.runner.tool.crash(run).cause.to_string()),
            (None, _) => None,
        }
    }
}

/// The score that testlib writes to standard error. The exit code alone does not tell:
/// `_pc(N)` exits with N, or with N + 50 under `TESTSYS`, so `_pc(0)` looks like a pass.
fn testlib_score(code: i32, stderr: &str) -> Option<&str> {
    stderr.lines().rev().find_map(|line| {
        if code == POINTS
            && let Some(rest) = line.strip_prefix("points ")
        {
            return rest.split(' ').next();
        }
        let (before, rest) = line.split_once("partially correct (")?;
        let (score, _) = rest.split_once(')')?;
        // Exit codes wrap at 256.
        let base = (i64::from(code) - score.parse::<i64>().ok()?.rem_euclid(256)).rem_euclid(256);
        (!before.starts_with("ok ") && matches!(base, 0 | 50)).then_some(score)
    })
}

/// A score of zero is never full credit. `quitpi` gives a label in place of a number.
fn reaches(score: &str, full: &str) -> bool {
    match (score.parse::<f64>(), full.parse::<f64>()) {
        // The slack allows for rounding in the checker's sums.
        (Ok(score), Ok(full)) => score > 0.0 && score >= full * (1.0 - 1e-9),
        _ => score == full,
    }
}
