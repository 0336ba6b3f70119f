//! How a solution spells the game's numbers: as they are, counted from another origin, or in codes.

use std::collections::{BTreeMap, BTreeSet};

use super::value::Atom;
use super::view::Form;

/// An array with more different numbers holds amounts, which nobody recodes.
const MOST_CODES: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Coding {
    /// What is added to an amount.
    shift: Option<i64>,
    /// On a board with amounts, only what an empty or special cell holds.
    codes: BTreeMap<i64, Atom>,
}

impl Coding {
    /// By the majority of pairs of a right number and the solution's.
    pub fn learn(form: Form, pairs: impl Iterator<Item = (i64, Atom)>) -> Option<Self> {
        let mut votes: BTreeMap<(i64, Atom), usize> = BTreeMap::new();
        pairs.for_each(|pair| *votes.entry(pair).or_default() += 1);
        let mut votes: Vec<_> = votes.into_iter().collect();
        votes.sort_by_key(|&(_, count)| count);
        // A later pair has more votes, and takes the place of an earlier one.
        let mut codes = BTreeMap::new();
        votes
            .into_iter()
            .for_each(|((number, atom), _)| _ = codes.insert(number, atom));

        let is_amount = |number: i64| number > 0 || form != Form::Board;
        let amounts = || codes.iter().filter(|(number, _)| is_amount(**number));
        let are_many = codes.len() > MOST_CODES;
        let shift = [0, -1, 1].into_iter().find(|shift| {
            let obey = amounts().filter(|&(number, atom)| *atom == Atom::Number(number + shift));
            let (obey, all) = (obey.count(), amounts().count());
            all > 0 && (obey == all || (are_many && 5 * obey >= 3 * all))
        });
        if shift.is_some() {
            codes.retain(|&number, _| !is_amount(number));
            return Some(Self { shift, codes });
        }
        let kinds = kinds(&codes);
        // A board may well mark some kinds alike, as `visited` does.
        let tells_enough = kinds == codes.len() || form == Form::Board;
        (!are_many && kinds > 1 && tells_enough).then_some(Self { shift, codes })
    }

    pub fn keeps_amounts(&self) -> bool {
        self.shift.is_some()
    }

    /// Whether different numbers are spelled differently.
    pub fn tells_all(&self) -> bool {
        self.keeps_amounts() || kinds(&self.codes) == self.codes.len()
    }

    /// None for a code that was never seen.
    pub fn spell(&self, number: i64) -> Option<Atom> {
        let amount = || Some(Atom::Number(number + self.shift?));
        self.codes.get(&number).copied().or_else(amount)
    }
}

fn kinds(codes: &BTreeMap<i64, Atom>) -> usize {
    BTreeSet::from_iter(codes.values()).len()
}
