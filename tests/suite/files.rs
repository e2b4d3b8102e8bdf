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
fn a_name_that_was_not_typed_is_replaced_only_if_it_is_ours_and_unchanged() {
    let shell = Shell::new();
    shell.write("party-01.png", "mine");
    assert_says(&shell.refusal("build calculator -o party.png --dpi 20"), &["party-01.png"]);
    assert_eq!((shell.text("party-01.png"), shell.names_in(".").len()), ("mine".into(), 1));
    for (options, name) in [
        ("", "set.pdf"),
        ("--format svg", "set-01.svg"),
        ("--format png --dpi 20", "set-02.png"),
        ("--set print.cut_file=dxf", "set-cut.dxf"),
    ] {
        let (line, path) = (format!("build set {options}"), format!("output/{name}"));
        shell.ok(&line);
        shell.ok(&format!("{line} --set title=Again"));
        let ours = shell.read(&path);
        let mut touched = ours.clone();
        touched[ours.len() / 2] ^= 1;
        for edited in [touched, [&ours[..], b"\n"].concat()] {
            shell.write(&path, &edited);
            assert_says(&shell.refusal(&line), &[name, "move or delete"]);
            assert!(shell.read(&path) == edited);
        }
        std::fs::remove_file(shell.path(&path)).unwrap();
    }
    shell.write("typed.pdf", "mine");
    shell.refusal("build set -o typed");
    shell.ok("build set -o typed.pdf");
}

#[test]
fn a_shorter_build_removes_its_own_leftovers_and_names_the_rest() {
    let shell = Shell::new();
    shell.ok("build calculator -o out/a.svg --copies 5");
    shell.ok("build calculator -o out/b.svg --copies 7");
    shell.ok("build calculator -o out/a.pdf");
    std::fs::rename(shell.path("out/b-08.svg"), shell.path("out/a-08.svg")).unwrap();
    shell.write("out/a-05.svg", shell.text("out/a-05.svg").replace("#ffffff", "#fffffe"));
    shell.write("out/a-09.svg", "<svg>the user's own</svg>");
    let output = shell.run("build calculator -o out/a.svg", "");
    let [said, warned] = [output.stdout, output.stderr]
        .map(|text| String::from_utf8(text).unwrap().replace('\\', "/"));
    assert_says(&said, &["Removed out/a-03.svg, out/a-04.svg, out/a-06.svg, left"]);
    assert!(warned.ends_with(": out/a-05.svg, out/a-08.svg, out/a-09.svg\n"), "{warned}");
    let left = shell.names_in("out");
    assert_eq!(left[..6], ["a-01.svg", "a-02.svg", "a-05.svg", "a-08.svg", "a-09.svg", "a.pdf"]);
}

#[test]
fn another_job_or_a_strangers_folder_is_left_alone() {
    let shell = Shell::new();
    let deck = "build set --set parts=cards --set set.values=1,2";
    shell.ok(&format!("{deck} --set print.shop=makeplayingcards"));
    for folder in [".trickpress-notes", ".trickpress-mine.staging"] {
        shell.write(&format!("output/{folder}/lock"), "");
        shell.write(&format!("output/{folder}/notes.txt"), "mine");
        if let Ok(folder) = std::fs::File::open(shell.path("output").join(folder)) {
            folder.set_modified(std::time::UNIX_EPOCH).unwrap();
        }
    }
    assert_says(&shell.warnings(&format!("{deck} --format png --dpi 20")), &["set-front-02.png"]);
    assert_eq!(shell.names_in("output").len(), 2 + 4 + 1);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_a_link_is_written_through() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let shell = Shell::new();
    shell.write("real/deck.pdf", "old");
    std::fs::set_permissions(shell.path("real/deck.pdf"), PermissionsExt::from_mode(0o640))
        .unwrap();
    for (link, real) in [("link.pdf", "real/deck.pdf"), ("dangling.pdf", "real/new.pdf")] {
        symlink(real, shell.path(link)).unwrap();
        shell.ok(&format!("build set -o {link}"));
        assert!(shell.path(link).is_symlink() && shell.read(real).starts_with(b"%PDF"));
    }
    assert_eq!(shell.path("real/deck.pdf").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(shell.names_in("real"), ["deck.pdf", "new.pdf"]);
}

#[test]
fn a_dash_is_stdout() {
    let shell = Shell::new();
    let output = shell.run("build calculator -o -", "");
    assert!(shell.names_in(".").is_empty());
    assert!(output.stdout == shell.pdf_of("[calculator]"));
    assert_says(&shell.refusal("build calculator -o - --format svg"), &["2 files"]);
    assert_eq!(shell.run("build calculator -o - --json", "").status.code(), Some(2));
}
