//! Cuts text into rows of tokens. Comments, variations and annotators' marks go no further.

use std::collections::VecDeque;

use super::text::is_prose;
use crate::rules::Refusal;

/// The most variations that may stand one within another.
const DEEPEST: usize = 64;

/// The most bytes in a line. The longest game that we play takes a quarter of it.
const LONGEST: usize = 1 << 20;

/// How PGN and PDN end a game.
const RESULTS: [&str; 10] = [
    "*", "1-0", "0-1", "1/2-1/2", "½-½", "1/2", "2-0", "0-2", "1-1", "0-0",
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(&'a str, String),
    /// The digits of `12.`, `12)` or `12...`, and whether it has the dots of a second side's move.
    Number(&'a str, bool),
    /// One move, or several with no separator.
    Word(&'a str),
    Result(&'a str),
    /// Text that spoils its game.
    Flaw(Refusal),
}

/// A line, together with those that a comment or a variation joins to it.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// The first line as it was written.
    pub(super) raw: &'a str,
    /// The whole text from that line on.
    pub(super) onward: &'a str,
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

/// Gives each row that holds a token.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut after_gap = self.line == 1;
        while !self.rest.is_empty() {
            let mut row = Row {
                line: self.line,
                raw: first_line(self.rest).trim(),
                onward: self.rest,
                after_gap,
                tokens: VecDeque::new(),
            };
            if let Err(cause) = self.read_tokens(&mut row.tokens) {
                row.tokens.push_back(Token::Flaw(cause));
            }
            self.advance((first_line(self.rest).len() + 1).min(self.rest.len()));
            if !row.tokens.is_empty() {
                return Some(row);
            }
            after_gap = true;
        }
        None
    }
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, line }
    }

    fn advance(&mut self, bytes: usize) {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }

    /// Reads up to the end of the row, or up to a comment that runs to there.
    fn read_tokens(&mut self, tokens: &mut VecDeque<Token<'a>>) -> Result<(), Refusal> {
        let start = self.rest.len();
        let too_long = || Refusal::new(format!("the line is longer than {} MiB", LONGEST >> 20));
        if first_line(self.rest).len() > LONGEST {
            return Err(too_long());
        }
        while let Some(letter) = self.rest.chars().next() {
            if start - self.rest.len() > LONGEST {
                return Err(too_long());
            }
            let length = match letter {
                '\n' | '#' | '%' => break,
                '/' if self.rest.starts_with("//") => break,
                ';' if tokens.is_empty() || is_remark(&self.rest[1..]) => break,
                '{' => comment_length(self.rest)?,
                '(' => variation_length(self.rest)?,
                '[' if starts_tag(self.rest) => {
                    let (tag, length) = read_tag(self.rest)?;
                    tokens.push_back(tag);
                    length
                }
                _ if is_separator(letter) => letter.len_utf8(),
                _ => read_word(self.rest, tokens),
            };
            self.advance(length);
        }
        Ok(())
    }
}

fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

/// At most the first `bytes` of the first line, so that a long line is not searched again and again.
fn line_start(text: &str, bytes: usize) -> &str {
    first_line(&text[..text.floor_char_boundary(bytes)])
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;\"'[]|!?".contains(letter)
}

/// A semicolon starts a comment in PGN, and separates moves in a spreadsheet's file.
fn is_remark(after: &str) -> bool {
    is_prose(line_start(after, 80).split(';').next().unwrap_or_default())
}

/// Takes the word or the move number at the start of `text`, and gives its length.
fn read_word<'a>(text: &'a str, tokens: &mut VecDeque<Token<'a>>) -> usize {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let dots = text[digits..].bytes().take_while(|&it| it == b'.').count();
    let stops = dots.max(text[digits..].starts_with(')').into());
    if (1..=5).contains(&digits) && (1..=3).contains(&stops) {
        tokens.push_back(Token::Number(&text[..digits], dots > 1));
        return digits + stops;
    }
    let ends =
        |&(at, letter): &(usize, char)| at > 0 && (is_separator(letter) || "{($".contains(letter));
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
    (
        name,
        value.trim_start_matches(|it: char| it != '\n' && it.is_whitespace()),
    )
}

/// The tag at the start of `text`, and its length. A quote that was not escaped is forgiven.
fn read_tag(text: &str) -> Result<(Token<'_>, usize), Refusal> {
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
            '\\' if after.starts_with(['"', '\\']) => value.extend(letters.next().map(|it| it.1)),
            _ => value.push(letter),
        }
    }
    Err(Refusal::new(
        "a tag is not closed (write it as [Name \"value\"])",
    ))
}

/// The length of the comment at the start of `text`. One left open does not swallow the next game.
fn comment_length(text: &str) -> Result<usize, Refusal> {
    let mut is_first_line = true;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'}' => return Ok(at + 1),
            b'{' if !is_first_line => break,
            b'\n' if starts_tag(&text[at + 1..]) => break,
            b'\n' => is_first_line = false,
            _ => {}
        }
    }
    Err(Refusal::new("a comment that opens with { is not closed"))
}

fn variation_length(text: &str) -> Result<usize, Refusal> {
    let (mut at, mut depth) = (0, 0);
    while let Some(&byte) = text.as_bytes().get(at) {
        match byte {
            b'(' if depth == DEEPEST => {
                let cause = format!("variations are nested more than {DEEPEST} deep");
                return Err(Refusal::new(cause));
            }
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(at + 1),
            b')' => depth -= 1,
            b'{' => at += comment_length(&text[at..])? - 1,
            b'\n' if starts_tag(&text[at + 1..]) => break,
            _ => {}
        }
        at += 1;
    }
    Err(Refusal::new("a variation that opens with ( is not closed"))
}
