//! Mirrors a room of a server in the session, and sends the player's moves and offers there.

mod bar;
mod clocks;
mod forms;
mod invite;
mod rooms;

pub(super) use rooms::SeatFolders;

use super::game::{Company, GameSystems, is_for_the_friend};
use crate::net::{Client, ConnectionStatus, Intent, Offer, RoomEvent, RoomState};
use crate::table::Event;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((rooms::plugin, bar::plugin, invite::plugin, forms::plugin))
        .add_plugins(clocks::plugin)
        .init_resource::<Notices>()
        .add_observer(send_intent)
        .add_observer(ask_the_friend)
        .add_systems(
            PreUpdate,
            (
                (send_move, receive)
                    .chain()
                    .run_if(resource_exists::<Online>)
                    .in_set(GameSystems::Collect),
                (tell_notices, follow_room).in_set(GameSystems::Follow),
            ),
        );
}

/// It exists while the window is in a room, or on its way into one.
#[derive(Resource)]
pub(super) struct Online {
    client: Client,
    /// Whether the room's game has been put on the table.
    is_seated: bool,
}

impl Online {
    pub(super) fn new(client: Client) -> Self {
        Self {
            client,
            is_seated: false,
        }
    }

    fn room(&self) -> Option<&RoomState> {
        self.client.view().room.as_ref()
    }
}

/// What the room has to say. It waits for the session's own events, which clear the last notice.
#[derive(Resource, Default, Deref, DerefMut)]
struct Notices(Vec<Notice>);

/// Something for the server.
#[derive(Event, Clone)]
struct Tell(Intent);

fn send_intent(tell: On<Tell>, mut online: If<ResMut<Online>>) {
    online.client.send(tell.0.clone());
}

fn ask_the_friend(ask: On<Ask>, mut commands: Commands, game: Res<Game>) {
    if is_for_the_friend(&game.session, &ask.0) {
        commands.trigger(Tell(match ask.0 {
            Request::Undo => Intent::Offer(Offer::TakeBack),
            Request::NewGame => Intent::Offer(Offer::Rematch),
            _ => Intent::Resign,
        }));
    }
}

/// A second press, while the first is on its way, is no second move.
fn send_move(mut online: ResMut<Online>, mut game: ResMut<Game>) {
    if let Some(mv) = game.bypass_change_detection().session.take_outgoing()
        && !online.client.is_sending()
    {
        online.client.send(Intent::Move(mv));
    }
}

fn receive(
    mut commands: Commands,
    mut online: ResMut<Online>,
    mut game: ResMut<Game>,
    dialog: Res<State<Dialog>>,
    mut notices: ResMut<Notices>,
) {
    if online.is_seated && !game.session.is_shared() {
        // The player has opened another game.
        return commands.trigger(Friend::Leave);
    }
    let Some(events) = online.bypass_change_detection().client.poll() else {
        return;
    };
    let view = online.client.view().clone();
    online.is_seated = view.room.is_some();
    if let ConnectionStatus::Failed(cause) = view.status {
        commands.trigger(Notice::Warning(cause));
        if view.room.is_none() {
            commands.trigger(Friend::Leave);
        }
    }
    let Some(room) = view.room else { return };
    let is_alone = room.you.is_some() && room.opponent().is_none();
    let mut changes = Vec::new();
    for event in events {
        match &event {
            RoomEvent::Game(Event::Opened) if is_alone => commands.set_state(Dialog::Invite),
            RoomEvent::Freed(_) if is_alone => commands.set_state(Dialog::Invite),
            RoomEvent::Joined(_) if *dialog == Dialog::Invite => commands.set_state(Dialog::Closed),
            _ => {}
        }
        notices.extend(notice(&event, &room));
        if let RoomEvent::Game(change) = event {
            changes.push(change);
        }
    }
    game.session.mirror(&room.table, changes);
}

fn notice(event: &RoomEvent, room: &RoomState) -> Option<Notice> {
    match event {
        RoomEvent::Game(Event::Moved(step)) if step.path.is_empty() => Some(Notice::Remark(
            message!("ui-had-to-pass", player = room.title(step.side)),
        )),
        RoomEvent::Game(Event::Opened) => room.watching_text().map(Notice::Advice),
        RoomEvent::Unseated | RoomEvent::Left(_) => event.message(room).map(Notice::Advice),
        // The bar asks it, beside the buttons that answer it.
        RoomEvent::Offered(_) if room.question().is_some() => None,
        RoomEvent::Refused(sentence) => Some(Notice::Warning(sentence.clone())),
        _ => event.message(room).map(Notice::Remark),
    }
}

fn tell_notices(mut commands: Commands, mut notices: ResMut<Notices>) {
    notices
        .drain(..)
        .for_each(|notice| commands.trigger(notice));
}

fn follow_room(online: Option<Res<Online>>, mut company: ResMut<NextState<Company>>) {
    (*company).set_if_neq(if online.is_some() {
        Company::Online
    } else {
        Company::Here
    });
}
