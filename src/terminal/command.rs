//! What a typed line means, at any prompt.

use crate::lines::Line;
use crate::net::Offer;
use crate::rules::{Message, MoveText, message};

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    /// Any other line.
    Move,
    Empty,
    Help,
    Quit,
    /// Yes or no, to an offer or to playing again.
    Answer(bool),
    Undo,
    Redo,
    Resign,
    /// Here and below, `None` is a number that is missing or is not one.
    Goto(Option<usize>),
    Unfinished,
    Resume(Option<usize>),
    Discard(Option<usize>),
    Hint,
    Analyse,
    Review,
    Retry,
    /// On to the next mistake of a retry.
    Skip,
    /// Out of a retry.
    Stop,
    Export,
    Code,
    Offer(Offer),
    Withdraw,
    /// Frees the other seat.
    Free,
    Sit,
    Clock,
    Name(String),
}

/// A line. A prompt that has no use for its command takes it as a move.
pub(super) struct Typed {
    pub(super) command: Command,
    pub(super) mv: MoveText,
}

impl Typed {
    /// The error is the sentence for a line that is not text.
    pub(super) fn read(line: Line) -> Result<Self, Message> {
        match line {
            Line::Text(text) => Ok(Self {
                command: parse(text.trim()),
                mv: MoveText::new(text.trim()),
            }),
            Line::Legacy(_) => Err(message!("terminal-not-utf8")),
            Line::TooLong => Err(message!(
                "terminal-not-read",
                cause = Line::too_long_message()
            )),
        }
    }
}

fn parse(text: &str) -> Command {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let rest = rest.trim_start();
    match (word.to_lowercase().as_str(), rest.parse().ok()) {
        ("name", _) => Command::Name(rest.into()),
        ("goto", number) => Command::Goto(number),
        ("resume", number) => Command::Resume(number),
        ("discard", number) => Command::Discard(number),
        _ => match text.to_lowercase().as_str() {
            "" => Command::Empty,
            "help" | "?" => Command::Help,
            "quit" | "q" | "exit" => Command::Quit,
            "y" | "yes" | "accept" => Command::Answer(true),
            "n" | "no" | "decline" => Command::Answer(false),
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "resign" => Command::Resign,
            "unfinished" => Command::Unfinished,
            "hint" => Command::Hint,
            "analyse" | "analyze" => Command::Analyse,
            "review" => Command::Review,
            "retry" => Command::Retry,
            "skip" => Command::Skip,
            "stop" => Command::Stop,
            "export" => Command::Export,
            "code" => Command::Code,
            "draw" => Command::Offer(Offer::Draw),
            "takeback" | "take back" => Command::Offer(Offer::TakeBack),
            "rematch" => Command::Offer(Offer::Rematch),
            "withdraw" => Command::Withdraw,
            "free" => Command::Free,
            "sit" => Command::Sit,
            "clock" | "time" => Command::Clock,
            _ => Command::Move,
        },
    }
}
