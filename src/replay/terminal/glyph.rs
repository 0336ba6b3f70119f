//! One cell as a few characters. They are all ASCII, since Korean terminals disagree on the width
//! of arrows and box lines, and they say everything: colour only repeats it.

use std::iter::repeat_n;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use banrye_kit::{Cell, Dir, Figure, Ground, Kind, Tone};

/// The usual cell: a character, and a link or a bracket on each side.
pub(super) const USUAL_WIDTH: usize = 3;

/// Backgrounds from pale yellow to dark red, for tiles from 1 to 32768.
const TILE_RAMP: [u8; 16] = [
    255, 230, 229, 228, 222, 221, 220, 214, 208, 202, 166, 160, 124, 88, 89, 53,
];
const FIRST_DARK_TILE: usize = 10;

pub(super) struct Glyph {
    body: String,
    /// What fills the room to the left and to the right of the body.
    fill: [char; 2],
    brackets: Option<[char; 2]>,
    /// Marked ground under a figure is a colon in front of it.
    marked: bool,
    style: Style,
}

impl Glyph {
    pub fn of(cell: &Cell) -> Self {
        let top = cell.figures.last();
        let fill = |dir: Dir| match top {
            Some(figure) if figure.links[dir as usize] => '-',
            None if cell.ground == Ground::Wall => '#',
            _ => ' ',
        };
        Self {
            body: body(cell),
            fill: [fill(Dir::Left), fill(Dir::Right)],
            brackets: brackets(cell),
            marked: top.is_some() && cell.ground == Ground::Marked && !cell.alert,
            style: style(cell),
        }
    }

    /// The least width that keeps it apart from its neighbours.
    pub fn width(&self) -> usize {
        let margin = if self.brackets.is_some() { 2 } else { 1 };
        self.body.len() + margin
    }

    pub fn draw(&self, width: usize, underlined: bool) -> String {
        let inner = width.max(self.width()) - if self.brackets.is_some() { 2 } else { 0 };
        let room = inner - self.body.len();
        // An actor stays in the middle, on the line of its trail, with its arrow to one side.
        let left = match self.body.find('@') {
            Some(at) if self.body.len() == 2 => (inner / 2).saturating_sub(at).min(room),
            _ => room.div_ceil(2),
        };
        let left = left.max(usize::from(self.marked));
        let mut text = String::new();
        text.extend(self.brackets.map(|pair| pair[0]));
        text.extend(repeat_n(self.fill[0], left - usize::from(self.marked)));
        text.extend(self.marked.then_some(':'));
        text.push_str(&self.body);
        text.extend(repeat_n(self.fill[1], room - left));
        text.extend(self.brackets.map(|pair| pair[1]));
        if underlined {
            paint(self.style.underline(), &text)
        } else {
            paint(self.style, &text)
        }
    }
}

pub(super) fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

fn body(cell: &Cell) -> String {
    let Some((top, below)) = cell.figures.split_last() else {
        let bare = match cell.ground {
            Ground::Floor => ".",
            Ground::Wall => "#",
            Ground::Hole => "O",
            Ground::Marked => ":",
            Ground::Red | Ground::Blue | Ground::Gap => " ",
        };
        return bare.to_owned();
    };
    let mut body = String::new();
    for figure in below.iter().filter(|figure| figure.kind != Kind::Trail) {
        body += &symbol(figure);
        if figure.facing.is_none() && (top.kind != Kind::Actor || !figure.label.is_empty()) {
            body.push(',');
        }
    }
    body + &symbol(top)
}

fn symbol(figure: &Figure) -> String {
    let label = &match figure.detail.as_str() {
        "" => figure.label.clone(),
        detail if figure.label.is_empty() => detail.to_owned(),
        detail => format!("{}/{detail}", figure.label),
    };
    let arrow = figure
        .facing
        .map_or("", |dir| ["^", ">", "v", "<"][dir as usize]);
    let [up, right, down, left] = figure.links;
    let name = match (figure.kind, figure.tone) {
        (Kind::Actor, _) if label.is_empty() && (arrow == "<" || right && arrow != ">") => {
            return format!("{arrow}@");
        }
        (Kind::Actor, _) => return format!("@{label}{arrow}"),
        (Kind::Food, _) => return format!("*{label}{arrow}"),
        _ if !label.is_empty() => label,
        (Kind::Trail, _) => match (up || down, left || right) {
            (true, true) => "+",
            (true, false) if up && down => "|",
            (false, true) if left && right => "-",
            _ => "o",
        },
        (Kind::Piece, _) if figure.facing.is_some() => "",
        (_, Tone::Red) => "R",
        (_, Tone::Blue) => "B",
        (Kind::Piece, _) => "o",
        (Kind::Tile, _) => "=",
    };
    format!("{name}{arrow}")
}

/// Brackets show the ground under a figure, and where something decisive happens.
fn brackets(cell: &Cell) -> Option<[char; 2]> {
    let covered = !cell.figures.is_empty();
    let ground = match cell.ground {
        Ground::Red => Some(['(', ')']),
        Ground::Blue => Some(['[', ']']),
        Ground::Hole if covered => Some(['{', '}']),
        Ground::Wall if covered && !cell.alert => Some(['#', '#']),
        _ => None,
    };
    if cell.alert {
        Some([ground.map_or('!', |pair| pair[0]), '!'])
    } else {
        ground
    }
}

/// Whatever has a background has its own ink too, so that it reads on light and dark terminals.
fn style(cell: &Cell) -> Style {
    let on = |ink: u8, paper: u8| Ansi256Color(ink).on(Ansi256Color(paper));
    if cell.alert {
        return on(16, 226).bold();
    }
    let top = cell.figures.last();
    let ground = match cell.ground {
        Ground::Wall => Some(on(246, 240)),
        Ground::Red => Some(on(231, 131)),
        Ground::Blue => Some(on(231, 25)),
        Ground::Marked => Some(on(16, 152)),
        Ground::Hole => Some(on(231, 54)),
        Ground::Floor | Ground::Gap => None,
    };
    let Some(top) = top else {
        return ground.unwrap_or(Style::new().dimmed());
    };
    let ink = |colour: AnsiColor| Style::new().fg_color(Some(Color::Ansi(colour)));
    match (top.tone, top.kind, ground) {
        (Tone::Red, ..) => on(231, 160).bold(),
        (Tone::Blue, ..) => on(231, 26).bold(),
        (Tone::Green, ..) => on(231, 28).bold(),
        (Tone::Orange, ..) => on(16, 208).bold(),
        (Tone::Yellow, ..) => on(16, 220).bold(),
        (Tone::White, ..) => on(16, 254).bold(),
        (_, Kind::Actor, _) if top.links == [false; 4] => on(231, 28).bold(),
        (_, _, Some(ground)) => ground.bold(),
        (_, Kind::Actor, _) => ink(AnsiColor::Green).bold(),
        (_, Kind::Trail, _) => ink(AnsiColor::Green),
        (_, Kind::Food, _) if top.label.is_empty() => ink(AnsiColor::Red).bold(),
        (_, Kind::Food, _) => ink(AnsiColor::Cyan).bold(),
        (_, Kind::Piece, _) => Style::new().bold(),
        (_, Kind::Tile, _) => {
            let value = top.label.parse::<u32>().unwrap_or(1).max(1);
            let level = (value.ilog2() as usize).min(TILE_RAMP.len() - 1);
            let ink = if level < FIRST_DARK_TILE { 16 } else { 231 };
            on(ink, TILE_RAMP[level])
        }
    }
}
