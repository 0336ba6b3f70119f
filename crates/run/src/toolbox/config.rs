//! The user's configuration file, and where our files live.

use std::collections::BTreeMap;
use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use banrye_kit::{Text, path_text, text, to_text};
use etcetera::{BaseStrategy, choose_base_strategy};
use serde::Deserialize;

use crate::error::Error;
use crate::languages::CustomSettings;

const CONFIG_VARIABLE: &str = "BANRYE_CONFIG";
const LARGEST_CONFIG_MIB: usize = 1;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    pub cache_mb: u64,
    pub languages: BTreeMap<String, CustomSettings>,
    pub problem_dirs: Vec<String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            cache_mb: 1024,
            languages: BTreeMap::new(),
            problem_dirs: Vec::new(),
        }
    }
}

impl Config {
    pub fn load() -> Result<Self, Error> {
        let Some(path) = config_path() else {
            return Ok(Self::default());
        };
        let bytes = match read_start(&path) {
            Ok(bytes) => bytes,
            Err(_) if variable(CONFIG_VARIABLE).is_none() => return Ok(Self::default()),
            Err(cause) => return Err(Error::file(&path, &cause)),
        };
        let path = path_text(&path);
        if bytes.len() > LARGEST_CONFIG_MIB << 20 {
            return Err(Error::Failed(text!(
                "{path}: over {LARGEST_CONFIG_MIB} MiB, which is too large for a configuration",
                "{path}: {LARGEST_CONFIG_MIB} MiB를 넘어 설정 파일로 보기에는 너무 큽니다"
            )));
        }
        let content = to_text(&bytes);
        toml::from_str(&content).map_err(|error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + content.bytes().take(start).filter(|&b| b == b'\n').count();
            let cause = error.message();
            Error::Failed(text!(
                "{path}:{line}: bad configuration: {cause}",
                "{path}:{line}: 설정이 잘못되었습니다: {cause}"
            ))
        })
    }
}

/// The file that the user named, or else the usual one. It may not exist.
pub fn config_path() -> Option<PathBuf> {
    let usual = || Some(choose_base_strategy().ok()?.config_dir().join("banrye"));
    variable(CONFIG_VARIABLE).or_else(|| Some(usual()?.join("config.toml")))
}

/// The configured folders of problems. `~` is the home folder, and a relative path starts beside the file.
pub fn problem_dirs() -> Result<Vec<PathBuf>, Error> {
    let file = config_path().unwrap_or_default();
    let resolve = |folder: &String| match (Path::new(folder).strip_prefix("~"), env::home_dir()) {
        (Ok(below), Some(home)) => home.join(below),
        _ => file.with_file_name(folder),
    };
    Ok(Config::load()?.problem_dirs.iter().map(resolve).collect())
}

/// At most one byte past the limit, so that an endless file ends too.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let most = (LARGEST_CONFIG_MIB << 20) as u64 + 1;
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// `$BANRYE_CACHE_DIR`, or else the system's folder for caches. It may not exist yet.
pub(crate) fn cache_dir() -> Result<PathBuf, Error> {
    let usual = || Some(choose_base_strategy().ok()?.cache_dir().join("banrye"));
    let folder = variable("BANRYE_CACHE_DIR").or_else(usual);
    let folder = folder.ok_or(Error::Failed(Text::new(
        "there is no home folder for the cache: set BANRYE_CACHE_DIR",
        "캐시를 둘 홈 폴더가 없습니다. BANRYE_CACHE_DIR 환경 변수를 지정해 주세요",
    )))?;
    path::absolute(&folder).map_err(|cause| Error::file(&folder, &cause))
}

fn variable(name: &str) -> Option<PathBuf> {
    let value = env::var_os(name).filter(|value| !value.is_empty());
    value.map(PathBuf::from)
}
