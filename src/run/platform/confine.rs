//! Landlock rules: a program writes only in its own folder, opens no TCP connection, and signals no outsider.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::path::Path;
use std::ptr;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::run) enum Support {
    None,
    FilesOnly,
    Full,
}

pub(in crate::run) fn confinement_support() -> Support {
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the call reads no memory and only returns the ABI version.
    let version = unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            ptr::null::<u8>(),
            0_usize,
            ASK_VERSION,
        )
    };
    match version {
        ..=0 => Support::None,
        1..=3 => Support::FilesOnly,
        _ => Support::Full,
    }
}

/// A rule set that a new process puts on itself before it starts the program.
pub(in crate::run) struct Confinement(OwnedFd);

impl Confinement {
    /// As much as this kernel can enforce; `None` without Landlock.
    pub fn to_folder(folder: &Path) -> io::Result<Option<Self>> {
        Ok(rules(folder).map_err(io::Error::other)?.map(Self))
    }

    pub(super) fn descriptor(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}

fn rules(folder: &Path) -> Result<Option<OwnedFd>, RulesetError> {
    let write = AccessFs::from_write(ABI::V3);
    let devices = AccessFs::MakeBlock | AccessFs::MakeChar;
    let rules = Ruleset::default()
        .handle_access(write)?
        .handle_access(AccessNet::from_all(ABI::V4))?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules([folder], write & !devices))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?;
    Ok(rules.into())
}
