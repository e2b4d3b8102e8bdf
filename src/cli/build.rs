//! `build`, `check` and `calibrate`.

use super::args::{Build, Calibrate, DeckArgs, Output};
use super::failure::{Failure, Outcome, tell};
use super::leftovers::Leftovers;
use super::open::{DeckSource, Opened, open};
use super::progress::with_bar;
use super::save::save;
use super::target::{Destination, Target};
use itertools::Itertools;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use trickpress::{Effort, Error, Format, OutputFile, PrintOptions, Printout};

/// So many files are named one by one; of more, the first and the last.
const LISTED_FILES: usize = 24;

impl Output {
    /// `--paper` and any other shorthand, as overrides after the user's own.
    fn overrides(&self, given: &[String], shorthand: Option<String>) -> Vec<String> {
        let paper = self.paper.as_ref().map(|paper| format!("print.paper={paper}"));
        given.iter().cloned().chain(paper).chain(shorthand).collect()
    }

    fn options(&self, format: Option<Format>) -> PrintOptions {
        PrintOptions { format: format.unwrap_or(Format::Pdf), dpi: self.dpi, effort: Effort::Quick }
    }
}

impl Build {
    /// Adds to `inputs` every path on which the deck depends.
    pub fn open(
        &self,
        origin: &DeckSource,
        inputs: &mut Vec<PathBuf>,
    ) -> trickpress::Result<Opened> {
        let copies = self.copies.as_ref().map(|copies| format!("copies={copies}"));
        origin.open(&self.output.overrides(&self.deck.overrides, copies), inputs)
    }

    pub fn check_usage(&self) -> Outcome {
        if self.output.is_stdout() && (self.json || self.watch) {
            let error = Error::new("with `-o -`, stdout holds one file and nothing else");
            return Err(Failure::Usage(
                error.with_hint("leave out --json and --watch, or name a file"),
            ));
        }
        Ok(())
    }
}

pub fn build(args: &Build) -> Outcome {
    let mut inputs = Vec::new();
    let opened = args.open(&DeckSource::find(&args.deck.deck)?, &mut inputs)?;
    build_opened(args, &opened, &inputs)
}

pub fn build_opened(args: &Build, opened: &Opened, inputs: &[PathBuf]) -> Outcome {
    let (destination, asked) = args.output.resolve(&opened.stem)?;
    let options = args.output.options(asked);
    let printout = with_bar("Proving", |progress| opened.deck.print(&options, progress))?;
    let leftovers = deliver(&printout, &destination, inputs)?;
    let mut warnings = printout.warnings().to_vec();
    let written = printout.files()[0].extension();
    if let Some(asked) = asked.filter(|asked| asked.to_string() != written) {
        warnings.push(format!(
            "you asked for {asked}, but the shop or the cutter takes {written}, so that is what was written"
        ));
    }
    warnings.extend(leftovers.warning());
    warn(&warnings);
    let mut out = BufWriter::new(destination.commentary());
    match &destination {
        Destination::Files(target) if args.json => {
            let path = |file: &OutputFile| target.path(file).display().to_string();
            let report = BuildReport {
                printout: printout.report(&path),
                removed: &leftovers.removed,
                left: &leftovers.kept,
            };
            serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
            writeln!(out)?;
        }
        _ => {
            writeln!(out, "Using {}.", opened.origin)?;
            writeln!(out, "Proved for {}.", printout.proof().subject())?;
            if !printout.proof().exhaustive {
                writeln!(out, "`trickpress check` plays them all.")?;
            }
            summarise(&mut out, &printout, &destination, &leftovers)?;
        }
    }
    Ok(out.flush()?)
}

#[derive(serde::Serialize)]
struct BuildReport<'a, P> {
    #[serde(flatten)]
    printout: P,
    removed: &'a [PathBuf],
    left: &'a [PathBuf],
}

pub fn check(args: &DeckArgs, json: bool) -> Outcome {
    let opened = open(args)?;
    let options = PrintOptions { effort: Effort::Full, ..PrintOptions::default() };
    let printout = with_bar("Proving", |progress| opened.deck.print(&options, progress))?;
    warn(printout.warnings());
    let mut out = io::stdout();
    if json {
        let report =
            serde_json::json!({ "proof": printout.proof(), "warnings": printout.warnings() });
        return Ok(writeln!(out, "{report}")?);
    }
    writeln!(out, "Using {}.", opened.origin)?;
    writeln!(out, "Proved for {}.", printout.proof().subject())?;
    Ok(writeln!(out, "Everything fits its card and its page.")?)
}

pub fn calibrate(args: &Calibrate) -> Outcome {
    let mut inputs = Vec::new();
    let sides = args.sides.as_ref().map(|sides| format!("print.sides={sides}"));
    let overrides = args.output.overrides(&args.overrides, sides);
    let (destination, format) = args.output.resolve("calibration")?;
    let options = args.output.options(format);
    let printout = match &args.deck {
        Some(deck) => DeckSource::find(deck)?
            .open(&overrides, &mut inputs)?
            .deck
            .calibration_sheet(&options)?,
        None => trickpress::calibration_sheet(&overrides, &options)?,
    };
    let leftovers = deliver(&printout, &destination, &inputs)?;
    warn(leftovers.warning().as_slice());
    let mut out = destination.commentary();
    summarise(&mut out, &printout, &destination, &leftovers)?;
    Ok(writeln!(out, "Then follow the three steps on the sheet.")?)
}

impl Destination {
    /// Where to say what was done.
    fn commentary(&self) -> Box<dyn Write> {
        match self {
            Self::Stdout => Box::new(io::stderr()),
            Self::Files(_) => Box::new(io::stdout()),
        }
    }
}

fn deliver(
    printout: &Printout,
    destination: &Destination,
    inputs: &[PathBuf],
) -> Outcome<Leftovers> {
    match (destination, printout.files()) {
        (Destination::Files(target), _) => {
            Ok(with_bar("Writing", |progress| save(printout, target, inputs, progress))?)
        }
        (Destination::Stdout, [only]) => {
            let mut out = io::stdout().lock();
            printout.write(only, &mut out, &|_, _| {})?;
            out.flush()?;
            Ok(Leftovers::default())
        }
        (Destination::Stdout, files) => {
            let error =
                Error::new(format!("this makes {} files, but stdout takes one", files.len()));
            Err(error.with_hint("name a file or a folder with -o").into())
        }
    }
}

fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(&format!("warning: {warning}")));
}

fn listed(paths: &[PathBuf]) -> String {
    match paths {
        [first, .., last] if paths.len() > LISTED_FILES => {
            format!("{} to {} ({} files)", first.display(), last.display(), paths.len())
        }
        _ => paths.iter().map(|path| path.display()).join(", "),
    }
}

impl Leftovers {
    fn warning(&self) -> Option<String> {
        (!self.kept.is_empty()).then(|| {
            format!(
                "not from this build, and left alone, so do not print by mistake: {}",
                listed(&self.kept)
            )
        })
    }
}

fn summarise(
    out: &mut impl Write,
    printout: &Printout,
    destination: &Destination,
    leftovers: &Leftovers,
) -> io::Result<()> {
    if let Destination::Files(target) = destination {
        for run in printout.files().chunk_by(OutputFile::is_of_a_run_with) {
            say_written(out, run, target)?;
        }
    }
    if !leftovers.removed.is_empty() {
        writeln!(out, "Removed {}, left by an earlier build.", listed(&leftovers.removed))?;
    }
    printout.notes().iter().try_for_each(|note| writeln!(out, "{note}"))
}

fn say_written(out: &mut impl Write, run: &[OutputFile], target: &Target) -> io::Result<()> {
    let first = target.path(&run[0]);
    let last = target.path(&run[run.len() - 1]);
    match (run.len(), run[0].pages()) {
        (1, 1) => writeln!(out, "Wrote {} (1 page).", first.display()),
        (1, pages) => writeln!(out, "Wrote {} ({pages} pages).", first.display()),
        (files, _) => {
            writeln!(out, "Wrote {} to {} ({files} files).", first.display(), last.display())
        }
    }
}
