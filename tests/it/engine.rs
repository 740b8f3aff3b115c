//! `noughts engine`, which speaks other programs' protocols.

use crate::support::run;

#[test]
fn gomoku_speaks_the_gomocup_protocol() {
    let said = run(
        "engine gomoku --seed 1",
        "START 20\r\nSTART 15\r\nINFO timeout_turn 20\r\nBEGIN\r\nTURN 7,7\r\nTURN 15,0\r\nDANCE\r\nRESTART\r\n\
         BOARD\r\n0,0,1\r\n9,9,2\r\n1,0,1\r\n9,11,2\r\n2,0,1\r\n11,9,2\r\n3,0,1\r\n11,11,2\r\nDONE\r\n\
         TAKEBACK 4,0\r\nINFO rule 4\r\nBEGIN\r\nEND\r\nABOUT\r\n",
    );
    let starts = said
        .lines()
        .into_iter()
        .map(|line| line.split(' ').next().unwrap());
    assert_eq!(
        Vec::from_iter(starts),
        [
            "ERROR", "OK", "7,7", "ERROR", "ERROR", "UNKNOWN", "OK", "4,0", "OK", "ERROR"
        ]
    );
}

#[test]
fn othello_speaks_the_nboard_protocol() {
    let board = format!("8 *O{} O", "-".repeat(62));
    let said = run(
        "engine othello",
        format!(
            "nboard 2\nset depth 4\nset game (;GM[Othello]TY[8]BO[{board}];)\nping 7\ngo\nmove PA//0.1\ngo\nhint 1\nlearn\nwhatever\nmove A1\n"
        ),
    );
    let lines = said.lines();
    assert_eq!(
        lines[..7],
        [
            "set myname Noughts",
            "pong 7",
            "=== PA",
            "=== C1",
            "search C1 64.00 0 100%",
            "status",
            "learned"
        ]
    );
    assert!(lines[7].starts_with("status a1 is taken"), "{lines:?}");
}

#[test]
fn a_ping_stops_a_search_that_would_never_end() {
    let game = "move F5\nmove D6\nmove C3\nmove D3\nmove C4\nmove F4\nmove F6\n";
    let said = run(
        "engine othello --nodes 1000000000000",
        format!("{game}go\nping 1\n"),
    );
    assert_eq!(said.lines(), ["pong 1"]);
}

#[test]
fn analyze_values_every_position_for_its_side_to_move() {
    let board = format!("8 *O{} O", "-".repeat(62));
    let game = format!("(;GM[Othello]TY[8]BO[{board}]W[PA]B[C1];)");
    assert_eq!(
        run("engine othello", format!("set game {game}\nanalyze\n")).lines(),
        ["analysis 2 -64.00", "analysis 1 64.00", "analysis 0 -64.00"]
    );
}

#[test]
fn a_game_with_no_protocol_is_bad_usage() {
    assert!(
        run("engine checkers", "")
            .err
            .contains("gomoku and othello have one")
    );
}
