//! Guesses and secrets as text.

use super::pegs::Pegs;
use super::refusal::Illegal;
use super::size::Size;
use crate::games::code::{Prefix, Reader, Writer, damaged};
use crate::games::input::InputFormat;
use crate::rules::Refusal;
use crate::rules::notation::{quoted, words};

const CODE_PREFIX: Prefix = Prefix {
    current: "PG",
    first_release: "MM",
};
/// The words that may be typed for the colours from 1 to 8.
const COLOURS: [&str; 8] = [
    "red", "blue", "yellow", "green", "purple", "orange", "teal", "pink",
];

pub(crate) const INPUT: InputFormat = InputFormat {
    columns: &[
        "secret",
        "secrets",
        "secretcode",
        "code",
        "codes",
        "position",
    ],
    find_position: refuse_other_numbers,
    ..InputFormat::USUAL
};

/// Beside a whole secret, a number may be an id or a count of guesses as well as more pegs.
fn refuse_other_numbers(line: &str, _after_score: bool) -> Result<&str, Refusal> {
    let is_whole = |word: &&str| word.len() >= 4 && word.bytes().all(|it| it.is_ascii_digit());
    match words(line)
        .find(is_whole)
        .filter(|_| words(line).count() > 1)
    {
        Some(secret) if read_colours(line).is_ok() => {
            let (text, secret) = (quoted(line), quoted(secret));
            Err(Illegal::SecretOrMore { text, secret }.into())
        }
        _ => Ok(line),
    }
}

/// Reads `1122`, `1 1 2 2` or `red red blue blue`.
pub(super) fn read_guess(text: &str, size: Size) -> Result<Pegs, Refusal> {
    let colours = read_colours(text)?;
    if colours.len() != usize::from(size.pegs) {
        let (text, given, pegs) = (quoted(text), colours.len(), size.pegs);
        return Err(Illegal::GuessLength { text, given, pegs }.into());
    }
    pegs_of(colours, size)
}

/// Reads a secret, a code for one, or a `?` for each peg of a secret that is still to be set.
pub(super) fn read_secret(text: &str) -> Result<(Size, Option<Pegs>), Refusal> {
    let size_of = |given| {
        let text = quoted(text);
        Size::with_pegs(given).ok_or(Illegal::SecretLength { text, given })
    };
    if text.bytes().all(|byte| byte == b'?') {
        return Ok((size_of(text.len())?, None));
    }
    let colours = match Reader::new(text, CODE_PREFIX) {
        Some(code) => read_code(code?)?,
        None => read_colours(text)?,
    };
    let size = size_of(colours.len())?;
    Ok((size, Some(pegs_of(colours, size)?)))
}

fn read_colours(text: &str) -> Result<Vec<u8>, Refusal> {
    let mut colours = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || ",;-.()[]".contains(c)) {
        let mut named = (1..).zip(COLOURS);
        match named.find(|(_, colour)| colour.eq_ignore_ascii_case(word)) {
            Some((number, _)) => colours.push(number),
            None if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                colours.extend(word.bytes().map(|digit| digit - b'0'));
            }
            None => return Err(Illegal::NotPegs { text: quoted(text) }.into()),
        }
    }
    Ok(colours)
}

fn pegs_of(colours: Vec<u8>, size: Size) -> Result<Pegs, Refusal> {
    colours
        .into_iter()
        .map(|colour| checked(colour, size))
        .collect()
}

pub(super) fn checked(colour: u8, Size { colours, .. }: Size) -> Result<u8, Refusal> {
    match (1..=colours).contains(&colour) {
        true => Ok(colour),
        false => Err(Illegal::ColourOutOfRange { colour, colours }.into()),
    }
}

/// Three bits for the number of pegs, and three for each peg.
pub(super) fn write_code(secret: Pegs) -> String {
    let mut code = Writer::default();
    code.push(secret.len().into(), 3);
    for colour in secret.colours() {
        code.push(usize::from(colour - 1), 3);
    }
    code.finish(CODE_PREFIX)
}

fn read_code(mut code: Reader) -> Result<Vec<u8>, Refusal> {
    let size = Size::with_pegs(code.take(3)?).ok_or_else(damaged)?;
    (0..size.pegs)
        .map(|_| Ok(code.take(3)? as u8 + 1))
        .collect()
}
