//! Boards that are drawn in letters, on one line or row by row, and the side to move after them.

mod rows;
mod turn;

use rows::{barred, letters};

use crate::games::input::{Frame, Passage, Rest};
use crate::rules::notation::quoted;
use crate::rules::{Message, Refusal, Side, SideInfo, refusals};

const EMPTY: &str = "-._·⋅•□⚪⬜⬛";

refusals! {
    pub(super) enum BadBoard in "board" {
        Cell { letter: String, cell: String, first: char, second: char, empty: char },
        Turn { letter: String, first: char, second: char },
        Length { cells: usize, letters: usize },
        LengthWithTurn { cells: usize, letters: usize, first: char, second: char },
        Row { row: usize, width: usize },
        Rows { rows: usize, height: usize },
        Trailing { text: String },
        Counts { first: Message, second: Message, firsts: usize, seconds: usize },
        OtherTurn { side: Message },
        PlayedOn { winner: Message },
    }
}

/// How one game's board is drawn.
pub(super) struct Drawing {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) sides: [SideInfo; 2],
    pub(super) side_name: fn(Side) -> Message,
    /// The capital letters of each side's pieces, and of an empty cell. The usual one is first.
    pub(super) letters: [&'static str; 3],
    pub(super) digits: Digits,
    /// Whether the side to move must be given, as it cannot be counted.
    pub(super) needs_turn: bool,
    /// What a message calls the cell with this index.
    pub(super) cell_name: fn(usize) -> String,
}

/// What a digit among the cells stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Digits {
    /// Nothing, but one beside a row says which row of the board it is.
    RowNames,
    /// An empty cell shows its own number.
    CellNumbers,
    /// 0 is empty, and 1 and 2 are the sides.
    Codes,
}

pub(super) struct Drawn {
    /// Row by row, from the top left.
    pub(super) cells: Vec<Option<Side>>,
    pub(super) turn: Side,
}

/// The start of a text, as far as it is meant as a board.
struct Found {
    length: usize,
    board: Result<Drawn, BadBoard>,
}

impl Drawing {
    /// See [`Game::read_setup`](crate::rules::Game::read_setup).
    pub(super) fn read(&self, text: &str) -> Option<Result<Drawn, Refusal>> {
        let Found { length, board } = self.find(text)?;
        let board = board.and_then(|board| match text[length..].trim() {
            "" => Ok(board),
            rest => Err(BadBoard::Trailing { text: quoted(rest) }),
        });
        Some(board.map_err(Refusal::from))
    }

    /// See [`Ruleset::board_length`](super::Ruleset::board_length).
    pub(super) fn length(&self, text: &str) -> Option<usize> {
        Some(self.find(text)?.length)
    }

    /// The rows on one line, with `/` between them.
    pub(super) fn write(&self, owner: impl Fn(usize) -> Option<Side>) -> String {
        let letter = |at| self.usual()[owner(at).map_or(2, |side| side as usize)];
        let row = |row| (0..self.width).map(move |at| letter(row * self.width + at));
        let rows: Vec<String> = (0..self.height).map(|at| row(at).collect()).collect();
        rows.join("/")
    }

    /// See [`InputFormat::frame`](super::input::InputFormat::frame).
    pub(super) fn frame(&self, passage: &Passage) -> Frame {
        let text = passage.lines.join("\n") + "\n";
        let (rows, found) = (self.rows(&text), self.find(&text));
        let length = found.as_ref().map_or(0, |it| it.length);
        let is_last = found.is_some() && text[length..].trim().is_empty();
        let is_whole = found.is_some_and(|it| it.board.is_ok());
        // A line of digits may be moves, whose sender is waiting for the answer.
        let is_drawn = text.contains(|it: char| !it.is_ascii_digit() && !it.is_whitespace());
        match passage.rest {
            Rest::Arrived if rows.is_open || is_last && (rows.count > 0 || !is_whole) => {
                Frame::Wait
            }
            Rest::Awaited
                if is_drawn && !is_whole && rows.count > 0 && (rows.is_open || is_last) =>
            {
                Frame::Wait
            }
            _ => Frame::Take(text[..length].trim_end().lines().count().max(1)),
        }
    }

    fn usual(&self) -> [char; 3] {
        self.letters.map(|it| it.chars().next().unwrap_or_default())
    }

    fn side_of(&self, letter: char) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        sides.find(|&side| self.letters[side as usize].contains(letter.to_ascii_uppercase()))
    }

    fn is_letter(&self, letter: char) -> bool {
        self.side_of(letter).is_some() || EMPTY.contains(letter)
    }

    /// What a letter stands for in the cell with this index, if anything.
    fn contents(&self, letter: char, index: usize) -> Option<Option<Side>> {
        let is_empty =
            EMPTY.contains(letter) || self.letters[2].contains(letter.to_ascii_uppercase());
        match (letter.to_digit(10).map(|it| it as usize), self.digits) {
            (Some(0), Digits::Codes) => Some(None),
            (Some(code @ 1..=2), Digits::Codes) => Some(Some(Side::BOTH[code - 1])),
            (Some(number), Digits::CellNumbers) if [index, index + 1].contains(&number) => {
                Some(None)
            }
            _ => self.side_of(letter).map(Some).or(is_empty.then_some(None)),
        }
    }

    fn find(&self, text: &str) -> Option<Found> {
        let mut rows = self.rows(text);
        let has_piece = |(at, &it): (usize, &char)| self.contents(it, at).flatten().is_some();
        let is_meant = rows.letters.iter().enumerate().any(has_piece)
            && (rows.count > 1 || !rows.letters.iter().all(char::is_ascii_digit));
        if rows.count < self.height && !is_meant {
            return self.find_on_one_line(text);
        }
        let (width, height, length) = (self.width, self.height, rows.length);
        let short = (rows.count < height).then_some(BadBoard::Rows {
            rows: rows.count,
            height,
        });
        if let Some(fault) = rows
            .bad_row
            .map(|row| BadBoard::Row { row, width })
            .or(short)
        {
            return Some(Found {
                length,
                board: Err(fault),
            });
        }
        if self.digits == Digits::RowNames && rows.labels.last() == Some(&'1') {
            rows.letters = rows.letters.rchunks(width).flatten().copied().collect();
        }
        Some(self.finish(text, rows.letters, length))
    }

    fn find_on_one_line(&self, text: &str) -> Option<Found> {
        let (size, rest) = (self.width * self.height, text.trim_start());
        // GGF gives the board's width first.
        let unsized_rest = rest.strip_prefix(&format!("{} ", self.width));
        let rest = unsized_rest.filter(|_| self.needs_turn).unwrap_or(rest);
        let (start, line) = (text.len() - rest.len(), rest.lines().next()?);
        let (cells, length): (Vec<_>, _) = match barred(line, size) {
            Some(cells) => (cells, line.len()),
            None => {
                let (cells, ends): (Vec<_>, Vec<_>) = letters(line).take(size).unzip();
                (cells, *ends.last()?)
            }
        };

        // Moves are at least half digits, so a text that is mostly letters is meant as a board.
        let is_known = |(at, &it): (usize, &char)| self.contents(it, at).is_some();
        let known = cells
            .iter()
            .filter(|it| !it.is_ascii_digit() && is_known((0, it)))
            .count();
        let is_perfect = cells.len() == size && cells.iter().enumerate().all(is_known);
        let is_meant = known > self.width && known * 4 > cells.len() * 3
            || is_perfect && self.digits == Digits::Codes && cells[0] == '0'
            || is_perfect && cells.iter().any(|&it| self.side_of(it).is_some());
        if !is_meant {
            return None;
        }
        let is_ragged = |row: &str| !letters(row).count().is_multiple_of(self.width);
        let fault = match line[..length].split('/').position(is_ragged) {
            Some(row) if line[..length].contains('/') => BadBoard::Row {
                row: row + 1,
                width: self.width,
            },
            _ if cells.len() < size => self.bad_length(cells.len()),
            _ => return Some(self.finish(text, cells, start + length)),
        };
        Some(Found {
            length: start + line.len(),
            board: Err(fault),
        })
    }

    fn bad_length(&self, letters: usize) -> BadBoard {
        let (cells, [first, second, _]) = (self.width * self.height, self.usual());
        match self.needs_turn {
            true => BadBoard::LengthWithTurn {
                cells,
                letters,
                first,
                second,
            },
            false => BadBoard::Length { cells, letters },
        }
    }

    fn board(&self, letters: &[char], turn: Option<Side>) -> Result<Drawn, BadBoard> {
        // Beside other letters for the first side, stars mark where a piece may go.
        let has_hints = letters
            .iter()
            .any(|&it| it != '*' && self.side_of(it) == Some(Side::First));
        // Beside dots, a digit is more likely a slip, such as 0 for O, than an empty cell.
        let has_dots = letters.iter().any(|&it| EMPTY.contains(it));
        let [first, second, empty] = self.usual();
        let cell = |(at, &letter): (usize, &char)| {
            let contents = self
                .contents(letter, at)
                .filter(|_| !has_dots || !letter.is_ascii_digit());
            let contents = contents.map(|side| side.filter(|_| letter != '*' || !has_hints));
            contents.ok_or_else(|| {
                let (letter, cell) = (quoted(&letter.to_string()), (self.cell_name)(at));
                BadBoard::Cell {
                    letter,
                    cell,
                    first,
                    second,
                    empty,
                }
            })
        };
        let cells = letters
            .iter()
            .enumerate()
            .map(cell)
            .collect::<Result<Vec<_>, _>>()?;
        let turn = match turn {
            Some(turn) if self.needs_turn => turn,
            _ => self.counted_turn(&cells, turn)?,
        };
        Ok(Drawn { cells, turn })
    }

    /// The side to move, where each move adds a piece.
    fn counted_turn(&self, cells: &[Option<Side>], said: Option<Side>) -> Result<Side, BadBoard> {
        let count = |side| cells.iter().filter(|&&it| it == Some(side)).count();
        let [firsts, seconds] = Side::BOTH.map(count);
        let [first, second] = Side::BOTH.map(self.side_name);
        match Side::BOTH.get(firsts.wrapping_sub(seconds)) {
            None => Err(BadBoard::Counts {
                first,
                second,
                firsts,
                seconds,
            }),
            Some(&turn) if said == Some(!turn) => Err(BadBoard::OtherTurn {
                side: (self.side_name)(turn),
            }),
            Some(&turn) => Ok(turn),
        }
    }
}
