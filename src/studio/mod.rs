//! The studio: a page and its server, both in the binary. The server listens on loopback alone,
//! keeps everything in memory, and never touches a file.

mod api;
mod assets;
mod guard;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use trickpress::workbench::{Deal, Inspect, Pages, Practise, Reveal, WorkingOrder};
use trickpress::{Error, Result};

/// The browser keeps drafts by address, so the port is the same each time if it can be.
const USUAL_PORTS: std::ops::Range<u16> = 5252..5272;
/// A deck file at its limit, with room for JSON's escapes.
const REQUEST_LIMIT: usize = 4 << 20;
const UPLOAD_LIMIT: usize = 64 << 20;

/// Serves until the process is stopped.
pub fn serve(port: Option<u16>, open_browser: bool) -> Result<()> {
    let ports: Vec<u16> = port.map_or_else(|| USUAL_PORTS.chain([0]).collect(), |port| vec![port]);
    let addresses: Vec<_> = ports
        .into_iter()
        .map(|port| (Ipv4Addr::LOCALHOST, port).into())
        .collect::<Vec<std::net::SocketAddr>>();
    TcpListener::bind(&addresses[..]).and_then(|listener| run(listener, open_browser)).map_err(
        |cause| {
            Error::new(format!("the studio cannot listen: {cause}"))
                .with_hint("choose another port with --port, or leave it out")
        },
    )
}

fn run(listener: TcpListener, open_browser: bool) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    let address = format!("http://127.0.0.1:{port}/");
    writeln!(io::stdout(), "The studio is at {address}\nPress Ctrl-C to stop.")?;
    if open_browser && open::that_detached(&address).is_err() {
        writeln!(io::stderr(), "No browser opened; go to that address yourself.")?;
    }
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes(port)).await
    })
}

fn routes(port: u16) -> Router {
    Router::new()
        .route("/api/catalog", get(api::catalog))
        .route("/api/decode", post(api::decode))
        .route("/api/upload", post(api::upload).layer(DefaultBodyLimit::max(UPLOAD_LIMIT)))
        .route("/api/inspect", post(api::ask::<Inspect>))
        .route("/api/pages", post(api::ask::<Pages>))
        .route("/api/mend", post(api::ask::<WorkingOrder>))
        .route("/api/drill", post(api::ask::<Practise>))
        .route("/api/reveal", post(api::ask::<Reveal>))
        .route("/api/deal", post(api::ask::<Deal>))
        .route("/api/download", post(api::download))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(REQUEST_LIMIT))
        .layer(middleware::from_fn_with_state(port, guard::own_page_only))
        .with_state(Arc::default())
}
