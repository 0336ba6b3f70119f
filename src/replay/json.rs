//! The frames of a replay for other programs. `docs/replay.md` lists the fields.

use std::io::{self, Write};

use banrye_engine::timeline::{Showing, Timeline};
use banrye_kit::{Cell, Dir, Figure, Ground, Kind, Pos, Prediction, Text, Tone};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct Document<'a> {
    problem: &'static str,
    mistakes: Vec<&'static str>,
    search: bool,
    games: Vec<Game<'a>>,
    first_difference: Option<usize>,
    legend: Vec<LegendEntry<'a>>,
    frames: Frames<'a>,
}

#[derive(Serialize)]
struct Game<'a> {
    rules: &'static str,
    outcome: &'static str,
    output: Option<&'a str>,
    last_frame: usize,
}

#[derive(Serialize)]
struct LegendEntry<'a> {
    meaning: &'a str,
    #[serde(flatten)]
    look: Look<'a>,
}

/// Drawn one at a time as they are written, since a long game has hundreds of megabytes of them.
struct Frames<'a>(&'a Timeline<'a>);

#[derive(Serialize)]
struct Frame<'a> {
    boards: Vec<Board<'a>>,
}

#[derive(Serialize)]
struct Board<'a> {
    step: u64,
    title: &'a str,
    notes: Vec<&'a str>,
    events: Vec<&'a str>,
    rows: &'a [String],
    columns: &'a [String],
    focus: Place,
    cells: Vec<PlacedCell<'a>>,
}

#[derive(Serialize)]
struct Place {
    row: i32,
    column: i32,
}

#[derive(Serialize)]
struct PlacedCell<'a> {
    #[serde(flatten)]
    place: Place,
    #[serde(flatten)]
    look: Look<'a>,
}

#[derive(Serialize)]
struct Look<'a> {
    ground: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    alert: bool,
    figures: Vec<ShownFigure<'a>>,
}

#[derive(Serialize)]
struct ShownFigure<'a> {
    kind: &'static str,
    #[serde(skip_serializing_if = "str::is_empty")]
    label: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    detail: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    facing: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<&'static str>,
}

pub(crate) fn write_json(showing: Showing<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (oracle, timeline) = (showing.oracle, Timeline::of(showing));
    let (mistakes, legend) = (oracle.mistakes(), oracle.legend());
    let game = |side: usize| {
        let (outcome, output) = match timeline.outcome(side) {
            Prediction::Prints(output) => ("prints", Some(output.as_str())),
            Prediction::Crashes => ("crashes", None),
            Prediction::Loops => ("loops", None),
        };
        Game {
            rules: ["right", "mistaken"][side],
            outcome,
            output,
            last_frame: timeline.end(side),
        }
    };
    let legend = legend.iter().map(|(cell, meaning)| LegendEntry {
        meaning: &meaning.en,
        look: Look::of(cell),
    });
    let named = showing
        .models
        .iter()
        .map(|model| mistakes[model.mistake].id);
    let document = Document {
        problem: oracle.about().id,
        mistakes: named.collect(),
        search: timeline.is_search(),
        games: (0..timeline.sides()).map(game).collect(),
        first_difference: timeline.difference,
        legend: legend.collect(),
        frames: Frames(&timeline),
    };
    serde_json::to_writer(&mut *out, &document)?;
    out.write_all(b"\n")?;
    out.flush()
}

impl Serialize for Frames<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.moments()).map(|moment| Moment(self.0, moment)))
    }
}

struct Moment<'a>(&'a Timeline<'a>, usize);

impl Serialize for Moment<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(timeline, moment) = *self;
        let scenes = timeline.scenes(moment);
        let events: Vec<Vec<Text>> = (0..scenes.len())
            .map(|side| timeline.events(side, moment))
            .collect();
        let boards = scenes.iter().enumerate().map(|(side, scene)| {
            let cells = scene.cells.iter().map(|(&pos, cell)| PlacedCell {
                place: pos.into(),
                look: Look::of(cell),
            });
            Board {
                step: timeline.step(side, moment),
                title: &scene.title.en,
                notes: english(&scene.notes),
                events: english(&events[side]),
                rows: &scene.row_labels,
                columns: &scene.col_labels,
                focus: scene.focus.into(),
                cells: cells.collect(),
            }
        });
        Frame {
            boards: boards.collect(),
        }
        .serialize(serializer)
    }
}

fn english(texts: &[Text]) -> Vec<&str> {
    texts.iter().map(|text| &*text.en).collect()
}

impl From<Pos> for Place {
    fn from(Pos { row, col }: Pos) -> Self {
        Self { row, column: col }
    }
}

impl<'a> Look<'a> {
    fn of(cell: &'a Cell) -> Self {
        Self {
            ground: match cell.ground {
                Ground::Floor => "floor",
                Ground::Wall => "wall",
                Ground::Red => "red",
                Ground::Blue => "blue",
                Ground::Hole => "hole",
                Ground::Marked => "marked",
                Ground::Gap => "gap",
            },
            alert: cell.alert,
            figures: cell.figures.iter().map(ShownFigure::of).collect(),
        }
    }
}

impl<'a> ShownFigure<'a> {
    fn of(figure: &'a Figure) -> Self {
        let name = |dir: Dir| ["up", "right", "down", "left"][dir as usize];
        let links = Dir::ALL
            .into_iter()
            .filter(|&dir| figure.links[dir as usize]);
        Self {
            kind: match figure.kind {
                Kind::Actor => "actor",
                Kind::Trail => "trail",
                Kind::Food => "food",
                Kind::Piece => "piece",
                Kind::Tile => "tile",
            },
            label: &figure.label,
            detail: &figure.detail,
            facing: figure.facing.map(name),
            colour: match figure.tone {
                Tone::Plain => None,
                Tone::Red => Some("red"),
                Tone::Blue => Some("blue"),
                Tone::Green => Some("green"),
                Tone::Orange => Some("orange"),
                Tone::Yellow => Some("yellow"),
                Tone::White => Some("white"),
            },
            links: links.map(name).collect(),
        }
    }
}
