//! Standard error as channels. It is cut up in every plausible way, and the passing cases decide.

use std::rc::Rc;

use super::value::{Channel, Log, Value};

/// Of a longer text, a host may keep only so much of the start before it skips to the end.
const WHOLE: usize = 60 << 10;
const KEPT_START: usize = 16 << 10;
/// The rows that a printed board may have beyond the game's.
const MOST_PADDING: usize = 2;
/// Of one line, the values that are each followed alone.
const MOST_VALUES: usize = 12;

/// Rows of one width that follow each other, and the form of the latest line that was no row.
struct Block {
    heading: String,
    rows: Vec<Value>,
}

/// `rows` is the height of the game's board, by which boards with nothing between them are parted.
pub(super) fn read(stderr: &[u8], rows: usize) -> Log {
    let is_cut = stderr.len() > WHOLE;
    let text = String::from_utf8_lossy(if is_cut {
        &stderr[..KEPT_START]
    } else {
        stderr
    });
    // A line without its end may stop in the middle of a number.
    let (whole_lines, _) = text.rsplit_once('\n').unwrap_or_default();

    let mut log = Log::new();
    let mut add = |form: String, value: Value| {
        log.entry(Channel::Prints(form))
            .or_default()
            .push(Rc::new(value));
    };
    let mut blocks: Vec<Block> = Vec::new();
    let (mut heading, mut width) = (String::new(), None);
    for line in whole_lines.lines().map(str::trim) {
        let values = Value::all_in(line);
        for (index, value) in values.iter().enumerate().take(MOST_VALUES) {
            add(format!("value {index} of {}", form(line)), value.clone());
        }
        let Some(cells) = row(line, values) else {
            if !line.is_empty() {
                heading = form(line);
            }
            width = None;
            continue;
        };
        if width.replace(cells.len()) != Some(cells.len()) {
            let (heading, rows) = (heading.clone(), Vec::new());
            blocks.push(Block { heading, rows });
        }
        if let Some(block) = blocks.last_mut() {
            block.rows.push(Value::List(cells));
        }
    }
    if is_cut {
        blocks.pop();
    }

    let mut ordinal = 0;
    for (index, block) in blocks.iter().enumerate() {
        let follows = index > 0 && blocks[index - 1].heading == block.heading;
        ordinal = if follows { ordinal + 1 } else { 0 };
        let board = || Value::List(block.rows.clone());
        add(format!("boards under {}", block.heading), board());
        // Two different boards may be printed at each step.
        add(
            format!("boards {} of 2 under {}", ordinal % 2, block.heading),
            board(),
        );
        if block.rows.len() >= rows {
            add("boards".to_owned(), board());
        }
        for padding in 0..=MOST_PADDING {
            for board in block.rows.chunks_exact(rows.max(1) + padding) {
                add(
                    format!("boards padded by {padding}"),
                    Value::List(board.to_vec()),
                );
            }
        }
    }
    log
}

/// What lines of one kind share: the words and signs before the first bracket.
fn form(line: &str) -> String {
    let label = line.split(['[', '(', '{']).next().unwrap_or_default();
    let is_kept = |letter: &char| letter.is_alphabetic() || "#=:@>".contains(*letter);
    label.chars().filter(is_kept).collect()
}

/// The cells, unless the line is blank, a rule or a heading.
fn row(line: &str, values: Vec<Value>) -> Option<Vec<Value>> {
    let is_rule = line.chars().all(|letter| "-=_~ ".contains(letter));
    if is_rule || line.contains('=') {
        return None;
    }
    if line.starts_with('[') {
        return match Value::one_or_list(values) {
            Value::List(cells) => Some(cells),
            Value::Atom(_) => None,
        };
    }
    if !line.contains([' ', '\t', ',', '|', ':']) {
        return Some(match Value::of_characters(line) {
            Value::List(cells) => cells,
            cell => vec![cell],
        });
    }
    let is_word = |value: &Value| matches!(value, Value::List(_));
    let has_words = !line.contains(['[', '(']) && values.iter().any(is_word);
    (!has_words && !values.is_empty()).then_some(values)
}
