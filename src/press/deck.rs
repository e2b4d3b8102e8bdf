//! The pipeline: config, proof, layout, imposition.

use super::{Printout, remedy};
use crate::config::{Files, Format, Job, Sides, Theme};
use crate::core::content::markup::plain;
use crate::core::{Answer, Clue, Effort, Progress, Proof};
use crate::draw::{MM, Typesetter};
use crate::error::{Change, Error, Result};
use crate::impose::{Axis, Booklet};
use crate::input::Source;
use crate::layout::calibration;
use crate::{impose, layout};

/// A deck file that has been read and found valid.
pub struct Deck {
    source: Source,
    pub(super) job: Job,
}

/// How a deck is to be printed, beyond what its file says.
#[derive(Debug, Clone, Copy)]
pub struct PrintOptions {
    /// A shop's own format overrides this.
    pub format: Format,
    /// The resolution of PNG pages.
    pub dpi: u32,
    /// How much of a very large proof to run.
    pub effort: Effort,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self { format: Format::Pdf, dpi: 300, effort: Effort::Quick }
    }
}

impl Deck {
    /// Reads a deck file. `name` is for error messages, each override is `KEY=VALUE`, and
    /// `files` supplies any theme, font or picture that the deck names.
    pub fn open(name: &str, bytes: &[u8], overrides: &[String], files: &dyn Files) -> Result<Self> {
        let mut source = Source::parse(name, bytes)?;
        overrides.iter().try_for_each(|assignment| source.set(assignment))?;
        let job = Job::read(&source, files).map_err(|error| source.locate(error))?;
        Ok(Self { source, job })
    }

    pub(super) fn located<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.source.locate(error))
    }

    /// The name on its cards and sheets.
    pub fn title(&self) -> &str {
        &self.job.title
    }

    /// Plays the spectator for every choice, against what will be printed.
    pub fn prove(&self, effort: Effort, progress: Progress) -> Result<Proof> {
        self.located(self.job.trick.prove(effort, progress))
    }

    /// Proves the trick and lays out its pages. `progress` follows the proof.
    pub fn print(&self, options: &PrintOptions, progress: Progress) -> Result<Printout> {
        let proof = self.prove(options.effort, progress)?;
        let typesetter = Typesetter::default();
        let arrange = |job: &Job| {
            let pieces = layout::lay_out(job, &proof, &typesetter)?;
            Ok((impose::impose(job, pieces.cards, pieces.leaves, &typesetter)?, pieces.warnings))
        };
        let mended =
            |error| remedy::mend(error, &self.source, &self.job, |job| arrange(job).map(drop));
        let (booklets, warnings) = self.located(arrange(&self.job).map_err(mended))?;
        self.located(Printout::new(&self.job, proof, booklets, warnings, options))
    }

    /// The printer test sheet, for this deck's paper and flip edge. No correction is applied to it.
    pub fn calibration_sheet(&self, options: &PrintOptions) -> Result<Printout> {
        let (print, typesetter) = (&self.job.print, Typesetter::default());
        if print.one_to_a_page || print.paper.min_side() < calibration::SIDE + 2.0 * print.margin {
            let error = Error::new("the test sheet needs a sheet of A4, Letter or larger paper")
                .at("print.paper");
            let mut mend = vec![Change::text("print.paper", "a4")];
            mend.extend(print.shop.map(|_| Change::text("print.shop", "none")));
            mend.extend((print.margin > 10.0 * MM).then(|| Change::text("print.margin", "7mm")));
            return self.located(Err(error.mended_by(mend)));
        }
        let (sides, edge) = if print.sides == Sides::ShortEdge {
            (Sides::ShortEdge, "short edge")
        } else {
            (Sides::LongEdge, "long edge")
        };
        let top_stays = matches!(Axis::of_flip(print.paper, sides), Axis::Upright(_));
        let faces = calibration::lay_out(&Theme::plain(), &typesetter, edge, top_stays);
        let booklets = vec![Booklet::two_sided(faces, print.paper, sides)];
        Printout::new(
            &self.job,
            self.prove(Effort::Quick, &|_, _| {})?,
            booklets,
            Vec::new(),
            options,
        )
    }

    /// Does the performer's part.
    pub fn reveal(&self, clue: &Clue) -> Result<Answer> {
        self.located(self.job.trick.reveal(clue)).map(for_reading)
    }

    /// Does the assistant's part, in a trick that has one.
    pub fn encode(&self, hand: &Clue) -> Result<Answer> {
        self.job.trick.encode(hand).map(for_reading)
    }
}

pub(super) fn for_reading(answer: Answer) -> Answer {
    Answer { working: answer.working.iter().map(|line| plain(line)).collect(), ..answer }
}
