use std::io::Cursor;

use proptest::prelude::*;

use super::*;
use crate::games::Kind;
use crate::games::tests::seeded;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn queries(game: Kind, bytes: impl Into<Vec<u8>>, is_file: bool) -> Vec<Query> {
    let input = Box::new(Cursor::new(bytes.into()));
    let source = match is_file {
        true => Source::File(input),
        false => Source::stream(input),
    };
    let mut queries = Queries::new(game.into(), source, PathBuf::new());
    let next = || Some(queries.next_batch().unwrap()).filter(|it| !it.is_empty());
    std::iter::from_fn(next).flatten().collect()
}

fn only_refusal(game: &str, text: String) -> String {
    let [query] = queries(game.parse().unwrap(), text, true)
        .try_into()
        .unwrap();
    query.text.unwrap_err().to_string()
}

#[test]
fn a_field_is_not_cut_where_the_buffer_ends() {
    // The first field starts the file, and the buffer of 256 KiB ends after another's first row.
    let text = format!("\n{}", "o.\n..\n*.\n\n".repeat(26_300));
    let text = format!("{}{text}", " ".repeat((256 * 1024 - 4) % 10));
    let found = queries("minesweeper".parse().unwrap(), text, true);
    assert_eq!(found.len(), 26_300);
    assert!(
        found
            .iter()
            .all(|it| it.text.as_deref() == Ok("o.\n..\n*."))
    );
}

#[test]
fn what_arrives_while_a_pipe_is_watched_is_still_read() {
    let input = Cursor::new("o.\n").chain(Cursor::new("..\n*.\n"));
    let mut source = Source::stream(Box::new(input));
    let mut start = [0; 8];
    assert_eq!(source.read(&mut start).unwrap(), 3);
    while source.is_silent() {}
    assert_eq!(io::read_to_string(source).unwrap(), "..\n*.\n");
}

#[test]
fn xml_is_refused_past_its_limit_and_may_nest_to_any_depth() {
    let large = format!("<opensudoku>{}", " ".repeat(LARGEST_XML_MIB << 20));
    assert!(only_refusal("sudoku", large).contains("16 MiB at most"));
    let deep = format!("<opensudoku>{}", "<folder>".repeat(100_000));
    assert!(only_refusal("sudoku", deep).contains("cut short"));
}

#[test]
fn a_quote_that_is_never_closed_is_one_error() {
    let cause = only_refusal("connect4", "moves,note\n44,\"a\n45,b\n".into());
    assert_eq!(cause, "a quote is never closed");
}

/// Pieces of every format, and any bytes between them.
fn pieces() -> impl Strategy<Value = Vec<u8>> {
    let known = concat!(
        r#"\n|\n\n|\[State\]\n|I012\n|sep=;\n|```\n|id,(puzzle|moves|field|secret|code)\n|"#,
        r#"<opensudoku>|<game data="(version: 1\n)?|"/>|(\+?[0-9.]){81}|(PG|FD|MM|MS|S-)[0-9A-Z]{0,12}|"#,
        r#"((u?[1-9]{1,3}|-1) ){9}\n|([.*o]{3}\n){1,4}|[0-9]{1,5}|[,;|#:" \t<é…]"#,
    );
    let piece = prop_oneof![
        9 => proptest::string::string_regex(known).unwrap().prop_map(String::into_bytes),
        1 => Just(PUZZLE.into()),
        1 => prop::collection::vec(any::<u8>(), 0..12),
    ];
    prop::collection::vec(piece, 0..24).prop_map(|it| it.concat())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_bytes_give_positions_or_printable_refusals_in_order(bytes in pieces(), is_file: bool) {
        for game in Kind::all() {
            let found = queries(game, bytes.clone(), is_file);
            prop_assert!(found.is_sorted_by_key(|it| it.line));
            for query in found {
                if let Err(cause) = query.text.and_then(|it| game.read_position(&it)) {
                    prop_assert!(!cause.to_string().contains(char::is_control), "{}", cause);
                }
            }
        }
    }
}
