//! Makes a [`Run`] of what a program left in its streams.

use std::io;

use banrye_engine::{Ending, Run};

use crate::languages::Launch;
use crate::machine::watch::Finished;
use crate::platform::Streams;

/// How much is kept of an output that was cut short by a limit.
const OUTPUT_SAMPLE: u64 = 64 << 10;
/// Starts a line that the native helper wrote to standard error for us.
const NOTE_MARK: &str = "\x1ebanrye ";

pub(super) fn collect(
    finished: Finished,
    streams: &Streams,
    launch: &Launch,
    warm: bool,
) -> io::Result<Run> {
    let (stderr, notes) = split_notes(streams.stderr()?);
    let ran_out_of_memory = || {
        let stderr = String::from_utf8_lossy(&stderr);
        launch
            .out_of_memory
            .iter()
            .any(|sign| stderr.contains(sign))
    };
    let ending = match finished.ending {
        Ending::Exited(1..) | Ending::Signalled(_) if ran_out_of_memory() => Ending::MemoryLimit,
        ending => ending,
    };
    let noted_kb =
        (notes.iter()).filter_map(|note| note.strip_prefix("peak ")?.trim().parse().ok());
    let kept = match ending {
        Ending::Exited(_) | Ending::Signalled(_) => u64::MAX,
        Ending::TimeLimit | Ending::MemoryLimit if streams.keeps_all() => u64::MAX,
        _ => OUTPUT_SAMPLE,
    };
    Ok(Run {
        ending,
        stdout: streams.stdout(streams.stdout_len()?.min(kept))?,
        stderr,
        warm,
        cpu: finished.cpu,
        asleep: finished.asleep,
        memory_kb: noted_kb.fold(finished.peak_kb, u64::max),
        notes,
        dialogue: None,
    })
}

/// Separates the program's own standard error from our helper's notes.
fn split_notes(stderr: Vec<u8>) -> (Vec<u8>, Vec<String>) {
    let mark = NOTE_MARK.as_bytes();
    let (mut own, mut notes) = (Vec::new(), Vec::new());
    for line in stderr.split_inclusive(|&byte| byte == b'\n') {
        match line.windows(mark.len()).position(|window| window == mark) {
            Some(at) => {
                own.extend(&line[..at]);
                let note = String::from_utf8_lossy(&line[at + mark.len()..]);
                notes.push(note.trim_end_matches('\n').to_owned());
            }
            None => own.extend(line),
        }
    }
    (own, notes)
}
