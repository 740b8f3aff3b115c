//! The status: whose turn it is or how the game ended, and the score.

use super::binding::Bindings;
use crate::rules::scene::Piece;
use crate::rules::{Arg, Outcome};
use crate::table::{Awaiting, Seat, Table};
use crate::window::game::Pondering;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>
        .or_else(resource_changed::<Pondering>)
        .or_else(resource_changed::<RoomStatus>)
        .or_else(resource_changed::<Viewport>);
    app.init_resource::<RoomStatus>().add_systems(
        Update,
        (show_headline, show_detail)
            .run_if(is_stale)
            .after(Bindings),
    );
}

/// The text that says whose turn it is, or how the game ended.
#[derive(Component)]
pub struct Headline;

/// The piece of the side that the headline is about.
#[derive(Component, Default)]
struct Badge(Option<Piece>);

/// The running score, or what matters more just now.
#[derive(Component)]
pub(super) struct Detail;

/// Where a short notice goes, in place of the detail.
#[derive(Component)]
pub(super) struct StatusLines;

/// What a room says in place of the game's own status.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct RoomStatus {
    /// What keeps the game from going on.
    pub(crate) trouble: Option<Message>,
    pub(crate) score: Option<Message>,
}

pub(super) fn status() -> impl Bundle {
    let lines = Node {
        flex_shrink: 1.0,
        min_width: px(0),
        overflow: Overflow::clip_x(),
        ..centred(column(0.0))
    };
    (
        (StatusLines, lines),
        children![
            (
                row(0.0),
                children![(Badge::default(), row(0.0)), (Headline, heading(""))]
            ),
            (Detail, text("", Weight::Regular, SMALL, Paint::QUIET)),
        ],
    )
}

/// What the status calls the player of a side.
fn name(table: &Table, side: Side, longest: usize) -> Arg {
    let is_computer = table.choices().lone_human().is_some()
        && table.choices().seats[side].difficulty().is_some();
    match &table.record().names[side] {
        _ if is_computer => message!("ui-computer").into(),
        Some(name) => shortened(name, longest).into(),
        None => table.kind().side_name(side).into(),
    }
}

/// The side that it is about, and the words.
pub(super) fn headline(session: &Session, is_pondering: bool) -> (Option<Side>, Message) {
    let table = session.table();
    let (kind, you) = (table.kind(), table.choices().lone_human());
    let name = |side| name(table, side, 16);
    match session.awaiting() {
        _ if let Some(training) = session.training() => (you, training.title()),
        _ if session.demo().is_some() => (None, message!("ui-what-if")),
        Awaiting::Deal if is_pondering => (None, message!("ui-dealing")),
        Awaiting::Over(Outcome::Won(side)) if you == Some(side) => {
            (Some(side), message!("ui-you-win"))
        }
        Awaiting::Over(Outcome::Won(side)) => (Some(side), message!("ui-wins", name = name(side))),
        Awaiting::Over(Outcome::Drawn) => (None, message!("ui-draw")),
        Awaiting::Over(outcome) => (
            None,
            table.result_line().unwrap_or(kind.outcome_name(outcome)),
        ),
        Awaiting::Human(side) if session.retry().is_some() => {
            (Some(side), message!("ui-your-turn"))
        }
        awaiting if session.is_looking_back() || matches!(awaiting, Awaiting::Paused(_)) => (
            None,
            message!(
                "ui-move-of",
                number = table.cursor(),
                count = table.line().steps().len()
            ),
        ),
        Awaiting::Deal | Awaiting::Paused(_) => (None, kind.info().title()),
        Awaiting::Human(_) if !kind.offers().opponents => (None, kind.info().title()),
        Awaiting::Human(side) if you == Some(side) => (Some(side), message!("ui-your-turn")),
        Awaiting::Computer(side) if is_pondering => {
            (Some(side), message!("ui-thinking", name = name(side)))
        }
        Awaiting::Pass(side) if you == Some(side) => (Some(side), message!("ui-you-must-pass")),
        Awaiting::Pass(side) => (Some(side), message!("ui-must-pass", name = name(side))),
        Awaiting::Human(side) | Awaiting::Computer(side) | Awaiting::Remote(side) => {
            (Some(side), message!("ui-turn-of", name = name(side)))
        }
    }
}

fn score(session: &Session) -> Message {
    let (table, tally) = (session.game(), session.tally());
    let ([first_wins, second_wins], draws) = (tally.wins, tally.draws);
    match (table.choices().lone_human(), table.result_line()) {
        (_, Some(result)) if table.choices().seats.contains(&Seat::Remote) => result,
        (None, Some(_)) if table.record().practice => {
            table.choices().players(&table.record().names)
        }
        _ if table.record().practice => message!("ui-practice"),
        _ if !table.kind().offers().opponents => {
            message!("ui-score-puzzle", solved = first_wins, lost = second_wins)
        }
        (Some(you), _) => message!(
            "ui-score-computer",
            wins = tally.wins[you],
            losses = tally.wins[!you],
            draws
        ),
        (None, _) => {
            let [first, second] = Side::BOTH.map(|side| name(table, side, 9));
            message!(
                "ui-score-people",
                first,
                first_wins,
                second,
                second_wins,
                draws
            )
        }
    }
}

fn show_headline(
    mut commands: Commands,
    mut text: Single<&mut Text, With<Headline>>,
    badge: Single<(Entity, &mut Badge)>,
    (game, pondering, room): (Res<Game>, Res<Pondering>, Res<RoomStatus>),
) {
    let (side, words) = headline(&game.session, pondering.0);
    let words = String::from(room.trouble.clone().unwrap_or(words));
    text.set_if_neq(Text(words));

    let piece = game
        .session
        .game()
        .kind()
        .sides()
        .zip(side)
        .map(|(sides, side)| sides[side].piece);
    let (entity, mut badge) = badge.into_inner();
    if std::mem::replace(&mut badge.0, piece) != piece {
        let mut entity = commands.entity(entity);
        entity.despawn_children();
        if let Some(piece) = piece {
            entity
                .with_child(piece::icon(piece, 19.0))
                .with_child(sized(Vec2::X * 7.0));
        }
    }
}

fn show_detail(
    detail: Single<(&mut Text, &mut Paint), With<Detail>>,
    game: Res<Game>,
    view: Res<View>,
    room: Res<RoomStatus>,
) {
    let session = &game.session;
    let is_noticed = matches!(
        session.awaiting(),
        Awaiting::Human(_) | Awaiting::Over(Outcome::Lost)
    );
    let notice = view
        .scene
        .notice
        .clone()
        .filter(|_| is_noticed && room.trouble.is_none());
    let (words, wanted) = match session.is_advising() {
        _ if let Some(training) = session.training() => (training.place(), Paint::QUIET),
        true => (message!("ui-working"), Paint::ACCENT),
        false => (
            notice
                .or(room.score.clone())
                .unwrap_or_else(|| score(session)),
            Paint::QUIET,
        ),
    };
    let (mut text, mut paint) = detail.into_inner();
    if text.set_if_neq(Text::new(words)) {
        *paint = wanted;
    }
}
