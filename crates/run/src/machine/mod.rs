//! Any process on this machine, compiler or program: its limits, its temporary folder, and the faults that are not its own.

pub(crate) mod blame;
pub(crate) mod scratch;
pub(crate) mod shortage;
pub(crate) mod watch;

use std::sync::Once;

use crate::platform;

/// What only the commands that start programs need.
pub(crate) fn prepare() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        platform::prepare_to_start_programs();
        blame::note_earlier_kills();
        scratch::remove_abandoned();
    });
}
