//! Which files are read and written, and that nothing is lost.

use crate::support::{Shell, assert_says};

#[test]
fn a_users_file_comes_before_the_template() {
    let shell = Shell::new();
    assert_says(
        &shell.ok("build birthday"),
        &[
            "built-in template birthday",
            "all 31 numbers",
            "output/birthday.pdf",
            "A4",
            "actual size",
        ],
    );
    shell.write("birthday.toml", "calculator.range = '1-7'");
    assert_says(&shell.ok("build birthday"), &["the file birthday.toml", "all 7 numbers"]);
    shell.write("birthday", "calculator.range = '1-15'");
    assert_says(&shell.ok("build birthday"), &["the file birthday.", "all 15 numbers"]);
}

#[test]
fn new_writes_the_template_and_never_overwrites() {
    let shell = Shell::new();
    shell.ok("build hundred -o template.pdf");
    shell.ok("new hundred");
    shell.ok("build hundred.toml -o copy.pdf");
    assert!(shell.read("template.pdf") == shell.read("copy.pdf"));
    shell.write("hundred.toml", "mine");
    assert_says(&shell.refusal("new hundred"), &["never overwrites"]);
    assert_eq!(shell.text("hundred.toml"), "mine");
}

#[test]
fn check_writes_nothing() {
    let shell = Shell::new();
    let report: serde_json::Value =
        serde_json::from_str(&shell.ok("check calculator --json")).unwrap();
    assert_eq!(report["proof"]["cases"], 63);
    assert!(report.get("files").is_none() && report.get("cards").is_none());
    assert!(shell.names_in(".").is_empty());
}

#[test]
fn pages_are_numbered_only_where_there_are_several() {
    let shell = Shell::new();
    assert_eq!(
        shell.build("calculator --format svg").paths(),
        ["output/calculator-01.svg", "output/calculator-02.svg"]
    );
    assert_eq!(shell.build("calculator -o a/b.c.SVG --set parts=cards").paths(), ["a/b.c.svg"]);
    assert_eq!(shell.build("calculator -o folder/").paths(), ["folder/calculator.pdf"]);
}

#[test]
fn a_failed_build_leaves_the_old_output() {
    let shell = Shell::new();
    let old = shell.pdf_of("[calculator]");
    shell.refusal("build deck --set title=魔");
    assert!(shell.read("output/deck.pdf") == old);
    assert_eq!(shell.names_in("output"), ["deck.pdf"]);
}

#[test]
fn no_output_replaces_an_input() {
    let shell = Shell::new();
    shell.write("deck.pdf", "[calculator]");
    assert_says(&shell.refusal("build deck.pdf -o ./deck.pdf"), &["input"]);
    assert_eq!(shell.text("deck.pdf"), "[calculator]");
}

#[test]
fn an_unwritable_path_is_an_error() {
    let shell = Shell::new();
    shell.write("file", "mine");
    assert_says(&shell.refusal("build calculator -o file/deck.pdf"), &["cannot write"]);
    shell.write("taken.pdf/inside", "mine");
    assert_says(&shell.refusal("build calculator -o taken.pdf"), &["not an ordinary file"]);
}

#[test]
fn a_shorter_build_removes_its_own_leftovers_and_nothing_else() {
    let shell = Shell::new();
    shell.ok("build calculator -o out/a.svg --copies 3");
    shell.ok("build calculator -o out/a-07.svg --set parts=cards");
    shell.ok("build calculator -o out/a.pdf");
    shell.write("out/a-09.svg", "<svg>the user's own</svg>");
    assert_says(&shell.ok("build calculator -o out/a.svg"), &["Removed 2"]);
    assert_eq!(shell.names_in("out"), ["a-01.svg", "a-02.svg", "a-07.svg", "a-09.svg", "a.pdf"]);
    shell.ok("build calculator -o out/a.svg --set parts=cards");
    assert_eq!(shell.names_in("out"), ["a-07.svg", "a-09.svg", "a.pdf", "a.svg"]);
}
