//! Editing: a draft's text, form, fault and pictures, after some changes.

use super::bench::{Draft, LoadedDraft, Request, Workbench};
use super::bracelet::Arrangement;
use super::download::{Offer, file_stem};
use super::preview::{Draw, Preview, View};
use super::refusal::{Fault, Mend, Refusal, sentence};
use super::{mends, usual_words};
use crate::compose::card_words;
use crate::config::Remark;
use crate::config::editing::{Edit, FormGroup, form, named_files};
use crate::document::Part;
use crate::error::{Error, Result};
use crate::input::Source;
use crate::layout::CardPiece;
use crate::press::{Deck, Printout};
use crate::prose::capitalised;
use crate::work::Monitor;
use serde::{Deserialize, Serialize};

/// Applies edits to a draft, and asks all about the result.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Inspect {
    /// Before the edits.
    pub deck: Draft,
    /// In order.
    pub edits: Vec<Edit>,
    /// What the user calls the deck, if not by its title.
    pub name: Option<String>,
    /// What to draw, if it prints.
    pub views: Vec<View>,
    /// About how long the longer side of each picture is to be.
    pub pixels: u16,
}

/// A deck with a fault still has its text, and nearly always its form.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// The deck file, edited.
    pub text: String,
    /// The name on its cards, as far as that is known.
    pub title: String,
    /// What its files are named after.
    pub stem: String,
    /// Its settings. There are none while the fault is in the file itself, and no field could mend it.
    pub form: Vec<FormGroup>,
    /// The names of the draft's files that it uses.
    pub used_files: Vec<String>,
    /// The paths that it names, and that the draft lacks.
    pub missing_files: Vec<String>,
    /// The titles of its acts, if it is a show that opens.
    pub acts: Vec<String>,
    /// If its cards can be put in another order.
    pub arrangement: Option<Arrangement>,
    /// Why it cannot be printed.
    pub fault: Option<Fault>,
    /// If it can.
    pub printout: Option<PrintoutView>,
}

/// A deck that is proved and laid out.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PrintoutView {
    /// What was played, such as "all 63 numbers".
    pub proved: String,
    /// Warnings first, and then how to print it.
    pub tips: Vec<Tip>,
    /// How many pages there are.
    pub pages: usize,
    /// What to call each card of a copy.
    pub cards: Vec<String>,
    /// In points.
    pub corner_radius: f64,
    /// What would print the backs, if there are cards that have none.
    pub adding_backs: Option<Mend>,
    /// What can be downloaded.
    pub offers: Vec<Offer>,
    /// One for each view that was asked for.
    pub previews: Vec<Option<Preview>>,
}

/// Something that the user should know.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Tip {
    /// A sentence or two.
    pub text: String,
    /// Whether it is of something that the user may not want.
    pub is_warning: bool,
    /// The setting beside which it belongs.
    pub key: Option<&'static str>,
    /// What to do about it.
    pub mend: Option<Mend>,
}

impl Request for Inspect {
    type Response = Inspection;

    fn answer(mut self, bench: &Workbench, monitor: Monitor) -> Result<Inspection, Refusal> {
        for edit in &self.edits {
            self.deck.text = edit.apply(&self.deck.text)?;
        }
        let draft = bench.load(&self.deck, monitor)?;
        let opened = draft.open();
        let mut seen = survey(&self.deck, &draft, opened.as_ref().ok());
        seen.stem = file_stem(self.name.as_ref().unwrap_or(&seen.title));
        match opened.and_then(|deck| Ok((draft.print(&deck)?, deck))) {
            Ok((printout, deck)) => {
                if let Ok((_, words)) = deck.trick() {
                    let words = card_words(&draft.prove(&deck)?[0], words);
                    let fields = seen.form.iter_mut().flat_map(|group| &mut group.fields);
                    fields.for_each(|field| usual_words::fill_in(field, &words));
                }
                let draw = Draw { deck: self.deck.clone(), views: self.views, pixels: self.pixels };
                seen.printout = Some(PrintoutView {
                    previews: draw.answer(bench, monitor)?,
                    ..PrintoutView::of(&printout, &deck, &seen.stem)
                });
            }
            Err(error) if error.is_cancelled() => return Err(Refusal::Cancelled),
            Err(error) => seen.blame(&error),
        }
        Ok(seen)
    }
}

/// All that can be told without printing. `deck` is the draft, if it opens.
fn survey(draft: &Draft, loaded: &LoadedDraft, deck: Option<&Deck>) -> Inspection {
    let mut seen = Inspection { text: draft.text.clone(), ..Inspection::default() };
    let Ok(source) = Source::parse("the deck", draft.text.as_bytes()) else {
        seen.used_files = draft.files.keys().cloned().collect();
        return seen;
    };
    for path in named_files(&source, loaded) {
        match loaded.find(&path) {
            Some(file) => seen.used_files.push(file.name.into()),
            None => seen.missing_files.push(path),
        }
    }
    let usual_title = deck.map(Deck::usual_title).unwrap_or_default();
    seen.form = form(&source, loaded, &usual_title).unwrap_or_default();
    let mut fields = seen.form.iter().flat_map(|group| &group.fields);
    let typed_title = fields.find(|field| field.key == "title").map(|field| field.value.clone());
    let title = deck.map(|deck| deck.title().to_owned()).or(typed_title);
    seen.title = title.filter(|title| !title.is_empty()).unwrap_or(usual_title);
    seen.acts = deck.map(Deck::acts).unwrap_or_default();
    seen.arrangement = deck.and_then(Arrangement::of);
    seen
}

impl Inspection {
    fn blame(&mut self, error: &Error) {
        let mut fault = Fault::from(error);
        let is_blamed = |path: &str| {
            let rest = error.key().and_then(|key| key.strip_prefix(path));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let mut fields = self.form.iter().flat_map(|group| &group.fields);
        match fields.find(|field| is_blamed(&field.key)) {
            Some(field) if fault.mends.is_empty() => fault.mends = mends::for_a_field(error, field),
            Some(_) => {}
            None if error.is_in_the_file_itself() || self.form.is_empty() => {
                // The user will see the file, so may be told of it in its own terms.
                fault.hint = error.hint().map(sentence);
                fault.mends = mends::for_the_file(error, &self.text);
                self.form.clear();
            }
            None => {}
        }
        self.fault = Some(fault);
    }
}

impl PrintoutView {
    fn of(printout: &Printout, deck: &Deck, stem: &str) -> Self {
        let tip = |remark: &Remark, is_warning| Tip {
            text: sentence(&remark.for_a_form),
            is_warning,
            key: remark.key,
            mend: Mend::of(&remark.mend),
        };
        let (remarks, acts) = (printout.remarks(), deck.acts());
        let warnings = remarks.warnings.iter().map(|remark| tip(remark, true));
        let (cards, _) = printout.card_pieces();

        let lacks_backs = cards.first().is_some_and(|card| card.back.is_none());
        Self {
            proved: printout.proof().subject().into(),
            tips: warnings.chain(remarks.notes.iter().map(|remark| tip(remark, false))).collect(),
            pages: printout.page_count(),
            cards: cards.iter().map(|card| card_label(card, &acts)).collect(),
            corner_radius: deck.plan.job().card.corner_radius,
            adding_backs: lacks_backs.then(|| Mend {
                label: "Print the backs too".into(),
                edits: vec![Edit::typed(
                    "print.sides",
                    &deck.plan.job().print.sides_for_backs().to_string(),
                )],
            }),
            offers: Offer::all(printout, stem),
            previews: Vec::new(),
        }
    }
}

fn card_label(card: &CardPiece, acts: &[String]) -> String {
    let label = match card.part {
        Part::Cards => format!("Card {}", card.index),
        other => capitalised(&other.to_string().replace('-', " ")),
    };
    match card.act.and_then(|act| acts.get(act)) {
        Some(act) => format!("{act}: {label}"),
        None => label,
    }
}
