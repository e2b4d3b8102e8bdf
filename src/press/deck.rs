//! The pipeline: a deck is read, proved, worded, designed and imposed.

use super::notes::Remarks;
use super::options::PrintOptions;
use super::printout::{Printout, PrintoutParts};
use super::proof::Proof;
use super::{calibration, remedy, stages};
use crate::compose::{usual_show_title, usual_title};
use crate::config::{Assets, Files, Job, Plan};
use crate::core::{Effort, Material, Proved};
use crate::draw::Typesetter;
use crate::error::{Error, Result};
use crate::input::Source;
use crate::perform::{self, Answer, Clue};
use crate::prose::series;
use crate::words::{Language, Words};
use crate::work::{Monitor, Progress};

/// A deck file that has been read and found valid.
pub struct Deck {
    pub(crate) plan: Plan,
    /// For each act.
    words: Vec<Words>,
    language: Language,
    title: String,
}

impl Deck {
    /// Reads a deck file. `name` is for error messages, each override is `KEY=VALUE`, and
    /// `files` supplies any theme, font or picture that the deck names.
    pub fn open(name: &str, bytes: &[u8], overrides: &[String], files: &dyn Files) -> Result<Self> {
        Self::open_with(name, bytes, overrides, Assets::of(files))
    }

    pub(crate) fn open_with(
        name: &str,
        bytes: &[u8],
        overrides: &[String],
        assets: Assets,
    ) -> Result<Self> {
        let source = Source::parse(name, bytes)?.with_overrides(overrides)?;
        Ok(Self::in_language(Plan::read(source, assets)?, Language::english()))
    }

    /// The same deck in other words. `messages` is Fluent, and replaces any of the English messages
    /// in `templates/languages/en.ftl`.
    pub fn with_messages(self, messages: &str) -> Result<Self> {
        Ok(Self::in_language(self.plan, Language::with_messages(messages)?))
    }

    fn in_language(plan: Plan, language: Language) -> Self {
        let words_of = |job: &Job| {
            Words::new(language.clone(), job.wording.clone(), job.look.card_theme.has_red())
        };
        let words = plan.acts.iter().map(|act| words_of(&act.job)).collect();
        let own = plan.show.as_ref().map_or(&plan.job().wording.title, |show| &show.title);
        let own = own.as_ref().filter(|title| !title.has_guest()).map(ToString::to_string);
        let mut deck = Self { plan, words, language, title: String::new() };
        deck.title = own.unwrap_or_else(|| deck.usual_title());
        deck
    }

    fn located<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| self.plan.locate(error))
    }

    /// The name on its cards and sheets; the trick's own, where each copy has another.
    pub fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn usual_title(&self) -> String {
        match self.plan.show {
            Some(_) => usual_show_title(&self.words[0]).to_string(),
            None => usual_title(&self.plan.job().material, &self.words[0]).to_string(),
        }
    }

    /// The titles of a show's acts; none for a deck of one trick.
    pub fn acts(&self) -> Vec<String> {
        let title = |job: &Job, words| {
            let own = job.wording.title.clone().filter(|title| !title.has_guest());
            own.unwrap_or_else(|| usual_title(&job.material, words)).on_one_line().to_string()
        };
        let acts = self.plan.acts.iter().zip(&self.words).filter(|_| self.plan.show.is_some());
        acts.map(|(act, words)| title(&act.job, words)).collect()
    }

    /// One act of a show, counted from 1, to perform or to practise.
    pub fn act(self, number: usize) -> Result<Self> {
        if !(1..=self.plan.acts.len()).contains(&number) {
            return Err(self.choose_an_act(format!("there is no act {number}")));
        }
        Ok(Self::in_language(self.plan.into_act(number - 1), self.language))
    }

    fn choose_an_act(&self, message: String) -> Error {
        let choice = |(title, number): (String, usize)| format!("--act {number} for {title}");
        let hint = match self.plan.show {
            Some(_) => {
                format!("add {}", series(self.acts().into_iter().zip(1..).map(choice), "or"))
            }
            None => "this deck is one trick, so leave out --act".into(),
        };
        Error::new(message).with_hint(hint).in_a_form("choose one of its tricks")
    }

    /// The one trick that it is, with its words.
    pub(crate) fn trick(&self) -> Result<(&Job, &Words)> {
        match &self.words[..] {
            [words] => Ok((self.plan.job(), words)),
            _ => Err(self.choose_an_act("this is a show of several tricks".into())),
        }
    }

    /// `act` is from 0.
    pub(crate) fn proved_act(
        &self,
        act: usize,
        effort: Effort,
        monitor: Monitor,
    ) -> Result<Proved<Material>> {
        let job = &self.plan.acts[act].job;
        self.located(
            Proved::new(job.material.clone(), effort, monitor)
                .map_err(|flaw| job.explain(flaw).in_act(act)),
        )
    }

    fn proved(&self, effort: Effort, progress: Progress) -> Result<Vec<Proved<Material>>> {
        (0..self.plan.acts.len())
            .map(|act| self.proved_act(act, effort, Monitor::following(progress)))
            .collect()
    }

    /// Plays the spectator for every choice, against what will be printed.
    pub fn prove(&self, effort: Effort, progress: Progress) -> Result<Proof> {
        Ok(Proof::of(&self.proved(effort, progress)?, &self.words))
    }

    /// Proves each trick and lays out the pages. `progress` follows the proof.
    pub fn print(&self, options: &PrintOptions, progress: Progress) -> Result<Printout> {
        self.print_proved(&self.proved(options.effort, progress)?, options)
    }

    /// `proved` come from the same trick settings as this deck's acts have.
    pub(crate) fn print_proved(
        &self,
        proved: &[Proved<Material>],
        options: &PrintOptions,
    ) -> Result<Printout> {
        let plan = &self.plan;
        let typesetter = Typesetter::default();
        let run = |plan: &Plan| stages::run(plan, proved, &self.words, &typesetter);
        let mended = |error| remedy::mend(error, plan, |changed| run(changed).map(drop));
        let imposed = self.located(run(plan).map_err(mended))?;
        let parts = PrintoutParts {
            // PDF/X needs a title, even where the cards have none.
            title: if self.title.is_empty() {
                self.usual_title()
            } else {
                self.title.replace('\n', " ")
            },
            proof: Proof::of(proved, &self.words),
            remarks: Remarks::on(plan, options.format, &imposed),
            batches: imposed.batches,
            copies: plan.job().copies,
            is_a_show: plan.show.is_some(),
        };
        self.located(Printout::new(parts, &plan.job().print, options))
    }

    /// The printer test sheet, for this deck's paper and flip edge. No correction is applied to it.
    pub fn calibration_sheet(&self, options: &PrintOptions) -> Result<Printout> {
        self.located(calibration::printout(&self.plan.job().print, &self.words[0], options))
    }

    /// Does the performer's part.
    pub fn reveal(&self, clue: &Clue) -> Result<Answer> {
        let (job, words) = self.trick()?;
        if job.material.may_be_impossible() {
            self.proved_act(0, Effort::Quick, Monitor::NONE)?;
        }
        perform::reveal(&job.material, words, clue)
    }

    /// Does the assistant's part, in a trick that has one.
    pub fn encode(&self, hand: &Clue) -> Result<Answer> {
        let (job, words) = self.trick()?;
        perform::encode(&job.material, words, hand)
    }
}
