//! Connect Four through the command line.

use crate::support::{run, share_of_points};

#[test]
fn perft_gives_the_known_counts() {
    for (depth, count) in [(0, 1), (1, 7), (6, 117_649), (7, 823_536), (8, 5_673_234)] {
        assert_eq!(
            run(&format!("perft connect4 {depth}"), "").out,
            format!("{count}\n")
        );
    }
}

#[test]
fn solve_scores_wins_losses_and_finished_games() {
    let solved = run("solve connect4", "121212\n4 4 3 3\n44335\n76654554144\n");
    let lines = solved.lines();
    assert_eq!(lines[0], "18 1");
    assert!(["18 2", "18 5"].contains(&lines[1]), "{solved:?}");
    assert!(["-18 2", "-18 6"].contains(&lines[2]), "{solved:?}");
    assert_eq!(lines[3], "-16 -");
}

#[test]
fn a_bad_position_is_refused_with_its_line_move_and_cause() {
    let solved = run("solve connect4", "1111111\n448\n12121212\n121212\n");
    assert_eq!(
        (solved.lines(), solved.status),
        (vec!["error", "error", "error", "18 1"], 1)
    );
    for cause in [
        "move 7: column 1 is full (free columns: 2 3 4 5 6 7)",
        "move 3: column 8 is out of range",
        "move 8: the game is over",
    ] {
        assert!(solved.err.contains(cause), "{solved:?}");
    }
}

#[test]
fn a_seventh_disc_is_refused_and_the_same_side_moves() {
    let args = "play connect4 --terminal --first human --second human";
    let played = run(args, "1\n1\n1\n1\n1\n1\n1\n2\n3\n2\n3\n2\n3\n2\n");
    assert!(
        (played.out.clone() + &played.err).contains("olumn 1 is full"),
        "{played:?}"
    );
    assert!(
        played
            .lines()
            .iter()
            .any(|line| line.starts_with("Red wins")),
        "{played:?}"
    );
}

#[test]
fn each_level_below_expert_outscores_the_one_before() {
    for (stronger, weaker, games) in [
        ("easy", "random", 50),
        ("medium", "easy", 50),
        ("hard", "medium", 15),
    ] {
        let share = share_of_points("connect4", stronger, weaker, games);
        assert!(share >= 0.65, "{stronger} took {share} from {weaker}");
    }
}

#[test]
fn expert_opens_in_the_centre_and_wins_every_game_as_red() {
    assert_eq!(run("best connect4 --level expert", "start\n").out, "4\n");
    let games = run(
        "simulate connect4 --games 3 --first expert --second medium --seed 1",
        "",
    );
    assert_eq!(games.lines().last(), Some(&"first 3 second 0 draws 0"));
}
