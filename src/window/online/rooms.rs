//! The ways into a room, and out of it.

use super::Online;
use crate::net::{Client, ClientConfig, Hosting, Name, NewRoom, SavedSeat};
use crate::rules::{Refusal, refusals};
use crate::store::Folders;
use crate::table::Seat;
use crate::window::prelude::*;
use crate::window::screens::MenuFooter;
use crate::window::wake::Mailbox;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter_or_leave)
        .add_systems(
            PostStartup,
            remind_of_game.run_if(not(resource_exists::<Online>)),
        )
        .add_systems(Update, add_menu_buttons);
}

/// Where seats are kept, so that a game can be rejoined.
#[derive(Resource)]
pub(crate) struct SeatFolders(pub(in crate::window) Option<Folders>);

refusals! {
    enum Obstacle in "ui" {
        NoHome,
        NoSeat,
    }
}

/// After a restart, a friend may still be at the board.
fn remind_of_game(mut commands: Commands, folders: Res<SeatFolders>) {
    let seats = folders.0.as_ref().map(SavedSeat::all).unwrap_or_default();
    if let Some(seat) = seats.first().filter(|seat| seat.is_recent()) {
        commands.trigger(Notice::Rejoin(message!(
            "ui-game-is-open",
            game = seat.room.game
        )));
    }
}

fn add_menu_buttons(
    mut commands: Commands,
    footer: Single<Entity, Added<MenuFooter>>,
    (folders, online): (Res<SeatFolders>, Option<Res<Online>>),
) {
    let mut footer = commands.entity(*footer);
    footer.with_child((button(message!("ui-join-title")), enter(Dialog::Join)));
    if online.is_none()
        && folders
            .0
            .as_ref()
            .is_some_and(|folders| !SavedSeat::all(folders).is_empty())
    {
        footer.with_child((
            primary_button(message!("ui-rejoin")),
            trigger(Friend::Rejoin),
        ));
    }
}

fn enter_or_leave(
    wish: On<Friend>,
    mut commands: Commands,
    (game, online): (Res<Game>, Option<Res<Online>>),
    (preferences, folders, mailbox): (Res<Preferences>, Res<SeatFolders>, Res<Mailbox>),
) {
    let choices = game.session.game().choices();
    let config = || -> Result<_, Refusal> {
        let (name, wake) = (
            preferences.name.as_deref().and_then(Name::tidy),
            mailbox.waker(),
        );
        Ok(ClientConfig {
            name,
            wake,
            folders: folders.0.clone().ok_or(Obstacle::NoHome)?,
        })
    };
    let connect = || match &*wish {
        Friend::Join(link) => Client::join(&link.parse()?, config()?),
        Friend::Rejoin => Client::resume(
            SavedSeat::all(&config()?.folders)
                .first()
                .ok_or(Obstacle::NoSeat)?,
            config()?,
        ),
        _ => Client::host(
            NewRoom {
                game: choices.game,
                variant: choices.variant,
                clock: None,
            },
            &Hosting::from_settings(&preferences)?,
            config()?,
        ),
    };
    match *wish {
        Friend::Invite if online.is_some() => commands.set_state(Dialog::Invite),
        Friend::Leave => {
            commands.queue(hang_up);
            let is_the_rooms = game.session.is_shared()
                || game.session.game().outcome().is_none() && choices.seats.contains(&Seat::Remote);
            if is_the_rooms {
                commands.trigger(Ask(Request::Leave));
            }
        }
        _ => match connect() {
            Ok(client) => {
                commands.queue(hang_up);
                commands.insert_resource(Online::new(client));
                commands.set_state_if_neq(Screen::Board);
            }
            Err(cause) => commands.trigger(Notice::Warning(cause.sentence())),
        },
    }
}

/// Dropping a client waits for its last message, which no frame should.
fn hang_up(world: &mut World) {
    if let Some(online) = world.remove_resource::<Online>() {
        std::thread::spawn(move || drop(online));
    }
}
