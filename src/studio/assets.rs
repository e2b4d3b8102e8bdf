//! The page's own files.

use axum::http::{StatusCode, Uri, header::CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_bytes!(concat!("page/", $name)))),+] };
}

static FILES: &[(&str, &[u8])] = files!(
    "api.js",
    "decks/act-choice.js",
    "decks/database.js",
    "decks/deck.js",
    "decks/link.js",
    "decks/migrate.js",
    "decks/not-ready.js",
    "decks/saving.js",
    "decks/store.js",
    "decks/unwritten.js",
    "editor/acts.js",
    "editor/bracelet.js",
    "editor/choices.js",
    "editor/controls.js",
    "editor/downloads.js",
    "editor/editor.js",
    "editor/field.js",
    "editor/focus.js",
    "editor/form.js",
    "editor/names-file.js",
    "editor/picture-choice.js",
    "editor/preview.js",
    "editor/repair.js",
    "editor/rows.js",
    "editor/tips.js",
    "icon.svg",
    "index.html",
    "lists/gallery.js",
    "lists/my-decks.js",
    "lists/tiles.js",
    "main.js",
    "perform/mind-reading.js",
    "perform/perform.js",
    "perform/props.js",
    "perform/table.js",
    "practice/pad.js",
    "practice/practice.js",
    "styles/base.css",
    "styles/cards.css",
    "styles/editor.css",
    "styles/form.css",
    "styles/lists.css",
    "styles/practice.css",
    "styles/stage.css",
    "styles/studio.css",
    "transport/channel.js",
    "transport/http.js",
    "transport/line.js",
    "transport/worker.js",
    "ui/cards.js",
    "ui/dom.js",
    "ui/faults.js",
    "ui/files.js",
    "ui/keypad.js",
    "ui/popups.js",
    "ui/steps.js",
);

pub async fn serve(uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/'))
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    let own = FILES.iter().find(|(known, _)| *known == name).map(|(_, bytes)| *bytes);
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    own.map_or(StatusCode::NOT_FOUND.into_response(), |bytes| {
        ([(CONTENT_TYPE, kind)], bytes).into_response()
    })
}
