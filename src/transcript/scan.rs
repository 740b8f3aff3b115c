//! Cuts text into rows of tokens. Comments, variations and annotators' marks go no further.

use std::collections::VecDeque;

use super::Unreadable;
use super::text::is_prose;

/// The most variations that may stand one within another.
const DEEPEST: usize = 64;

/// The most bytes in a line. The longest game that we play takes a quarter of it.
const LONGEST: usize = 1 << 20;

/// The most bytes in a label.
const LONGEST_LABEL: usize = 160;

/// How PGN and PDN end a game.
const RESULTS: [&str; 10] = [
    "*", "1-0", "0-1", "1/2-1/2", "½-½", "1/2", "2-0", "0-2", "1-1", "0-0",
];

/// What a spreadsheet shows in a cell that it cannot work out. It starts no comment.
const CELL_ERRORS: [&str; 6] = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NAME?"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    /// The digits of `12.`, `12)`, `12:` or `12...`, and whether it has several dots.
    Number(&'a str, bool),
    /// One move, or several with no separator.
    Word(&'a str),
    Result(&'a str),
    /// The words before a colon at the start of a line, such as `Moves`.
    Label(&'a str),
    /// What stands between the slashes of PDN's `/FEN "…"/`.
    Setup(&'a str),
    /// What stands in brackets with nothing before it on its line. Other variations give no token.
    Variation(&'a str),
    /// Text that spoils its game.
    Flaw(Unreadable),
}

/// A line, together with those that a comment or a variation joins to it.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// The first line as it was written. It is empty in what one game leaves of a row to the next.
    pub(super) raw: &'a str,
    /// The whole text from that line on.
    pub(super) onward: &'a str,
    /// The same, without any bullet and labels.
    pub(super) unlabelled: &'a str,
    /// Whether it is the first row, or follows a blank line.
    pub(super) after_gap: bool,
    pub(super) tokens: VecDeque<Token<'a>>,
}

impl<'a> Row<'a> {
    pub(super) fn starts_with_tag(&self) -> bool {
        matches!(self.tokens.front(), Some(Token::Tag(..)))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &'a str> {
        self.tokens.iter().filter_map(|token| match *token {
            Token::Word(word) => Some(word),
            _ => None,
        })
    }
}

/// Gives each row that holds a token, or a bar that may be part of a board.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    /// Whether tags have come, and no result since.
    is_in_pgn: bool,
    /// A row that was put back.
    ahead: Option<Row<'a>>,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        if self.ahead.is_some() {
            return self.ahead.take();
        }
        let mut after_gap = self.line == 1;
        while !self.rest.is_empty() {
            let mut row = Row {
                line: self.line,
                raw: first_line(self.rest).trim(),
                onward: self.rest,
                unlabelled: self.rest,
                after_gap,
                tokens: VecDeque::new(),
            };
            if let Err(cause) = self.read_tokens(&mut row) {
                row.tokens.push_back(Token::Flaw(cause));
            }
            self.advance((first_line(self.rest).len() + 1).min(self.rest.len()));
            if !row.tokens.is_empty() || row.raw.starts_with('|') {
                return Some(row);
            }
            after_gap = true;
        }
        None
    }
}

impl<'a> Rows<'a> {
    /// `line` is the number of the text's first line.
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        Self {
            rest: text,
            line,
            is_in_pgn: false,
            ahead: None,
        }
    }

    /// Goes on from a place in the text that `row` leads, `rest`, which may lie within a line.
    pub(super) fn resume(&mut self, row: &Row<'a>, rest: &'a str) {
        *self = Self::new(row.onward, row.line);
        self.advance(row.onward.len() - rest.len());
    }

    /// Makes a row the next one, unless all its tokens are taken.
    pub(super) fn put_back(&mut self, row: Row<'a>) {
        self.ahead = Some(row).filter(|row| !row.tokens.is_empty());
    }

    fn advance(&mut self, bytes: usize) {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }

    /// Reads up to the end of the row, or up to a comment that runs to there.
    fn read_tokens(&mut self, row: &mut Row<'a>) -> Result<(), Unreadable> {
        let too_long = Unreadable::LongLine {
            mebibytes: LONGEST >> 20,
        };
        if row.raw.len() > LONGEST {
            return Err(too_long);
        }
        if !self.is_in_pgn
            && row.raw.len() > 2
            && ["- ", "* ", "• ", "> "]
                .iter()
                .any(|it| row.raw.starts_with(it))
        {
            let bullet = self
                .rest
                .trim_start()
                .trim_start_matches(['-', '*', '•', '>']);
            self.advance(self.rest.len() - bullet.len());
        }
        while let Some(label) = label(self.rest).filter(|_| row.tokens.len() < 3) {
            row.tokens.push_back(Token::Label(label.trim()));
            self.advance(label.len() + 1);
        }
        row.unlabelled = self.rest;
        let (tokens, has_decimals) = (&mut row.tokens, is_decimals(row.raw));
        while let Some(letter) = self.rest.chars().next() {
            if row.onward.len() - self.rest.len() > LONGEST {
                return Err(too_long);
            }
            let length = match letter {
                '#' if CELL_ERRORS.iter().any(|it| self.rest.starts_with(it)) => {
                    read_word(self.rest, tokens)
                }
                '\n' | '#' | '%' => break,
                '0'..='9' if has_decimals && let Some((whole, _)) = self.rest.split_once(".0") => {
                    tokens.push_back(Token::Word(whole));
                    whole.len() + 2
                }
                '/' if self.rest.starts_with("//") => break,
                '/' if let Some((setup, length)) = read_setup(self.rest) => {
                    tokens.push_back(Token::Setup(setup));
                    length
                }
                ';' if self.starts_comment(row.onward, tokens) => break,
                '{' => comment_length(self.rest)?,
                '(' => {
                    let length = variation_length(self.rest)?;
                    if matches!(tokens.back(), None | Some(Token::Variation(_))) {
                        tokens.push_back(Token::Variation(&self.rest[1..length - 1]));
                    }
                    length
                }
                '[' if starts_tag(self.rest) => {
                    let (tag, length) = read_tag(self.rest)?;
                    tokens.push_back(tag);
                    self.is_in_pgn = true;
                    length
                }
                _ if is_separator(letter) => letter.len_utf8(),
                _ => read_word(self.rest, tokens),
            };
            self.is_in_pgn &= !matches!(tokens.back(), Some(Token::Result(_)));
            self.advance(length);
        }
        Ok(())
    }

    /// A semicolon starts a comment in PGN, and separates moves in a spreadsheet's file.
    fn starts_comment(&self, onward: &str, tokens: &VecDeque<Token>) -> bool {
        let before = &onward[..onward.len() - self.rest.len()];
        let after = line_start(&self.rest[1..], 80).trim_start_matches(';');
        let field = after.split(';').next().unwrap_or_default();
        let is_numbered = matches!(tokens.front(), Some(Token::Number(..) | Token::Tag(..)));
        let is_alone = || line_start(onward, 256).matches(';').nth(1).is_none();
        let is_spaced = is_numbered || after.starts_with(' ');
        is_prose(field)
            || tokens.is_empty()
                && (self.is_in_pgn && is_alone() || !after.starts_with(char::is_alphanumeric))
            || self.is_in_pgn
                && (before.ends_with(' ') || is_spaced && field == after && is_alone())
    }
}

/// Whether a line is whole numbers as data tools write them: `4.0,0.0,8.0`.
fn is_decimals(line: &str) -> bool {
    let is_whole = |field: &str| {
        field
            .strip_suffix(".0")
            .is_some_and(|it| it.parse::<u64>().is_ok())
    };
    let mut fields = line.split([',', ';', '\t']).map(str::trim);
    line.contains([',', ';', '\t']) && fields.all(|it| it.is_empty() || is_whole(it))
}

/// The text before a colon that ends some words at the start of a line.
fn label(text: &str) -> Option<&str> {
    let (label, after) = line_start(text, LONGEST_LABEL).split_once(':')?;
    let is_marked = |(at, letter): (usize, char)| match letter {
        '#' => {
            label[..at].trim().is_empty()
                || !label[at + 1..].starts_with(|it: char| it.is_ascii_digit())
        }
        '(' => !label[at..].contains(')'),
        _ => "[{;%".contains(letter),
    };
    let is_words = is_prose(label)
        || label.contains(|it: char| !it.is_ascii() && it.is_alphabetic())
        || label.contains(" v ")
        || label.contains(" vs")
        || !label.contains(|it: char| it.is_ascii_digit());
    // Not the colon of a FEN, a time of day, a capture or a link.
    let stands_free = !after.starts_with(|it: char| !it.is_whitespace())
        || label.len() > 2 && !label.ends_with(|it: char| it.is_ascii_digit());
    let is_label = is_words
        && stands_free
        && label.contains(char::is_alphabetic)
        && !label.trim_start().starts_with('/')
        && !after.starts_with("//");
    (is_label && !label.char_indices().any(is_marked)).then_some(label)
}

/// The position in the `/FEN "…"/` at the start of a text, and the length of all that.
fn read_setup(text: &str) -> Option<(&str, usize)> {
    let (inner, _) = line_start(&text[1..], 512).split_once('/')?;
    let setup = inner.trim().strip_prefix("FEN")?;
    Some((setup.trim().trim_matches('"'), inner.len() + 2))
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

/// At most the first `bytes` of the first line, so that a long line is not searched often.
fn line_start(text: &str, bytes: usize) -> &str {
    first_line(&text[..text.floor_char_boundary(bytes)])
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;\"'[]|!?".contains(letter)
}

/// Takes the word or the move number at the start of `text`, and gives its length.
fn read_word<'a>(text: &'a str, tokens: &mut VecDeque<Token<'a>>) -> usize {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let dots = text[digits..].bytes().take_while(|&it| it == b'.').count();
    let is_listed = text[digits..].starts_with(')') || text[digits..].starts_with(": ");
    let stops = dots.max(is_listed.into());
    if (1..=5).contains(&digits) && (1..=3).contains(&stops) {
        tokens.push_back(Token::Number(&text[..digits], dots > 1));
        return digits + stops;
    }
    let ends = |&(at, letter): &(usize, char)| {
        at > 0 && (is_separator(letter) || "{($".contains(letter) || text[at..].starts_with("/FEN"))
    };
    let length = text
        .char_indices()
        .find(ends)
        .map_or(text.len(), |(at, _)| at);
    let word = &text[..length];
    let is_glyph = |digits: &str| digits.parse::<u8>().is_ok();
    if RESULTS.contains(&word) {
        tokens.push_back(Token::Result(word));
    } else if !word.strip_prefix('$').is_some_and(is_glyph) {
        tokens.push_back(Token::Word(word));
    }
    length
}

/// Whether the text opens with `[Name "`, or with a name that is long enough to be no move.
fn starts_tag(text: &str) -> bool {
    let Some(inner) = text.strip_prefix('[') else {
        return false;
    };
    let (name, value) = split_name(inner);
    name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && (value.starts_with('"') || name.bytes().take_while(u8::is_ascii_alphabetic).count() >= 3)
}

fn split_name(inner: &str) -> (&str, &str) {
    let inner = inner.trim_start_matches([' ', '\t']);
    let value = inner.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    let name = &inner[..inner.len() - value.len()];
    let on_its_line = value.trim_start_matches(|it: char| it != '\n' && it.is_whitespace());
    let quoted = Some(on_its_line.trim_start()).filter(|it| it.starts_with('"'));
    (name, quoted.unwrap_or(on_its_line))
}

/// The tag at the start of `text`, and its length. A quote that was not escaped is forgiven.
fn read_tag(text: &str) -> Result<(Token<'_>, usize), Unreadable> {
    let (name, onward) = split_name(&text[1..]);
    let mut value = String::new();
    let is_quoted = onward.starts_with('"');
    let mut letters = onward.char_indices().skip(is_quoted.into());
    while let Some((at, letter)) = letters.next() {
        let after = &onward[at + letter.len_utf8()..];
        let closed = match letter {
            '\n' => break,
            '"' if is_quoted => after.trim_start_matches([' ', '\t']).strip_prefix(']'),
            ']' if !is_quoted => Some(after),
            _ => None,
        };
        if let Some(rest) = closed {
            return Ok((
                Token::Tag(name, value.trim().into()),
                text.len() - rest.len(),
            ));
        }
        match letter {
            // Programs that escape nothing end a folder's name so.
            '\\' if line_start(after, 8).trim_end() == "\"]" => value.push(letter),
            '\\' if after.starts_with(['"', '\\']) => value.extend(letters.next().map(|it| it.1)),
            _ => value.push(letter),
        }
    }
    Err(Unreadable::OpenTag)
}

/// The length of the comment at the start of `text`. One that is left open does not swallow the
/// moves up to the end of the next comment.
fn comment_length(text: &str) -> Result<usize, Unreadable> {
    let mut is_first_line = true;
    for (at, byte) in text.bytes().enumerate().take(LONGEST) {
        match byte {
            b'}' => return Ok(at + 1),
            b'{' if !is_first_line => break,
            b'\n' => is_first_line = false,
            _ => {}
        }
    }
    Err(Unreadable::OpenComment)
}

fn variation_length(text: &str) -> Result<usize, Unreadable> {
    let (mut at, mut depth) = (0, 0);
    while let Some(&byte) = text.as_bytes().get(at).filter(|_| at < LONGEST) {
        match byte {
            b'(' if depth == DEEPEST => return Err(Unreadable::DeepVariations { most: DEEPEST }),
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(at + 1),
            b')' => depth -= 1,
            b'{' => at += comment_length(&text[at..])? - 1,
            b'\n' if starts_tag(&text[at + 1..]) => break,
            _ => {}
        }
        at += 1;
    }
    Err(Unreadable::OpenVariation)
}
