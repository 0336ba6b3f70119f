//! The build cache: one folder for each build, named by a hash of all that went into it.
//!
//! A build is made under a temporary name and renamed when whole. Whoever makes or uses a folder
//! holds a shared lock on it, and eviction takes only folders that nobody holds.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::error::Error;
use crate::machine::shortage::{Storage, is_full};
use crate::platform::private_folder;

const UNFINISHED_PREFIX: &str = "unfinished-";
const KEY_LENGTH: usize = 32;
/// Counting each build as at least this bounds their number too.
const LEAST_SIZE: u64 = 256 << 10;

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Removes the builds of threads that are still at work.
pub(crate) fn remove_unfinished() {
    for path in UNFINISHED.lock().drain(..) {
        let _ = fs::remove_dir_all(path);
    }
}

#[derive(Clone)]
pub(crate) struct BuildKey(Sha256);

impl BuildKey {
    pub fn new(kind: &str) -> Self {
        Self(Sha256::new())
            .with(env!("CARGO_PKG_VERSION"))
            .with(kind)
    }

    pub fn with(mut self, part: impl AsRef<[u8]>) -> Self {
        let part = part.as_ref();
        self.0.update((part.len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    fn name(&self) -> String {
        hex::encode(&self.0.clone().finalize()[..KEY_LENGTH / 2])
    }
}

/// A finished build, safe from eviction while this lives.
pub(crate) struct CachedBuild {
    path: PathBuf,
    _lock: File,
}

impl CachedBuild {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

#[derive(Clone)]
pub(crate) struct Cache {
    folder: PathBuf,
    capacity: u64,
}

impl Cache {
    pub fn new(folder: PathBuf, capacity_mb: u64) -> Self {
        let capacity = capacity_mb.saturating_mul(1 << 20);
        Self { folder, capacity }
    }

    /// The build for `key`, if it is there and still holds the file `product`.
    pub fn find(&self, key: &BuildKey, product: &str) -> Option<CachedBuild> {
        let path = self.folder.join(key.name());
        let lock = hold(&path).ok()?;
        // Looked at under the lock: eviction may have come first.
        path.join(product).exists().then(|| {
            let _ = lock.set_modified(SystemTime::now());
            CachedBuild { path, _lock: lock }
        })
    }

    /// Finds the build, or has `make` fill a new folder for it.
    pub fn obtain<E: From<Error>>(
        &self,
        key: &BuildKey,
        product: &str,
        make: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<CachedBuild, E> {
        if let Some(entry) = self.find(key, product) {
            return Ok(entry);
        }
        let failed = |cause| Storage::Cache.unusable(&self.folder, &cause);
        let (unfinished_build, lock) = UnfinishedBuild::new(&self.folder).map_err(failed)?;
        if let Err(error) = make(&unfinished_build.0) {
            // On a full disk, no other reason for the failure can be trusted.
            return Err(if is_full(&unfinished_build.0) {
                Storage::Cache.full(&self.folder).into()
            } else {
                error
            });
        }
        let path = self.folder.join(key.name());
        if fs::rename(&unfinished_build.0, &path).is_err() {
            // Someone else finished the same build first, or what is there is damaged.
            if let Some(entry) = self.find(key, product) {
                return Ok(entry);
            }
            let _ = fs::remove_dir_all(&path);
            fs::rename(&unfinished_build.0, &path).map_err(failed)?;
        }
        self.evict();
        Ok(CachedBuild { path, _lock: lock })
    }

    /// Removes what killed runs left unfinished.
    pub fn remove_abandoned(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if !entry
                .file_name()
                .to_string_lossy()
                .starts_with(UNFINISHED_PREFIX)
            {
                continue;
            }
            // A new folder is locked before anything is put in it.
            let is_begun = fs::read_dir(entry.path()).is_ok_and(|mut files| files.next().is_some());
            let is_old =
                (entry.metadata().and_then(|folder| folder.modified())).is_ok_and(|made| {
                    made.elapsed()
                        .is_ok_and(|age| age > Duration::from_secs(60))
                });
            if (is_begun || is_old)
                && let Ok(lock) = File::open(entry.path())
                && lock.try_lock().is_ok()
            {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    /// Removes the least recently used builds beyond the capacity.
    fn evict(&self) {
        let mut builds = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let Ok(used) = entry.metadata().and_then(|folder| folder.modified()) else {
                continue;
            };
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.len() == KEY_LENGTH && name.bytes().all(|byte| byte.is_ascii_hexdigit()) {
                builds.push((used, entry.path()));
            }
        }
        builds.sort();
        let mut total = 0;
        for (_, path) in builds.iter().rev() {
            total += size(path).max(LEAST_SIZE);
            if total > self.capacity {
                self.remove_unless_held(path);
            }
        }
    }

    fn remove_unless_held(&self, path: &Path) {
        if let Ok(lock) = File::open(path)
            && lock.try_lock().is_ok()
            && let Ok((bin, _held)) = UnfinishedBuild::new(&self.folder)
        {
            // Moved first, so that nobody ever finds half a build.
            let _ = fs::rename(path, bin.0.join("evicted"));
        }
    }
}

fn hold(folder: &Path) -> io::Result<File> {
    let lock = File::open(folder)?;
    // On a file system without locks nothing is evicted either.
    let _ = lock.lock_shared();
    Ok(lock)
}

fn size(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().flatten();
    files
        .filter_map(|file| Some(file.metadata().ok()?.len()))
        .sum()
}

/// A folder that is removed when dropped, unless it has been renamed.
struct UnfinishedBuild(PathBuf);

impl UnfinishedBuild {
    fn new(cache: &Path) -> io::Result<(Self, File)> {
        fs::create_dir_all(cache)?;
        let unfinished_build = Self(private_folder(UNFINISHED_PREFIX, cache)?);
        UNFINISHED.lock().push(unfinished_build.0.clone());
        let lock = hold(&unfinished_build.0)?;
        Ok((unfinished_build, lock))
    }
}

impl Drop for UnfinishedBuild {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
        UNFINISHED.lock().retain(|path| *path != self.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A build of 400 KB: a cache of 1 MB holds two.
    fn build(cache: &Cache, name: &str) -> CachedBuild {
        let make = |folder: &Path| fs::write(folder.join("out"), [0; 400_000]).map_err(Error::from);
        cache.obtain(&BuildKey::new(name), "out", make).unwrap()
    }

    fn has(cache: &Cache, name: &str) -> bool {
        cache.folder.join(BuildKey::new(name).name()).exists()
    }

    fn age(entry: &CachedBuild, seconds: u64) {
        let then = SystemTime::now() - Duration::from_secs(seconds);
        File::open(entry.path())
            .unwrap()
            .set_modified(then)
            .unwrap();
    }

    #[test]
    fn the_least_recently_used_build_goes_unless_it_is_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned(), 1);
        let in_use = build(&cache, "in use");
        age(&in_use, 40);
        age(&build(&cache, "used again"), 30);
        age(&build(&cache, "old"), 20);
        assert!(cache.find(&BuildKey::new("used again"), "out").is_some());
        build(&cache, "new");
        let kept = ["in use", "used again", "old", "new"].map(|name| has(&cache, name));
        assert_eq!(kept, [true, true, false, true]);
    }

    #[test]
    fn racing_builds_share_one_folder() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned(), 1);
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| assert!(build(&cache, "same").path().join("out").exists()));
            }
        });
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_damaged_build_is_made_again() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned(), 1);
        let path = build(&cache, "a").path().to_owned();
        fs::rename(path.join("out"), path.join("other")).unwrap();
        assert!(build(&cache, "a").path().join("out").exists());
    }
}
