//! What a case is good for: the mistakes that it exposes, and the situations and limits that it reaches.

use banrye_kit::{MistakeModel, Oracle};

/// Mistakes, goals, situations and rules are indices into the oracle's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Feature {
    /// This variant of a mistake fails on the case.
    Kills(MistakeModel),
    /// Two mistakes behave differently, whichever their variants. The lower index comes first.
    Splits(usize, usize),
    /// The case is the highest known for this goal.
    Peak(usize),
    Has(Tag),
    /// A wrong rule changes the answer when it is applied in this situation only.
    Lapse {
        situation: usize,
        rule: usize,
    },
    Pair(Tag, Tag),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tag {
    /// The answer depends on this situation.
    Situation(usize),
    /// A token of this field is at an end of its range.
    Limit(&'static str, End),
    /// The answer depends on a token of this field that is at an end of its range.
    LiveLimit(&'static str, End),
    /// The answer depends on the last item of the list that this field counts.
    LastItem(&'static str),
    /// The answer depends on a cell along this edge, or in this corner, of the board.
    Border(&'static str),
    /// The answer has this many bits.
    Magnitude(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum End {
    Low,
    High,
}

impl Feature {
    pub fn is_kill(self) -> bool {
        matches!(self, Self::Kills(_))
    }

    /// In lower case with hyphens, fit for a file name.
    pub fn name(self, oracle: &dyn Oracle) -> String {
        let mistake = |index: usize| oracle.mistakes()[index].id;
        match self {
            Self::Kills(model) => mistake(model.mistake).to_owned(),
            Self::Splits(a, b) => format!("{}-vs-{}", mistake(a), mistake(b)),
            Self::Peak(goal) => oracle.goals()[goal].to_owned(),
            Self::Has(tag) => tag.name(oracle),
            Self::Lapse { situation, .. } => Tag::Situation(situation).name(oracle),
            Self::Pair(a, b) => format!("{}-and-{}", a.name(oracle), b.name(oracle)),
        }
    }
}

impl Tag {
    fn name(self, oracle: &dyn Oracle) -> String {
        match self {
            Self::Situation(index) => oracle.situations()[index].id.to_owned(),
            Self::Limit(field, end) | Self::LiveLimit(field, end) => match end {
                End::Low => format!("{field}-at-min"),
                End::High => format!("{field}-at-max"),
            },
            Self::LastItem(field) => format!("last-of-{field}-matters"),
            Self::Border(name) => format!("{name}-matters"),
            Self::Magnitude(bits) => format!("answer-of-{bits}-bits"),
        }
    }
}
