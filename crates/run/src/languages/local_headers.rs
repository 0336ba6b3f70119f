//! Follows the `#include` lines of C and C++.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::source::SourceFile;

/// The headers that a tool takes from its own folder and the included ones, which are part of what is built.
pub(super) fn local_headers(source: &SourceFile) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut headers = BTreeMap::new();
    let Some(library) = &source.library else {
        return headers;
    };
    let mut unread = vec![(library.clone(), source.text.clone())];
    while let Some((folder, text)) = unread.pop() {
        let names = text.lines().filter_map(included_name);
        let folders = || [&folder].into_iter().chain(source.header_folders());
        for path in names.flat_map(|name| folders().map(move |folder| folder.join(name))) {
            if let Ok(path) = path.canonicalize()
                && path.is_file()
                && !headers.contains_key(&path)
                && let (Some(parent), Ok(content)) = (path.parent(), fs::read(&path))
            {
                unread.push((parent.to_owned(), String::from_utf8_lossy(&content).into()));
                headers.insert(path, content);
            }
        }
    }
    headers
}

pub fn included_name(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    let rest = directive.strip_prefix("include")?.trim_start();
    rest.strip_prefix(['"', '<'])?.split(['"', '>']).next()
}
