//! Something to say, as data. Only `text` turns it into words.

use serde::{Deserialize, Serialize};

use super::MoveText;

/// The id of a message in `assets/locales`, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Message {
    pub(crate) id: String,
    pub(crate) args: Vec<(String, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Arg {
    Number(i64),
    /// Shown as it is in every language: notation, a name, or a key for a selector.
    Text(String),
    Message(Message),
    List(Vec<Arg>),
}

impl Message {
    /// Prefer [`message!`] and [`messages!`], whose ids and arguments a test checks.
    pub(crate) fn new(id: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            args: Vec::new(),
        }
    }

    pub(crate) fn with(mut self, name: &str, arg: impl Into<Arg>) -> Self {
        self.args.push((name.into(), arg.into()));
        self
    }

    /// `connect4` and `ColumnFull` give `connect4-column-full`.
    pub(crate) fn of_variant(prefix: &str, variant: &str) -> Self {
        let mut id = String::from(prefix);
        for letter in variant.chars() {
            id.extend(letter.is_uppercase().then_some('-'));
            id.push(letter.to_ascii_lowercase());
        }
        Self::new(id)
    }
}

/// A message and its arguments: `message!("score", wins, losses = 3)`.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[cfg(test)]
        inventory::submit! { $crate::rules::message::Use($id, "", &[$(stringify!($name)),*]) }
        $crate::rules::Message::new($id)
            $(.with(stringify!($name), $crate::rules::message!(@value $name $($value)?)))*
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Declares an enum with a message for each variant, whose arguments are the variant's fields.
macro_rules! messages {
    ($(#[$meta:meta])* $vis:vis enum $name:ident in $prefix:literal {
        $($(#[$doc:meta])* $variant:ident $({ $($field:ident: $type:ty),* $(,)? })?,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $vis enum $name {
            $($(#[$doc])* $variant $({ $($field: $type),* })?,)*
        }

        impl From<$name> for $crate::rules::Message {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant $({ $($field),* })? => {
                        #[cfg(test)]
                        inventory::submit! { $crate::rules::message::Use(
                            $prefix, stringify!($variant), &[$($(stringify!($field)),*)?]
                        ) }
                        Self::of_variant($prefix, stringify!($variant))
                            $($(.with(stringify!($field), $field))*)?
                    })*
                }
            }
        }

        impl From<$name> for $crate::rules::Arg {
            fn from(value: $name) -> Self {
                Self::Message(value.into())
            }
        }
    };
}

/// Lets values be arguments as they are displayed, as notation is.
macro_rules! text_args {
    ($($type:ty),*) => {$(
        impl From<$type> for $crate::rules::Arg {
            fn from(value: $type) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}

pub(crate) use {message, messages, text_args};

/// A place in the code that makes a message: its id or prefix, any variant, and its arguments.
#[cfg(test)]
pub(crate) struct Use(
    pub &'static str,
    pub &'static str,
    pub &'static [&'static str],
);

#[cfg(test)]
inventory::collect!(Use);

text_args!(String, &String, &str, char, bool, MoveText, &MoveText);

macro_rules! number_args {
    ($($type:ty),*) => {$(
        impl From<$type> for Arg {
            fn from(number: $type) -> Self {
                i64::try_from(number).map_or_else(|_| number.to_string().into(), Self::Number)
            }
        }
    )*};
}

number_args!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// A list of none or one, which a message tells apart with `COUNT`.
impl<T: Into<Arg>> From<Option<T>> for Arg {
    fn from(item: Option<T>) -> Self {
        Vec::from_iter(item).into()
    }
}
