//! Hands a server the inputs after the first, so that it goes from case to case without waking us.
//!
//! The shared file holds the lengths of its two areas, then the inputs, then the results. An input is its length and its
//! bytes. A result is CPU microseconds, peak kilobytes, and the length and the bytes of the output. Numbers have 64 bits.
//!
//! A case gets a result only if it exits with 0 and leaves nothing else behind. The server replies as usual for
//! the first case that does not, for the last one, or for the one that is running after 8 ms.

use std::io;
use std::time::Duration;

use crate::machine::watch::Finished;
use crate::platform::Channel;

const NUMBER: usize = size_of::<u64>();
const HEADER: usize = 2 * NUMBER;
/// The size of each area.
const ROOM: usize = 128 << 10;
pub(super) const FILE_SIZE: u64 = (HEADER + 2 * ROOM) as u64;

/// A case that the server finished by itself.
pub(crate) struct BatchedRun {
    pub finished: Finished,
    pub stdout: Vec<u8>,
}

/// Writes the first inputs that fit, and tells their number.
pub(super) fn write_inputs(channel: &Channel, inputs: &[&[u8]]) -> io::Result<usize> {
    let mut file = vec![0; HEADER];
    let mut count = 0;
    for input in inputs {
        if file.len() + NUMBER + input.len() > HEADER + ROOM {
            break;
        }
        file.extend((input.len() as u64).to_ne_bytes());
        file.extend_from_slice(input);
        count += 1;
    }
    if count > 0 {
        let length = (file.len() - HEADER) as u64;
        file[..NUMBER].copy_from_slice(&length.to_ne_bytes());
        channel.write_shared(&file, 0)?;
    }
    Ok(count)
}

/// `None` if they make no sense: a program can write anywhere in its server's memory.
pub(super) fn read_results(channel: &Channel, most: usize) -> Option<Vec<BatchedRun>> {
    let mut length = [0; NUMBER];
    channel.read_shared(&mut length, NUMBER as u64).ok()?;
    let length = usize::try_from(u64::from_ne_bytes(length))
        .ok()
        .filter(|&length| length <= ROOM)?;
    let mut area = vec![0; length];
    channel
        .read_shared(&mut area, (HEADER + ROOM) as u64)
        .ok()?;

    let mut rest = &area[..];
    let mut runs = Vec::new();
    while !rest.is_empty() {
        let finished = Finished {
            cpu: Duration::from_micros(take_number(&mut rest)?),
            peak_kb: take_number(&mut rest)?,
            ..Finished::default()
        };
        let printed = usize::try_from(take_number(&mut rest)?).ok()?;
        let stdout = rest.split_off(..printed)?.to_vec();
        runs.push(BatchedRun { finished, stdout });
    }
    (runs.len() <= most).then_some(runs)
}

fn take_number(bytes: &mut &[u8]) -> Option<u64> {
    Some(u64::from_ne_bytes(
        bytes.split_off(..NUMBER)?.try_into().ok()?,
    ))
}
