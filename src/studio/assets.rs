//! The page's own files.

use axum::http::{StatusCode, Uri, header::CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_bytes!(concat!("page/", $name)))),+] };
}

static FILES: &[(&str, &[u8])] = files!(
    "index.html",
    "studio.css",
    "icon.svg",
    "api.js",
    "bracelet.js",
    "controls.js",
    "dom.js",
    "form.js",
    "gallery.js",
    "main.js",
    "make.js",
    "perform.js",
    "practice.js",
    "preview.js",
    "reader.js",
    "stage.js",
    "store.js",
);

pub async fn serve(uri: Uri) -> Response {
    let name = Some(uri.path().trim_start_matches('/'))
        .filter(|name| !name.is_empty())
        .unwrap_or("index.html");
    let own = FILES.iter().find(|(known, _)| *known == name).map(|(_, bytes)| *bytes);
    let font = || trickpress::workbench::font_file(name.strip_suffix(".ttf")?);
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "font/ttf",
    };
    own.or_else(font).map_or(StatusCode::NOT_FOUND.into_response(), |bytes| {
        ([(CONTENT_TYPE, kind)], bytes).into_response()
    })
}
