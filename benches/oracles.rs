//! The fast variants against their references, parsing excluded; and what parsing and `diff` cost.

use std::cmp::Reverse;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use banrye_kit::{Case, Choices, Oracle, Size, Variant};
use banrye_oracles::{CATALOGUE, find};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

fn generated(oracle: &dyn Oracle, shape: &str, size: Size, count: u64) -> Vec<Case> {
    let shape = oracle.shapes().iter().position(|entry| entry.id == shape);
    let shape = shape.expect("the problem has this shape");
    (0..count)
        .map(|seed| oracle.generate(shape, size, &mut Choices::seeded(seed)))
        .collect()
}

/// The five that take the reference longest, among the corpus and 20 largest cases of each shape.
fn heaviest(oracle: &dyn Oracle) -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("corpus")
        .join(oracle.about().id);
    let files = std::fs::read_dir(folder)
        .expect("the problem has a corpus")
        .flatten();
    let texts = files.filter_map(|file| std::fs::read_to_string(file.path()).ok());
    let mut cases: Vec<Case> = texts.filter_map(|text| oracle.read(&text).ok()).collect();
    cases.extend(
        oracle
            .shapes()
            .iter()
            .flat_map(|shape| generated(oracle, shape.id, Size::Max, 20)),
    );
    let time = |case: &Case| {
        let started = Instant::now();
        black_box(case.answer(Variant::Reference));
        started.elapsed()
    };
    cases.sort_by_cached_key(|case| Reverse(time(case).min(time(case))));
    cases.truncate(5);
    cases
}

fn race(criterion: &mut Criterion, name: &str, oracle: &dyn Oracle, cases: &[Case]) {
    let mut group = criterion.benchmark_group(format!("{}/{name}", oracle.about().id));
    group.throughput(Throughput::Elements(cases.len() as u64));
    for (name, variant) in [("reference", Variant::Reference), ("fast", Variant::Fast)] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                cases
                    .iter()
                    .for_each(|case| drop(black_box(case.answer(variant))))
            });
        });
    }
    group.bench_function("parse", |bencher| {
        bencher.iter(|| {
            cases
                .iter()
                .for_each(|case| drop(black_box(oracle.read(case.text()))))
        });
    });
}

fn variants(criterion: &mut Criterion) {
    for &oracle in CATALOGUE {
        race(criterion, "heaviest", oracle, &heaviest(oracle));
    }
    let problem = |id: &str| find(id).expect("it is in the catalogue");
    let new_game = problem("new-game");
    let uniform = Size::ALL.map(|size| generated(new_game, "uniform", size, 100));
    race(criterion, "uniform", new_game, &uniform.concat());

    let snake = problem("snake");
    race(
        criterion,
        "laps",
        snake,
        &generated(snake, "laps", Size::Max, 50),
    );
    let mut choices = Choices::seeded(0);
    criterion.bench_function("snake/diff-small", |bencher| {
        bencher.iter(|| snake.generate_any(Size::Small, &mut choices).compare());
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600));
    targets = variants
}
criterion_main!(benches);
