//! What a case is good for: the mistakes that it exposes, and the situations and limits that it reaches.

use std::collections::{BTreeSet, HashMap};

use banrye_engine::{CHEAP, cost};
use banrye_kit::{
    Case, Dependence, Edit, MistakeModel, Observation, Oracle, Prediction, Role, TapedCase, Token,
    Variant,
};

/// And up to this one, for every situation and every wrong rule.
pub(super) const TRIFLING: u64 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Feature {
    Kills(MistakeModel),
    /// Two mistakes behave differently, whichever their variants.
    Splits(usize, usize),
    /// The highest known input of a goal.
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
pub(crate) enum Tag {
    /// The answer depends on this situation.
    Situation(usize),
    /// A token of this field is at an end of its range.
    Limit(&'static str, End),
    /// And the answer depends on that token.
    LiveLimit(&'static str, End),
    /// The answer depends on the last item of the list that this field counts.
    LastItem(&'static str),
    /// The answer depends on a cell along this edge, or in this corner, of the board.
    Border(&'static str),
    /// The answer has this many bits.
    Magnitude(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum End {
    Low,
    High,
}

pub(crate) struct Weigher {
    pub oracle: &'static dyn Oracle,
    models: Vec<MistakeModel>,
}

impl Weigher {
    pub fn new(oracle: &'static dyn Oracle) -> Self {
        let models = oracle.models();
        Self { oracle, models }
    }

    /// What a corpus must have a witness for.
    pub fn required(&self) -> Vec<Feature> {
        let situations = (0..self.oracle.situations().len()).map(Tag::Situation);
        let kills = self.models.iter().copied().map(Feature::Kills);
        kills.chain(situations.map(Feature::Has)).collect()
    }

    /// The splits that these cases fail to make: some variants of two mistakes agree on them all.
    pub fn look_alikes<'a>(&self, cases: impl Iterator<Item = &'a Case>) -> Vec<Feature> {
        let mut groups = vec![self.models.clone()];
        for case in cases {
            let mut refined: HashMap<(usize, Prediction), Vec<MistakeModel>> = HashMap::new();
            for (group, models) in groups.iter().enumerate() {
                for &model in models {
                    refined
                        .entry((group, case.predict(&[model])))
                        .or_default()
                        .push(model);
                }
            }
            groups = refined.into_values().collect();
            groups.retain(|group| group.iter().any(|model| model.mistake != group[0].mistake));
        }
        let split = |group: &Vec<MistakeModel>| {
            Feature::Splits(group[0].mistake, group[group.len() - 1].mistake)
        };
        let splits: BTreeSet<Feature> = groups.iter().map(split).collect();
        splits.into_iter().collect()
    }

    /// Whether the case kills a model only by hanging it. A solution would time out, and go unnamed.
    pub fn hangs(case: &Case, feature: Feature) -> bool {
        matches!(feature, Feature::Kills(model) if case.predict(&[model]) == Prediction::Loops)
    }

    /// Tests one feature, more cheaply than `weigh` where it can.
    pub fn has(&self, case: &Case, feature: Feature) -> bool {
        match feature {
            Feature::Kills(model) => {
                case.predict(&[model]) != Prediction::Prints(case.answer(Variant::Fast))
            }
            Feature::Splits(a, b) => {
                let outcomes = |mistake: usize| -> Vec<Prediction> {
                    let models = self.models.iter().filter(|model| model.mistake == mistake);
                    models.map(|&model| case.predict(&[model])).collect()
                };
                let (a, b) = (outcomes(a), outcomes(b));
                a.iter().all(|outcome| !b.contains(outcome))
            }
            Feature::Has(Tag::Situation(situation)) => case.depends_on(situation),
            _ => {
                let specimen = TapedCase::new(self.oracle, case.clone());
                self.weigh(&specimen, &case.observe(), |_| true)
                    .contains(&feature)
            }
        }
    }

    /// Ascending. Costly features are only sure to be looked for if they are `wanted`.
    pub fn weigh(
        &self,
        specimen: &TapedCase,
        seen: &Observation,
        wanted: impl Fn(Feature) -> bool,
    ) -> Vec<Feature> {
        let case = &specimen.case;
        let cost = cost(specimen, seen);
        let cheap = cost <= CHEAP;
        let mut features = self.mistakes(case, &seen.answer, &wanted);
        let mut tags = self.limits(specimen, &seen.answer);
        if cheap {
            let thorough = |situation: usize| {
                cost <= TRIFLING || wanted(Feature::Lapse { situation, rule: 0 })
            };
            for Dependence { situation, rule } in case.dependences(&thorough) {
                features.push(Feature::Lapse { situation, rule });
                tags.push(Tag::Situation(situation));
            }
        } else {
            let counts = |&&situation: &&usize| {
                !wanted(Feature::Has(Tag::Situation(situation))) || case.depends_on(situation)
            };
            tags.extend(
                seen.situations
                    .iter()
                    .filter(counts)
                    .copied()
                    .map(Tag::Situation),
            );
        }
        let numbers = seen
            .answer
            .split_whitespace()
            .filter_map(|word| word.parse::<u64>().ok());
        tags.extend(
            numbers
                .max()
                .map(|number| Tag::Magnitude(u64::BITS - number.leading_zeros())),
        );
        tags.sort_unstable();
        tags.dedup();
        features.extend(tags.iter().copied().map(Feature::Has));
        // A token that is merely at its limit, to no effect, pairs with nothing.
        tags.retain(|tag| !matches!(tag, Tag::Limit(..) | Tag::Magnitude(_)));
        for (index, &first) in tags.iter().enumerate() {
            features.extend(
                tags[index + 1..]
                    .iter()
                    .map(|&second| Feature::Pair(first, second)),
            );
        }
        features.sort_unstable();
        features
    }

    fn mistakes(
        &self,
        case: &Case,
        answer: &str,
        wanted: impl Fn(Feature) -> bool,
    ) -> Vec<Feature> {
        let mistakes = self.models.last().map_or(0, |model| model.mistake + 1);
        let splits =
            |a: usize| (0..mistakes).any(|b| a != b && wanted(Feature::Splits(a.min(b), a.max(b))));
        let splits: Vec<bool> = (0..mistakes).map(splits).collect();
        let predict = |&model: &MistakeModel| {
            (splits[model.mistake] || wanted(Feature::Kills(model))).then(|| case.predict(&[model]))
        };
        let outcomes: Vec<Option<Prediction>> = self.models.iter().map(predict).collect();
        let right = Prediction::Prints(answer.to_owned());
        let mut features = Vec::new();
        let mut by_mistake: Vec<Vec<&Option<Prediction>>> = Vec::new();
        for (&model, outcome) in self.models.iter().zip(&outcomes) {
            if outcome.as_ref().is_some_and(|outcome| *outcome != right) {
                features.push(Feature::Kills(model));
            }
            by_mistake.resize(model.mistake + 1, Vec::new());
            by_mistake[model.mistake].push(outcome);
        }
        for (b, second) in by_mistake.iter().enumerate() {
            for (a, first) in by_mistake[..b].iter().enumerate() {
                let known = first.iter().chain(second).all(|outcome| outcome.is_some());
                if known && first.iter().all(|outcome| !second.contains(outcome)) {
                    features.push(Feature::Splits(a, b));
                }
            }
        }
        features
    }

    /// The boundaries of the input, straight from the ranges that its reader states.
    fn limits(&self, specimen: &TapedCase, answer: &str) -> Vec<Tag> {
        let tape = &specimen.tape;
        let changes = |edit: Edit| {
            let edited = specimen.edited(self.oracle, &[edit]);
            edited.is_some_and(|edited| edited.case.answer(Variant::Fast) != answer)
        };
        let is_live = |&token: &usize| {
            let Token { value, min, .. } = tape.tokens[token];
            let value = if value == min { value + 1 } else { value - 1 };
            changes(Edit::Set { token, value })
        };
        let mut tags = Vec::new();
        let mut at_limit: Vec<(&'static str, End, usize)> = Vec::new();
        for (index, token) in tape.tokens.iter().enumerate() {
            for (end, limit) in [(End::Low, token.min), (End::High, token.max)] {
                if token.value == limit && token.min < token.max {
                    at_limit.push((token.field.id, end, index));
                }
            }
        }
        at_limit.sort_unstable();
        for group in at_limit.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (field, end, first) = group[0];
            tags.push(Tag::Limit(field, end));
            let live = match tape.tokens[first].field.role {
                Role::Count | Role::Side(_) => true,
                Role::Choice if end == End::Low => false,
                _ => spread(group).any(|(_, _, token)| is_live(token)),
            };
            tags.extend(live.then_some(Tag::LiveLimit(field, end)));
        }
        for (list, shape) in tape
            .lists
            .iter()
            .enumerate()
            .filter(|(_, shape)| shape.len > 0)
        {
            if changes(Edit::Drop {
                list,
                items: shape.len - 1..shape.len,
            }) {
                tags.push(Tag::LastItem(tape.tokens[shape.count].field.id));
            }
        }
        for board in &tape.boards {
            let (first, cols) = (board.start, board.cols);
            let last = first + board.rows * cols - 1;
            let borders: [(&str, Vec<usize>); 5] = [
                ("first-row", (first..first + cols).collect()),
                ("last-row", (last + 1 - cols..=last).collect()),
                ("first-column", (first..=last).step_by(cols).collect()),
                (
                    "last-column",
                    (first + cols - 1..=last).step_by(cols).collect(),
                ),
                ("last-cell", vec![last]),
            ];
            for (name, cells) in borders {
                tags.extend(spread(&cells).any(is_live).then_some(Tag::Border(name)));
            }
        }
        tags
    }

    /// In lower case with hyphens, fit for a file name.
    pub fn name(&self, feature: Feature) -> String {
        let mistake = |index: usize| self.oracle.mistakes()[index].id;
        match feature {
            Feature::Kills(model) => mistake(model.mistake).to_owned(),
            Feature::Splits(a, b) => format!("{}-vs-{}", mistake(a), mistake(b)),
            Feature::Peak(goal) => self.oracle.goals()[goal].to_owned(),
            Feature::Has(tag) => self.tag_name(tag),
            Feature::Lapse { situation, .. } => self.tag_name(Tag::Situation(situation)),
            Feature::Pair(a, b) => format!("{}-and-{}", self.tag_name(a), self.tag_name(b)),
        }
    }

    fn tag_name(&self, tag: Tag) -> String {
        match tag {
            Tag::Situation(index) => self.oracle.situations()[index].id.to_owned(),
            Tag::Limit(field, End::Low) | Tag::LiveLimit(field, End::Low) => {
                format!("{field}-at-min")
            }
            Tag::Limit(field, End::High) | Tag::LiveLimit(field, End::High) => {
                format!("{field}-at-max")
            }
            Tag::LastItem(field) => format!("last-of-{field}-matters"),
            Tag::Border(name) => format!("{name}-matters"),
            Tag::Magnitude(bits) => format!("answer-of-{bits}-bits"),
        }
    }
}

/// The first, the middle and the last.
fn spread<T>(items: &[T]) -> impl Iterator<Item = &T> {
    let mut picks = vec![0, items.len() / 2, items.len() - 1];
    picks.dedup();
    picks.into_iter().map(|index| &items[index])
}
