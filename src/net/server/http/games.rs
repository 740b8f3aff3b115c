//! A room's games, for a page that knows no rules: their list, their positions and their reviews.

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use jiff::tz::TimeZone;
use serde::Serialize;

use super::{Shared, aside};
use crate::coach::{Mark, Review, ReviewedMove};
use crate::games::Step;
use crate::net::protocol::{Code, Refused};
use crate::net::secret::RoomId;
use crate::net::server::Rooms;
use crate::net::server::admin::read_game;
use crate::net::server::database::file::{self, GAMES, REVIEWS};
use crate::net::server::monitor::Trouble;
use crate::net::server::reviews::{GameKey, MOST_WAITING};
use crate::rules::annotation::Annotation;
use crate::rules::scene::Cell;
use crate::rules::{Arg, Hand, Message, Scene, Side, Spot, message};
use crate::table::{Request, Table};
use crate::transcript;

/// The most moves of a game that is reviewed.
const LONGEST_REVIEW: usize = 500;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Heading {
    number: u32,
    /// Each side's name, or else the side.
    players: [String; 2],
    result: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Replay {
    #[serde(flatten)]
    heading: Heading,
    steps: Vec<Step>,
    /// The position before each step, and then the last one.
    frames: Vec<Frame>,
    file_name: String,
    file: String,
}

/// A scene with no choices, and with only those cells that differ from the frame before.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Frame {
    scene: Scene,
    changes: Vec<(usize, Cell)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShownReview {
    summary: String,
    accuracy: [Option<u8>; 2],
    /// How many moves came before the one to show first.
    key_moment: Option<usize>,
    /// For each side, how many moves came before each of its mistakes.
    mistakes: [Vec<usize>; 2],
    /// The first side's chances, from 0 to 1, before each move and after the last.
    graph: Vec<f32>,
    moves: Vec<Commentary>,
}

/// What a review says of one move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Commentary {
    mark: Mark,
    symbol: &'static str,
    title: String,
    explanation: Option<String>,
    /// For a bad move, the path of the best one.
    better: Vec<Spot>,
    /// Its idea, for the board after it.
    marks: Vec<Annotation>,
}

pub(super) async fn list(State(rooms): Shared, Path(id): Path<RoomId>) -> Response {
    with_games(rooms, id, 0..=u32::MAX, |_, games| {
        let headings = games.iter().map(|(number, table)| heading(*number, table));
        Json(Vec::from_iter(headings)).into_response()
    })
    .await
}

pub(super) async fn replay(State(rooms): Shared, Path(key): Path<GameKey>) -> Response {
    with_game(rooms, key, move |_, table| {
        let started = table.record().started.to_zoned_datetime(TimeZone::system());
        let (game, date) = (table.kind().info().id, started.strftime("%Y-%m-%d"));
        let extension = transcript::extension(table.kind());
        let replay = Replay {
            heading: heading(key.1, &table),
            steps: table.line().steps().into(),
            file_name: format!("{game}-{date}-{}.{extension}", key.1),
            file: transcript::write_game(&table),
            frames: frames(table),
        };
        Json(replay).into_response()
    })
    .await
}

/// Answers with the review, or else starts it and answers 202 with its progress.
pub(super) async fn review(State(rooms): Shared, Path(key): Path<GameKey>) -> Response {
    with_game(rooms, key, move |rooms, table| {
        let refuse = |status, sentence| (status, Json(refusal(sentence))).into_response();
        if table.outcome().is_none() {
            return refuse(StatusCode::CONFLICT, message!("server-review-too-early"));
        }
        if table.cursor() > LONGEST_REVIEW {
            let sentence = message!("server-review-too-long", most = LONGEST_REVIEW);
            return refuse(StatusCode::CONFLICT, sentence);
        }
        let progress = match rooms.reviews.progress(key) {
            None if let Some(review) = stored_review(rooms, key) => {
                return Json(show_review(&review, &table)).into_response();
            }
            _ => rooms.reviews.request(key, table),
        };
        let Some(progress) = progress else {
            (rooms.monitor).trouble(Trouble::TurnedAway("reviews"), format_args!("{:?}", key.0));
            let sentence = message!("server-reviews-busy", most = MOST_WAITING);
            return refuse(StatusCode::SERVICE_UNAVAILABLE, sentence);
        };
        (StatusCode::ACCEPTED, Json(progress)).into_response()
    })
    .await
}

fn refusal(sentence: Message) -> Refused {
    Code::Illegal.because(sentence)
}

/// One that an earlier version stored in another form is worked out again.
fn stored_review(rooms: &Rooms, (id, number): GameKey) -> Option<Review> {
    let read = |from: &_| file::by_game(from, REVIEWS, id, number..=number);
    serde_json::from_str(&rooms.database.read(read)?.pop()?.1).ok()
}

async fn with_game(
    rooms: Arc<Rooms>,
    (id, number): GameKey,
    answer: impl FnOnce(&Rooms, Table) -> Response + Send + 'static,
) -> Response {
    with_games(rooms, id, number..=number, |rooms, mut games| {
        match games.pop() {
            Some((_, table)) => answer(rooms, table),
            None => no_game(),
        }
    })
    .await
}

/// Answers from those of a room's games that have these numbers, the one on the table last.
async fn with_games(
    rooms: Arc<Rooms>,
    id: RoomId,
    numbers: RangeInclusive<u32>,
    answer: impl FnOnce(&Rooms, Vec<(u32, Table)>) -> Response + Send + 'static,
) -> Response {
    let Some(shared) = rooms.get(id) else {
        return no_game();
    };
    let room = shared.lock().await.room().clone();
    aside(move || {
        let earlier = *numbers.start()..=(room.number() - 1).min(*numbers.end());
        let stored = match earlier.is_empty() {
            true => None,
            false => rooms
                .database
                .read(|from| file::by_game(from, GAMES, id, earlier)),
        };
        let read = |(number, json): (u32, String)| Some((number, read_game(&json).ok()?));
        let mut games: Vec<_> = stored.into_iter().flatten().filter_map(read).collect();
        if numbers.contains(&room.number()) {
            let mut table = room.table().clone();
            table.set_names(room.named_record().names);
            games.push((room.number(), table));
        }
        answer(&rooms, games)
    })
    .await
}

fn no_game() -> Response {
    let refusal = Code::NoRoom.because(message!("server-no-such-game"));
    (StatusCode::NOT_FOUND, Json(refusal)).into_response()
}

fn heading(number: u32, table: &Table) -> Heading {
    let name = |side: Side| table.record().names[side].clone();
    Heading {
        number,
        players: Side::BOTH.map(|it| name(it).unwrap_or_else(|| table.kind().side_name(it).into())),
        result: table.result_line().map(String::from),
    }
}

fn frames(mut table: Table) -> Vec<Frame> {
    let mut before = Vec::new();
    let plies = 0..=table.line().steps().len();
    let frame = |ply| {
        let _ = table.request(Request::Seek(ply));
        frame(table.scene(&Hand::default()), &mut before)
    };
    plies.map(frame).collect()
}

/// `before` holds the cells of the frame before, and is brought on to this one.
fn frame(mut scene: Scene, before: &mut Vec<Cell>) -> Frame {
    let cells = std::mem::take(&mut scene.cells);
    let all = cells.iter().cloned().enumerate();
    let changes = all.filter(|(at, cell)| before.get(*at) != Some(cell));
    let changes = changes.collect();
    (*before, scene.choices) = (cells, Vec::new());
    Frame { scene, changes }
}

fn show_review(review: &Review, table: &Table) -> ShownReview {
    let players = heading(0, table).players.map(Arg::from);
    let behaviour = table.scene(&Hand::default()).behaviour;
    let commentary = |mv: &ReviewedMove| Commentary {
        mark: mv.mark,
        symbol: mv.mark.symbol(),
        title: message!(
            "server-review-title",
            number = mv.ply + 1,
            player = players[mv.side].clone(),
            mv = table.kind().info().move_name(&mv.played.mv),
            mark = Message::from(mv.mark)
        )
        .into(),
        explanation: mv.explanation().map(|reason| reason.to_string()),
        better: match mv.mark.is_bad() {
            true => mv.best.path.clone(),
            false => Vec::new(),
        },
        marks: (mv.commentary.iter().flat_map(|it| it.drawing(1, behaviour))).collect(),
    };
    ShownReview {
        summary: review.summary(&players).into(),
        accuracy: Side::BOTH.map(|side| review.accuracy(side)),
        key_moment: review.key_moment(),
        mistakes: Side::BOTH.map(|side| review.mistakes(side)),
        graph: review.graph(),
        moves: review.moves.iter().map(commentary).collect(),
    }
}
