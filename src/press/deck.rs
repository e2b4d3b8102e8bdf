//! The pipeline: a deck is read, proved, worded, designed and imposed.

use super::notes::Remarks;
use super::options::PrintOptions;
use super::printout::{Printout, PrintoutParts};
use super::proof::Proof;
use super::{calibration, remedy, stages};
use crate::compose::usual_title;
use crate::config::{Assets, Files, Job};
use crate::core::{Effort, Material, Proved};
use crate::draw::Typesetter;
use crate::error::Result;
use crate::input::Source;
use crate::perform::{self, Answer, Clue};
use crate::words::{Language, Words};
use crate::work::{Monitor, Progress};

/// A deck file that has been read and found valid.
pub struct Deck {
    source: Source,
    pub(crate) job: Job,
    pub(crate) words: Words,
    title: String,
}

impl Deck {
    /// Reads a deck file. `name` is for error messages, each override is `KEY=VALUE`, and
    /// `files` supplies any theme, font or picture that the deck names.
    pub fn open(name: &str, bytes: &[u8], overrides: &[String], files: &dyn Files) -> Result<Self> {
        Self::open_with(
            name,
            bytes,
            overrides,
            Assets { files, memory: None, monitor: Monitor::NONE },
        )
    }

    pub(crate) fn open_with(
        name: &str,
        bytes: &[u8],
        overrides: &[String],
        assets: Assets,
    ) -> Result<Self> {
        let source = Source::parse(name, bytes)?.with_overrides(overrides)?;
        let job = Job::read(&source, assets).map_err(|error| source.locate(error))?;
        Ok(Self::in_language(source, job, Language::english()))
    }

    /// The same deck in other words. `messages` is Fluent, and replaces any of the English messages
    /// in `templates/languages/en.ftl`.
    pub fn with_messages(self, messages: &str) -> Result<Self> {
        Ok(Self::in_language(self.source, self.job, Language::with_messages(messages)?))
    }

    fn in_language(source: Source, job: Job, language: Language) -> Self {
        let words = Words::new(language, job.wording.clone(), job.look.card_theme.has_red());
        let title = job.wording.title.clone().unwrap_or_else(|| usual_title(&job.material, &words));
        Self { source, job, words, title: title.to_string() }
    }

    fn located<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.source.locate(error))
    }

    /// The name on its cards and sheets.
    pub fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn usual_title(&self) -> String {
        usual_title(&self.job.material, &self.words).to_string()
    }

    pub(crate) fn proved(&self, effort: Effort, monitor: Monitor) -> Result<Proved<Material>> {
        let proved = Proved::new(self.job.material.clone(), effort, monitor);
        self.located(proved.map_err(|flaw| self.job.explain(flaw)))
    }

    /// Plays the spectator for every choice, against what will be printed.
    pub fn prove(&self, effort: Effort, progress: Progress) -> Result<Proof> {
        Ok(Proof::of(&self.proved(effort, Monitor::following(progress))?, &self.words))
    }

    /// Proves the trick and lays out its pages. `progress` follows the proof.
    pub fn print(&self, options: &PrintOptions, progress: Progress) -> Result<Printout> {
        self.print_proved(&self.proved(options.effort, Monitor::following(progress))?, options)
    }

    /// `proved` comes from the same trick settings as this deck has.
    pub(crate) fn print_proved(
        &self,
        proved: &Proved<Material>,
        options: &PrintOptions,
    ) -> Result<Printout> {
        let job = &self.job;
        let typesetter = Typesetter::default();
        let run = |job: &Job| stages::run(job, proved, &self.words, &typesetter);
        let mended =
            |error| remedy::mend(error, &self.source, job, |changed| run(changed).map(drop));
        let imposed = self.located(run(job).map_err(mended))?;
        let parts = PrintoutParts {
            // PDF/X needs a title, even where the cards have none.
            title: if self.title.is_empty() {
                self.usual_title()
            } else {
                self.title.replace('\n', " ")
            },
            proof: Proof::of(proved, &self.words),
            remarks: Remarks::on(job, &imposed.booklets, imposed.warnings),
            booklets: imposed.booklets,
            copies: job.copies,
        };
        self.located(Printout::new(parts, &job.print, options))
    }

    /// The printer test sheet, for this deck's paper and flip edge. No correction is applied to it.
    pub fn calibration_sheet(&self, options: &PrintOptions) -> Result<Printout> {
        self.located(calibration::printout(&self.job.print, &self.words, options))
    }

    /// Does the performer's part.
    pub fn reveal(&self, clue: &Clue) -> Result<Answer> {
        if self.job.material.may_be_impossible() {
            self.proved(Effort::Quick, Monitor::NONE)?;
        }
        perform::reveal(&self.job.material, &self.words, clue)
    }

    /// Does the assistant's part, in a trick that has one.
    pub fn encode(&self, hand: &Clue) -> Result<Answer> {
        perform::encode(&self.job.material, &self.words, hand)
    }
}
