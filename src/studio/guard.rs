//! Keeps other web sites out, and the page's own content in.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A foreign Host is a site that has pointed its own name at this computer; a foreign Origin is a
/// site that calls from the user's browser.
pub async fn own_page_only(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let names = |host| {
            *value == format!("{scheme}{host}:{port}")
                || port == 80 && *value == format!("{scheme}{host}")
        };
        ["127.0.0.1", "localhost"].into_iter().any(names)
    };
    let headers = request.headers();
    let host_is_ours = headers.contains_key(header::HOST)
        && headers.get_all(header::HOST).iter().all(|host| is_ours(host, ""));
    if !host_is_ours
        || !headers.get_all(header::ORIGIN).iter().all(|origin| is_ours(origin, "http://"))
    {
        return (StatusCode::FORBIDDEN, "The studio answers only its own page.").into_response();
    }
    let safeguards = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (safeguards, next.run(request).await).into_response()
}
