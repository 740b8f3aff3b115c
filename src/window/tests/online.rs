use std::net::Ipv4Addr;
use std::sync::Arc;

use bevy::input::keyboard::Key;

use super::harness::{PEOPLE, Player};
use crate::games::Kind;
use crate::net::{Identity, Intent, Name, Offer, Session, Venue};
use crate::rules::MoveText;
use crate::store::Folders;
use crate::window::online::Online;
use crate::window::state::Turn;

#[test]
fn a_friend_is_joined_by_link_played_and_offered_a_rematch() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let identity = Identity {
        name: Name::tidy("Host"),
        folders: Folders::within(homes[0].path()),
        wake: Arc::new(|| {}),
    };
    let mut host = Session::host(
        Kind::default(),
        &Venue::Here((Ipv4Addr::LOCALHOST, 0).into()),
        identity,
    )
    .unwrap();
    let mut player = Player::at("othello", PEOPLE, "start");
    player.app.world_mut().resource_mut::<Online>().folders =
        Some(Folders::within(homes[1].path()));
    let mut host_does = |player: &mut Player, plies: usize, intent: Option<Intent>| {
        player.until(|_| {
            host.poll();
            host.view()
                .meeting
                .as_ref()
                .is_some_and(|meeting| meeting.table.cursor() == plies)
        });
        intent.into_iter().for_each(|intent| host.send(intent));
        host.view().link.to_string()
    };
    let link = host_does(&mut player, 0, None);
    player.key(Key::Escape);
    player.press("Join a friend");
    player.keys(&link);
    player.key(Key::Enter);
    player.until(|player| player.headline() == "Host’s turn");

    for (plies, theirs, ours) in [(0, "0", "3"), (2, "1", "4"), (4, "8", "5")] {
        host_does(
            &mut player,
            plies,
            Some(Intent::Move(MoveText::new(theirs))),
        );
        player.until(|player| player.turn() == Turn::Human);
        player.keys("h");
        assert_eq!(player.notice(), "No help during a game with a friend.");
        player.keys(ours);
        player.until(|player| player.turn() != Turn::Human);
    }
    assert_eq!(
        (player.headline(), player.store.history().len()),
        ("You win!", 1)
    );

    host_does(&mut player, 6, Some(Intent::Offer(Offer::Rematch)));
    player.until(|player| player.shows("offers a rematch"));
    player.press("Accept");
    player.until(|player| player.moves().is_empty());
    assert_eq!(player.headline(), "Your turn");
}
