//! The shape of the code.

use std::path::{Path, PathBuf};

/// Each module of the library, with the ones that it may use.
const MAY_USE: [(&str, &[&str]); 10] = [
    ("prose", &[]),
    ("error", &["prose"]),
    ("input", &["prose", "error"]),
    ("draw", &["prose", "error"]),
    ("core", &["prose", "error", "input"]),
    ("config", &["prose", "error", "input", "draw", "core"]),
    ("layout", &["prose", "error", "draw", "core", "config"]),
    ("impose", &["prose", "error", "input", "draw", "config", "layout"]),
    ("export", &["error", "draw"]),
    ("press", &["prose", "error", "input", "draw", "core", "config", "layout", "impose", "export"]),
];

pub fn files_under(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => path.exists().then(|| path.to_owned()).into_iter().collect(),
    }
}

fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let files = ["", ".rs"]
        .into_iter()
        .flat_map(|ending| files_under(&Path::new("src").join(format!("{module}{ending}"))));
    let sources: Vec<_> =
        files.map(|file| (file.clone(), std::fs::read_to_string(file).unwrap())).collect();
    assert!(!sources.is_empty(), "there is no module {module}");
    sources
}

/// The modules that a file names after `crate::`, or in `crate::{…}`.
fn used(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).flat_map(|rest| {
        let paths = rest
            .strip_prefix('{')
            .map_or(rest.split(',').next().unwrap(), |group| group.split('}').next().unwrap());
        paths
            .split(',')
            .filter_map(|path| path.trim().split(|letter: char| !letter.is_alphabetic()).next())
    })
}

#[test]
fn imports_run_one_way() {
    for (module, allowed) in MAY_USE {
        for (file, code) in sources(module) {
            assert_eq!(
                used(&code).find(|used| *used != module && !allowed.contains(used)),
                None,
                "{}",
                file.display()
            );
        }
    }
    let declared =
        include_str!("../../src/lib.rs").lines().filter(|line| line.starts_with("mod ")).count();
    assert_eq!(declared, MAY_USE.len());
    assert!(sources("studio").iter().all(|(_, code)| used(code).next().is_none()));
}

#[test]
fn the_library_touches_no_disk_clock_or_terminal() {
    for (file, code) in MAY_USE.iter().flat_map(|(module, _)| sources(module)) {
        let outside = [
            "fs::",
            "std::env",
            "std::time",
            "std::net",
            "std::process",
            "print!(",
            "println!(",
            "stdout(",
            "stderr(",
        ];
        assert_eq!(
            outside.into_iter().find(|call| code.contains(call)),
            None,
            "{}",
            file.display()
        );
    }
    assert!(sources("studio").iter().all(|(_, code)| !code.contains("fs::")));
}
