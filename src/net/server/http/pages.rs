//! The pages and their files, which are embedded from `assets/guest`.

use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use quick_xml::escape::escape;

use super::{Shared, menu};
use crate::net::protocol::to_json;
use crate::net::secret::{RoomId, Token};
use crate::net::server::Rooms;
use crate::rules::{Message, message};
use crate::text::{self, ByLanguage, Language};

macro_rules! embed {
    ($name:literal) => {
        include_str!(concat!("../../../../assets/guest/", $name))
    };
    ($($name:literal)*) => {
        &[$(($name, embed!($name))),*]
    };
}

/// What the pages load, by name.
const FILES: &[(&str, &str)] = embed! {
    "board.css" "board.js" "buttons.js" "connection.js" "dialogs.js" "dom.js" "front.css"
    "front.js" "history.js" "icon.svg" "looks.js" "main.js" "marks.js" "moves.js" "page.css" "picture.js"
    "players.js" "presses.js" "review.js" "room.css" "scene.js" "shapes.js" "share.js" "sound.js"
    "storage.js" "talk.js" "words.js"
};

/// How the ids start of the messages that scripts word.
pub(super) const SCRIPTS_MESSAGES: &str = "page-";

pub(super) async fn front(State(rooms): Shared, uri: Uri) -> Response {
    static PAGE: ByLanguage<String> = ByLanguage::new();
    match rooms.is_hosted() {
        true => {
            ErrorPage::not_found(message!("server-no-front-page"), &rooms, &uri).into_response()
        }
        false => Html(cached(&PAGE, || fill(embed!("front.html"), &[]))).into_response(),
    }
}

/// A link may come in capitals, or with the full stop or bracket that followed it in a message.
pub(super) async fn room(State(rooms): Shared, uri: Uri) -> Response {
    static PAGE: ByLanguage<String> = ByLanguage::new();
    let written = uri.path().trim_start_matches("/r/");
    let mut letters = written.split(|it: char| !it.is_ascii_alphanumeric());
    match letters.next().unwrap_or_default().parse::<RoomId>() {
        Ok(id) if id.as_str() == written => {
            Html(cached(&PAGE, || fill(embed!("room.html"), &[]))).into_response()
        }
        Ok(id) => {
            // It is relative, because a proxy may have stripped the start of the path.
            let up = "../".repeat(written.matches('/').count());
            Redirect::permanent(&format!("{up}{}", id.as_str())).into_response()
        }
        Err(_) => ErrorPage::not_found(message!("server-cut-link"), &rooms, &uri).into_response(),
    }
}

pub(super) async fn file(State(rooms): Shared, Path(name): Path<String>, uri: Uri) -> Response {
    static MESSAGES: ByLanguage<String> = ByLanguage::new();
    static GAMES: ByLanguage<String> = ByLanguage::new();
    let text = match (name.as_str(), FILES.iter().find(|file| file.0 == name)) {
        (_, Some((_, text))) => text,
        ("messages.js", _) => cached(&MESSAGES, || module(&text::patterns(SCRIPTS_MESSAGES))),
        ("games.js", _) => cached(&GAMES, || module(&menu::games())),
        _ => {
            return ErrorPage::not_found(message!("server-not-found"), &rooms, &uri)
                .into_response();
        }
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], text).into_response()
}

fn cached(cache: &ByLanguage<String>, make: fn() -> String) -> &str {
    cache.get_or_make(Language::current(), make)
}

fn module(data: &impl serde::Serialize) -> String {
    format!("export default {};\n", to_json(data))
}

/// Replaces `{{language}}` with its tag, and each other `{{name}}` with its value, or else with the
/// message of that id.
fn fill(page: &str, values: &[(&str, &str)]) -> String {
    let values = [values, &[("language", Language::current().tag())]].concat();
    let mut pieces = page.split("{{");
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        let value = values.iter().find(|value| value.0 == name);
        let words = value.map_or_else(|| Message::new(name).into(), |value| value.1.to_owned());
        filled.extend([&*escape(words), rest]);
    }
    filled
}

/// A page that needs no other file, because it may stand at any path, on a server that is full.
pub(in crate::net::server) struct ErrorPage {
    status: StatusCode,
    title: Message,
    cause: Message,
    /// Where its button leads, and what the button says.
    way_out: Option<(String, Message)>,
}

impl ErrorPage {
    pub(super) fn not_found(cause: Message, rooms: &Rooms, uri: &Uri) -> Self {
        let depth = uri.path().matches('/').count().saturating_sub(1);
        let front = format!("./{}", "../".repeat(depth));
        Self {
            status: StatusCode::NOT_FOUND,
            title: message!("server-no-game-here"),
            cause,
            way_out: (!rooms.is_hosted()).then(|| (front, message!("server-start-a-game"))),
        }
    }

    pub(in crate::net::server) fn busy(most: u32) -> Self {
        Self {
            status: StatusCode::SERVICE_UNAVAILABLE,
            title: message!("server-too-busy"),
            cause: message!("server-busy", most),
            way_out: Some((String::new(), message!("server-try-again"))),
        }
    }

    /// The page's Content-Security-Policy, and the page.
    pub(in crate::net::server) fn render(self) -> (String, String) {
        let nonce = Token::random();
        let (href, action) = self.way_out.unwrap_or((String::new(), Message::new("")));
        let words = [self.title, self.cause, action].map(String::from);
        let values = [
            ("nonce", nonce.as_str()),
            ("title", &words[0]),
            ("cause", &words[1]),
            ("action", &words[2]),
            ("href", &href),
        ];
        let policy = format!("default-src 'none'; style-src 'nonce-{}'", nonce.as_str());
        (policy, fill(embed!("error.html"), &values))
    }
}

impl IntoResponse for ErrorPage {
    fn into_response(self) -> Response {
        let (status, (policy, page)) = (self.status, self.render());
        let policy = [(header::CONTENT_SECURITY_POLICY, policy)];
        (status, policy, Html(page)).into_response()
    }
}
