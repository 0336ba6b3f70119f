//! Tree Investment over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    pub swaps_axes: bool,
    /// A cell's first nutrient, from its value of A.
    pub first_soil: fn(i64) -> i64,
    pub oldest_first: bool,
    /// What a tree needs, and what it takes, beyond its age.
    pub surcharge: [i64; 2],
    /// What becomes of the trees whose turn comes after a death.
    pub after_death: AfterDeath,
    /// Whether a dead tree is nutrient before the next one feeds.
    pub composts_at_once: bool,
    /// Whether the dead are halved together.
    pub halves_sum: bool,
    /// Whether what the dead give back goes into A.
    pub compost_returns: bool,
    pub seeds_at: fn(i64) -> bool,
    pub dead_seed: bool,
    /// The most trees of one cell that seed.
    pub most_parents: i64,
    pub seeds_towards: fn(Dir8) -> bool,
    /// What a winter adds beyond A.
    pub winter_extra: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AfterDeath {
    Feed,
    Die,
    /// They are dropped, and give nothing back.
    Vanish,
    /// They live on as they are.
    Wait,
}

pub const RULES: Rules = Rules {
    swaps_axes: false,
    first_soil: |_| 5,
    oldest_first: false,
    surcharge: [0; 2],
    after_death: AfterDeath::Feed,
    composts_at_once: false,
    halves_sum: false,
    compost_returns: false,
    seeds_at: |age| age % 5 == 0,
    dead_seed: false,
    most_parents: i64::MAX,
    seeds_towards: |_| true,
    winter_extra: 0,
};
pub const FUEL: u64 = 2 * YEARS.max as u64 + 2;
/// Some wrong rules make trees multiply without bound. No solution gets through more seedlings.
const OVERGROWN: i64 = 1_000_000;

pub enum Event {
    Spring(Spring),
    Autumn(Autumn),
}

/// Summed over the field.
#[derive(Default)]
pub struct Spring {
    pub fed: i64,
    pub dead: i64,
    pub compost: i64,
    pub oldest_fed: i64,
    pub most_dead_on_a_cell: i64,
    /// On some cell, a tree takes the last nutrient; lacks just 1; starves beside one of its age.
    pub has_exact_meal: bool,
    pub has_near_miss: bool,
    pub has_split_cohort: bool,
}

#[derive(Default)]
pub struct Autumn {
    pub parents: i64,
    pub seedlings: i64,
    pub most_parents_on_a_cell: i64,
    /// Indexed by `Dir8`: whether a seed that goes this way lands in the field, and off it.
    pub lands: [bool; 8],
    pub falls_off: [bool; 8],
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (rules, mut gains) = (probe.rules(), input.gains.clone());
    let mut field = gains.map(|&gain| Plot {
        soil: (rules.first_soil)(gain),
        cohorts: Vec::new(),
    });
    for &(pos, age) in &input.trees {
        let pos = if rules.swaps_axes {
            Pos::new(pos.col, pos.row)
        } else {
            pos
        };
        field[pos].cohorts.push(Cohort { age, count: 1 });
    }
    probe.step(0, || field.clone())?;
    let cells: Vec<Pos> = field.positions().collect();
    let mut parents = vec![0; cells.len()];
    for year in 1..=u64::from(input.years) {
        let (rules, mut spring) = (probe.rules(), Spring::default());
        for (&cell, parents) in cells.iter().zip(&mut parents) {
            *parents = feed(&mut field[cell], &mut gains[cell], rules, &mut spring);
        }
        probe.event(|| Event::Spring(spring));
        probe.step(2 * year - 1, || field.clone())?;

        let (rules, mut autumn) = (probe.rules(), Autumn::default());
        for (&cell, &dead_parents) in cells.iter().zip(&parents) {
            field[cell].soil += gains[cell] + rules.winter_extra;
            seed(&mut field, cell, dead_parents, rules, &mut autumn);
        }
        let is_overgrown = autumn.seedlings > OVERGROWN;
        probe.event(|| Event::Autumn(autumn));
        probe.step(2 * year, || field.clone())?;
        if is_overgrown {
            return Err(Halt::Loop);
        }
    }
    Ok(living(&field))
}

/// Spring and summer on one cell. Returns how many of its dead will seed, which rightly is none.
fn feed(plot: &mut Plot, gain: &mut i64, rules: &Rules, spring: &mut Spring) -> i64 {
    let (mut dead, mut dead_ages, mut compost, mut dead_parents) = (0, 0, 0, 0);
    let mut waiting = Vec::new();
    for turn in 0..plot.cohorts.len() {
        let index = if rules.oldest_first {
            turn
        } else {
            plot.cohorts.len() - 1 - turn
        };
        let Cohort { age, count } = plot.cohorts[index];
        let [need, meal] = [age + rules.surcharge[0], age + rules.surcharge[1]];
        let (mut left, mut fed) = (count, 0);
        while left > 0 {
            let fate = if dead == 0 {
                AfterDeath::Feed
            } else {
                rules.after_death
            };
            if matches!(fate, AfterDeath::Vanish | AfterDeath::Wait) {
                left = if fate == AfterDeath::Wait { left } else { 0 };
                break;
            }
            if fate == AfterDeath::Feed && plot.soil >= need {
                let eaters = left.min((plot.soil - need) / meal + 1);
                (left, fed, plot.soil) = (left - eaters, fed + eaters, plot.soil - eaters * meal);
                spring.has_exact_meal |= plot.soil == 0;
                spring.has_split_cohort |= left > 0;
                spring.oldest_fed = spring.oldest_fed.max(age);
                continue;
            }
            // They die one by one where a death changes things for the next.
            let is_single = rules.composts_at_once && age > 1 || fate != rules.after_death;
            let dying = if is_single { 1 } else { left };
            spring.has_near_miss |= plot.soil + 1 == need;
            (left, dead, dead_ages) = (left - dying, dead + dying, dead_ages + dying * age);
            compost += dying * (age / 2);
            if rules.composts_at_once {
                plot.soil += dying * (age / 2);
            }
            if rules.dead_seed && (rules.seeds_at)(age) {
                dead_parents += dying;
            }
        }
        spring.fed += fed;
        plot.cohorts[index] = Cohort {
            age: age + 1,
            count: fed,
        };
        if left > 0 {
            waiting.push(Cohort { age, count: left });
        }
    }
    if !waiting.is_empty() {
        plot.cohorts.append(&mut waiting);
        sort_and_join(&mut plot.cohorts);
    }
    plot.cohorts.retain(|cohort| cohort.count > 0);
    let given = if rules.halves_sum {
        dead_ages / 2
    } else {
        compost
    };
    match (rules.composts_at_once, rules.compost_returns) {
        (true, _) => {}
        (_, true) => *gain += given,
        _ => plot.soil += given,
    }
    (spring.dead, spring.compost) = (spring.dead + dead, spring.compost + given);
    spring.most_dead_on_a_cell = spring.most_dead_on_a_cell.max(dead);
    dead_parents
}

fn sort_and_join(cohorts: &mut Vec<Cohort>) {
    cohorts.sort_unstable_by_key(|cohort| -cohort.age);
    cohorts.dedup_by(|later, earlier| {
        let are_alike = later.age == earlier.age;
        earlier.count += if are_alike { later.count } else { 0 };
        are_alike
    });
}

fn seed(field: &mut State, cell: Pos, dead_parents: i64, rules: &Rules, autumn: &mut Autumn) {
    let due = field[cell]
        .cohorts
        .iter()
        .filter(|it| (rules.seeds_at)(it.age));
    let due = dead_parents + due.map(|cohort| cohort.count).sum::<i64>();
    let count @ 1.. = due.min(rules.most_parents) else {
        return;
    };
    autumn.parents += count;
    autumn.most_parents_on_a_cell = autumn.most_parents_on_a_cell.max(count);
    for dir in Dir8::ALL {
        let to = cell + dir.offset();
        if !field.contains(to) {
            autumn.falls_off[dir as usize] = true;
        } else if (rules.seeds_towards)(dir) {
            (autumn.lands[dir as usize], autumn.seedlings) = (true, autumn.seedlings + count);
            match field[to].cohorts.last_mut() {
                Some(youngest) if youngest.age == 1 => youngest.count += count,
                _ => field[to].cohorts.push(Cohort { age: 1, count }),
            }
        }
    }
}
