//! The shape of the code.

use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Each module of the library, with the ones that it may use.
const MAY_USE: [(&str, &[&str]); 17] = [
    ("browser", &["workbench"]),
    ("prose", &[]),
    ("work", &[]),
    ("core", &["work"]),
    ("error", &["prose", "work"]),
    ("input", &["prose", "error"]),
    ("draw", &["prose", "error"]),
    ("words", &["prose", "error", "core"]),
    ("document", &["input", "core", "words"]),
    ("perform", &["prose", "error", "input", "core", "words", "document"]),
    ("compose", &["prose", "error", "core", "words", "document", "perform"]),
    ("config", &["prose", "work", "error", "input", "draw", "core", "words", "document"]),
    ("layout", &["prose", "error", "draw", "core", "words", "document", "config"]),
    ("impose", &["prose", "error", "input", "draw", "words", "document", "config", "layout"]),
    ("export", &["work", "error", "draw"]),
    ("press", BELOW_PRESS),
    (
        "workbench",
        &[
            "prose", "work", "error", "input", "draw", "core", "words", "document", "perform",
            "compose", "config", "layout", "export", "press",
        ],
    ),
];
const BELOW_PRESS: &[&str] = &[
    "prose", "work", "error", "input", "draw", "core", "words", "document", "perform", "compose",
    "config", "layout", "impose", "export",
];

pub fn files_under(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => path.exists().then(|| path.to_owned()).into_iter().collect(),
    }
}

pub fn sources(module: &str) -> Vec<(PathBuf, String)> {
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
    let declared = include_str!("../../src/lib.rs")
        .lines()
        .filter(|line| line.trim_start_matches("pub ").starts_with("mod "))
        .count();
    assert_eq!(declared, MAY_USE.len());
    assert!(sources("studio").iter().all(|(_, code)| used(code).next().is_none()));
}

#[test]
fn the_library_touches_no_disk_clock_or_terminal() {
    let library = MAY_USE.iter().flat_map(|(module, _)| sources(module));
    // That one is a test.
    for (file, code) in library.filter(|(file, _)| !file.ends_with("typescript.rs")) {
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

#[test]
fn the_stages_after_composing_know_no_job_and_no_trick() {
    for (file, code) in ["layout", "impose", "export"].into_iter().flat_map(sources) {
        let unknown =
            ["Job", "Material", "core::calculator", "core::cheney", "core::stack", "core::totals"];
        assert_eq!(
            unknown.into_iter().find(|name| code.contains(name)),
            None,
            "{}",
            file.display()
        );
    }
}

fn names_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// The file in `folder` that a name stands for: a module, or what the folder's `mod.rs` hands on or has itself.
fn file_of(folder: &Path, name: &str) -> Option<PathBuf> {
    let module =
        |name: &str| Some(folder.join(name).with_extension("rs")).filter(|file| file.is_file());
    let index = std::fs::read_to_string(folder.join("mod.rs")).ok()?;
    let handing_on = index.split(';').filter_map(|item| item.trim().strip_prefix("pub use "));
    let mut origins = handing_on.filter(|item| names_in(item).contains(name));
    let is_its_own = ["struct", "enum", "trait", "fn", "const"].iter().any(|kind| {
        index.split(&format!("{kind} ")).skip(1).any(|rest| names_in(rest).next() == Some(name))
    });
    module(name)
        .or_else(|| module(names_in(origins.next()?).next()?))
        .or(is_its_own.then(|| folder.join("mod.rs")))
}

/// The files that this one takes names from, its tests aside.
fn imports(file: &Path) -> Vec<PathBuf> {
    let code = std::fs::read_to_string(file).unwrap();
    let code = code.split("#[cfg(test)]\nmod tests").next().unwrap();
    let folder = file.parent().unwrap();
    let mut found = Vec::new();
    for item in code.split(';').filter_map(|item| item.rsplit_once("use ")).map(|(_, item)| item) {
        let mut names = names_in(item).filter(|name| !name.is_empty()).peekable();
        let mut within = match names.next() {
            Some("super") if file.ends_with("mod.rs") => folder.parent().unwrap().to_owned(),
            Some("super") => folder.to_owned(),
            Some("crate") => "src".into(),
            _ => continue,
        };
        while let Some(inner) = names.next_if(|name| within.join(name).is_dir()) {
            within.push(inner);
        }
        let is_one_module = names.peek().is_some_and(|name| item.contains(&format!("{name}::")));
        let names = names.take(if is_one_module { 1 } else { usize::MAX });
        found.extend(names.filter_map(|name| file_of(&within, name)));
    }
    found
}

#[test]
fn no_two_files_import_each_other() {
    let files = files_under(Path::new("src")).into_iter();
    let mut pairs = 0;
    for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "rs")) {
        for other in imports(&file) {
            // A folder's `mod.rs` declares all its files, so none may take anything of its own.
            let is_mutual = other.ends_with("mod.rs") && file.starts_with(other.parent().unwrap())
                || other != file && imports(&other).contains(&file);
            assert!(!is_mutual, "{} and {}", file.display(), other.display());
            pairs += 1;
        }
    }
    assert!(pairs > 500, "the imports were not understood");
}
