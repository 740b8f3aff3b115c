use accesskit::{NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input::keyboard::Key;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::harness::{PEOPLE, Player};

fn labelled(player: &mut Player, role: Role) -> Vec<(Entity, String)> {
    let mut nodes = player
        .app
        .world_mut()
        .query::<(Entity, &AccessibilityNode)>();
    let nodes = nodes
        .iter(player.app.world())
        .filter(|(_, node)| node.role() == role);
    nodes
        .map(|(entity, node)| (entity, node.label().unwrap_or_default().to_owned()))
        .collect()
}

fn find(player: &mut Player, role: Role, label: &str) -> Option<Entity> {
    labelled(player, role)
        .into_iter()
        .find(|(_, text)| text == label)
        .map(|(entity, _)| entity)
}

#[test]
fn every_cell_is_named_with_its_content() {
    for (game, position, cells, label) in [
        ("tictactoe", "4", 9, "Cell 4, X"),
        ("connect4", "44", 42, "Column 4, row 2, yellow"),
        ("othello", "start", 64, "f5, empty, playable"),
        ("checkers", "B:WK32:B1", 32, "Square 32, white king"),
    ] {
        let mut player = Player::at(game, PEOPLE, position);
        assert_eq!(labelled(&mut player, Role::Cell).len(), cells);
        assert!(
            find(&mut player, Role::Cell, label).is_some(),
            "{:?}",
            labelled(&mut player, Role::Cell)
        );
        assert!(
            labelled(&mut player, Role::Button)
                .iter()
                .all(|(_, label)| !label.is_empty())
        );
    }
}

#[test]
fn each_move_and_the_result_are_announced() {
    let mut player = Player::at("tictactoe", PEOPLE, "0 3 1");
    player.keys("4");
    assert_eq!(
        labelled(&mut player, Role::Status)[0].1,
        "O plays 4. X’s turn"
    );
    player.keys("2");
    assert_eq!(
        labelled(&mut player, Role::Status)[0].1,
        "X plays 2. X wins"
    );
}

#[test]
fn the_focus_follows_the_arrows_and_a_screen_reader_can_click() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    player.key(Key::ArrowLeft);
    assert_eq!(
        player.resource::<InputFocus>().get(),
        find(&mut player, Role::Cell, "Cell 3, empty")
    );
    for (role, label, moves) in [
        (Role::Cell, "Cell 8, empty", "8"),
        (Role::Button, "Undo (U)", ""),
    ] {
        let target_node = NodeId(find(&mut player, role, label).unwrap().to_bits());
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
