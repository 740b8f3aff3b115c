//! Ultimate and gomoku on the command line.

use crate::support::{run, share_of_points};

#[test]
fn each_level_takes_most_points_from_the_one_below() {
    for game in ["ultimate", "gomoku"] {
        for levels in ["random", "easy", "medium", "hard"].windows(2) {
            assert!(
                share_of_points(game, levels[1], levels[0], 40) >= 0.65,
                "{game} {levels:?}"
            );
        }
    }
}

#[test]
fn a_budget_of_nodes_takes_the_place_of_the_level_s() {
    assert_eq!(
        run("best gomoku --nodes 50", "h8 a1 i8 a3 j8 a5 k8 g8").out,
        "l8\n"
    );
    let reply = run("best ultimate --nodes 500 --tiebreak", "40").out;
    assert!(reply.starts_with('0') && reply.len() == 3, "{reply}");
}

#[test]
fn the_terminal_shows_where_ultimate_must_be_played() {
    let out = run(
        "play ultimate --terminal --first human --second human",
        "4 0\n50\n",
    )
    .out;
    assert!(out.contains("00 01 02 │ ·  ·  · │"), "{out}");
    assert!(out.contains("sends you to the top left board"), "{out}");
}

#[test]
fn a_review_of_gomoku_names_the_three_that_was_left_open() {
    let out = run("review gomoku --json", "h8 h9 i8 i9 j8 a1 k8 g8 l8").out;
    assert!(out.contains(r#""name":"open_four""#), "{out}");
}
