//! A problem's programs, built.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread;

use banrye_engine::Stop;
use banrye_kit::{Text, text};
use banrye_run::{Interactor, Limits, Mode, Program, Toolbox};
use parking_lot::Mutex;

use super::cases::PendingInput;
use super::tool::{CHECKER, GENERATOR, INTERACTOR, REFERENCE, Tool, VALIDATOR};
use super::{Definition, Origin, ROOMY_LIMITS, Recipe, interactor};

/// Shared by all the judges of a problem.
pub(crate) struct Tools {
    pub definition: Definition,
    pub(super) generators: Vec<Tool>,
    pub(super) single_shots: Vec<Tool>,
    pub(super) reference: Option<Tool>,
    pub(super) validators: Vec<Tool>,
    pub(super) checker: Option<Tool>,
    pub(super) interactor: Option<(Tool, Arc<Interactor>)>,
    pub(super) limits: Limits,
    pub(super) mode: Mode,
    other_references: OnceLock<Vec<Tool>>,
    /// What was passed over, once for each file.
    lapses: Mutex<BTreeMap<PathBuf, Text>>,
}

impl Tools {
    /// `asked` are limits that the user gave the solution, which its judges get at least too.
    pub fn build(
        toolbox: &Toolbox,
        definition: Definition,
        asked: Limits,
        mode: Mode,
    ) -> Result<Arc<Self>, Stop> {
        // A tight limit is for the solution; a brute-force reference keeps the roomy one.
        let limits = Limits {
            time: ROOMY_LIMITS.time.max(asked.time),
            memory_mb: ROOMY_LIMITS.memory_mb.max(asked.memory_mb),
            ..ROOMY_LIMITS
        };
        let build = |job: &Text, recipe: &Recipe| Tool::build(toolbox, job, recipe, &definition);
        let all = |job: Text, recipes: &mut dyn Iterator<Item = &Recipe>| {
            let built = recipes.map(|recipe| build(&job, recipe));
            built.collect::<Result<Vec<Tool>, Stop>>()
        };
        let first_reference = || {
            let mut first_fault = None;
            for recipe in &definition.references {
                match build(&REFERENCE, recipe) {
                    Ok(tool) => return Ok(vec![tool]),
                    Err(fault) => first_fault = first_fault.or(Some(fault)),
                }
            }
            first_fault.map_or(Ok(Vec::new()), Err)
        };
        let [
            generators,
            single_shots,
            reference,
            validators,
            checker,
            interactor,
        ] = side_by_side([
            &|| all(GENERATOR, &mut definition.generators.iter()),
            &|| {
                all(
                    GENERATOR,
                    &mut definition.single_shots.iter().map(|(recipe, _)| recipe),
                )
            },
            &first_reference,
            &|| all(VALIDATOR, &mut definition.validators.iter()),
            &|| all(CHECKER, &mut definition.checker.iter()),
            &|| all(INTERACTOR, &mut definition.interactor.iter()),
        ]);
        let (generators, single_shots, reference) = (generators?, single_shots?, reference?.pop());
        let validators = match validators {
            // A package's tests stand without them, unshrunk.
            Err(Stop::Request(_) | Stop::Judge(_)) if definition.origin == Origin::Package => {
                Vec::new()
            }
            validators => validators?,
        };
        let checker = checker?.pop();
        let interactor = interactor?.pop().map(|tool| {
            let calling = interactor::calling(&tool, definition.protocol, limits);
            (tool, Arc::new(calling))
        });
        let mut tools = Self {
            definition,
            generators,
            single_shots,
            reference: None,
            validators,
            checker,
            interactor,
            limits,
            mode,
            other_references: OnceLock::new(),
            lapses: Mutex::default(),
        };
        tools.reference = reference.map(|tool| tools.seated(tool));
        Ok(Arc::new(tools))
    }

    /// In an interactive problem a reference is a solution like any other.
    fn seated(&self, mut reference: Tool) -> Tool {
        reference.program = self.contestant(reference.program);
        reference
    }

    pub fn has_validator(&self) -> bool {
        !self.validators.is_empty()
    }

    /// The solution as it is run: in an interactive problem, with the interactor.
    pub fn contestant(&self, program: Program) -> Program {
        match &self.interactor {
            Some((_, calling)) => program.talking_to(calling.clone()),
            None => program,
        }
    }

    /// The file of the reference that gives the answers.
    pub(super) fn reference_path(&self) -> Option<&Path> {
        Some(&self.reference.as_ref()?.recipe.path)
    }

    /// Those after the one that answers, as far as they build here. Most runs never need them.
    pub(super) fn other_references(&self) -> &[Tool] {
        self.other_references.get_or_init(|| {
            let all = self.definition.references.iter();
            let later = all.skip_while(|recipe| Some(&*recipe.path) != self.reference_path());
            let build = |recipe: &Recipe| {
                let toolbox = Toolbox::open()?;
                Tool::build(&toolbox, &REFERENCE, recipe, &self.definition)
            };
            let built = later.skip(1).filter_map(|recipe| build(recipe).ok());
            built.map(|tool| self.seated(tool)).collect()
        })
    }

    /// The fixed inputs, and then the single-shot ones.
    pub fn stored(&self) -> impl Iterator<Item = PendingInput> + Clone {
        let definition = &self.definition;
        let empty = definition
            .is_output_only
            .then(|| PendingInput::bare(Vec::new()));
        let fixed = definition.fixed.iter().cloned().map(PendingInput::Stored);
        let single_shots = (0..self.single_shots.len()).map(PendingInput::SingleShot);
        empty.into_iter().chain(fixed).chain(single_shots)
    }

    pub(super) fn note_lapse(&self, file: &Path, fault: &Text) {
        // The input that follows is of no use to whoever only wants to be judged.
        let first_lines = |text: &str| {
            let lines = text
                .lines()
                .take_while(|line| !matches!(*line, "Input:" | "입력:"));
            lines.collect::<Vec<&str>>().join(" ").into()
        };
        let fault = Text {
            en: first_lines(&fault.en),
            ko: first_lines(&fault.ko),
        };
        self.lapses.lock().entry(file.to_owned()).or_insert(text!(
            "Faulty inputs of the problem were passed over: {fault}",
            "문제의 잘못된 입력은 건너뛰었습니다. {fault}",
            fault
        ));
    }

    pub(super) fn has_lapsed(&self, file: &Path) -> bool {
        self.lapses.lock().contains_key(file)
    }

    /// A warning for each file whose inputs were passed over.
    pub fn lapses(&self) -> Vec<Text> {
        self.lapses.lock().values().cloned().collect()
    }
}

/// Each task on a thread of its own, or on this one where the machine has none to spare.
fn side_by_side<T: Send, const N: usize>(tasks: [&(dyn Fn() -> T + Sync); N]) -> [T; N] {
    thread::scope(|scope| {
        let started = tasks.map(|task| (task, thread::Builder::new().spawn_scoped(scope, task)));
        started.map(|(task, thread)| match thread {
            Ok(thread) => (thread.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => task(),
        })
    })
}
