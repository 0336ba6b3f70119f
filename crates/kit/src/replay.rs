//! A recorded game, drawn frame by frame on demand.

use crate::arrays::{Array, Arrays};
use crate::case::Prediction;
use crate::probe::{Keep, Probe};
use crate::problem::{Model, built};
use crate::scene::Scene;
use crate::text::Text;

pub trait Replay {
    /// At least 1: frame 0 is the start.
    fn frames(&self) -> usize;
    /// The frame's step number. It ascends, and lines up two games of one input.
    fn step(&self, frame: usize) -> u64;
    fn scene(&self, frame: usize) -> Scene;
    /// What happened on the way to this frame.
    fn events(&self, frame: usize) -> Vec<Text>;
    fn outcome(&self) -> &Prediction;
    /// The frame as a solution would keep it, if the problem says how.
    fn arrays(&self, _frame: usize) -> Vec<Array> {
        Vec::new()
    }
}

struct Frame<P: Model> {
    step: u64,
    state: P::State,
    events: Vec<P::Event>,
}

pub(crate) struct Recording<'a, P: Model> {
    input: &'a P::Input,
    frames: Vec<Frame<P>>,
    outcome: Prediction,
}

impl<'a, P: Model> Recording<'a, P> {
    pub fn of(input: &'a P::Input, rules: &P::Rules) -> Self {
        let (mut frames, outcome) = Self::record(input, rules);
        if frames.is_empty() {
            // A mistake that crashes while reading never reaches the start.
            frames = Self::record(input, &P::RULES).0;
            frames.truncate(1);
        }
        Self {
            input,
            frames,
            outcome,
        }
    }

    fn record(input: &P::Input, rules: &P::Rules) -> (Vec<Frame<P>>, Prediction) {
        let mut probe = Probe::new(rules, P::FUEL).keeping(Keep::Replay);
        let outcome = Prediction::of(P::play(input, &mut probe));
        let frame = |(step, state): (u64, P::State)| Frame {
            step,
            state,
            events: Vec::new(),
        };
        let mut frames: Vec<Frame<P>> = probe.states.into_iter().map(frame).collect();
        if let Some(last) = frames.len().checked_sub(1) {
            for (event, moment) in probe.events.into_iter().zip(probe.moments) {
                // What happens after the last step is told with it.
                frames[last.min(moment as usize)].events.push(event);
            }
        }
        (frames, outcome)
    }
}

impl<P: Model> Replay for Recording<'_, P> {
    fn frames(&self) -> usize {
        self.frames.len()
    }

    fn step(&self, frame: usize) -> u64 {
        self.frames[frame].step
    }

    fn scene(&self, frame: usize) -> Scene {
        let frame = &self.frames[frame];
        P::scene(self.input, frame.step, &frame.state)
    }

    fn events(&self, frame: usize) -> Vec<Text> {
        let describe = |event: &P::Event| P::describe(self.input, event);
        let events = self.frames[frame].events.iter();
        events.filter_map(describe).collect()
    }

    fn outcome(&self) -> &Prediction {
        &self.outcome
    }

    fn arrays(&self, frame: usize) -> Vec<Array> {
        built(|list: &mut Arrays| P::arrays(self.input, &self.frames[frame].state, list)).0
    }
}
