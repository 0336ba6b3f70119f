//! The right game as arrays of numbers, beside what a solution's run showed.

use banrye_kit::{Array, Case, Cell, Grid, Ground, Kind, Oracle, Pos, Replay, Role, Scene, Text};

use super::value::Log;

/// Of each array, over all the frames that are kept.
const MOST_NUMBERS: usize = 1_000_000;

/// One array through the first frames of a game.
pub(super) struct Track {
    pub what: Text,
    pub origin: i32,
    pub rows: usize,
    pub cols: usize,
    pub frames: Vec<Vec<i64>>,
}

pub(super) struct Game {
    pub case: Case,
    pub passed: bool,
    pub tracks: Vec<Track>,
    /// Whether the tracks reach its end.
    pub is_whole: bool,
    /// The length of the input's first list, such as the pieces of a turn.
    pub count: Option<usize>,
    pub log: Log,
}

impl Game {
    /// None for a search, whose replay is one line of many.
    pub fn of(oracle: &dyn Oracle, case: &Case, most_frames: usize) -> Option<Self> {
        let replay = case.replay(&[]);
        if replay.is_search() {
            return None;
        }
        let track = |array: Array| Track {
            what: array.what,
            origin: array.origin,
            rows: array.numbers.rows() as usize,
            cols: array.numbers.cols() as usize,
            frames: Vec::new(),
        };
        let mut tracks: Vec<Track> = arrays(&*replay, 0).into_iter().map(track).collect();
        let largest = tracks.iter().map(|track| track.rows * track.cols).max()?;
        let kept = (replay.frames().min(most_frames)).min(MOST_NUMBERS / largest.max(1));
        for frame in 0..kept {
            for (track, array) in tracks.iter_mut().zip(arrays(&*replay, frame)) {
                // A scene may change its size as the game goes on.
                if array.numbers.sides() != (track.rows as i32, track.cols as i32) {
                    return None;
                }
                track.frames.push(array.numbers.cells().to_vec());
            }
        }
        let tape = oracle.tape(case);
        let count = (tape.tokens.iter()).find(|token| token.field.role == Role::Count);
        Some(Self {
            case: case.clone(),
            passed: false,
            tracks,
            is_whole: kept == replay.frames(),
            count: count.map(|token| token.value as usize),
            log: Log::new(),
        })
    }

    /// The first of its arrays that is a board.
    pub fn board(&self) -> Option<usize> {
        self.tracks.iter().position(|track| track.cols > 1)
    }

    pub fn rows(&self) -> usize {
        self.board().map_or(1, |board| self.tracks[board].rows)
    }

    pub fn longest_side(&self) -> usize {
        let sides = self.tracks.iter().map(|track| track.rows.max(track.cols));
        sides.max().unwrap_or(1)
    }

    /// How often its arrays change from one frame to the next.
    pub fn changes(&self) -> usize {
        let pairs = self.tracks.iter().flat_map(|track| track.frames.windows(2));
        pairs.filter(|pair| pair[0] != pair[1]).count()
    }
}

impl Track {
    pub fn name(&self, cell: usize) -> Text {
        let [row, col] = [cell / self.cols, cell % self.cols].map(|at| at as i32 + self.origin);
        self.name_at(&row.to_string(), &col.to_string())
    }

    pub fn name_at(&self, row: &str, col: &str) -> Text {
        let filled = |pattern: &str| pattern.replace("{row}", row).replace("{col}", col).into();
        Text {
            en: filled(&self.what.en),
            ko: filled(&self.what.ko),
        }
    }
}

fn arrays(replay: &dyn Replay, frame: usize) -> Vec<Array> {
    let given = replay.arrays(frame);
    if given.is_empty() {
        return vec![read_off(&replay.scene(frame))];
    }
    given
}

/// The rows and columns that have numbers for labels are the board.
fn read_off(scene: &Scene) -> Array {
    let numbered = |labels: &[String]| -> Vec<(i32, i32)> {
        let labels = (0..).zip(labels);
        labels
            .filter_map(|(at, label)| Some((at, label.parse().ok()?)))
            .collect()
    };
    let (rows, cols) = (numbered(&scene.row_labels), numbered(&scene.col_labels));
    let numbers = Grid::from_fn(rows.len() as i32, cols.len() as i32, |Pos { row, col }| {
        let cell = Pos::new(rows[row as usize].0, cols[col as usize].0);
        scene.cells.get(&cell).map_or(0, number_of)
    });
    Array {
        what: Text::new("the cell ({row},{col})", "({row},{col}) 칸"),
        origin: rows.first().map_or(0, |&(_, label)| label),
        numbers,
    }
}

/// The number on a cell, or else a negative code for what is there.
fn number_of(cell: &Cell) -> i64 {
    let things = || {
        cell.figures
            .iter()
            .rev()
            .filter(|figure| figure.kind != Kind::Actor)
    };
    let number = things().find_map(|figure| figure.label.parse().ok());
    number.unwrap_or_else(|| match (cell.figures.last(), cell.ground) {
        (Some(figure), _) => -1 - figure.kind as i64,
        (None, Ground::Floor | Ground::Marked | Ground::Gap) => 0,
        (None, ground) => -10 - ground as i64,
    })
}
