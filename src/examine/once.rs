//! Runs a solution on one input, in a fresh process, and keeps all that it prints.

use std::time::Duration;

use banrye_engine::examine::{Finding, Subject};
use banrye_engine::judge::{Compare, Judgement, OracleJudge, TestCase};
use banrye_engine::locate::{BlamedLine, Evidence};
use banrye_engine::{Run, Verdict};
use banrye_kit::{Case, Oracle};
use banrye_run::{Build, Job, Mode, Program, ProgramSource, Purpose, Runner, Toolbox};

use crate::corpus;
use crate::error::{Error, Result};

pub(crate) struct Once<'a> {
    pub toolbox: &'a Toolbox,
    pub language: Option<&'a str>,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub compare: Compare,
}

pub(crate) struct Ran {
    /// It has no counterexample: the rest stands for that, after a pass too.
    pub finding: Finding,
    pub test: TestCase<Case>,
    /// Empty if it did not compile.
    pub run: Run,
    pub judgement: Option<Judgement>,
}

impl Once<'_> {
    pub fn run(
        &self,
        oracle: &'static dyn Oracle,
        source: &ProgramSource,
        case: Case,
    ) -> Result<Ran> {
        OracleJudge::agree(&case)?;
        let program = match (self.toolbox).build(source, Purpose::Solution, self.language)? {
            Build::Ready(program) => program,
            Build::CompileError(message) => {
                return Ok(Ran {
                    finding: Finding::compile_error(Subject::BuiltIn(oracle), 0, message),
                    test: case.into(),
                    run: Run::default(),
                    judgement: None,
                });
            }
        };
        // A failure that depends on the order of a set is shown in an order that has it.
        let mut ran = self.run_program(oracle, &program, &case)?;
        for order in 1..program.hash_orders() {
            if ran.finding.verdict != Verdict::Accepted {
                break;
            }
            ran = self.run_program(oracle, &program.in_hash_order(order), &case)?;
        }
        Ok(ran)
    }

    fn run_program(
        &self,
        oracle: &'static dyn Oracle,
        program: &Program,
        case: &Case,
    ) -> Result<Ran> {
        let mut limits = program.allowance(corpus::problem(oracle).limits());
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.memory_mb = self.memory_limit_mb.unwrap_or(limits.memory_mb);
        let job = Job {
            stdin: case.text().as_bytes(),
            whole_output: true,
            ..Job::default()
        };
        let run = Runner::new(program, limits, Mode::Cold).run(&job)?;
        // Ctrl-C can reach a program before it reaches us, and that is no crash.
        Error::unless_interrupted()?;

        let test = TestCase::from(case.clone());
        let judgement = (self.compare).assess(test.expected.as_bytes(), &run.stdout, None);
        let mut finding = Finding::new(Subject::BuiltIn(oracle), 0);
        finding.verdict = Verdict::of(run.ending, judgement.accepted);
        finding.limits = Some(limits);
        finding.peak.get_or_insert_default().include(&run);
        finding.warnings = program.warnings();
        if finding.verdict != Verdict::Accepted {
            finding.warnings.extend(program.hindrance(&run));
        }
        if finding.verdict == Verdict::RuntimeError {
            let crash = program.crash(&run);
            if let Some(line) = crash.line.clone() {
                let evidence = Evidence::Crash;
                finding.blame(BlamedLine { line, evidence });
            }
            finding.crash = Some(crash);
        }
        Ok(Ran {
            finding,
            test,
            run,
            judgement: Some(judgement),
        })
    }
}
