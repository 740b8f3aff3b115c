//! Mastermind on the command line and at the prompt.

use crate::support::run;

#[test]
fn all_secrets_take_5626_guesses_and_never_more_than_five() {
    let digits = (1111..=6666).map(|number| number.to_string());
    let secrets: Vec<_> = digits
        .filter(|it| !it.contains(['0', '7', '8', '9']))
        .collect();
    let run = run("solve mastermind", secrets.join("\n"));
    let games: Vec<Vec<_>> = run
        .out
        .lines()
        .map(|line| line.split(' ').collect())
        .collect();
    assert!(games.iter().map(|game| game[game.len() - 1]).eq(&secrets));
    assert_eq!(games.iter().map(Vec::len).sum::<usize>(), 5_626);
    assert_eq!(games.iter().map(Vec::len).max(), Some(5));
}

#[test]
fn a_bad_secret_is_named_and_the_rest_are_solved() {
    let run = run("solve mastermind", "1237\n123\n1123\n");
    assert_eq!(
        (run.lines(), run.status),
        (vec!["error", "error", "1123"], 1)
    );
    assert!(
        run.err.contains("line 1: colour 7 is out of range"),
        "{}",
        run.err
    );
    assert!(
        run.err.contains("line 2: a secret has 4 to 7 pegs"),
        "{}",
        run.err
    );
}

#[test]
fn harder_levels_deal_more_pegs_and_the_solver_breaks_them() {
    for (level, pegs) in [("easy", 4), ("medium", 5), ("hard", 6), ("expert", 7)] {
        let secret = run(&format!("deal mastermind --level {level} --seed 1"), "").out;
        assert_eq!(secret.trim().len(), pegs);
        assert!(run("solve mastermind", &secret).out.ends_with(&secret));
    }
    assert_eq!(
        run("simulate mastermind --games 20", "").out,
        "won 20 lost 0\n"
    );
}

#[test]
fn a_secret_is_broken_at_the_prompt() {
    let run = run(
        "play mastermind --terminal --moves 1234",
        "1122\n12\n1234\n",
    );
    for text in [
        "1  1  2  2   1 exact, 1 misplaced",
        "A row has 4 pegs",
        "\nSolved in 2 guesses",
    ] {
        assert!(run.out.contains(text), "{text} in {}", run.out);
    }
}

#[test]
fn the_computer_breaks_a_secret_that_the_player_sets() {
    let run = run("play mastermind --terminal --mode set", "3632\n");
    for text in [
        "The computer plays 1123.",
        "The computer plays 3632.",
        "\nSolved by the computer in",
    ] {
        assert!(run.out.contains(text), "{text} in {}", run.out);
    }
}

#[test]
fn codes_of_the_first_release_keep_their_meaning() {
    let solved = run("solve mastermind", "MMBT4N3\nMMBT443\nMMRT47H\n");
    let secrets = solved.out.lines().map(|it| &it[it.len() - 4..]);
    assert_eq!(Vec::from_iter(secrets), ["2161", "4125", "2314",]);
}

#[test]
fn an_id_or_a_count_is_never_taken_for_pegs() {
    let refused = run("solve mastermind", "1,1123\n1123 5\n");
    assert_eq!(refused.lines(), ["error", "error"]);
    assert!(
        refused
            .err
            .contains("could be one secret, or the secret \"1123\""),
        "{}",
        refused.err
    );
    assert_eq!(
        run("solve mastermind", "id,secret,guesses\n1,1123,5\n").out,
        "1123\n"
    );
    assert_eq!(
        run("solve mastermind", "1,1,2,3\n11 23\n").out,
        "1123\n1123\n"
    );
}
