//! A browser is not the judge. These are the ways in which a right solution can fail here, and
//! what the user is told of each.

use banrye_engine::examine::Finding;
use banrye_engine::languages::crash::quote;
use banrye_engine::locate::Evidence;
use banrye_engine::{Ending, Verdict};
use banrye_kit::{Size, Text, text};
use banrye_report::numbers::{counted, grouped};

use crate::runner::{Language, Withheld};

const OTHER_COMPILER: Text = Text::new(
    "This page compiles with Clang and libc++, for 32 bits. A judge's GCC accepts some code that they reject.",
    "이 페이지는 Clang과 libc++로 32비트용 컴파일을 합니다. 여기서 거부된 코드를 채점 서버의 GCC는 받아들일 수도 있습니다.",
);
const OTHER_RESULTS: Text = Text::new(
    "This page compiles with Clang, for 32 bits. Code that leans on the width of `size_t` or on the order in which arguments are evaluated may behave otherwise on a judge.",
    "이 페이지는 Clang으로 32비트용 컴파일을 합니다. `size_t`의 크기나 인자를 계산하는 순서에 기대는 코드는 채점 서버에서 결과가 다를 수 있습니다.",
);
const NO_SANITIZERS: Text = Text::new(
    "A browser seldom notices an access out of bounds, which may fail on a judge. The command-line banrye looks for those too.",
    "브라우저는 범위를 벗어난 접근을 거의 알아채지 못하지만, 채점 서버에서는 그 때문에 틀릴 수 있습니다. 명령줄용 banrye는 이것도 검사합니다.",
);
const BROWSER_TIME: Text = Text::new(
    "That time was measured in this browser, which is often several times slower than a judge.",
    "이 시간은 브라우저에서 잰 것입니다. 브라우저는 채점 서버보다 몇 배 느릴 때가 많습니다.",
);

#[derive(Clone)]
pub enum Caveat {
    Time,
    Memory,
    NarrowLong,
    Withheld(Withheld),
}

impl Caveat {
    /// For a run that failed.
    pub fn of(ending: Ending, withheld: Option<Withheld>, has_narrow_long: bool) -> Option<Self> {
        match (withheld, ending) {
            (Some(withheld), _) => Some(Self::Withheld(withheld)),
            (None, Ending::TimeLimit) => Some(Self::Time),
            (None, Ending::MemoryLimit) => Some(Self::Memory),
            (None, _) => has_narrow_long.then_some(Self::NarrowLong),
        }
    }

    /// Whether the solution ran out of something, of which a smaller input needs less.
    pub fn is_shortage(&self) -> bool {
        matches!(
            self,
            Self::Time | Self::Memory | Self::Withheld(Withheld::Stack)
        )
    }

    /// To run out on a small input is mostly a loop without end, whose line is worth looking for.
    pub fn leaves_suspicion(&self, finding: &Finding) -> bool {
        let is_small = (finding.game.as_ref()).is_some_and(|game| game.case.size() == Size::Small);
        self.is_shortage() && is_small
    }

    /// In place of the verdict's name.
    pub fn headline(&self) -> Text {
        match self {
            Self::Time => Text::new("Timed out in this browser", "이 브라우저에서 시간 초과"),
            Self::Memory => Text::new(
                "Out of memory in this browser",
                "이 브라우저에서 메모리 초과",
            ),
            Self::Withheld(Withheld::Stack) => Text::new(
                "Recursion too deep for this browser",
                "이 브라우저에서 재귀 깊이 초과",
            ),
            Self::NarrowLong | Self::Withheld(_) => Text::new(
                "A browser cannot judge this solution",
                "브라우저에서는 판정할 수 없는 풀이입니다",
            ),
        }
    }

    /// In place of one that would call the case a counterexample.
    pub fn summary(finding: &Finding) -> Option<Text> {
        let position = grouped(finding.cases);
        matches!(
            finding.verdict,
            Verdict::WrongAnswer | Verdict::RuntimeError
        )
        .then(|| {
            text!(
                "In this browser it failed on case {position}.",
                "이 브라우저에서는 {position}번째 케이스에서 실패했습니다."
            )
        })
    }

    pub fn warning(&self) -> Text {
        let mut warning = match self {
            Self::Time => Text::new(
                "A browser is often several times slower than a judge, so a time-out here may be no fault of the solution. On a small input, look for a loop that never ends.",
                "브라우저는 채점 서버보다 몇 배 느릴 때가 많아서, 여기서 난 시간 초과는 풀이의 잘못이 아닐 수 있습니다. 입력이 작다면 끝나지 않는 반복문이 있는지 확인하세요.",
            ),
            Self::Memory => Text::new(
                "A browser gives and counts memory otherwise than a judge, so this may be no fault of the solution. On a small input, look for a list or a queue that grows without end.",
                "브라우저는 메모리를 주고 재는 방식이 채점 서버와 달라서, 풀이의 잘못이 아닐 수 있습니다. 입력이 작다면 끝없이 늘어나는 리스트나 큐가 있는지 확인하세요.",
            ),
            Self::NarrowLong => Text::new(
                "Here `long` has 32 bits, and on most judges 64, so this may be no fault of the solution. Write `long long`, and check again.",
                "여기서는 `long`이 32비트이고 대부분의 채점 서버에서는 64비트여서, 풀이의 잘못이 아닐 수 있습니다. `long long`으로 바꿔서 다시 검사해 보세요.",
            ),
            Self::Withheld(Withheld::Stack) => Text::new(
                "A browser's call stack is far smaller than a judge's, so this may be no fault of the solution. On a small input, look for a recursion that never ends.",
                "브라우저의 호출 스택은 채점 서버보다 훨씬 작아서, 풀이의 잘못이 아닐 수 있습니다. 입력이 작다면 끝나지 않는 재귀가 있는지 확인하세요.",
            ),
            Self::Withheld(Withheld::WordSize) => Text::new(
                "Python in a browser has 32-bit sizes and indexes, where a judge's has 64, so this may be no fault of the solution.",
                "브라우저의 파이썬은 크기와 인덱스가 32비트이고 채점 서버는 64비트여서, 풀이의 잘못이 아닐 수 있습니다.",
            ),
            Self::Withheld(Withheld::Feature { name }) => text!(
                "This page does not have `{name}`. If the judge has it, this is no fault of the solution.",
                "이 페이지에서는 `{name}` 기능을 쓸 수 없습니다. 채점 서버에 있는 기능이라면 풀이의 잘못이 아닙니다.",
                name = quote(name)
            ),
        };
        warning += Text::new(
            " The command-line banrye runs it as a judge would.",
            " 명령줄용 banrye는 채점 서버와 같은 방식으로 실행합니다.",
        );
        warning
    }

    /// Opens the warnings, and takes back what would explain a fault that may not be there.
    fn qualify(&self, finding: &mut Finding) {
        let warning = self.warning();
        // Only after a shortage do the engine's own warnings tell of the solution.
        (finding.warnings).retain(|other| self.is_shortage() && *other != warning);
        finding.warnings.insert(0, warning);
        if !self.leaves_suspicion(finding) && !finding.verdict.is_limit() {
            finding.game = None;
            finding.clues.clear();
        }
    }
}

/// Adds to a finding what a browser makes of it.
pub fn qualify(finding: &mut Finding, caveat: Option<&Caveat>, language: Language) {
    match caveat {
        Some(caveat) => caveat.qualify(finding),
        None => finding.warnings.extend(reservations(finding, language)),
    }
}

/// What a verdict that stands is worth in a browser.
fn reservations(finding: &Finding, language: Language) -> Vec<Text> {
    let is_compiled = matches!(language, Language::C | Language::Cpp);
    let passed = finding.verdict == Verdict::Accepted;
    let is_slow = (finding.peak.zip(finding.limits))
        .is_some_and(|(peak, limits)| peak.time > limits.time / 2);
    let is_unnamed = finding.counterexample.is_some() && finding.mistake_ids().is_empty();
    let reservations = [
        (is_unnamed && is_compiled, OTHER_RESULTS),
        (passed && is_slow, BROWSER_TIME),
        (passed && is_compiled, NO_SANITIZERS),
        (
            finding.verdict == Verdict::CompileError && is_compiled,
            OTHER_COMPILER,
        ),
    ];
    let due = reservations.into_iter().filter(|(is_due, _)| *is_due);
    due.map(|(_, text)| text).collect()
}

/// For a change that only a limit kept from passing, where the browser may be to blame.
pub fn unverified_change(evidence: &Evidence) -> Option<Text> {
    let Evidence::SlowRepair { cases } = *evidence else {
        return None;
    };
    Some(text!(
        "with one change here, it answers {cases} rightly, and then runs out of time or memory in this browser. A judge is often several times faster. The command-line banrye can verify the change.",
        "여기를 한 군데 고치면 {cases}는 맞히지만, 그다음에 이 브라우저에서 시간이나 메모리가 모자랍니다. 채점 서버는 몇 배 빠를 때가 많습니다. 명령줄용 banrye는 이 수정을 끝까지 확인할 수 있습니다.",
        cases = counted(cases, "case", "케이스")
    ))
}
