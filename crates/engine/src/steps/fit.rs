//! Learns, from games that a solution passes and fails, where it keeps each of the game's arrays.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::coding::Coding;
use super::game::{Game, Track};
use super::pace::{Pace, Pair};
use super::value::{Atom, Channel, Value};
use super::view::{Form, View};

/// The first frames of each game, from which a coding is learned. Later ones may have gone wrong.
const VOTING_FRAMES: usize = 4;
/// A print or a watch may stop early, but not before this many values.
const LEAST_VALUES: usize = 4;
/// The changes that it must follow, and the passing games that it must follow throughout.
const LEAST_CHANGES: usize = 10;
const LEAST_CLEAN: usize = 3;
const MOST_WITNESSES: usize = 3;

/// A channel's values in one game, through a view. None where one does not have that shape.
type Reading = Vec<Option<Vec<Atom>>>;

/// One array, as the solution keeps it.
#[derive(Clone)]
pub(super) struct Fit {
    pub array: usize,
    pub form: Form,
    pub channel: Channel,
    pub view: View,
    pub pace: Pace,
    pub coding: Coding,
    /// It is only a second best, which can show the array to be right and never to be wrong. The
    /// best may be a helper variable that merely went along with the array in the lessons.
    pub is_witness: bool,
    record: Record,
}

/// How a fit follows one game, up to where they part.
#[derive(Default)]
pub(super) struct Course {
    /// The frames at which they agree.
    pub agreed: Vec<usize>,
    pub parting: Option<Parting>,
    /// The cells that change, and that it has right.
    followed: usize,
}

pub(super) struct Parting {
    pub frame: usize,
    /// The index of the channel's value.
    pub visit: usize,
    pub cells: Vec<WrongCell>,
}

#[derive(Clone, Copy)]
pub(super) struct WrongCell {
    pub index: usize,
    pub right: Atom,
    pub held: Atom,
}

/// The courses of all the games, summed up.
#[derive(Clone, Default)]
struct Record {
    followed: usize,
    missed: usize,
    /// The games that tell anything, by whether they are passed, and then by whether they part.
    games: [[usize; 2]; 2],
}

/// For each array and each class of frames, the best fit and its witnesses, if it can be trusted.
pub(super) fn learn(games: &[Game]) -> Vec<Fit> {
    let channels = alike_channels(games);
    let mut chosen = Vec::new();
    for array in 0..games.first().map_or(0, |game| game.tracks.len()) {
        let lesson = Lesson::of(games, array);
        let mut fits = Vec::new();
        for alike in &channels {
            for fit in lesson.best_fits(alike[0]) {
                fits.extend(alike.iter().map(|&channel| Fit {
                    channel: channel.clone(),
                    ..fit.clone()
                }));
            }
        }
        fits.sort_by_key(|fit| Reverse(fit.record.merit()));
        // Where some variable is never wrong, a worse one that is wrong in passing games is not it.
        let is_faultless = |fit: &Fit| fit.record.missed == 0 && fit.record.is_trusted(fit.form);
        if fits.first().is_some_and(is_faultless) {
            fits.retain(|fit| fit.record.follows_passes());
        }
        while let Some(class) = fits.first().map(|fit| fit.pace.class()) {
            let rivals = fits.extract_if(.., |fit| fit.pace.class() == class);
            chosen.extend(with_witnesses(rivals.collect()));
        }
    }
    chosen
}

/// The channels whose values ever change, grouped where the games cannot tell them apart.
fn alike_channels(games: &[Game]) -> Vec<Vec<&Channel>> {
    let channels: BTreeSet<&Channel> = games.iter().flat_map(|game| game.log.keys()).collect();
    let (mut groups, mut places) = (Vec::<Vec<&Channel>>::new(), HashMap::new());
    for channel in channels {
        let runs: Vec<_> = games.iter().map(|game| game.log.get(channel)).collect();
        let varies = |values: &&Vec<_>| values.windows(2).any(|pair| pair[0] != pair[1]);
        if runs.iter().flatten().any(varies) {
            match *places.entry(runs).or_insert(groups.len()) {
                new if new == groups.len() => groups.push(vec![channel]),
                known => groups[known].push(channel),
            }
        }
    }
    groups
}

/// The first of the rivals, which are the best first, and other variables that did nearly as well.
fn with_witnesses(rivals: Vec<Fit>) -> Vec<Fit> {
    let best = &rivals[0];
    if !best.record.is_trusted(best.form) {
        return Vec::new();
    }
    let (merit, mut names) = (best.record.merit(), HashSet::new());
    let close = rivals.iter().filter(|fit| {
        10 * fit.record.merit() >= 9 * merit
            && fit.record.is_trusted(fit.form)
            && names.insert(fit.channel.variable().map(|(_, name)| name))
    });
    let marked = close.enumerate().map(|(place, fit)| Fit {
        is_witness: place > 0,
        ..fit.clone()
    });
    marked.take(1 + MOST_WITNESSES).collect()
}

/// One array in all the games.
struct Lesson<'a> {
    games: &'a [Game],
    array: usize,
    form: Form,
    /// Each pace, with its frames in each game.
    paces: Vec<(Pace, Vec<Vec<usize>>)>,
}

impl<'a> Lesson<'a> {
    fn of(games: &'a [Game], array: usize) -> Self {
        let tracks = || games.iter().map(|game| &game.tracks[array]);
        let form = if tracks().any(|track| track.cols > 1) {
            Form::Board
        } else if tracks().any(|track| track.rows > 1) {
            Form::List
        } else {
            Form::Number
        };
        let frames =
            |pace: Pace| (games.iter()).map(move |game| pace.frames(game, &game.tracks[array]));
        let paces = Pace::all()
            .into_iter()
            .map(|pace| (pace, frames(pace).collect()));
        Self {
            games,
            array,
            form,
            paces: paces.collect(),
        }
    }

    /// The best with a timed pace, and the best without, which sees a late change as right.
    fn best_fits(&self, channel: &Channel) -> impl Iterator<Item = Fit> {
        let mut bests: [Option<Fit>; 2] = [None, None];
        let views = self.form.views().into_iter();
        for view in views.flat_map(|view| self.refined(channel, view)) {
            let read = |game| read(game, self.array, channel, view);
            let readings: Vec<Reading> = self.games.iter().map(read).collect();
            for (pace, frames) in &self.paces {
                let best = &mut bests[usize::from(!pace.is_timed())];
                let to_beat = best.as_ref().map(|best| best.record.merit());
                if let Some(fit) = self.fit(channel, view, *pace, frames, &readings)
                    && Some(fit.record.merit()) > to_beat
                {
                    *best = Some(fit);
                }
            }
        }
        bests.into_iter().flatten()
    }

    /// Nothing if the channel's last values are too small for the view, and its parts if they hold lists.
    fn refined(&self, channel: &Channel, view: View) -> Vec<View> {
        let mut has_lists = false;
        let (mut large, mut small) = (0, 0);
        for game in self.games {
            let Some(values) = game.log.get(channel) else {
                continue;
            };
            let ends = [values.first(), values.last()].into_iter().flatten();
            for cells in ends.map(|value| view.cells(value, &game.tracks[self.array])) {
                *(if cells.is_some() {
                    &mut large
                } else {
                    &mut small
                }) += 1;
                has_lists |= cells
                    .iter()
                    .flatten()
                    .any(|cell| matches!(cell, Value::List(_)));
            }
        }
        match (large > small, has_lists) {
            (false, _) => Vec::new(),
            (true, false) => vec![view],
            (true, true) => view.parts().collect(),
        }
    }

    fn fit(
        &self,
        channel: &Channel,
        view: View,
        pace: Pace,
        frames: &[Vec<usize>],
        readings: &[Reading],
    ) -> Option<Fit> {
        let mut pairs: Vec<Vec<Pair>> = Vec::new();
        let mut out_of_step = 0;
        for ((game, frames), reading) in self.games.iter().zip(frames).zip(readings) {
            let values = pace.values(reading);
            let too_many = game.is_whole && values.len() > frames.len() + 1;
            let too_few = values.len() < frames.len().saturating_sub(2).min(LEAST_VALUES);
            out_of_step += usize::from(game.passed && !reading.is_empty() && (too_many || too_few));
            // A game may be passed by luck, after other steps than the right one's.
            if out_of_step > self.games.len() / 8 {
                return None;
            }
            pairs.push(frames.iter().copied().zip(values).collect());
        }
        let games = || self.games.iter().zip(&pairs).zip(readings);
        let votes = games().flat_map(|((game, pairs), reading)| {
            pairs
                .iter()
                .take(VOTING_FRAMES)
                .flat_map(|&(frame, visit)| {
                    let right = game.tracks[self.array].frames[frame].iter().copied();
                    right.zip(reading[visit].iter().flatten().copied())
                })
        });
        let coding = Coding::learn(self.form, votes)?;
        // With neither its time nor its numbers, any counter would do for a variable.
        if self.form != Form::Board && !pace.is_timed() && !coding.keeps_amounts() {
            return None;
        }
        let mut record = Record::default();
        for ((game, pairs), reading) in games() {
            record.add(
                game,
                &course(&game.tracks[self.array], &coding, pairs, reading),
            );
        }
        let (array, form, channel) = (self.array, self.form, channel.clone());
        Some(Fit {
            array,
            form,
            channel,
            view,
            pace,
            coding,
            is_witness: false,
            record,
        })
    }
}

fn read(game: &Game, array: usize, channel: &Channel, view: View) -> Reading {
    let values = game.log.get(channel).into_iter().flatten();
    values
        .map(|value| view.read(value, &game.tracks[array]))
        .collect()
}

fn course(track: &Track, coding: &Coding, pairs: &[Pair], reading: &Reading) -> Course {
    let mut course = Course::default();
    for &(frame, visit) in pairs {
        let Some(atoms) = &reading[visit] else {
            continue;
        };
        let before = &track.frames[course.agreed.last().copied().unwrap_or(0)];
        let mut cells = Vec::new();
        for (index, (&number, &held)) in track.frames[frame].iter().zip(atoms).enumerate() {
            match coding.spell(number) {
                Some(right) if right != held => cells.push(WrongCell { index, right, held }),
                Some(right) if before[index] != number => {
                    course.followed += usize::from(coding.spell(before[index]) != Some(right));
                }
                _ => {}
            }
        }
        if !cells.is_empty() {
            course.parting = Some(Parting {
                frame,
                visit,
                cells,
            });
            break;
        }
        course.agreed.push(frame);
    }
    course
}

impl Fit {
    pub fn course(&self, game: &Game) -> Course {
        let (track, reading) = (
            &game.tracks[self.array],
            read(game, self.array, &self.channel, self.view),
        );
        let frames = self.pace.frames(game, track).into_iter();
        let pairs: Vec<Pair> = frames.zip(self.pace.values(&reading)).collect();
        course(track, &self.coding, &pairs, &reading)
    }
}

impl Record {
    fn add(&mut self, game: &Game, course: &Course) {
        self.followed += course.followed;
        self.missed += course
            .parting
            .as_ref()
            .map_or(0, |parting| parting.cells.len());
        // A long game may go wrong after the frames that are kept.
        let is_clean = course.followed > 0 && (game.passed || game.is_whole);
        if is_clean || course.parting.is_some() {
            self.games[usize::from(game.passed)][usize::from(course.parting.is_some())] += 1;
        }
    }

    fn merit(&self) -> i64 {
        self.followed as i64 - 2 * self.missed as i64
    }

    /// Nearly every one.
    fn follows_passes(&self) -> bool {
        let [_, [clean, parting]] = self.games;
        clean >= 9 * parting
    }

    /// It follows the passing games. Or else, as a wrong state can still give the right
    /// answer, it follows some of them, most changes in all, and hardly a failing game.
    fn is_trusted(&self, form: Form) -> bool {
        let [[failed_clean, failed_parting], [clean, parting]] = self.games;
        let tells_failures = failed_parting >= 3 * failed_clean.max(1)
            && self.followed >= 3 * self.missed
            && (form == Form::Board || clean >= parting);
        self.followed >= LEAST_CHANGES
            && clean >= LEAST_CLEAN
            && (self.follows_passes() || tells_failures)
    }
}
