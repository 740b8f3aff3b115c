//! The bottom bar and the status in a room.

use super::{Online, Tell};
use crate::net::{ConnectionStatus, Intent, Offer, Permit, RoomState};
use crate::rules::Arg;
use crate::window::game::{AtBoard, Company};
use crate::window::hud::{RoomStatus, bottom_bar};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Online>.or_else(any_match_filter::<Added<Buttons>>);
    app.add_systems(OnEnter(AtBoard(Company::Online)), spawn_bar)
        .add_systems(OnExit(Company::Online), clear_status)
        .add_systems(
            Update,
            (spawn_buttons, word_status)
                .run_if(resource_exists::<Online>.and_then(is_stale))
                .before(crate::window::board::BoardSystems::Spawn),
        );
}

/// What the bar's buttons were spawned for. New ones come with any change, so that a press which
/// began on one never ends on another.
#[derive(Component, Default)]
struct Buttons(Option<Options>);

#[derive(Default, PartialEq)]
struct Options {
    question: Option<(Offer, Message)>,
    /// Each offer that can be made, or withdrawn if it has been.
    offers: Vec<(Offer, bool)>,
    can_sit: bool,
    can_resign: bool,
}

impl Options {
    fn of(room: &RoomState) -> Self {
        Self {
            question: room.question().zip(room.offer_text()),
            offers: [Offer::TakeBack, Offer::Draw, Offer::Rematch]
                .into_iter()
                .map(|offer| (offer, room.own_offer() == Some(offer)))
                .filter(|&(offer, is_made)| is_made || room.may(offer))
                .collect(),
            can_sit: room.may(Permit::Sit),
            can_resign: room.may(Permit::Resign),
        }
    }
}

fn spawn_bar(mut commands: Commands) {
    commands.spawn((
        bottom_bar(),
        Buttons::default(),
        DespawnOnExit(AtBoard(Company::Online)),
    ));
}

fn spawn_buttons(mut commands: Commands, bar: Single<(Entity, &mut Buttons)>, online: Res<Online>) {
    let ((entity, mut spawned), options) = (
        bar.into_inner(),
        online.room().map(Options::of).unwrap_or_default(),
    );
    if spawned.0.as_ref() == Some(&options) {
        return;
    }
    commands
        .entity(entity)
        .despawn_children()
        .with_children(|bar| {
            if let Some((offer, question)) = options.question.clone() {
                bar.spawn((
                    growing(column(0.0)),
                    children![paragraph(question, BODY, Paint::ACCENT)],
                ));
                bar.spawn((
                    button(message!("ui-decline")),
                    trigger(Tell(Intent::Decline(offer))),
                ));
                bar.spawn((
                    primary_button(message!("ui-accept")),
                    trigger(Tell(Intent::Accept(offer))),
                ));
                return;
            }
            bar.spawn((button(message!("ui-link")), enter(Dialog::Invite)));
            bar.spawn(spring());
            for &(offer, is_made) in &options.offers {
                let (label, intent) = match is_made {
                    true => (message!("ui-withdraw"), Intent::Withdraw(offer)),
                    false => (message!("ui-offer", offer), Intent::Offer(offer)),
                };
                bar.spawn((button(label), trigger(Tell(intent))));
            }
            if options.can_sit {
                bar.spawn((
                    primary_button(message!("ui-sit")),
                    trigger(Tell(Intent::Sit)),
                ));
            }
            match options.can_resign {
                true => bar.spawn((button(message!("ui-resign")), enter(Dialog::Resign))),
                false => bar.spawn((button(message!("ui-leave")), trigger(Friend::Leave))),
            };
        });
    spawned.0 = Some(options);
}

fn word_status(online: Res<Online>, mut status: ResMut<RoomStatus>) {
    let room = online.room();
    let is_waiting = room.is_some_and(|room| room.players.contains(&None));
    let has_left = room.and_then(RoomState::opponent).is_some_and(|it| it.left);
    let trouble = match online.client.view().status {
        _ if has_left => None,
        ConnectionStatus::Failed(_) => Some(message!("ui-not-connected")),
        ConnectionStatus::Reconnecting => Some(message!("ui-reconnecting")),
        ConnectionStatus::Connecting => Some(message!("ui-connecting")),
        ConnectionStatus::Connected => is_waiting.then(|| message!("ui-waiting")),
    };
    let score = if is_waiting {
        Some(message!("ui-send-the-link"))
    } else {
        room.and_then(score)
    };
    status.set_if_neq(RoomStatus { trouble, score });
}

fn score(room: &RoomState) -> Option<Message> {
    let player = |side: Side| {
        let player = room.players[side].as_ref()?;
        let name: Arg = match &player.name {
            _ if room.you == Some(side) => message!("side-you").into(),
            Some(name) => shortened(name.as_str(), 12).into(),
            None => room.table.kind().side_name(side).into(),
        };
        Some(message!(
            "ui-room-player",
            name,
            is_here = player.connected,
            has_left = player.left,
            wins = player.wins
        ))
    };
    let first = room.you.unwrap_or(Side::First);
    Some(message!(
        "ui-room-score",
        first = player(first)?,
        second = player(!first)?,
        draws = room.draws,
        watchers = room.watchers
    ))
}

fn clear_status(mut status: ResMut<RoomStatus>) {
    *status = RoomStatus::default();
}
