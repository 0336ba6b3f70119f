//! A recorded game, drawn frame by frame on demand.

use crate::arrays::{Array, Arrays};
use crate::case::Prediction;
use crate::grid::Pos;
use crate::probe::{Keep, Probe};
use crate::problem::{Model, ProbeOf, built};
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
    /// Whether the frames are one line of a search. The outcome is then that of the whole search.
    fn is_search(&self) -> bool {
        false
    }
}

/// Whether a spectator would see and read the same of both, leaving their outcomes aside.
pub(crate) fn read_alike(one: &dyn Replay, other: &dyn Replay) -> bool {
    let shown = |game: &dyn Replay, frame| {
        let Scene { cells, notes, .. } = game.scene(frame);
        (cells, notes, game.events(frame))
    };
    one.frames() == other.frames() && (0..one.frames()).all(|at| shown(one, at) == shown(other, at))
}

struct Frame<P: Model> {
    step: u64,
    state: P::State,
    told: Vec<Told<P::Event>>,
    focus: Option<Pos>,
}

enum Told<Event> {
    Event(Event),
    Remark(Text),
}

pub(crate) struct Recording<'a, P: Model> {
    input: &'a P::Input,
    frames: Vec<Frame<P>>,
    /// Why a line's next choice is not made. It is one more frame, in which nothing moves.
    refusal: Option<Text>,
    outcome: Prediction,
}

impl<'a, P: Model> Recording<'a, P> {
    /// The game by `rules`. A search plays the line that shows `mistaken` best.
    pub fn of(input: &'a P::Input, rules: &P::Rules, mistaken: &P::Rules) -> Self {
        let Some(search) = P::SEARCH else {
            return Self::record(input, rules, &|probe| Prediction::of(P::play(input, probe)));
        };
        Self {
            outcome: Prediction::of(P::play(input, &mut Probe::new(rules, P::FUEL))),
            ..Self::along(input, rules, &search.telling_line(input, mistaken))
        }
    }

    /// One line of a search. The outcome is left open.
    pub fn along(input: &'a P::Input, rules: &P::Rules, line: &[usize]) -> Self {
        let search = P::SEARCH.expect("only a search has lines");
        Self::record(input, rules, &|probe| {
            // A line that halts just ends there: the whole search tells of the crash.
            let _ = (search.follow)(input, line, probe);
            Prediction::Prints(String::new())
        })
    }

    fn record(
        input: &'a P::Input,
        rules: &P::Rules,
        play: &dyn Fn(&mut ProbeOf<P>) -> Prediction,
    ) -> Self {
        let right = P::RULES;
        let mut probe = Probe::new(rules, P::FUEL).keeping(Keep::Replay);
        let outcome = play(&mut probe);
        if probe.states.is_empty() {
            // A mistake that crashes while reading never reaches the start, so it borrows one.
            probe = Probe::new(&right, 0).keeping(Keep::Replay);
            play(&mut probe);
        }
        let frame = |(step, state): (u64, P::State)| Frame {
            step,
            state,
            told: Vec::new(),
            focus: None,
        };
        let mut frames: Vec<Frame<P>> = probe.states.into_iter().map(frame).collect();
        // What happens after the last step is told with it.
        let last = frames.len() - 1;
        let mut tell = |moment: u64, told| frames[last.min(moment as usize)].told.push(told);
        let mut remarks = probe.remarks.into_iter().peekable();
        for (index, (event, moment)) in probe.events.into_iter().zip(probe.moments).enumerate() {
            while let Some((moment, _, remark)) = remarks.next_if(|remark| remark.1 <= index) {
                tell(moment, Told::Remark(remark));
            }
            tell(moment, Told::Event(event));
        }
        remarks.for_each(|(moment, _, remark)| tell(moment, Told::Remark(remark)));
        for (moment, cell) in probe.sights {
            frames[last.min(moment as usize)].focus.get_or_insert(cell);
        }
        Self {
            input,
            frames,
            refusal: probe.refusal,
            outcome,
        }
    }

    fn latest(&self, frame: usize) -> &Frame<P> {
        &self.frames[frame.min(self.frames.len() - 1)]
    }
}

impl<P: Model> Replay for Recording<'_, P> {
    fn frames(&self) -> usize {
        self.frames.len() + usize::from(self.refusal.is_some())
    }

    fn step(&self, frame: usize) -> u64 {
        self.latest(frame).step + u64::from(frame == self.frames.len())
    }

    fn scene(&self, frame: usize) -> Scene {
        let frame = self.latest(frame);
        let mut scene = P::scene(self.input, frame.step, &frame.state);
        scene.focus = frame.focus.unwrap_or(scene.focus);
        scene
    }

    fn events(&self, frame: usize) -> Vec<Text> {
        let Some(frame) = self.frames.get(frame) else {
            return Vec::from_iter(self.refusal.clone());
        };
        let sentence = |told: &Told<P::Event>| match told {
            Told::Event(event) => P::describe(self.input, event),
            Told::Remark(remark) => Some(remark.clone()),
        };
        frame.told.iter().filter_map(sentence).collect()
    }

    fn outcome(&self) -> &Prediction {
        &self.outcome
    }

    fn arrays(&self, frame: usize) -> Vec<Array> {
        built(|list: &mut Arrays| P::arrays(self.input, &self.latest(frame).state, list)).0
    }

    fn is_search(&self) -> bool {
        P::SEARCH.is_some()
    }
}
