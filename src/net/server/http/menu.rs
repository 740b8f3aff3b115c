//! What the front page shows: the games on offer, and how a visitor's own games stand.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Serialize;

use super::Shared;
use crate::games::{Kind, Ruleset};
use crate::net::TimeControl;
use crate::net::secret::{RoomId, Token};
use crate::rules::{Scene, Side, SideInfo, Variant};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Menu {
    games: Vec<MenuGame>,
    clocks: Vec<TimeControl>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MenuGame {
    id: &'static str,
    title: String,
    picture: Scene,
    /// Each with its name, the usual one first.
    variants: Vec<(Variant, String)>,
    sides: [SideInfo; 2],
    side_names: [String; 2],
}

/// Every game for two.
pub(super) fn games() -> Menu {
    let named = |game: Ruleset| (game.variant(), game.variant_name().into());
    let game = |kind: Kind| {
        Some(MenuGame {
            id: kind.info().id,
            title: kind.info().title().into(),
            picture: Scene {
                choices: Vec::new(),
                ..kind.picture()
            },
            variants: Ruleset::presets(kind).map(named).collect(),
            sides: kind.sides()?,
            side_names: Side::BOTH.map(|side| kind.side_name(side).into()),
        })
    };
    Menu {
        games: Kind::all().filter_map(game).collect(),
        clocks: TimeControl::USUAL.into(),
    }
}

/// A room, for the list of one player's games.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SeatSummary {
    title: String,
    /// The other player's name or side, unless that seat is free.
    opponent: Option<String>,
    is_your_turn: bool,
    result: Option<String>,
    scene: Scene,
}

/// The body is the player's token. Unlike a `hello`, this takes no seat and starts no clock.
pub(super) async fn seat(
    State(rooms): Shared,
    Path(id): Path<RoomId>,
    token: String,
) -> Result<Json<SeatSummary>, StatusCode> {
    let token: Token = token.parse().map_err(|_| StatusCode::BAD_REQUEST)?;
    let shared = rooms.get(id).ok_or(StatusCode::GONE)?;
    let live_room = shared.lock().await;
    let (room, table) = (live_room.room(), live_room.room().table());
    let you = room.side_of(&token).ok_or(StatusCode::GONE)?;
    let name = room.named_record().names[!you].take();
    let opponent = || name.unwrap_or_else(|| table.kind().side_name(!you).into());
    Ok(Json(SeatSummary {
        title: room.title().into(),
        opponent: room.is_taken(!you).then(opponent),
        is_your_turn: room.turn() == Some(you),
        result: table.result_line().map(String::from),
        scene: table.scene(&Default::default()),
    }))
}
