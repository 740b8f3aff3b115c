//! What each path answers.

mod games;
mod menu;
mod pages;
#[cfg(test)]
mod types;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use serde_json::json;

pub(super) use self::pages::ErrorPage;
use super::listen::Slot;
use super::rate::Origin;
use super::{Rooms, socket};
use crate::net::link::qr_code;
use crate::net::protocol::{LONGEST_MESSAGE, VERSION};
use crate::net::secret::RoomId;
use crate::rules::message;
use crate::text::Language;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

type Shared = State<Arc<Rooms>>;

pub(super) fn router(rooms: Arc<Rooms>) -> Router {
    Router::new()
        .route("/", get(pages::front))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .route("/guest/{file}", get(pages::file))
        .route("/r/{room}", get(pages::room))
        .route("/r/{room}/", get(pages::room))
        .route("/r/{room}/ws", get(upgrade))
        .route("/r/{room}/qr", post(qr))
        .route("/r/{room}/seat", post(menu::seat))
        .route("/r/{room}/games", get(games::list))
        .route("/r/{room}/games/{number}", get(games::replay))
        .route("/r/{room}/games/{number}/review", get(games::review))
        .fallback(not_found)
        .layer(DefaultBodyLimit::max(LONGEST_MESSAGE))
        .layer(middleware::from_fn(speak_their_language))
        .layer(middleware::map_response(guard))
        .with_state(rooms)
}

/// Runs work that may wait, or take long, away from the threads that pass moves on.
async fn aside<T: IntoResponse>(work: impl FnOnce() -> T + Send + 'static) -> Response {
    let language = Language::current();
    let done = tokio::task::spawn_blocking(move || language.speak(|| work().into_response())).await;
    done.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

async fn not_found(State(rooms): Shared, request: Request) -> ErrorPage {
    ErrorPage::not_found(message!("server-not-found"), &rooms, request.uri())
}

async fn health(State(rooms): Shared) -> Response {
    let (code, status) = match rooms.fault() {
        None => (StatusCode::OK, "ok"),
        Some(fault) => (StatusCode::SERVICE_UNAVAILABLE, fault),
    };
    let body = json!({ "status": status, "protocol": VERSION, "rooms": rooms.count() });
    (code, Json(body)).into_response()
}

async fn metrics(State(rooms): Shared, request: Request) -> Response {
    if rooms.is_hosted() {
        return not_found(State(rooms), request).await.into_response();
    }
    aside(move || {
        let monitor = &rooms.monitor;
        monitor.healthy.set(rooms.fault().is_none().into());
        monitor.rooms.set(rooms.count() as i64);
        (monitor.reviews_waiting).set(rooms.reviews.waiting() as i64);
        let kind = "text/plain; version=0.0.4; charset=utf-8";
        ([(header::CONTENT_TYPE, kind)], monitor.figures())
    })
    .await
}

/// Only the page knows the address by which it was reached, so it sends the link to encode.
async fn qr(State(rooms): Shared, Path(room): Path<RoomId>, link: String) -> Response {
    if rooms.get(room).is_none() {
        return StatusCode::NOT_FOUND.into_response();
    }
    aside(move || qr_code(&link).map(Json).ok_or(StatusCode::BAD_REQUEST)).await
}

async fn upgrade(
    State(rooms): Shared,
    Path(room): Path<String>,
    Extension(slot): Extension<Slot>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let id = room.parse::<RoomId>().ok();
    // nginx has picked this server by the id's capitals, and can be told to pick again.
    let is_behind_nginx =
        (headers.get("x-sendfile-type")).is_some_and(|it| it == "X-Accel-Redirect");
    if let Some(id) = id.filter(|id| is_behind_nginx && id.as_str() != room) {
        let path = format!("/r/{}/ws", id.as_str());
        return ([("x-accel-redirect", &path)], Redirect::permanent(&path)).into_response();
    }
    let origin = Origin::of(slot.peer, &headers, &rooms.limits.proxies);
    request
        .max_message_size(LONGEST_MESSAGE)
        .max_frame_size(LONGEST_MESSAGE)
        // The usual buffers take 256 KiB for each connection.
        .read_buffer_size(LONGEST_MESSAGE)
        .write_buffer_size(0)
        .on_upgrade(move |stream| socket::run(stream, rooms, id, origin, slot))
}

async fn speak_their_language(request: Request, next: middleware::Next) -> Response {
    let accepted = request.headers().get(header::ACCEPT_LANGUAGE);
    let language = Language::accepted(accepted.and_then(|it| it.to_str().ok()).unwrap_or_default());
    language.speak_throughout(next.run(request)).await
}

async fn guard(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-language"),
    ] {
        let value = HeaderValue::from_static(value);
        response.headers_mut().entry(name).or_insert(value);
    }
    response
}
