//! `GAME` as an argument: it takes any usual name, and help and completion list the ids.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser, ValueParserFactory};

use crate::games::Kind;

#[derive(Clone)]
pub(crate) struct GameName;

impl ValueParserFactory for Kind {
    type Parser = GameName;

    fn value_parser() -> GameName {
        GameName
    }
}

impl TypedValueParser for GameName {
    type Value = Kind;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Kind, clap::Error> {
        (|name: &str| name.parse::<Kind>()).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            Kind::all().map(|kind| PossibleValue::new(kind.info().id)),
        ))
    }
}

impl clap::ValueEnum for crate::rules::Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.id().into())
    }
}

impl clap::ValueEnum for crate::table::Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::OPPONENTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.id().into())
    }
}
