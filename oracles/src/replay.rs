//! A recorded game, drawn frame by frame on demand.

use crate::case::Outcome;
use crate::probe::{Halt, Patched, Probe};
use crate::problem::Problem;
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
    fn outcome(&self) -> &Outcome;
}

struct Frame<P: Problem> {
    step: u64,
    state: P::State,
    events: Vec<P::Event>,
}

pub(crate) struct Recording<'a, P: Problem> {
    input: &'a P::Input,
    frames: Vec<Frame<P>>,
    outcome: Outcome,
}

struct Recorder<P: Problem> {
    rules: Patched<P>,
    frames: Vec<Frame<P>>,
    events: Vec<P::Event>,
}

impl<P: Problem> Probe<P> for Recorder<P> {
    fn rules(&self) -> P::Rules {
        self.rules.rules()
    }

    fn listens(&self) -> bool {
        true
    }

    fn event(&mut self, event: impl FnOnce() -> P::Event) {
        self.events.push(event());
    }

    fn step(&mut self, step: u64, state: impl FnOnce() -> P::State) -> Result<(), Halt> {
        self.frames.push(Frame {
            step,
            state: state(),
            events: std::mem::take(&mut self.events),
        });
        self.rules
            .step(step, || unreachable!("fuel needs no state"))
    }
}

impl<'a, P: Problem> Recording<'a, P> {
    pub fn of(input: &'a P::Input, rules: Patched<P>) -> Self {
        let (mut frames, outcome) = Self::record(input, rules);
        if frames.is_empty() {
            // A mistake that crashes while reading never reaches the start.
            frames = Self::record(input, Patched::new(P::RULES)).0;
            frames.truncate(1);
        }
        Self {
            input,
            frames,
            outcome,
        }
    }

    fn record(input: &P::Input, rules: Patched<P>) -> (Vec<Frame<P>>, Outcome) {
        let mut recorder = Recorder {
            rules,
            frames: Vec::new(),
            events: Vec::new(),
        };
        let outcome = Outcome::of(P::story(input, &mut recorder));
        if let Some(last) = recorder.frames.last_mut() {
            last.events.append(&mut recorder.events);
        }
        (recorder.frames, outcome)
    }
}

impl<P: Problem> Replay for Recording<'_, P> {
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

    fn outcome(&self) -> &Outcome {
        &self.outcome
    }
}
