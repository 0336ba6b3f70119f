//! The sentences that stand beside the boards.

use banrye_kit::{Prediction, Text, text};

use super::Timeline;

/// How much of an output a sentence quotes.
const QUOTED_NUMBERS: usize = 8;

impl Timeline<'_> {
    pub fn name(&self, side: usize) -> Text {
        match side {
            0 => Text::new("Right rules", "올바른 규칙"),
            _ => Text::new("With the mistake", "잘못된 규칙"),
        }
    }

    /// What is said of a game's outcome at this moment, if anything is.
    pub fn closing(&self, side: usize, moment: usize) -> Option<Text> {
        match self.end(side) {
            end if moment > end => Some(self.aftermath(side)),
            end if moment == end => Some(self.ending(side)),
            _ => (self.difference == Some(moment)).then(|| self.prospect(side)),
        }
    }

    /// How the game ends, said at its last frame.
    pub fn ending(&self, side: usize) -> Text {
        if self.is_search() {
            let outcome = self.search_outcome(side);
            return text!(
                "End of this line. {outcome}",
                "이 경로는 여기서 끝납니다. {outcome}",
                outcome
            );
        }
        match self.games[side].outcome() {
            Prediction::Prints(output) => text!(
                "End of play. Output: {output}",
                "여기서 끝납니다. 출력: {output}",
                output = quoted(output)
            ),
            Prediction::Crashes => {
                Text::new("The program crashes here.", "여기서 런타임 에러가 납니다.")
            }
            Prediction::Loops => Text::new(
                "It goes on like this for ever.",
                "이렇게 끝없이 계속됩니다.",
            ),
        }
    }

    /// How the game ended, said while the other one goes on.
    pub fn aftermath(&self, side: usize) -> Text {
        if self.is_search() {
            let outcome = self.search_outcome(side);
            return text!(
                "This line has already ended. {outcome}",
                "이 경로는 이미 끝났습니다. {outcome}",
                outcome
            );
        }
        match self.games[side].outcome() {
            Prediction::Prints(output) => text!(
                "The game is already over. Output: {output}",
                "게임이 이미 끝났습니다. 출력: {output}",
                output = quoted(output)
            ),
            Prediction::Crashes => Text::new(
                "The program has crashed.",
                "프로그램이 런타임 에러로 멈췄습니다.",
            ),
            Prediction::Loops => self.ending(side),
        }
    }

    /// How the game will end, said before its last frame.
    pub fn prospect(&self, side: usize) -> Text {
        if self.is_search() {
            return self.search_outcome(side);
        }
        match self.games[side].outcome() {
            Prediction::Prints(output) => text!(
                "The game goes on. Final output: {output}",
                "게임이 계속됩니다. 최종 출력: {output}",
                output = quoted(output)
            ),
            Prediction::Crashes => Text::new(
                "The game goes on, and the program crashes later.",
                "게임이 계속되다가 런타임 에러가 납니다.",
            ),
            Prediction::Loops => Text::new("The game never ends.", "게임이 끝나지 않습니다."),
        }
    }

    /// What a search comes to, which another line than the one shown may decide.
    fn search_outcome(&self, side: usize) -> Text {
        match self.games[side].outcome() {
            Prediction::Prints(output) => text!(
                "Output of the whole search: {output}",
                "전체 탐색의 출력: {output}",
                output = quoted(output)
            ),
            Prediction::Crashes => Text::new(
                "The program crashes during its search.",
                "탐색 도중 런타임 에러가 납니다.",
            ),
            Prediction::Loops => Text::new("The search never ends.", "탐색이 끝나지 않습니다."),
        }
    }

    /// A remark for two games that never part.
    pub fn sameness(&self) -> Option<Text> {
        (self.sides() == 2 && self.difference.is_none()).then_some(Text::new(
            "The mistake changes nothing on this input.",
            "이 입력에서는 실수해도 달라지는 것이 없습니다.",
        ))
    }
}

fn quoted(output: &str) -> Text {
    let numbers: Vec<&str> = output.split_whitespace().collect();
    let count = numbers.len();
    if count == 0 {
        Text::new("nothing", "없음")
    } else if count <= QUOTED_NUMBERS {
        Text::verbatim(numbers.join(" "))
    } else {
        let start = numbers[..QUOTED_NUMBERS].join(" ");
        text!("{start} ... ({count} lines)", "{start} ... ({count}줄)")
    }
}
