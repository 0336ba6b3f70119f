//! The user's configuration file, and where our files live.

use std::collections::BTreeMap;
use std::env;
use std::fs;
use std::io;
use std::path::{self, PathBuf};

use banrye_oracles::{Text, text};
use serde::Deserialize;

use super::Error;
use super::languages::CustomSettings;

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Config {
    pub cache_mb: u64,
    pub languages: BTreeMap<String, CustomSettings>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            cache_mb: 1024,
            languages: BTreeMap::new(),
        }
    }
}

impl Config {
    pub fn load() -> Result<Self, Error> {
        let named = variable("BANRYE_CONFIG");
        let usual = || Some(home_of("XDG_CONFIG_HOME", ".config")?.join("config.toml"));
        let Some(path) = named.clone().or_else(usual) else {
            return Ok(Self::default());
        };
        let content = match fs::read_to_string(&path) {
            Ok(content) => content,
            Err(cause) if named.is_none() && cause.kind() != io::ErrorKind::InvalidData => {
                return Ok(Self::default());
            }
            Err(cause) => return Err(Error::file(&path, &cause)),
        };
        toml::from_str(&content).map_err(|error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + content.bytes().take(start).filter(|&b| b == b'\n').count();
            let (path, cause) = (path.display(), error.message());
            Error(text!(
                "{path}:{line}: bad configuration: {cause}",
                "{path}:{line}: 설정이 잘못되었습니다: {cause}"
            ))
        })
    }
}

/// `$BANRYE_CACHE_DIR`, or else the XDG folder. It may not exist yet.
pub(super) fn cache_dir() -> Result<PathBuf, Error> {
    let folder = variable("BANRYE_CACHE_DIR").or_else(|| home_of("XDG_CACHE_HOME", ".cache"));
    let folder = folder.ok_or(Error(Text::new(
        "there is no home folder for the cache: set BANRYE_CACHE_DIR",
        "캐시를 둘 홈 폴더가 없습니다. BANRYE_CACHE_DIR 환경 변수를 지정해 주세요",
    )))?;
    path::absolute(&folder).map_err(|cause| Error::file(&folder, &cause))
}

fn variable(name: &str) -> Option<PathBuf> {
    let value = env::var_os(name).filter(|value| !value.is_empty());
    value.map(PathBuf::from)
}

fn home_of(xdg_variable: &str, in_home: &str) -> Option<PathBuf> {
    let base = variable(xdg_variable).filter(|path| path.is_absolute());
    let base = base.or_else(|| Some(env::home_dir()?.join(in_home)))?;
    Some(base.join("banrye"))
}
