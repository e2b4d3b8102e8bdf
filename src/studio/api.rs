//! The workbench over HTTP.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use trickpress::workbench::{Monitor, Workbench};

/// A deck file at its limit, twice over, with room for JSON's escapes.
const REQUEST_LIMIT: usize = 8 << 20;

/// Downloads take turns on threads of their own, one fewer than there are cores, so that the preview stays quick.
static DOWNLOADS: LazyLock<rayon::ThreadPool> = LazyLock::new(|| {
    let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started")
});

#[derive(Default)]
pub struct Server {
    bench: Workbench,
    /// How much is done and of how much, by the ticket that the page gave each request.
    progress: Mutex<HashMap<String, [u64; 2]>>,
}

impl Server {
    fn progress(&self) -> MutexGuard<'_, HashMap<String, [u64; 2]>> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A request's future is dropped when the browser hangs up, and that stops its work.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Does the work on a thread of its own.
pub async fn call(
    State(server): State<Arc<Server>>,
    Path((name, ticket)): Path<(String, String)>,
    body: Bytes,
) -> Response {
    if name != "upload" && body.len() > REQUEST_LIMIT {
        return StatusCode::PAYLOAD_TOO_LARGE.into_response();
    }
    let is_abandoned = Arc::new(AtomicBool::new(false));
    let _guard = CancelOnDrop(is_abandoned.clone());
    let answered = tokio::task::spawn_blocking(move || {
        let monitor = Monitor {
            progress: &|done, total| _ = server.progress().insert(ticket.clone(), [done, total]),
            is_cancelled: &|| is_abandoned.load(Relaxed),
        };
        let work = || server.bench.call(&name, &body, monitor);
        let outcome = if name == "download" { DOWNLOADS.install(work) } else { work() };
        server.progress().remove(&ticket);
        outcome.map_err(|refusal| (StatusCode::UNPROCESSABLE_ENTITY, refusal.to_json()))
    });
    match answered.await {
        Ok(outcome) => outcome.into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

pub async fn progress(
    State(server): State<Arc<Server>>,
    Path(ticket): Path<String>,
) -> Json<Option<[u64; 2]>> {
    Json(server.progress().get(&ticket).copied())
}
