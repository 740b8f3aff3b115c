//! Mirrors a room of the server on the table, and sends the player's moves and offers there.

mod describe;

use std::error::Error;

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::library::Library;
use super::preferences::Preferences;
use super::room::{Rooms, Wish};
use super::sitting::{Occurred, Play, apply_actions};
use super::state::{Dialog, OpenDialog, Screen};
use super::wake::Awake;
use crate::net::{
    Connection, Event, Identity, Intent, Meeting, Name, Offer, Session, Unfinished, Venue, View,
};
use crate::rules::Refusal;
use crate::store::Folders;
use crate::table::{Seat, Table};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Online>()
        .insert_resource(Rooms {
            is_offered: true,
            ..default()
        })
        .add_systems(OnEnter(Screen::Menu), look_for_unfinished)
        .add_systems(
            Update,
            (enter_and_leave, send, receive, describe::describe)
                .chain()
                .in_set(Phase::Table)
                .after(apply_actions),
        );
}

#[derive(Resource, Default)]
pub(super) struct Online {
    pub(super) session: Option<Session>,
    /// Where seats are kept, if not in the usual place.
    pub(super) folders: Option<Folders>,
    /// Whether the room's game has been put on the table.
    is_seated: bool,
    /// Whether the other seat has yet to be taken.
    is_alone: bool,
    /// The name that the server was last told.
    name: Option<String>,
}

impl Online {
    fn folders(&self) -> Option<Folders> {
        self.folders.clone().or_else(Folders::find)
    }

    /// Ending a session waits for its last message, which no frame should.
    fn replace(&mut self, session: Option<Session>) {
        if let Some(old) = std::mem::replace(&mut self.session, session) {
            std::thread::spawn(move || drop(old));
        }
        self.is_seated = false;
    }
}

fn look_for_unfinished(online: Res<Online>, mut rooms: ResMut<Rooms>) {
    let games = online
        .folders()
        .map(|folders| Unfinished::all(&folders))
        .unwrap_or_default();
    rooms.unfinished = games.first().map(|game| game.game);
}

fn enter_and_leave(
    mut actions: MessageReader<Action>,
    mut online: ResMut<Online>,
    mut play: Play,
    (preferences, awake): (Res<Preferences>, Res<Awake>),
    (mut dialog, mut screen): (ResMut<OpenDialog>, ResMut<NextState<Screen>>),
) {
    if online.is_seated && !play.sitting.is_shared() {
        online.replace(None);
    }
    for action in actions.read() {
        let kind = play.sitting.table().kind();
        let folders = online.folders();
        let identity = || -> Result<_, Box<dyn Error>> {
            let folders = folders
                .clone()
                .ok_or("there is no home folder to keep the game in")?;
            Ok(Identity {
                name: preferences.name.as_deref().and_then(Name::tidy),
                folders,
                wake: awake.waker(),
            })
        };
        let session = match action {
            Action::Friend(Wish::Invite) if online.session.is_some() => {
                dialog.0 = Some(Dialog::Invite);
                continue;
            }
            Action::Friend(Wish::Invite) => identity().and_then(|me| {
                Ok(Session::host(
                    kind,
                    &Venue::from_settings(&preferences)?,
                    me,
                )?)
            }),
            Action::Friend(Wish::Join(link)) => {
                identity().and_then(|me| Ok(Session::join(&link.parse()?, me)?))
            }
            Action::Friend(Wish::Rejoin) => identity().and_then(|me| {
                let games = Unfinished::all(&me.folders);
                Ok(Session::resume(
                    games.first().ok_or("that game is no longer here")?,
                    me,
                )?)
            }),
            Action::Friend(Wish::Leave) => {
                online.replace(None);
                if play.sitting.is_shared() {
                    play.open(Table::new(preferences.choices_for(kind), rand::random()));
                }
                continue;
            }
            _ => continue,
        };
        match session {
            Ok(session) => {
                online.replace(Some(session));
                (*screen).set_if_neq(Screen::Board);
            }
            Err(cause) => play.notice.warn(Refusal::new(cause.to_string()).sentence()),
        }
    }
}

fn send(
    mut actions: MessageReader<Action>,
    mut online: ResMut<Online>,
    mut play: Play,
    preferences: Res<Preferences>,
) {
    let Online {
        session,
        name,
        is_seated,
        ..
    } = &mut *online;
    let is_renamed = std::mem::replace(name, preferences.name.clone()) != preferences.name;
    let mv = play.sitting.take_move_to_send();
    let Some(session) = session.as_mut().filter(|_| *is_seated) else {
        return actions.clear();
    };
    if is_renamed {
        session.send(Intent::Rename(
            preferences.name.as_deref().and_then(Name::tidy),
        ));
    }
    if let Some(mv) = mv.filter(|_| !session.is_sending()) {
        session.send(Intent::Move(mv));
    }
    let meeting = session.view().meeting.as_ref();
    let question = meeting.and_then(Meeting::question);
    let is_over = play.sitting.table().outcome().is_some();
    for action in actions.read() {
        session.send(match (action, question) {
            (Action::Friend(Wish::Accept(true)), Some(offer)) => Intent::Accept(offer),
            (Action::Friend(Wish::Accept(false)), Some(offer)) => Intent::Decline(offer),
            (Action::Friend(Wish::Resign), _) => Intent::Resign,
            (Action::Friend(Wish::OfferDraw), _) => Intent::Offer(Offer::Draw),
            (Action::Undo, _) if !is_over => Intent::Offer(Offer::TakeBack),
            (Action::NewGame, _) if is_over => Intent::Offer(Offer::Rematch),
            _ => continue,
        });
    }
}

fn receive(
    mut online: ResMut<Online>,
    mut play: Play,
    (library, preferences): (Res<Library>, Res<Preferences>),
    mut dialog: ResMut<OpenDialog>,
) {
    let Some(session) = &mut online.session else {
        return;
    };
    let Some(events) = session.poll() else {
        return;
    };
    let View {
        connection,
        meeting,
        ..
    } = session.view().clone();
    if let Connection::Failed(cause) = connection {
        play.notice.warn(cause);
        if meeting.is_none() {
            let table = play.sitting.table();
            if table.outcome().is_none() && table.choices().seats.contains(&Seat::Remote) {
                play.open(Table::new(
                    preferences.choices_for(table.kind()),
                    rand::random(),
                ));
            }
            return online.replace(None);
        }
    }
    let Some(meeting) = meeting else {
        return;
    };
    let is_alone = meeting.you.is_some() && meeting.opponent().is_none();
    let has_begun = events.iter().any(|event| matches!(event, Event::Began));
    let was_alone = std::mem::replace(&mut online.is_alone, is_alone);
    if has_begun {
        library.put_away(play.sitting.table());
        play.open(meeting.table.clone());
        online.is_seated = true;
        dialog.0 = is_alone.then_some(Dialog::Invite);
    } else if was_alone && !is_alone {
        dialog.0.take_if(|dialog| *dialog == Dialog::Invite);
    }
    let mut changes = Vec::new();
    let mut remark = None;
    for event in events {
        match event {
            Event::Began => {}
            Event::Moved(step) => changes.push(Occurred::Moved(step)),
            Event::Jumped => changes.push(Occurred::Jumped),
            Event::Finished(_) if has_begun && meeting.you.is_none() => {}
            Event::Finished(table) if has_begun => library.store().keep(&table),
            Event::Finished(table) => changes.extend(table.outcome().map(Occurred::Ended)),
            Event::Offered => {
                remark = meeting
                    .offer_text()
                    .filter(|_| meeting.question().is_none())
            }
            Event::Notice(sentence) => remark = Some(sentence),
            Event::Refused(sentence) => play.notice.warn(sentence),
        }
    }
    if let Some(Occurred::Moved(pass)) = changes
        .iter()
        .find(|it| matches!(it, Occurred::Moved(step) if step.path.is_empty()))
    {
        remark = Some(format!("{} had to pass.", meeting.title(pass.side)));
    }
    play.mirror(&meeting.table, changes);
    if let Some(remark) = remark {
        play.notice.remark(remark);
    }
}
