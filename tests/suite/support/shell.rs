//! Runs the real binary in an empty folder.

use super::pdf::{self, Page, Word};
use kurbo::{Affine, Rect};
use serde::Deserialize;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use tempfile::TempDir;

pub struct Shell(TempDir);

/// A process that is stopped when the test ends, however it ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[derive(Deserialize, Debug, Clone)]
pub struct Card {
    pub file: String,
    pub page: usize,
    pub part: String,
    pub copy: usize,
    pub index: usize,
    pub name: String,
    pub side: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    pub rotation: u16,
    #[serde(default)]
    pub spare: bool,
    pub act: Option<usize>,
}

impl Card {
    pub fn trim(&self) -> Rect {
        Rect::from_origin_size((self.x, self.y), (self.width, self.height))
    }

    /// From the page to the card held upright, with the card's centre as the origin.
    pub fn upright(&self) -> Affine {
        Affine::rotate(-f64::from(self.rotation).to_radians())
            * Affine::translate(-self.trim().center().to_vec2())
    }
}

#[derive(Deserialize)]
pub struct File {
    pub path: String,
    pub format: String,
    pub pages: usize,
}

/// A build's report, and the pages of its first file if that is a PDF.
#[derive(Deserialize)]
pub struct Built {
    pub proof: serde_json::Value,
    pub files: Vec<File>,
    pub cards: Vec<Card>,
    #[serde(skip)]
    pub spares: Vec<Card>,
    #[serde(skip)]
    pub pages: Vec<Page>,
}

impl Built {
    pub fn fronts(&self, part: &str) -> Vec<&Card> {
        self.cards.iter().filter(|card| card.part == part && card.side == "front").collect()
    }

    /// What is written on a card, in reading order, placed as on the upright card.
    pub fn words_on(&self, card: &Card) -> Vec<Word> {
        let on_card = self.pages[card.page - 1]
            .words
            .iter()
            .filter(|word| card.trim().contains(word.ink.center()));
        pdf::in_reading_order(on_card.map(|word| word.moved(card.upright())).collect())
    }

    /// The lowest line on a card, from the left; nothing if that is only a row of numbers.
    pub fn foot_of(&self, card: &Card) -> Vec<Word> {
        let mut words = self.words_on(card);
        let lowest = words.last().unwrap().ink;
        words.retain(|word| word.ink.y1 > lowest.center().y);
        words.sort_by(|a, b| a.origin.x.total_cmp(&b.origin.x));
        if words.iter().all(|word| word.number().is_some()) { Vec::new() } else { words }
    }

    pub fn above_foot(&self, card: &Card) -> Vec<Word> {
        let mut words = self.words_on(card);
        words.truncate(words.len() - self.foot_of(card).len());
        words
    }

    pub fn text_on(&self, card: &Card) -> String {
        pdf::joined(&self.words_on(card))
    }

    pub fn paths(&self) -> Vec<&str> {
        self.files.iter().map(|file| &*file.path).collect()
    }
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_trickpress"));
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str, input: &str) -> Output {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap()
    }

    /// Runs under a shell's limits, such as `ulimit -f 8`.
    #[cfg(unix)]
    pub fn limited(&self, limits: &str, line: &str) -> Output {
        let script = format!("{limits}; exec \"$0\" {line}");
        Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_trickpress")])
            .env("RAYON_NUM_THREADS", "2")
            .current_dir(self.0.path())
            .output()
            .unwrap()
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let output = self.run(line, "");
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// What a command that must succeed says on stderr.
    #[track_caller]
    pub fn warnings(&self, line: &str) -> String {
        let output = self.run(line, "");
        let warnings = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{line}: {warnings}");
        warnings
    }

    #[track_caller]
    pub fn first_line(&self, line: &str) -> String {
        self.ok(line).lines().next().unwrap().to_owned()
    }

    /// The error of a command that must end with status 1, and say how to mend it.
    #[track_caller]
    pub fn refusal(&self, line: &str) -> String {
        let output = self.run(line, "");
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}: {error}");
        assert!(
            output.stdout.is_empty() && error.starts_with("error: ") && error.contains("help: "),
            "{error}"
        );
        error
    }

    #[track_caller]
    pub fn build(&self, arguments: &str) -> Built {
        self.report(&self.ok(&format!("build {arguments} --json")))
    }

    pub fn report(&self, json: &str) -> Built {
        let mut built: Built = serde_json::from_str(json).unwrap();
        built.spares = built.cards.extract_if(.., |card| card.spare).collect();
        if built.files[0].format == "pdf" {
            built.pages = pdf::read(self.read(&built.files[0].path));
            assert_eq!(built.pages.len(), built.files[0].pages);
        }
        built
    }

    /// The PDF that a deck file gives.
    #[track_caller]
    pub fn pdf_of(&self, deck: impl AsRef<[u8]>) -> Vec<u8> {
        self.write("deck.toml", deck);
        self.ok("build deck.toml");
        self.read("output/deck.pdf")
    }
}
