//! The workbench over HTTP.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use trickpress::workbench::{
    Download, ListTemplates, Monitor, ReadDeckFile, Refusal, Request, Workbench,
};

type Bench = State<Arc<Workbench>>;

/// Downloads take turns on threads of their own, one fewer than there are cores, so that the preview stays quick.
static DOWNLOADS: LazyLock<rayon::ThreadPool> = LazyLock::new(|| {
    let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started")
});

/// A request's future is dropped when the browser hangs up, and that stops its work.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Does the work on a thread of its own.
async fn respond<R: IntoResponse>(
    work: impl FnOnce(Monitor) -> Result<R, Refusal> + Send + 'static,
) -> Response {
    let is_abandoned = Arc::new(AtomicBool::new(false));
    let _guard = CancelOnDrop(is_abandoned.clone());
    let answered = tokio::task::spawn_blocking(move || {
        match work(Monitor { is_cancelled: &|| is_abandoned.load(Relaxed), ..Monitor::NONE }) {
            Ok(response) => response.into_response(),
            Err(Refusal::Fault(fault)) => {
                (StatusCode::UNPROCESSABLE_ENTITY, Json(fault)).into_response()
            }
            Err(Refusal::UploadMissing) => StatusCode::GONE.into_response(),
            Err(Refusal::Cancelled) => StatusCode::REQUEST_TIMEOUT.into_response(),
        }
    });
    answered.await.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// Any request that is JSON both ways.
pub async fn ask<R>(State(bench): Bench, Json(request): Json<R>) -> Response
where
    R: Request<Response: Serialize> + Send + 'static,
{
    respond(move |monitor| bench.ask(request, monitor).map(Json)).await
}

pub async fn catalog(bench: Bench) -> Response {
    ask(bench, Json(ListTemplates)).await
}

pub async fn decode(bench: Bench, bytes: Bytes) -> Response {
    ask(bench, Json(ReadDeckFile(bytes.into()))).await
}

pub async fn upload(State(bench): Bench, bytes: Bytes) -> Json<String> {
    Json(bench.upload(&bytes))
}

pub async fn download(State(bench): Bench, Json(request): Json<Download>) -> Response {
    respond(move |monitor| {
        let file = DOWNLOADS.install(|| bench.ask(request, monitor))?;
        Ok(([(CONTENT_TYPE, file.media_type)], file.bytes))
    })
    .await
}
