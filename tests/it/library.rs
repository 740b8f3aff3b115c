//! The public library, as another crate sees it.

use noughts::{Game, Level, Position};

#[test]
fn every_game_is_played_from_its_start_to_an_outcome() {
    for game in Game::all() {
        let mut position = Position::parse(game, "start").unwrap();
        for seed in 0..2000 {
            let Some(mv) = position.best_move(Level::Random, seed) else {
                break;
            };
            let listed = position.legal_moves();
            assert!(listed.first().is_none_or(|mv| position.play(mv).is_ok()));
            position = position.play(&mv).unwrap();
        }
        assert!(position.outcome().is_some(), "{game:?}");
        assert_eq!((position.turn(), position.legal_moves()), (None, vec![]));
    }
}
