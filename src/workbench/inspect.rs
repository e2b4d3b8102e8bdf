//! Editing: a draft's text, form, fault and pages, after some changes.

use super::bench::{Draft, Request, Workbench};
use super::bracelet::Arrangement;
use super::preview::{MOST_PAGES, Preview, previews};
use super::refusal::{Fault, Refusal};
use crate::config::{self, FormField};
use crate::input::Source;
use crate::press::Deck;
use crate::work::Monitor;
use serde::{Deserialize, Serialize};

/// Applies edits to a draft, and asks all about the result.
#[derive(Debug, Clone, Deserialize)]
pub struct Inspect {
    /// Before the edits.
    pub deck: Draft,
    /// Each key, and what was typed in its field. Nothing leaves the setting out.
    pub edits: Vec<(String, String)>,
    /// The first page in view, from 0. If there are no longer so many, the last ones are drawn.
    pub first: usize,
    /// How many pages are in view.
    pub count: usize,
    /// About how long a page's longer side is to be.
    pub pixels: u16,
}

/// A deck with a fault still has its text and its form.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Inspection {
    /// The deck file, edited.
    pub text: String,
    /// Its settings.
    pub form: Vec<FormField>,
    /// If its cards can be put in another order.
    pub arrangement: Option<Arrangement>,
    /// Why it cannot be printed.
    pub error: Option<Fault>,
    /// If it can.
    pub printout: Option<PrintoutView>,
}

/// A deck that is proved and laid out.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrintoutView {
    /// The name on its cards.
    pub title: String,
    /// What was played, such as "all 63 numbers".
    pub proved: String,
    /// How the cards fit, and how to print them.
    pub notes: Vec<String>,
    /// Things that will print, but that the user may not want.
    pub warnings: Vec<String>,
    /// How many pages there are.
    pub total: usize,
    /// Those in view.
    pub pages: Vec<Preview>,
}

impl Request for Inspect {
    type Response = Inspection;

    fn answer(mut self, bench: &Workbench, monitor: Monitor) -> Result<Inspection, Refusal> {
        for (key, typed) in &self.edits {
            self.deck.text = config::edit(&self.deck.text, key, typed)?;
        }
        let opened = bench.open(&self.deck, monitor);
        let deck = opened.as_ref().ok();
        let source = Source::parse("the deck", self.deck.text.as_bytes())?;
        let form = config::form(&source, deck.map(|deck| (&deck.job, deck.usual_title())))?;
        let arrangement = deck.and_then(Arrangement::of);
        let (printout, error) = match opened.and_then(|deck| self.view(bench, &deck, monitor)) {
            Ok(view) => (Some(view), None),
            Err(Refusal::Fault(fault)) => (None, Some(*fault)),
            Err(other) => return Err(other),
        };
        Ok(Inspection { text: self.deck.text, form, arrangement, error, printout })
    }
}

impl Inspect {
    fn view(
        &self,
        bench: &Workbench,
        deck: &Deck,
        monitor: Monitor,
    ) -> Result<PrintoutView, Refusal> {
        let printout = bench.print(&self.deck, Some(deck), monitor)?;
        let total = printout.page_count();
        let count = self.count.clamp(1, MOST_PAGES);
        let first = self.first.min((total - 1) / count * count);
        Ok(PrintoutView {
            title: deck.title().into(),
            proved: printout.proof().subject().into(),
            notes: printout.notes().into(),
            warnings: printout.warnings().into(),
            total,
            pages: previews(&printout, (first..first + count).collect(), self.pixels, monitor)?,
        })
    }
}
