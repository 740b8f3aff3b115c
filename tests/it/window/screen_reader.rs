use accesskit::{NodeId, Role, TreeId};
use bevy::a11y::ActionRequest;
use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::player::{PEOPLE, Player};

fn find(player: &Player, role: Role, label: &str) -> Option<Entity> {
    let found = player
        .labelled(role)
        .into_iter()
        .find(|(_, text)| text == label);
    found.map(|(entity, _)| entity)
}

#[test]
fn every_cell_is_named_with_its_content() {
    for (game, position, cells, label) in [
        ("tictactoe", "4", 9, "Cell 4, X"),
        ("connect4", "44", 42, "Column 4, row 2, yellow"),
        ("othello", "start", 64, "f5, empty, playable"),
        ("checkers", "B:WK32:B1", 32, "Square 32, white king"),
    ] {
        let player = Player::at(game, PEOPLE, position);
        assert_eq!(player.labelled(Role::Cell).len(), cells);
        assert!(
            find(&player, Role::Cell, label).is_some(),
            "{:?}",
            player.labelled(Role::Cell)
        );
        assert!(
            player
                .labelled(Role::Button)
                .iter()
                .all(|(_, label)| !label.is_empty())
        );
    }
}

#[test]
fn each_move_and_the_result_are_announced() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 3 1");
    player.keys("4");
    assert_eq!(player.labelled(Role::Status)[0].1, "O plays 4. X’s turn");
    player.keys("2");
    assert_eq!(player.labelled(Role::Status)[0].1, "X plays 2. X wins");
}

#[test]
fn the_focus_follows_the_arrows_and_a_screen_reader_can_click() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    player.key(Key::ArrowLeft);
    assert_eq!(
        player.app.world().resource::<InputFocus>().get(),
        find(&player, Role::Cell, "Cell 3, empty")
    );
    for (role, label, moves) in [
        (Role::Cell, "Cell 8, empty", "8"),
        (Role::Button, "Undo (U)", ""),
    ] {
        let target_node = NodeId(find(&player, role, label).unwrap().to_bits());
        let click = accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        };
        player.app.world_mut().write_message(ActionRequest(click));
        player.frames(2);
        assert_eq!(player.moves(), moves);
    }
}
