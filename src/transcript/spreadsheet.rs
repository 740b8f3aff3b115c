//! Games in a table with a header. Only the columns that are known to hold moves are played.

use super::movetext::{Movetext, moves_in};
use super::scan::{Rows, Token};
use super::shape::{are_moves, holds_moves};
use super::trim::settle_brackets;
use super::{Unreadable, Written};
use crate::formats::csv::{self, Header, Row};
use crate::games::scoresheet::{Entry, Role, Scoresheet};
use crate::games::{Kind, Ruleset};
use crate::rules::notation::{quoted, words};

// Names of columns, as `Header` spells them. `moves` comes late, as it may be their count.
const MOVES: [&str; 13] = [
    "transcript",
    "sequence",
    "movesequence",
    "movelist",
    "movetext",
    "movestring",
    "movehistory",
    "gamemoves",
    "movesplayed",
    "kifu",
    "pgn",
    "pdn",
    "moves",
];
const ONE_MOVE: [&str; 4] = ["move", "column", "cell", "square"];
const SETUPS: [&str; 4] = ["fen", "setup", "position", "board"];
const GAME_IDS: [&str; 4] = ["gameid", "game", "gameno", "gamenumber"];

/// The columns that say what tags would.
const TAGS: [(&str, &[&str]); 8] = [
    ("Result", &["result"]),
    ("Winner", &["winner"]),
    ("Score", &["score"]),
    ("Termination", &["termination"]),
    ("Event", &["event", "tournament"]),
    ("Date", &["date"]),
    ("P1", &["player1", "p1", "first"]),
    ("P2", &["player2", "p2", "second"]),
];

/// Columns that hold no moves, and whose names show that a line is a header.
const OTHERS: [&str; 9] = [
    "id", "gameid", "winner", "result", "score", "outcome", "label", "value", "eval",
];

/// The most lines in a table, all of which are held at once.
const MOST_LINES: usize = 1_000_000;

#[derive(Debug)]
pub(super) struct Spreadsheet {
    above: Vec<(usize, String)>,
    header: Header,
    rows: Vec<Row>,
}

/// Where a table has its games.
struct Layout {
    setup: Option<usize>,
    moves: Vec<usize>,
    /// Whether a row is one turn, and not one game.
    runs_down: bool,
}

/// As in `move1` and `ply12`.
fn is_numbered_move(name: &str) -> bool {
    let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
    stem != name && ["move", "m", "ply", "turn"].contains(&stem)
}

/// Whether a column is known to hold something other than moves.
fn is_other(name: &str) -> bool {
    let is_count = name.contains("count") || name.starts_with("num") || name.starts_with("total");
    is_count
        || name.ends_with("id")
        || OTHERS.contains(&name)
        || ["no", "round", "nmoves", "length"].contains(&name)
        || TAGS.iter().any(|it| it.1.contains(&name))
}

impl Spreadsheet {
    /// `None` means that the text is no table.
    pub(super) fn read(text: &str) -> Option<Result<Self, Unreadable>> {
        let names_moves = |name: &str| {
            [&MOVES[..], &ONE_MOVE, &SETUPS]
                .iter()
                .any(|it| it.contains(&name))
                || name == "move1"
        };
        let names_other = |name: &str| OTHERS.contains(&name);
        let names_side = |name: &str| {
            Kind::all()
                .filter_map(Kind::sides)
                .flatten()
                .any(|it| it.name.len() > 1 && it.name.eq_ignore_ascii_case(name))
        };
        // The header is sought in the top of the text alone, so that only a table is read twice.
        let top = text
            .split_inclusive('\n')
            .take(33)
            .take_while(|it| it.len() < 1 << 16 && !it.trim_start().starts_with(['[', '{']));
        let top = &text[..top.map(str::len).sum()];
        let is_wanted = [
            &names_moves as &dyn Fn(&str) -> bool,
            &names_other,
            &names_side,
        ]
        .into_iter()
        .find(|is_wanted| {
            csv::Table::read(top, is_wanted).is_some_and(|table| {
                let names = table.header.names.iter().filter(|it| !it.is_empty());
                let is_name = |name: &&String| {
                    name.starts_with(char::is_alphabetic) && !name.starts_with("moves")
                        || !name.contains(|it: char| it.is_ascii_digit())
                };
                names.clone().count() > 1 && names.clone().all(|it| is_name(&it)) && fits(&table)
            })
        })?;
        if text.lines().nth(MOST_LINES).is_some() {
            return Some(Err(Unreadable::LongTable { most: MOST_LINES }));
        }
        let csv::Table {
            above,
            header,
            mut rows,
        } = csv::Table::read(text, is_wanted)?;
        let is_blank = |fields: &Vec<String>| fields.iter().all(|it| ["", "-"].contains(&&**it));
        rows.retain(|row| !row.fields.as_ref().is_ok_and(is_blank));
        let above = above
            .into_iter()
            .map(|(at, line)| (at, line.to_owned()))
            .collect();
        Some(Ok(Self {
            above,
            header,
            rows,
        }))
    }

    pub(super) fn games(&self, rules: Ruleset) -> impl Iterator<Item = Written<'_>> + Send {
        let refused = |line, cause: Unreadable| {
            let mut sheet = Scoresheet::default();
            sheet.fail(line, cause);
            Written::new(sheet, line)
        };
        let doubtful = self
            .above
            .iter()
            .filter(move |it| !it.1.starts_with('#') && holds_moves(rules, &it.1));
        let doubtful = doubtful.map(move |(line, text)| {
            refused(*line, Unreadable::TitleOrMoves { text: quoted(text) })
        });

        let layout = self.layout(rules);
        let lacking = self.rows.first().filter(|_| layout.is_none()).map(|row| {
            let columns = self
                .header
                .names
                .iter()
                .take(12)
                .map(|it| quoted(it))
                .collect();
            refused(row.line, Unreadable::NoMovesColumn { columns })
        });
        let games = layout.into_iter().flat_map(move |layout| {
            let (id, runs_down) = (self.header.column(&GAME_IDS), layout.runs_down);
            let games = self
                .rows
                .chunk_by(move |a, b| runs_down && id.is_none_or(|id| cell(a, id) == cell(b, id)));
            games.map(move |rows| self.game(rules, &layout, rows))
        });
        doubtful.chain(lacking).chain(games)
    }

    fn layout(&self, rules: Ruleset) -> Option<Layout> {
        let (header, names) = (&self.header, &self.header.names);
        let sample = |at| {
            self.rows
                .iter()
                .take(20)
                .map(|row| cell(row, at))
                .find(|it| !it.is_empty())
                .unwrap_or_default()
        };
        let is_one_move =
            |&at: &usize| are_moves(rules, sample(at)) && moves_in(rules, sample(at)).len() == 1;
        let is_board = |&at: &usize| {
            rules
                .read_setup(sample(at))
                .is_some_and(|it| it.is_ok() || rules.offers().opponents)
        };
        let all = |is_meant: &dyn Fn(usize) -> bool| {
            Vec::from_iter((0..names.len()).filter(|&at| is_meant(at)))
        };

        let puzzle = header
            .column(rules.input().columns)
            .filter(|_| rules.offers().deals);
        let setup = puzzle
            .filter(is_board)
            .or(header.column(&SETUPS).filter(is_board));
        let numbered = all(&|at| is_numbered_move(&names[at]));
        let sides = rules
            .sides()
            .into_iter()
            .flatten()
            .filter_map(|it| header.column(&[&it.name.to_lowercase()]));
        let sides: Vec<_> = sides.filter(is_one_move).collect();
        let single = header
            .column(&ONE_MOVE)
            .filter(|_| setup.is_none() && header.column(&["row"]).is_none());
        let (moves, runs_down) = match header.column(&MOVES) {
            _ if numbered.len() > 1 => (numbered, false),
            Some(at) => (vec![at], false),
            None if sides.len() == 2 => (sides, true),
            None if let Some(at) = single => (vec![at], is_one_move(&at)),
            None if setup.is_some() => (Vec::new(), false),
            None => {
                let holds_a_game = |at| {
                    words(sample(at)).any(|it| are_moves(rules, it))
                        && (sample(at).len() > 2 || !rules.dialect().moves_are_digits)
                };
                let found = all(&|at| {
                    let is_solution =
                        rules.offers().deals && ["solution", "answer"].contains(&&*names[at]);
                    !is_other(&names[at])
                        && !is_solution
                        && !names[at].is_empty()
                        && (holds_a_game(at) || is_board(&at))
                });
                let [at] = found[..] else {
                    return None;
                };
                (vec![at], false)
            }
        };
        Some(Layout {
            setup,
            moves,
            runs_down,
        })
    }

    fn game<'a>(&self, rules: Ruleset, layout: &Layout, rows: &'a [Row]) -> Written<'a> {
        let (first, mut game) = (&rows[0], Movetext::new(rules, Scoresheet::default()));
        let tags = &mut game.sheet.tags;
        for (tag, names) in TAGS {
            if let Some(at) = self.header.column(names) {
                tags.add(tag, cell(&rows[rows.len() - 1], at));
            }
        }
        for side in rules
            .sides()
            .into_iter()
            .flatten()
            .filter(|_| !layout.runs_down)
        {
            let name = side.name.to_lowercase();
            let names = [&name, &format!("{name}player"), &format!("{name}name")]
                .map(|it| self.header.column(&[it]));
            if let Some(at) = names.into_iter().flatten().next() {
                tags.add(side.name, cell(first, at));
            }
        }
        if let Some(setup) = layout
            .setup
            .map(|at| cell(first, at))
            // An empty cell is the opening position, which a puzzle does not have.
            .filter(|it| !it.is_empty() || rules.offers().deals)
        {
            game.sheet.push(Entry::new(Role::Setup, setup, first.line));
        }
        for row in rows {
            if let Err(cause) = &row.fields {
                game.sheet.fail(row.line, cause.clone());
            }
            for &at in &layout.moves {
                take_cell(rules, &mut game, cell(row, at), row.line);
            }
        }
        Written::new(game.sheet, first.line)
    }
}

/// Whether the first row has the header's shape, as it would not under a title with a comma in it.
fn fits(table: &csv::Table) -> bool {
    let has_two = |fields: &Vec<String>| fields.iter().skip(1).any(|it| !it.is_empty());
    let is_plain =
        table.header.column(&MOVES).is_some() && table.header.names.iter().any(|it| is_other(it));
    is_plain
        || table
            .rows
            .iter()
            .any(|row| row.fields.as_ref().is_ok_and(has_two))
}

fn cell(row: &Row, at: usize) -> &str {
    let field = row.fields.as_ref().ok().and_then(|fields| fields.get(at));
    field.map_or("", String::as_str)
}

fn take_cell<'a>(rules: Ruleset, game: &mut Movetext<'a>, text: &'a str, line: usize) {
    // A spreadsheet may turn the moves `4453` into the number `4453.0`.
    let mut text = text
        .strip_suffix(".0")
        .filter(|it| it.parse::<u128>().is_ok())
        .unwrap_or(text);
    let board = rules
        .board_length(text)
        .or(rules.offers().deals.then_some(text.len()));
    if let Some(length) = board.filter(|_| game.sheet.entries.is_empty()) {
        game.sheet
            .push(Entry::new(Role::Setup, &text[..length], line));
        text = &text[length..];
    }
    for mut row in Rows::new(text, line) {
        if game.number.is_none() {
            settle_brackets(rules, &mut row);
        }
        game.take(&mut row);
        // A cell is one game, so nothing in it is left to another.
        while let Some(token) = row.tokens.pop_front() {
            match token {
                Token::Tag(name, value) => game.sheet.tags.add(name, value),
                _ => game.sheet.fail(line, Unreadable::TwoGamesInCell),
            }
            game.take(&mut row);
        }
    }
}
