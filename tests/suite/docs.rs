//! The manual must be true: its examples run, and its reference is whole.

use crate::architecture::files_under;
use crate::support::{Shell, assert_says};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub fn schema_keys() -> Vec<String> {
    let schema = trickpress::json_schema();
    let keys = |(name, property): (&String, &serde_json::Value)| match property["properties"]
        .as_object()
    {
        Some(table) => table.keys().map(|key| format!("{name}.{key}")).collect(),
        None => vec![name.clone()],
    };
    schema["properties"].as_object().unwrap().iter().flat_map(keys).collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    let paths = files_under(Path::new("docs"))
        .into_iter()
        .chain(["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(PathBuf::from));
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

fn fenced<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

#[test]
fn console_examples_print_what_they_show() {
    let mut count = 0;
    for (path, page) in pages() {
        let shell = Shell::new();
        for example in
            fenced(&page, "console").iter().flat_map(|block| block.split("$ trickpress ").skip(1))
        {
            let (line, shown) = example.split_once('\n').unwrap();
            let output = shell.run(line, "");
            let said = String::from_utf8([output.stdout, output.stderr].concat())
                .unwrap()
                .replace('\\', "/");
            assert_eq!(
                output.status.success(),
                !shown.starts_with("error"),
                "{}: {line}\n{said}",
                path.display()
            );
            // A line of dots stands for lines that are left out.
            assert_says(&said, &shown.split("...\n").collect_vec());
            count += 1;
        }
    }
    assert!(count > 20);
}

#[test]
fn toml_examples_are_whole_decks_or_themes() {
    let shell = Shell::new();
    shell.write("rex.png", crate::support::pictures::png(300, 300, |_, _| [9, 9, 9, 255]));
    for (_, page) in pages() {
        for example in fenced(&page, "toml") {
            shell.write("example.toml", example);
            shell.ok(if example.contains("[colors]") {
                "check calculator --set card.theme=example.toml"
            } else {
                "check example"
            });
        }
    }
}

#[test]
fn the_readmes_commands_work() {
    let readme = std::fs::read_to_string("README.md").unwrap();
    let build = readme.lines().find_map(|line| line.strip_prefix("cargo run -- ")).unwrap();
    let shell = Shell::new();
    shell.ok(build.split('#').next().unwrap());
    assert_eq!(shell.names_in("output"), ["calculator.pdf"]);
}

#[test]
fn every_key_is_in_the_reference_and_no_other() {
    let reference = std::fs::read_to_string("docs/deck-file.md").unwrap();
    let rows = |section: &str| {
        let heading = section.lines().next().unwrap();
        let tables = heading
            .split('[')
            .skip(1)
            .map(|rest| format!("{}.", rest.split(']').next().unwrap()))
            .collect_vec();
        let tables = if heading == "Top level" { vec![String::new()] } else { tables };
        let keys = section.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
        keys.cartesian_product(tables).map(|(key, table)| table + key).collect_vec()
    };
    assert_eq!(
        reference.split("\n## ").flat_map(rows).sorted().collect_vec(),
        schema_keys().into_iter().sorted().collect_vec()
    );
}

#[test]
fn links_lead_somewhere_and_the_gallery_is_whole() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains(':')) {
            assert!(path.with_file_name(target).exists(), "{} links to {target}", path.display());
        }
    }
    let gallery = std::fs::read_to_string("docs/gallery.md").unwrap();
    trickpress::catalog()[..2]
        .iter()
        .flat_map(|listing| &listing.entries)
        .for_each(|(name, _)| assert_says(&gallery, &[&format!("`{name}`")]));
}

#[test]
fn every_help_page_has_examples_that_run() {
    let shell = Shell::new();
    let overview = shell.ok("--help");
    let listed = overview
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "));
    let commands = listed
        .map(|line| line.split_whitespace().next().unwrap())
        .filter(|&command| command != "help");
    for command in commands.chain(["", "search bracelets", "search sets"]) {
        let (help, shell) = (shell.ok(&format!("{command} --help")), Shell::new());
        let examples = help
            .split_once("Examples:\n")
            .unwrap()
            .1
            .lines()
            .filter_map(|line| line.trim().strip_prefix("trickpress "));
        let ends = |example: &&str| !example.starts_with("studio") && !example.contains("--watch");
        for example in examples
            .map(|line| line.split("   ").next().unwrap().split(" >").next().unwrap())
            .filter(ends)
        {
            let output = shell.run(example, "");
            // One example fails on purpose, to show a clash.
            assert!(
                output.status.success()
                    || String::from_utf8_lossy(&output.stderr).contains("cannot work"),
                "{example}"
            );
        }
    }
}

#[test]
fn new_decks_point_editors_at_the_schema_and_list_names_everything() {
    let shell = Shell::new();
    shell.ok("new butler decks/mine.toml");
    let schema = shell
        .text("decks/mine.toml")
        .lines()
        .next()
        .unwrap()
        .strip_prefix("#:schema ")
        .unwrap()
        .to_owned();
    assert_eq!(shell.text(&format!("decks/{schema}")), shell.ok("schema"));
    assert_says(
        &shell.ok("list"),
        &["five-card-124", "large-print", "tarot", "avery-5371", "drivethrucards"],
    );
    assert_says(&shell.ok("completions zsh"), &["calibrate"]);
}
