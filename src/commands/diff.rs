//! `banrye diff`

use banrye_engine::sequence::DEFAULT_TIME;
use banrye_engine::sequence::Filter;
use banrye_oracles::CATALOGUE;

use super::Status;
use crate::cli::Diff;
use crate::diff::Differ;
use crate::error::Result;
use crate::names;
use crate::report::Console;
use crate::report::diff::DiffReport;

pub(super) fn run(args: &Diff, console: &Console) -> Result<Status> {
    let oracles = match &args.problem {
        Some(name) => vec![names::problem(name)?],
        None => CATALOGUE.to_vec(),
    };
    let mut budget = args.search.budget(args.sharding.shard);
    if args.all && !args.exhaustive {
        let time = budget
            .time
            .or(budget.cases.is_none().then_some(DEFAULT_TIME * 2));
        budget.time = time.map(|time| time / oracles.len() as u32);
    }
    let (seed, filter) = (
        args.search.seed.seed,
        Filter {
            size: args.sizing.size,
            shape: None,
        },
    );

    banrye_run::init();
    let mut comparisons = Vec::new();
    for oracle in oracles {
        let progress = console.count_cases(budget.cases);
        let differ = Differ {
            budget,
            jobs: args.search.jobs(),
            progress: &|compared| progress.set(compared),
        };
        comparisons.push(if args.exhaustive {
            differ.exhaust(oracle)?
        } else {
            differ.search(oracle, seed, filter)?
        });
    }
    let clean = comparisons
        .iter()
        .all(|comparison| comparison.disagreement.is_none());
    let exhaustive = args.exhaustive;
    console.report(
        &DiffReport {
            comparisons,
            exhaustive,
            seed,
        },
        args.json.wanted,
    )?;
    Ok(Status::clean_if(clean))
}
