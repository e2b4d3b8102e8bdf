//! `build`, `check` and `calibrate`.

use super::args::{Build, Calibrate, DeckArgs, Output};
use super::failure::{Failure, Outcome, tell};
use super::open::open;
use super::progress::with_bar;
use super::save::{Target, save};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use trickpress::{Deck, Effort, Error, Format, NoFiles, OutputFile, PrintOptions, Printout};

impl Output {
    /// `--paper` and any other shorthand, as overrides after the user's own.
    fn overrides(&self, given: &[String], shorthand: Option<String>) -> Vec<String> {
        let paper = self.paper.as_ref().map(|paper| format!("print.paper={paper}"));
        given.iter().cloned().chain(paper).chain(shorthand).collect()
    }

    fn resolve(&self, stem: &str) -> Outcome<(Target, PrintOptions)> {
        let options = |format: Option<Format>| PrintOptions {
            format: format.unwrap_or(Format::Pdf),
            dpi: self.dpi,
            effort: Effort::Quick,
        };
        let in_folder = |folder: &Path| {
            Ok((Target { folder: folder.into(), stem: stem.into() }, options(self.format)))
        };
        let Some(path) = &self.path else { return in_folder(Path::new("output")) };
        let named = path.extension().map(|extension| extension.to_string_lossy().parse::<Format>());
        if path.to_string_lossy().ends_with(std::path::is_separator)
            || path.is_dir() && !matches!(named, Some(Ok(_)))
        {
            return in_folder(path);
        }
        let refuse =
            |message: String, hint: &str| Failure::Usage(Error::new(message).with_hint(hint));
        let format = match (named, self.format) {
            (Some(Err(_)), _) => {
                return Err(refuse(
                    format!("{} does not name a format", path.display()),
                    "end the name with .pdf, .svg or .png",
                ));
            }
            (Some(Ok(named)), Some(asked)) if named != asked => {
                return Err(refuse(
                    format!("-o asks for {named}, but --format for {asked}"),
                    "leave one of the two out",
                ));
            }
            (named, asked) => named.and_then(Result::ok).or(asked),
        };
        let stem = path.file_stem().map_or(stem.into(), |stem| stem.to_string_lossy().into());
        Ok((
            Target { folder: path.parent().unwrap_or(Path::new("")).into(), stem },
            options(format),
        ))
    }
}

/// Adds to `inputs` every path on which the build depends.
pub fn build(args: &Build, inputs: &mut Vec<PathBuf>) -> Outcome {
    let copies = args.copies.as_ref().map(|copies| format!("copies={copies}"));
    let overrides = args.output.overrides(&args.deck.overrides, copies);
    let opened = open(&DeckArgs { deck: args.deck.deck.clone(), overrides }, inputs)?;
    let (target, options) = args.output.resolve(&opened.stem)?;
    let printout = with_bar("Proving", |progress| opened.deck.print(&options, progress))?;
    let removed = with_bar("Writing", |progress| save(&printout, &target, inputs, progress))?;
    warn(&printout);
    let (asked, written) = (options.format.to_string(), printout.files()[0].extension());
    if asked != written
        && (args.output.format.is_some()
            || args.output.path.as_ref().is_some_and(|path| path.extension().is_some()))
    {
        tell(&format!(
            "warning: you asked for {asked}, but the shop takes {written}, so that is what was written"
        ));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        let path = |file: &OutputFile| target.path(file).display().to_string();
        serde_json::to_writer(&mut out, &printout.report(&path)).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        writeln!(out, "Using {}.", opened.origin)?;
        writeln!(out, "Proved for {}.", printout.proof().subject())?;
        if !printout.proof().exhaustive {
            writeln!(out, "`trickpress check` plays them all.")?;
        }
        summarise(&mut out, &printout, &target, removed)?;
    }
    Ok(out.flush()?)
}

pub fn check(args: &DeckArgs, json: bool) -> Outcome {
    let opened = open(args, &mut Vec::new())?;
    let options = PrintOptions { effort: Effort::Full, ..PrintOptions::default() };
    let printout = with_bar("Proving", |progress| opened.deck.print(&options, progress))?;
    warn(&printout);
    let mut out = io::stdout();
    if json {
        return Ok(writeln!(
            out,
            "{}",
            serde_json::json!({ "proof": printout.proof(), "warnings": printout.warnings() })
        )?);
    }
    Ok(writeln!(
        out,
        "Using {}.\nProved for {}.\nEverything fits its card and its page.",
        opened.origin,
        printout.proof().subject()
    )?)
}

pub fn calibrate(args: &Calibrate) -> Outcome {
    let mut inputs = Vec::new();
    let sides = args.sides.as_ref().map(|sides| format!("print.sides={sides}"));
    let overrides = args.output.overrides(&args.overrides, sides);
    let deck = match &args.deck {
        Some(deck) => open(&DeckArgs { deck: deck.clone(), overrides }, &mut inputs)?.deck,
        None => Deck::open("the test sheet", b"[calculator]", &overrides, &NoFiles)?,
    };
    let (target, options) = args.output.resolve("calibration")?;
    let printout = deck.calibration_sheet(&options)?;
    let removed = save(&printout, &target, &inputs, &|_, _| {})?;
    let mut out = io::stdout();
    summarise(&mut out, &printout, &target, removed)?;
    Ok(writeln!(out, "Then follow the three steps on the sheet.")?)
}

fn warn(printout: &Printout) {
    printout.warnings().iter().for_each(|warning| tell(&format!("warning: {warning}")));
}

fn summarise(
    out: &mut impl Write,
    printout: &Printout,
    target: &Target,
    removed: usize,
) -> io::Result<()> {
    let family =
        |file: &OutputFile| (file.suffix.contains("-sheets"), file.suffix.contains("-cut"));
    for run in printout.files().chunk_by(|a, b| family(a) == family(b)) {
        let (first, last) = (target.path(&run[0]), target.path(&run[run.len() - 1]));
        match (run.len(), run[0].pages()) {
            (1, 1) => writeln!(out, "Wrote {} (1 page).", first.display())?,
            (1, pages) => writeln!(out, "Wrote {} ({pages} pages).", first.display())?,
            (files, _) => {
                writeln!(out, "Wrote {} to {} ({files} files).", first.display(), last.display())?
            }
        }
    }
    if removed > 0 {
        writeln!(
            out,
            "Removed {removed} of the files of an earlier build, which this one does not have."
        )?;
    }
    printout.notes().iter().try_for_each(|note| writeln!(out, "{note}"))
}
