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

use trickpress::{Bundle, Error, Result};

/// The browser keeps drafts by address, so the port is the same each time if it can be.
const USUAL_PORTS: std::ops::Range<u16> = 5252..5272;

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
        .route("/api/{name}/{ticket}", post(api::call))
        .route("/progress/{ticket}", get(api::progress))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(Bundle::LIMIT))
        .layer(middleware::from_fn_with_state(port, guard::own_page_only))
        .with_state(Arc::default())
}
