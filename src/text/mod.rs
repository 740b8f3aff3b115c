//! Words a [`Message`] from the Fluent files in `assets/locales`. No other module makes a sentence.

mod bundle;
mod functions;
mod language;
mod patterns;
#[cfg(test)]
mod tests;

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use unicode_width::UnicodeWidthStr;

pub(crate) use self::language::{ByLanguage, Language};
#[cfg(test)]
pub(crate) use self::patterns::Part;
pub(crate) use self::patterns::patterns;
#[cfg(all(test, feature = "window"))]
pub(crate) use self::tests::letters;
use crate::rules::{Arg, Level, Message, Reason, Refusal, message};

/// Whether a message goes on to its `.advice`, which says what would be right.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Advice {
    Given,
    Omitted,
}

fn word(message: &Message, advice: Advice) -> String {
    let bundle = Language::current().bundle();
    let Some(entry) = bundle.get_message(&message.id) else {
        return message.id.clone();
    };
    let args = message.args.iter();
    let args: FluentArgs = args.map(|(name, arg)| (name, value(arg, advice))).collect();
    let format = |pattern| {
        let text = bundle.format_pattern(pattern, Some(&args), &mut Vec::new());
        text.into_owned()
    };
    let text = entry.value().map(format).unwrap_or_default();
    match entry.get_attribute("advice") {
        Some(more) if advice == Advice::Given => {
            message!("with-advice", text, advice = format(more.value())).to_string()
        }
        _ => text,
    }
}

fn value(arg: &Arg, advice: Advice) -> FluentValue<'static> {
    match arg {
        Arg::Number(number) => number.into(),
        Arg::List(items) => functions::list(items.iter().map(|item| plain(item, advice))),
        Arg::Text(_) | Arg::Message(_) => plain(arg, advice).into(),
    }
}

fn plain(arg: &Arg, advice: Advice) -> String {
    match arg {
        Arg::Number(number) => number.to_string(),
        Arg::Text(text) => text.clone(),
        Arg::Message(message) => word(message, advice),
        Arg::List(items) => {
            crate::rules::notation::spaced(items.iter().map(|it| plain(it, advice)))
        }
    }
}

impl Refusal {
    /// The refusal as a whole sentence.
    pub(crate) fn sentence(&self) -> Message {
        message!("sentence", clause = self.clone())
    }
}

impl Message {
    /// The words without any advice, for where the board shows what would be right.
    pub(crate) fn brief(&self) -> String {
        word(self, Advice::Omitted)
    }

    /// The words as they are stored and as scripts read them, whatever the language is.
    pub(crate) fn in_english(&self) -> String {
        Language::ENGLISH.speak(|| word(self, Advice::Given))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Columns(&word(self, Advice::Given)).fmt(f)
    }
}

/// Text that is padded by the columns that it takes in a terminal, where a Chinese letter takes two.
pub(crate) struct Columns<'a>(pub(crate) &'a str);

impl Columns<'_> {
    pub(crate) fn count(&self) -> usize {
        self.0.width()
    }
}

impl fmt::Display for Columns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, gap) = (self.0, f.width().unwrap_or(0).saturating_sub(self.count()));
        match f.align() {
            Some(fmt::Alignment::Right) => write!(f, "{:gap$}{text}", ""),
            _ => write!(f, "{text}{:gap$}", ""),
        }
    }
}

/// Displays values as their messages.
macro_rules! display_as_message {
    ($($type:ty),*) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $crate::rules::Message::from(self.clone()).fmt(f)
            }
        }
    )*};
}

pub(crate) use display_as_message;

display_as_message!(Level, Reason, Refusal);

impl std::error::Error for Refusal {}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        word(&message, Advice::Given)
    }
}

#[cfg(test)]
impl PartialEq<&str> for Message {
    fn eq(&self, words: &&str) -> bool {
        word(self, Advice::Given) == *words
    }
}
