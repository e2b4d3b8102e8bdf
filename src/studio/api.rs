//! The calls that the page makes. Each is a thin wrapping of the library.

use super::workbench::{Draft, Workbench};
use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use rayon::prelude::*;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::sync::Arc;
use trickpress::front_end::{self, Preview};
use trickpress::{Clue, Deck, Effort, Error, NoFiles, Printout, Result, Role};

/// Enough for a whole pack and its back.
const MOST_PAGES: usize = 64;
const MOST_PIXELS: u16 = 2400;

type Reply = Result<Json<Value>>;

fn described(error: &Error) -> Value {
    json!({ "message": error.message(), "hint": error.hint(), "key": error.key() })
}

fn refusal(error: &Error) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, Json(described(error))).into_response()
}

#[derive(Deserialize)]
struct Call<Q> {
    deck: Draft,
    #[serde(flatten)]
    query: Q,
}

/// A route that takes a deck and a query, and does its work on a thread of its own.
pub fn call<Q, R>(work: fn(&Workbench, Draft, Q) -> Result<R>) -> MethodRouter<Arc<Workbench>>
where
    Q: DeserializeOwned + Send + 'static,
    R: IntoResponse + 'static,
{
    post(
        move |State(bench): State<Arc<Workbench>>, Json(Call { deck, query }): Json<Call<Q>>| async move {
            if !bench.has_files_of(&deck) {
                return StatusCode::GONE.into_response();
            }
            let respond = move || {
                work(&bench, deck, query).map_or_else(|error| refusal(&error), R::into_response)
            };
            tokio::task::spawn_blocking(respond)
                .await
                .unwrap_or(StatusCode::INTERNAL_SERVER_ERROR.into_response())
        },
    )
}

pub async fn catalog() -> Json<Value> {
    let entry = |(table, template): (&str, &trickpress::Template)| {
        let deck = Deck::open(template.name, template.text.as_bytes(), &[], &NoFiles).ok()?;
        let (name, summary) = (template.name, template.summary());
        Some(
            json!({ "name": name, "table": table, "summary": summary, "text": template.text, "title": deck.title() }),
        )
    };
    let templates: Vec<Value> = front_end::templates_by_table().filter_map(entry).collect();
    Json(json!({ "templates": templates, "stageRule": front_end::STAGE_RULE }))
}

/// The text of a deck file, if it has a form.
pub async fn decode(bytes: Bytes) -> Response {
    let text = front_end::decode("this file", &bytes)
        .and_then(|text| front_end::form("this file", &text, None).map(|_| text));
    text.map_or_else(|error| refusal(&error), |text| Json(text).into_response())
}

pub async fn upload(State(bench): State<Arc<Workbench>>, bytes: Bytes) -> Json<String> {
    Json(bench.keep(bytes))
}

#[derive(Deserialize)]
pub struct Inspection {
    /// Each key, and what was typed for it.
    edits: Vec<(String, String)>,
    first: usize,
    count: usize,
    pixels: u16,
}

fn previews(printout: &Printout, pages: Vec<usize>, pixels: u16) -> Vec<Preview> {
    pages
        .into_par_iter()
        .take(MOST_PAGES)
        .filter_map(|page| front_end::preview(printout, page, pixels.clamp(16, MOST_PIXELS)))
        .collect()
}

/// Applies the edits, and tells all about the result. A deck with a fault still has its text and form.
pub fn inspect(bench: &Workbench, mut draft: Draft, query: Inspection) -> Reply {
    for (key, typed) in &query.edits {
        draft.text = front_end::edit(&draft.text, key, typed)?;
    }
    let deck = bench.open(&draft);
    let valid = deck.as_ref().ok();
    let form = front_end::form("the deck", &draft.text, valid)?;
    let mut reply = json!({ "text": draft.text, "form": form, "arrangement": valid.and_then(front_end::arrangement) });
    match bench.print(&draft, || deck.as_ref().map_err(Error::clone)) {
        Err(error) => reply["error"] = described(&error),
        Ok(printout) => {
            let (total, count) =
                (front_end::page_count(&printout), query.count.clamp(1, MOST_PAGES));
            let first = query.first.min((total - 1) / count * count);
            reply["printout"] = json!({
                "title": valid.map(Deck::title),
                "proved": printout.proof().subject(),
                "notes": printout.notes(),
                "warnings": printout.warnings(),
                "total": total,
                "pages": previews(&printout, (first..first + count).collect(), query.pixels),
            });
        }
    }
    Ok(Json(reply))
}

#[derive(Deserialize)]
pub struct Pages {
    pages: Vec<usize>,
    pixels: u16,
}

pub fn pages(bench: &Workbench, draft: Draft, query: Pages) -> Reply {
    let printout = bench.print(&draft, || bench.open(&draft))?;
    Ok(Json(json!(previews(&printout, query.pages, query.pixels))))
}

#[derive(Deserialize)]
pub struct Nothing {}

pub fn mend(bench: &Workbench, draft: Draft, _: Nothing) -> Reply {
    let none = || {
        Error::new("no other working order of these cards was found")
            .with_hint("change the cards, or how many are taken")
    };
    Ok(Json(front_end::working_order(&bench.open(&draft)?).ok_or_else(none)?.into()))
}

#[derive(Deserialize)]
pub struct Round {
    role: Role,
    seed: u64,
    round: u64,
    reply: Option<String>,
}

/// The question; and with a reply, the verdict and the answer.
pub fn drill(bench: &Workbench, draft: Draft, query: Round) -> Reply {
    let deck = bench.open(&draft)?;
    if query.round == 0 && query.reply.is_none() {
        deck.prove(Effort::Quick, &|_, _| {})?;
    }
    let drill = deck.drill(query.role, query.seed, query.round)?;
    let mut reply = json!({ "roles": deck.roles(), "task": drill.task(), "given": drill.given(), "shown": drill.shown() });
    if let Some(verdict) = query.reply.map(|reply| drill.accepts(&reply)) {
        reply["verdict"] = json!({ "right": matches!(verdict, Ok(true)), "fault": verdict.err().as_ref().map(described), "answer": drill.answer() });
    }
    Ok(Json(reply))
}

#[derive(Deserialize)]
pub struct Cards {
    cards: Vec<String>,
    previous: Option<String>,
}

pub fn reveal(bench: &Workbench, draft: Draft, query: Cards) -> Reply {
    Ok(Json(json!(bench.open(&draft)?.reveal(&Clue { words: query.cards, cards: None })?)))
}

pub fn deal(bench: &Workbench, draft: Draft, query: Cards) -> Reply {
    let hand = Clue { words: query.cards, cards: None };
    Ok(Json(json!(front_end::deal(&bench.open(&draft)?, &hand, query.previous.as_deref())?)))
}
