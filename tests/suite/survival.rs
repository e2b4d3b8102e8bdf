//! Full disks, kills, races, editors and limits.

use crate::support::{Running, Shell, assert_says, pdf};
use itertools::Itertools;
use std::io::{BufRead, BufReader};

#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_in_mid_write_leaves_the_old_output() {
    let shell = Shell::new();
    for format in ["pdf", "svg"] {
        let visible = || {
            shell
                .names_in(format)
                .into_iter()
                .filter(|name| !name.starts_with('.'))
                .map(|name| shell.read(&format!("{format}/{name}")))
                .collect_vec()
        };
        shell.ok(&format!("build birthday -o {format}/deck.{format}"));
        let (old, longer) = (visible(), format!("build classroom -o {format}/deck.{format}"));
        // Past its file size limit a process is killed; if it ignores the signal, its write fails instead.
        let full = shell.limited("trap '' XFSZ; ulimit -f 20", &longer);
        assert_eq!(full.status.code(), Some(1));
        assert_says(&String::from_utf8(full.stderr).unwrap(), &["cannot write", "free some space"]);
        assert!(visible() == old && shell.names_in(format).len() == old.len());
        assert_eq!(shell.limited("ulimit -c 0; ulimit -f 20", &longer).status.code(), None);
        assert!(visible() == old);
        let litter =
            std::fs::File::open(shell.path(format).join(&shell.names_in(format)[0])).unwrap();
        litter.set_modified(std::time::UNIX_EPOCH).unwrap();
        shell.ok(&longer);
        assert!(shell.names_in(format).iter().all(|name| name.starts_with("deck")));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_staging() {
    use std::os::unix::process::ExitStatusExt;
    let shell = Shell::new();
    let mut build =
        Running(shell.command("build classroom --copies 5000 --format png").spawn().unwrap());
    while shell.names_in("output").is_empty() {
        assert!(build.0.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", build.0.id())])
        .status()
        .unwrap();
    assert_eq!(build.0.wait().unwrap().signal(), Some(2));
    assert!(shell.names_in("output").is_empty());
}

#[test]
fn watch_does_not_fall_back_to_a_template() {
    let shell = Shell::new();
    shell.write("birthday.toml", "title = 'Mine'\n[calculator]");
    let mut watch = Running(shell.command("build birthday --watch").spawn().unwrap());
    let mut said = BufReader::new(watch.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert_says(&said.next().unwrap(), &["Watching"]);
    std::fs::rename(shell.path("birthday.toml"), shell.path("moved.toml")).unwrap();
    assert_says(&said.next().unwrap(), &["cannot read birthday.toml"]);
    assert_says(&pdf::read(shell.read("output/birthday.pdf"))[0].text(), &["Mine"]);
}

#[cfg(unix)]
#[test]
fn output_has_the_permissions_of_any_other_file() {
    let shell = Shell::new();
    shell.pdf_of("[set]");
    let permissions = |name| shell.path(name).metadata().unwrap().permissions();
    assert_eq!(permissions("output/deck.pdf"), permissions("deck.toml"));
}

#[test]
fn of_two_builds_to_one_path_one_is_there_whole() {
    let shell = Shell::new();
    for format in ["pdf", "svg"].repeat(3) {
        let start = |(title, copies)| {
            shell.command(&format!("build classroom --copies {copies} --set title={title} -o {format}/deck.{format}")).spawn().unwrap()
        };
        assert!(
            [("One", 9), ("Two", 8)]
                .map(start)
                .iter_mut()
                .all(|build| build.wait().unwrap().success())
        );
        let titles = match format {
            "pdf" => pdf::read(shell.read("pdf/deck.pdf"))
                .iter()
                .map(|page| page.text().contains("One"))
                .collect_vec(),
            _ => shell
                .names_in("svg")
                .iter()
                .map(|name| shell.text(&format!("svg/{name}")).contains("<title>One"))
                .collect(),
        };
        assert!(titles == [true; 10] || titles == [false; 9], "{titles:?}");
    }
}

#[test]
fn watch_survives_errors_and_atomic_saves_and_follows_the_theme() {
    let shell = Shell::new();
    shell.write("deck.toml", "[calculator]");
    let mut watch = Running(shell.command("build deck --watch").spawn().unwrap());
    let mut said = BufReader::new(watch.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut next_build =
        || said.by_ref().take_while(|line| !line.starts_with("Watching")).join("\n");
    let save = |name: &str, text: &str| {
        shell.write("swap", text);
        std::fs::rename(shell.path("swap"), shell.path(name)).unwrap();
    };
    let printed = || pdf::read(shell.read("output/deck.pdf")).remove(0);
    assert_eq!(next_build(), "");
    save("deck.toml", "title = 'Again'\ncard.theme = 'mine.toml'\n[calculator]");
    assert_says(&next_build(), &["there is no file mine.toml"]);
    assert_says(&printed().text(), &["Mystery"]);
    save("mine.toml", "colors.accents = ['#123456']");
    assert_eq!(next_build(), "");
    assert!(printed().text().contains("Again") && printed().marks[0].color == [0x12, 0x34, 0x56]);
}

#[cfg(target_os = "linux")]
#[test]
fn each_limit_is_met_just_below_and_refused_just_above_under_a_cap() {
    let shell = Shell::new();
    for count in [4096, 4097] {
        shell.write(
            &format!("items{count}.toml"),
            format!(
                "calculator.items = {:?}",
                (0..count).map(|index| format!("n{index}")).collect_vec()
            ),
        );
    }
    for height in [6400, 6401] {
        image::GrayImage::new(10_000, height).save(shell.path(&format!("{height}.png"))).unwrap();
    }
    let large = "--set card.size=a3 --set print.paper=card";
    let limits = [
        ("check classroom --set copies=N".into(), 50_000, "limit of 50,000"),
        (format!("build calculator {large} --set calculator.range=1-N"), 4096, "limit of 4,096"),
        (format!("build itemsN {large}"), 4096, "limit of 4,096"),
        (format!("build windows {large} --set calculator.range=1-N"), 255, "limit of 255"),
        ("build set --set print.sides=fold --set card.back=N.png".into(), 6400, "64 megapixels"),
        ("build set --set parts=cheat-card --format png --dpi N".into(), 1438, "200 megapixels"),
        ("check set --set set.values=1,N".into(), 9999, "limit of 9,999"),
    ];
    for (line, limit, phrase) in limits {
        let run = |value: u32, caps| shell.limited(caps, &line.replace('N', &value.to_string()));
        let (below, above) = (
            run(limit, "ulimit -d 300000; ulimit -t 120"),
            run(limit + 1, "ulimit -d 50000; ulimit -t 10"),
        );
        assert!(below.status.success(), "{line}: {}", String::from_utf8_lossy(&below.stderr));
        assert_says(&String::from_utf8(above.stderr).unwrap(), &[phrase]);
    }
    let powers = |count| {
        format!("check set --set set.values={}", (0..count).map(|power| 1 << power).join(","))
    };
    shell.ok(&powers(12));
    assert_says(&shell.refusal(&powers(13)), &["limit of 4,096"]);
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let shell = Shell::new();
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = shell.command("check nothing");
        command
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .envs(variables.iter().copied())
            .output()
            .unwrap()
            .stderr
            .contains(&0x1b)
    };
    assert_eq!(
        [
            is_coloured(&[]),
            is_coloured(&[("CLICOLOR_FORCE", "1")]),
            is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")])
        ],
        [false, true, false]
    );
}
