//! Times whole processes, side by side.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const TRICKPRESS: &str = env!("CARGO_BIN_EXE_trickpress");

/// A command line. `trickpress` is the binary that was just built.
pub fn command(line: &str, folder: &Path) -> Command {
    let words = shlex::split(line).expect("the line is well quoted");
    let mut command = Command::new(if words[0] == "trickpress" { TRICKPRESS } else { &words[0] });
    command
        .args(&words[1..])
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

fn once(line: &str, folder: &Path) -> Duration {
    let mut command = command(line, folder);
    let start = Instant::now();
    let status = command
        .status()
        .unwrap_or_else(|cause| panic!("cannot run `{line}`: {cause}; see docs/speed.md"));
    assert!(status.success(), "`{line}` failed; see docs/speed.md");
    start.elapsed()
}

/// Median times in milliseconds. The commands take turns, so that all meet the same machine.
pub fn race<const N: usize>(lines: [&str; N], folder: &Path, budget: Duration) -> [f64; N] {
    let round = || lines.map(|line| once(line, folder));
    let warm_up: Duration = round().iter().sum();
    let count = (budget.div_duration_f64(warm_up) as usize).clamp(3, 101);
    let rounds: Vec<[Duration; N]> = (0..count).map(|_| round()).collect();
    std::array::from_fn(|index| {
        let mut times: Vec<Duration> = rounds.iter().map(|round| round[index]).collect();
        times.sort();
        times[count / 2].as_secs_f64() * 1000.0
    })
}

/// Peak resident memory in MiB, from GNU time.
pub fn peak_memory(line: &str, folder: &Path) -> f64 {
    once(
        &format!(
            "time -o memory.txt -f %M {}",
            line.replacen("trickpress", &format!("'{TRICKPRESS}'"), 1)
        ),
        folder,
    );
    let kib = std::fs::read_to_string(folder.join("memory.txt")).expect("time wrote its report");
    kib.trim().parse::<f64>().expect("the report is a number") / 1024.0
}

/// Whether the command line asks for this group; with no names, it asks for all.
pub fn wanted(group: &str) -> bool {
    let names: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    names.is_empty() || names.iter().any(|name| name == group)
}
