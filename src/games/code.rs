//! Packs the numbers of a puzzle into a word that can be read out or pasted.
//!
//! A code is a prefix that names the game, five bits to a letter, and two check letters. Case,
//! spaces and hyphens do not matter, and `O`, `I` and `L` read as the digits that they look like.

use crate::rules::notation::quoted;
use crate::rules::{Refusal, refusals};

refusals! {
    enum BadCode in "code" {
        Damaged,
        NoSuchLetter { letter: String },
    }
}

const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn push(&mut self, value: usize, bits: u32) {
        self.0.extend((0..bits).map(|bit| value >> bit & 1 == 1));
    }

    pub(super) fn finish(self, prefix: &str) -> String {
        let value = |bits: &[bool]| bits.iter().rfold(0, |sum, &bit| 2 * sum + u8::from(bit));
        let mut values: Vec<_> = self.0.chunks(5).map(value).collect();
        let check = checksum(&values);
        veil(&mut values, check);
        let letter = |&value: &u8| char::from(LETTERS[usize::from(value)]);
        let letters = values.iter().chain(&check).map(letter);
        prefix.chars().chain(letters).collect()
    }
}

pub(super) struct Reader(std::vec::IntoIter<bool>);

impl Reader {
    /// `None` means that the text does not start with the prefix.
    pub(super) fn new(text: &str, prefix: &str) -> Option<Result<Self, Refusal>> {
        let (start, rest) = text.trim().split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then(|| Self::read(rest))
    }

    fn read(text: &str) -> Result<Self, Refusal> {
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != '-');
        let mut values = letters.map(value_of).collect::<Result<Vec<_>, _>>()?;
        let (values, &mut check) = values.split_last_chunk_mut().ok_or_else(damaged)?;
        veil(values, check);
        if checksum(values) != check {
            return Err(damaged());
        }
        let bits = |&value: &u8| (0..5).map(move |bit| value >> bit & 1 == 1);
        let bits: Vec<_> = values.iter().flat_map(bits).collect();
        Ok(Self(bits.into_iter()))
    }

    pub(super) fn take(&mut self, bits: u32) -> Result<usize, Refusal> {
        let bit = |at| Ok(usize::from(self.0.next().ok_or_else(damaged)?) << at);
        (0..bits).map(bit).sum()
    }
}

pub(super) fn damaged() -> Refusal {
    BadCode::Damaged.into()
}

fn value_of(letter: char) -> Result<u8, Refusal> {
    let meant = match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let value = (0..32).find(|&at| char::from(LETTERS[usize::from(at)]) == meant);
    value.ok_or_else(|| {
        let letter = quoted(&letter.to_string());
        BadCode::NoSuchLetter { letter }.into()
    })
}

/// The modulus is a prime, so one wrong letter or two swapped ones always change the sum.
fn checksum(values: &[u8]) -> [u8; 2] {
    let add = |sum: u32, &value: &u8| (sum * 37 + u32::from(value) + 1) % 1021;
    let sum = values.iter().fold(1, add);
    [(sum / 32) as u8, (sum % 32) as u8]
}

/// Hides the values from the eye, or brings them back.
fn veil(values: &mut [u8], check: [u8; 2]) {
    let mut noise = u32::from(u16::from_le_bytes(check));
    for value in values {
        noise = noise.wrapping_add(1).wrapping_mul(0x9e37_79b1);
        *value ^= (noise >> 27) as u8;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code() -> String {
        let mut writer = Writer::default();
        writer.push(123_456, 20);
        writer.finish("XY")
    }

    #[test]
    fn a_code_reads_back_however_it_is_typed() {
        let (start, end) = code()
            .split_at_checked(4)
            .map(|(a, b)| (a.to_lowercase(), b.to_owned()))
            .unwrap();
        let typed = format!(" {start}-\n{end}")
            .replace('0', "o")
            .replace('1', "l");
        let mut reader = Reader::new(&typed, "XY").unwrap().unwrap();
        assert_eq!(reader.take(20), Ok(123_456));
        assert_eq!(reader.take(1), Err(damaged()));
    }

    #[test]
    fn one_wrong_letter_of_the_content_is_always_noticed() {
        for (at, &letter) in (2..6).flat_map(|at| LETTERS.iter().map(move |it| (at, it))) {
            let mut typed = code().into_bytes();
            typed[at] = letter;
            let typed = String::from_utf8(typed).unwrap();
            assert_eq!(Reader::new(&typed, "XY").unwrap().is_ok(), typed == code());
        }
    }
}
