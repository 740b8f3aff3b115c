//! Messages as plain data, for a web page to word by itself.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde::Serialize;

use super::Language;

/// A piece of a message.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Part {
    Text(&'static str),
    /// An argument's value, or the variant that it selects. The default variant is the last.
    Argument {
        name: &'static str,
        variants: Vec<(&'static str, Vec<Part>)>,
    },
}

/// The messages whose ids start this way, in the current language. One that calls a function or
/// refers to another message is left out, as a page could not word it.
pub(crate) fn patterns(prefix: &str) -> BTreeMap<&'static str, Vec<Part>> {
    let languages = [Language::ENGLISH, Language::current()].into_iter();
    languages.flat_map(|it| of_language(it, prefix)).collect()
}

pub(super) fn of_language(
    language: Language,
    prefix: &str,
) -> impl Iterator<Item = (&'static str, Vec<Part>)> {
    let resource = fluent_syntax::parser::parse(language.text().unwrap_or_default());
    let entries = resource.unwrap_or_else(|(readable, _)| readable).body;
    entries.into_iter().filter_map(move |entry| match entry {
        Entry::Message(it) if it.id.name.starts_with(prefix) => {
            Some((it.id.name, parts(it.value?)?))
        }
        _ => None,
    })
}

fn parts(pattern: Pattern<&'static str>) -> Option<Vec<Part>> {
    pattern.elements.into_iter().map(part).collect()
}

fn part(element: PatternElement<&'static str>) -> Option<Part> {
    let (selector, mut variants) = match element {
        PatternElement::TextElement { value } => return Some(Part::Text(value)),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(inline) => (inline, Vec::new()),
            Expression::Select { selector, variants } => (selector, variants),
        },
    };
    let InlineExpression::VariableReference { id } = selector else {
        return None;
    };
    variants.sort_by_key(|variant| variant.default);
    let variants = variants.into_iter().map(|variant| match variant.key {
        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
            Some((key, parts(variant.value)?))
        }
    });
    Some(Part::Argument {
        name: id.name,
        variants: variants.collect::<Option<_>>()?,
    })
}
