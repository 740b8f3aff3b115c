//! Mastermind.

mod breaker;
mod hint;
mod input;
mod notation;
mod pegs;
mod refusal;
mod scene;
mod size;
#[cfg(test)]
mod tests;

#[cfg(feature = "forge")]
pub(crate) use breaker::strategy_key;
pub(crate) use pegs::{Pegs, Row};
use refusal::Illegal;
pub(crate) use size::Size;

use crate::rules::notation::spaced;
use crate::rules::{
    CancelToken, Game, GameRng, Gesture, Hand, Hint, Info, Level, Message, Mode, MoveText, Outcome,
    Puzzle, Refusal, Scene, Side, Spot, Status, Stopped, message,
};
pub(super) use notation::INPUT;

#[derive(Clone, Debug)]
pub(crate) struct Mastermind {
    size: Size,
    /// `None` until the player has set it.
    secret: Option<Pegs>,
    /// Whether the player sets the secret, with the first move, and the computer guesses.
    computer_breaks: bool,
    rows: Vec<Row>,
}

const BREAK: Mode = Mode {
    id: "break",
    ranked: true,
    own: false,
};
const SET: Mode = Mode {
    id: "set",
    ranked: false,
    own: false,
};

impl Mastermind {
    /// A game in which the player breaks a secret, or else sets one.
    fn new(size: Size, secret: Option<Pegs>) -> Self {
        Self {
            size,
            secret,
            computer_breaks: secret.is_none(),
            rows: Vec::new(),
        }
    }

    /// The row of the board that the next move fills.
    fn next_row(&self) -> u8 {
        match self.secret {
            Some(_) => self.rows.len() as u8,
            None => self.size.guesses,
        }
    }

    fn spots_of_row(&self, row: u8) -> impl Iterator<Item = Spot> + use<> {
        (0..self.size.pegs).map(move |column| Spot::new(row, column))
    }

    fn next_guess(&self, cancel: &CancelToken) -> Result<Pegs, Stopped> {
        let is_last = self.rows.len() + 1 == usize::from(self.size.guesses);
        match is_last {
            // There is no use in learning more.
            true => Ok(self.size.fitting(&self.rows)[0]),
            false => breaker::next_guess(self.size, &self.rows, cancel),
        }
    }
}

impl Game for Mastermind {
    type Move = Pegs;

    const INFO: Info = Info {
        id: "mastermind",
        aliases: &["codebreaker", "guess"],
        picture: ("3632", &["1122", "1344", "3526", "1462", "3632"]),
    };

    fn start() -> Self {
        Self::new(Size::STANDARD, None)
    }

    fn status(&self) -> Status {
        match self.rows.last() {
            Some(row) if row.pins.exact == self.size.pegs => Status::Over(Outcome::Solved),
            _ if self.rows.len() == usize::from(self.size.guesses) => Status::Over(Outcome::Lost),
            _ if self.computer_breaks && self.secret.is_some() => Status::ToMove(Side::Second),
            _ => Status::ToMove(Side::First),
        }
    }

    fn push_moves(&self, moves: &mut Vec<Pegs>) {
        if !self.status().is_over() {
            moves.extend(self.size.fitting(&[]));
        }
    }

    fn play(&self, guess: Pegs) -> Result<Self, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        let mut next = self.clone();
        match self.secret {
            Some(secret) => next.rows.push(Row {
                guess,
                pins: guess.pins(secret),
            }),
            None => next.secret = Some(guess),
        }
        Ok(next)
    }

    fn read_move(&self, text: &str) -> Result<Pegs, Refusal> {
        notation::read_guess(text, self.size)
    }

    fn write_move(&self, guess: Pegs) -> MoveText {
        MoveText::new(guess.to_string())
    }

    fn read_setup(text: &str) -> Option<Result<Self, Refusal>> {
        let is_setup = !text.is_empty() && !text.eq_ignore_ascii_case("start");
        is_setup.then(|| notation::read_secret(text).map(|(size, secret)| Self::new(size, secret)))
    }

    fn write_setup(&self) -> Option<String> {
        Some(match self.secret {
            Some(secret) if !self.computer_breaks => secret.to_string(),
            _ => "?".repeat(self.size.pegs.into()),
        })
    }

    fn path(&self, _guess: Pegs) -> Vec<Spot> {
        self.spots_of_row(self.next_row()).collect()
    }

    fn result_detail(&self) -> Option<Message> {
        let (computer, guesses) = (self.computer_breaks, self.rows.len());
        Some(match self.status().outcome()? {
            Outcome::Solved => message!("mastermind-result-solved", computer, guesses),
            _ => message!("mastermind-result-lost", computer, secret = self.secret?),
        })
    }

    fn scene(&self) -> Scene {
        scene::of(self)
    }
}

impl Puzzle for Mastermind {
    const LIMITS_TRIES: bool = true;

    const MODES: &'static [Mode] = &[BREAK, SET];

    fn deal(
        level: Level,
        mode: Mode,
        rng: &mut GameRng,
        _cancel: &CancelToken,
    ) -> Result<Self, Stopped> {
        let size = Size::of(level);
        Ok(Self::new(size, (mode != SET).then(|| size.random(rng))))
    }

    fn is_a_test(&self, brought: bool) -> bool {
        !brought && !self.computer_breaks
    }

    fn code(&self) -> Option<String> {
        self.secret.map(notation::write_code)
    }

    fn respond(&self, hand: &mut Hand, gesture: Gesture) -> Result<Option<Pegs>, Refusal> {
        input::respond(self, hand, gesture)
    }

    fn show_hand(&self, hand: &Hand, scene: &mut Scene) {
        input::show(self, hand, scene);
    }

    fn hint(&self, cancel: &CancelToken) -> Result<Hint, Stopped> {
        match self.status() {
            Status::Over(_) => Ok(Hint::default()),
            Status::ToMove(_) => hint::of(self, cancel),
        }
    }

    fn next_move(&self, rng: &mut GameRng, cancel: &CancelToken) -> Result<Pegs, Stopped> {
        match self.secret {
            Some(_) => self.next_guess(cancel),
            None => Ok(self.size.random(rng)),
        }
    }

    fn solve(setup: &str, cancel: &CancelToken) -> Result<String, Refusal> {
        let (size, secret) = notation::read_secret(setup.trim())?;
        let secret = secret.ok_or(Illegal::NoSecret)?;
        let mut rows: Vec<Row> = Vec::new();
        while rows.last().is_none_or(|row| row.guess != secret) {
            let guess = breaker::next_guess(size, &rows, cancel);
            let guess = guess.map_err(|Stopped| Illegal::Stopped)?;
            rows.push(Row {
                guess,
                pins: guess.pins(secret),
            });
        }
        Ok(spaced(rows.iter().map(|row| row.guess)))
    }
}
