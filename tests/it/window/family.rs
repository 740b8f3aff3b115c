use noughts::window::{
    Cell, Destination, Dialog, Number, OpenRegion, Piece, Turn, WinningLine, WonRegion,
};

use super::player::{PEOPLE, Player};

#[test]
fn ultimate_shows_where_to_play_what_is_won_and_where_a_move_would_send() {
    let mut player = Player::at("ultimate", PEOPLE, "41 14 42 24");
    assert_eq!(
        (player.count::<OpenRegion>(), player.count::<WonRegion>()),
        (1, 0)
    );
    player.point(player.middle_of(3, 3));
    player.frames(2);
    assert_eq!(player.count::<Destination>(), 1);
    player.click(3, 3);
    // The veil, and the large piece on it.
    assert_eq!(player.count::<WonRegion>(), 2);
    player.click(8, 8);
    assert!(
        player.notice().contains("top left board"),
        "{}",
        player.notice()
    );
    player.click(1, 1);
    assert_eq!(
        (player.moves(), player.count::<OpenRegion>()),
        ("41 14 42 24 40 04".into(), 8)
    );
}

#[test]
fn a_stone_is_aimed_by_one_tap_and_put_down_by_the_next() {
    let mut player = Player::at("gomoku", PEOPLE, "h8 a1 i8 a3 j8 a5 k8 a7");
    player.tap_at(player.middle_of(7, 11));
    assert_eq!(player.count::<Piece>(), 8);
    player.wait(0.5);
    player.tap_at(player.middle_of(7, 11));
    player.wait(0.5);
    assert_eq!(
        (player.turn(), player.count::<WinningLine>()),
        (Turn::Won, 1)
    );
}

#[test]
fn the_menu_leads_to_a_preset_or_to_a_board_of_the_player_s_own() {
    let mut player = Player::at("tictactoe", PEOPLE, "start");
    let open_the_choice = |player: &mut Player| {
        player.press("All games");
        player.press("Any board");
        assert_eq!(player.state::<Dialog>(), Dialog::Variant);
    };
    open_the_choice(&mut player);
    player.press("5×5, 4 in a row");
    assert_eq!((player.count::<Cell>(), player.count::<Number>()), (25, 25));
    open_the_choice(&mut player);
    for label in ["Width: more", "Height: less", "Rule: misère", "Play"] {
        player.press(label);
    }
    assert_eq!(player.restart().count::<Cell>(), 24);
}
