use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::functions::FUNCTIONS;
use super::*;
use crate::games::Kind;
use crate::rules::message::Use;

type Names = BTreeSet<&'static str>;

/// Each message's variables, and the messages that it refers to.
fn catalogue() -> BTreeMap<&'static str, (Names, Names)> {
    let resource = fluent_syntax::parser::parse(ENGLISH).map_err(|(_, errors)| errors);
    let mut catalogue = BTreeMap::new();
    for entry in resource.unwrap().body {
        if let Entry::Message(message) = entry {
            let mut found = Default::default();
            let attributes = message.attributes.iter().map(|it| &it.value);
            for pattern in message.value.iter().chain(attributes) {
                scan_pattern(pattern, &mut found);
            }
            let id = message.id.name;
            assert!(catalogue.insert(id, found).is_none(), "{id} is there twice");
        }
    }
    catalogue
}

fn scan_pattern(pattern: &Pattern<&'static str>, found: &mut (Names, Names)) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => scan_inline(inline, found),
                Expression::Select { selector, variants } => {
                    scan_inline(selector, found);
                    variants
                        .iter()
                        .for_each(|it| scan_pattern(&it.value, found));
                }
            },
        }
    }
}

fn scan_inline(inline: &InlineExpression<&'static str>, found: &mut (Names, Names)) {
    match inline {
        InlineExpression::VariableReference { id } => _ = found.0.insert(id.name),
        InlineExpression::MessageReference { id, .. } => _ = found.1.insert(id.name),
        InlineExpression::FunctionReference { id, arguments } => {
            assert!(FUNCTIONS.iter().any(|it| it.0 == id.name), "{}", id.name);
            (arguments.positional.iter()).for_each(|it| scan_inline(it, found));
        }
        _ => {}
    }
}

/// Every message that the code can make, with the names of its arguments.
fn uses() -> Vec<(String, Vec<String>)> {
    let declared = inventory::iter::<Use>().map(|Use(prefix, variant, args)| {
        let args = args.iter().map(|name| name.to_string());
        (Message::of_variant(prefix, variant).id, args.collect())
    });
    let of_games = Kind::all().flat_map(Kind::messages);
    let of_games = of_games.map(|it| (it.id, it.args.into_iter().map(|arg| arg.0).collect()));
    declared.chain(of_games).collect()
}

#[test]
fn every_message_exists_and_gets_all_of_its_arguments() {
    let catalogue = catalogue();
    let mut faults = Vec::new();
    for (id, args) in uses() {
        let mut pending = vec![id.as_str()];
        while let Some(next) = pending.pop() {
            let Some((variables, references)) = catalogue.get(next) else {
                faults.push(format!("{next} is missing"));
                continue;
            };
            let lacking = variables
                .iter()
                .filter(|it| !args.iter().any(|arg| arg == *it));
            faults.extend(lacking.map(|name| format!("{id} is not given ${name}")));
            pending.extend(references);
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue();
    let used: BTreeSet<_> = uses().into_iter().map(|(id, _)| id).collect();
    let is_compiled_out = |id: &str| match cfg!(feature = "window") {
        _ if id.starts_with("browser-") => true,
        true => id == "cli-no-window",
        false => id.starts_with("ui-"),
    };
    // The server's tests look for these in the pages.
    let is_the_pages = |id: &str| id.starts_with("page-") || id.starts_with("html-");
    let is_referred_to = |id| catalogue.values().any(|(_, to)| to.contains(id));
    let mut unused: Vec<_> = catalogue.keys().copied().collect();
    unused.retain(|id| !used.contains(*id) && !is_referred_to(*id) && !is_compiled_out(id));
    unused.retain(|id| !is_the_pages(id));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_sentence_leaves_the_name_of_a_square_in_lower_case() {
    let sentence = |clause: &str| message!("sentence", clause).to_string();
    assert_eq!(sentence("cell 4 is taken"), "Cell 4 is taken.");
    assert_eq!(sentence("d4 is taken"), "d4 is taken.");
}

#[test]
fn advice_can_be_left_out_however_deep_it_lies() {
    let (name, games) = ("\"go\"".into(), vec!["a".into(), "b".into()]);
    let sentence = Refusal::NoSuchGame { name, games }.in_move(2).sentence();
    let brief = "Move 2: there is no game \"go\"";
    assert_eq!(sentence.to_string(), format!("{brief} (games: a, b)."));
    assert_eq!(sentence.brief(), format!("{brief}."));
}
