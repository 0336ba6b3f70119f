//! Tells whose each file is, from the names on its path.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use banrye_kit::{About, path_text};

use crate::names::besides_problem;

/// The names on a file's path that are not its problem's, from the top down.
pub(super) struct Trail {
    names: Vec<String>,
    /// How many of them are folders'.
    folders: usize,
    problem: Option<&'static str>,
}

impl Trail {
    pub fn of_file(path: &Path, problem: Option<&'static About>) -> Self {
        let mut trail = Self::of_folder(path.parent().unwrap_or(path), problem);
        let stem = path_text(path.file_stem().unwrap_or_default());
        trail.names.extend(besides_problem(&stem, problem));
        trail
    }

    pub fn of_folder(path: &Path, problem: Option<&'static About>) -> Self {
        let pieces = |part| besides_problem(&path_text(part), problem);
        let names: Vec<String> = path.iter().flat_map(pieces).collect();
        Self {
            folders: names.len(),
            names,
            problem: problem.map(|about| about.id),
        }
    }
}

/// Where on their paths a class has its students' names.
pub(super) struct Naming {
    level: usize,
    /// Whether students have folders, so that a folder with no solution is a student too.
    has_folders: bool,
    /// Names that two students share, who are told apart by the folders above them.
    shared: BTreeSet<String>,
}

impl Naming {
    pub fn of(solutions: &[Trail]) -> Self {
        let mut level = 0;
        while holds_several(solutions, level) {
            level += 1;
        }
        let mut parents: BTreeMap<_, BTreeSet<&[String]>> = BTreeMap::new();
        for trail in solutions.iter().filter(|trail| trail.names.len() > level) {
            let own = parents.entry((&trail.names[level], trail.problem));
            own.or_default().insert(&trail.names[..level]);
        }
        parents.retain(|_, parents| parents.len() > 1);
        Self {
            level,
            has_folders: solutions.iter().any(|trail| trail.folders > level),
            shared: parents.into_keys().map(|(name, _)| name.clone()).collect(),
        }
    }

    /// None if the path has no name but the problem's.
    pub fn student(&self, trail: &Trail) -> Option<String> {
        let names = &trail.names[..trail.names.len().min(self.level + 1)];
        let name = names.last()?;
        Some(if self.shared.contains(name) {
            names.join("/")
        } else {
            name.clone()
        })
    }

    /// For what is no solution, and so names a student only by lying in one's folder.
    pub fn folder_owner(&self, trail: &Trail) -> Option<String> {
        self.student(trail)
            .filter(|_| self.has_folders && trail.folders > self.level)
    }
}

/// Whether the names at this level are of groups, such as a class or a week, rather than of students.
fn holds_several(solutions: &[Trail], level: usize) -> bool {
    let mut members: BTreeMap<_, BTreeSet<&String>> = BTreeMap::new();
    for trail in solutions {
        let group = (trail.names.get(..=level), trail.problem);
        (members.entry(group).or_default()).extend(trail.names.get(level + 1));
    }
    let crowded = members.values().filter(|names| names.len() > 1).count();
    let groups = BTreeSet::from_iter(members.keys().map(|(group, _)| group));
    let all_go_on = solutions.iter().all(|trail| trail.names.len() > level + 1);
    let last_names = BTreeSet::from_iter(solutions.iter().map(|trail| trail.names.last()));
    let wraps_all = groups.len() == 1 && all_go_on && last_names.len() > 1;
    wraps_all || 2 * crowded > members.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::names::problem_in;

    fn students(paths: &str) -> String {
        let trail = |path: &str| {
            let problem = problem_in(Path::new(path)).unwrap();
            Trail::of_file(Path::new(path), Some(problem.about()))
        };
        let trails: Vec<Trail> = paths.split('|').map(trail).collect();
        let naming = Naming::of(&trails);
        let names = trails.iter().map(|trail| naming.student(trail));
        Vec::from_iter(names.map(Option::unwrap_or_default)).join("|")
    }

    #[test]
    fn students_as_teachers_collect_them() {
        for (paths, names) in [
            ("kim/3190.py|lee/14891/Main.java", "kim|lee"),
            ("3190/kim.py|3190/lee.py|14891/kim/a.c", "kim|lee|kim"),
            ("3190_김철수.py|BOJ14891 - 김철수 (1).cpp", "김철수|김철수"),
            ("10312 김철수_뱀.py|이영희3190번.py", "10312 김철수|이영희"),
            ("hw1_kim_3190.py|hw2_kim_14891.py", "kim|kim"),
            ("s1/3190.py|s2/3190.py|s1/3190_v2.py", "s1|s2|s1"),
            ("kim/3190/a.py|kim/3190/b.py|lee/3190/a.py", "kim|kim|lee"),
            ("all/now/kim/3190.py|all/now/lee/14891.py", "kim|lee"),
            ("1주차/kim/3190.py|2주차/kim/14891.py", "kim|kim"),
            ("kim/백준/Gold/3190. 뱀/뱀.py", "kim"),
            ("홍길동_71_assignsubmission_file_/3190.c", "홍길동"),
            ("홍길동(20231234)/3190.c", "홍길동(20231234)"),
            ("[1반]김철수_3190.c|[3190] 이영희.c", "[1반]김철수|이영희"),
            (
                "A/kim/3190.c|A/lee/3190.c|B/kim/3190.c|B/oh/3190.c",
                "A/kim|lee|B/kim|oh",
            ),
            ("3190.py", ""),
        ] {
            assert_eq!(students(paths), names, "{paths}");
        }
    }
}
