//! Lists, and the functions that a message can call. `docs/architecture.md` describes them.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

type Function = for<'a> fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a>;

pub(super) const FUNCTIONS: [(&str, Function); 3] =
    [("CAPITAL", capital), ("COUNT", count), ("JOIN", join)];

pub(super) fn add_to(bundle: &mut FluentBundle<FluentResource>) {
    for (name, function) in FUNCTIONS {
        let added = bundle.add_function(name, function);
        added.expect("each function has a name of its own");
    }
}

/// Unless it is joined in another way, it has a space between each two items.
#[derive(Clone, Debug, PartialEq)]
struct List(Vec<String>);

impl FluentType for List {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.0.join(" ").into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.0.join(" ").into()
    }
}

pub(super) fn list(items: impl Iterator<Item = String>) -> FluentValue<'static> {
    FluentValue::Custom(Box::new(List(items.collect())))
}

fn items<'a>(args: &'a [FluentValue]) -> &'a [String] {
    match args {
        [FluentValue::Custom(list)] if let Some(List(items)) = list.as_any().downcast_ref() => {
            items
        }
        _ => &[],
    }
}

/// `COUNT($cells)`
fn count<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    items(args).len().into()
}

/// `JOIN($cells, between: ", ", last: " and ")`. The default is a comma, and `last` is optional.
fn join<'a>(args: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let option = |name: &'static str| match options.get(name) {
        Some(FluentValue::String(text)) => Some(text.as_ref()),
        _ => None,
    };
    let between = option("between").unwrap_or(", ");
    match (items(args), option("last")) {
        ([most @ .., end], Some(last)) if !most.is_empty() => {
            [&most.join(between), last, end].concat().into()
        }
        (items, _) => items.join(between).into(),
    }
}

/// `CAPITAL($clause)`. The name of a square, such as `d4`, stays as it is.
fn capital<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = args else {
        return args.first().cloned().unwrap_or(FluentValue::Error);
    };
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if !letters.as_str().starts_with(|it: char| it.is_ascii_digit()) => {
            format!("{}{}", first.to_uppercase(), letters.as_str()).into()
        }
        _ => text.to_string().into(),
    }
}
