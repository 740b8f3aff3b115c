//! What each path answers.

use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Json, Router, middleware};
use serde_json::json;

use super::listen::Slot;
use super::{Rooms, socket};
use crate::net::protocol::{LONGEST_MESSAGE, VERSION};
use crate::rules::message;

macro_rules! embed {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../../assets/guest/", $name)))),*]
    };
}

const PAGE: &str = include_str!("../../../assets/guest/index.html");

/// What the page loads, by name.
const FILES: &[(&str, &str)] = embed! {
    "board.css" "board.js" "connection.js" "dom.js" "icon.svg" "looks.js" "main.js" "page.css"
    "panel.js" "picture.js" "scene.js" "shapes.js" "sound.js" "words.js"
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

pub(super) fn router(rooms: Arc<Rooms>) -> Router {
    Router::new()
        .route("/", get(front))
        .route("/health", get(health))
        .route("/guest/{file}", get(file))
        .route("/r/{room}", get(Html(PAGE)))
        .route("/r/{room}/", get(without_slash))
        .route("/r/{room}/ws", get(upgrade))
        .fallback(not_found)
        .layer(middleware::map_response(guard))
        .with_state(rooms)
}

async fn front() -> String {
    format!("{}\n", message!("server-front-page"))
}

async fn not_found() -> Response {
    let text = format!("{}\n", message!("server-not-found"));
    (StatusCode::NOT_FOUND, text).into_response()
}

async fn health(State(rooms): State<Arc<Rooms>>) -> Response {
    let (code, status) = match rooms.database.is_healthy() {
        true => (StatusCode::OK, "ok"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "cannot write"),
    };
    let body = json!({ "status": status, "protocol": VERSION, "rooms": rooms.count() });
    (code, Json(body)).into_response()
}

async fn file(Path(wanted): Path<String>) -> Response {
    let Some((name, text)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return not_found().await;
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], *text).into_response()
}

/// The page finds its files by relative paths, which a closing slash would shift.
async fn without_slash(Path(room): Path<String>) -> Response {
    match room.parse::<crate::net::secret::RoomId>() {
        Ok(room) => Redirect::permanent(&format!("../{}", room.as_str())).into_response(),
        Err(_) => not_found().await,
    }
}

async fn upgrade(
    State(rooms): State<Arc<Rooms>>,
    Path(room): Path<String>,
    Extension(slot): Extension<Slot>,
    request: WebSocketUpgrade,
) -> Response {
    request
        .max_message_size(LONGEST_MESSAGE)
        .max_frame_size(LONGEST_MESSAGE)
        // The usual buffers take 256 KiB for each connection.
        .read_buffer_size(LONGEST_MESSAGE)
        .write_buffer_size(0)
        .on_upgrade(move |stream| socket::run(stream, rooms, room.parse().ok(), slot))
}

async fn guard(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}
