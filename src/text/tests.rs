use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::functions::FUNCTIONS;
use super::*;
use crate::games::Kind;
use crate::learn::Lesson;
use crate::rules::message::Use;

type Names = BTreeSet<&'static str>;

/// What one message is made of.
#[derive(Default)]
struct Parts {
    variables: Names,
    /// The variables that it shows, as opposed to selecting by them.
    shown: Names,
    references: Names,
    attributes: Names,
    /// The keys of its variants, other than numbers.
    keys: Names,
    text: String,
}

type Catalogue = BTreeMap<&'static str, Parts>;

fn catalogue(language: Language) -> Catalogue {
    let resource = fluent_syntax::parser::parse(language.text().unwrap());
    let mut catalogue = Catalogue::new();
    for entry in resource.map_err(|(_, errors)| errors).unwrap().body {
        if let Entry::Message(message) = entry {
            let mut parts = Parts::default();
            (parts.attributes).extend(message.attributes.iter().map(|it| it.id.name));
            let attributes = message.attributes.iter().map(|it| &it.value);
            for pattern in message.value.iter().chain(attributes) {
                parts.scan_pattern(pattern);
            }
            let id = message.id.name;
            assert!(catalogue.insert(id, parts).is_none(), "{id} is there twice");
        }
    }
    catalogue
}

impl Parts {
    fn scan_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.scan_expression(expression),
            }
        }
    }

    fn scan_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.scan_inline(inline, true),
            Expression::Select { selector, variants } => {
                self.scan_inline(selector, false);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.keys.insert(name);
                    }
                    self.scan_pattern(&variant.value);
                }
            }
        }
    }

    fn scan_inline(&mut self, inline: &InlineExpression<&'static str>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
                self.shown.extend(is_shown.then_some(id.name));
            }
            InlineExpression::MessageReference { id, .. } => _ = self.references.insert(id.name),
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(FUNCTIONS.iter().any(|it| it.0 == id.name), "{}", id.name);
                let named = arguments.named.iter().map(|it| &it.value);
                (arguments.positional.iter().chain(named))
                    .for_each(|it| self.scan_inline(it, is_shown));
            }
            InlineExpression::StringLiteral { value } => self.text += value,
            InlineExpression::Placeable { expression } => self.scan_expression(expression),
            _ => {}
        }
    }
}

/// One kind of part of a message, and of all those that it refers to.
fn throughout(catalogue: &Catalogue, id: &str, part: fn(&Parts) -> &Names) -> Names {
    let parts = catalogue
        .get(id)
        .unwrap_or_else(|| panic!("{id} is missing"));
    let further = (parts.references.iter()).flat_map(|it| throughout(catalogue, it, part));
    further.chain(part(parts).iter().copied()).collect()
}

/// All that a language's messages can put in a window.
#[cfg(feature = "window")]
pub(crate) fn letters(language: Language) -> String {
    let messages = catalogue(language).into_iter();
    let is_elsewhere = |id: &str| {
        ["page-", "html-", "terminal-"]
            .iter()
            .any(|it| id.starts_with(it))
    };
    messages
        .filter(|it| !is_elsewhere(it.0))
        .map(|it| it.1.text)
        .collect()
}

/// Every message that the code can make, with the names of its arguments.
fn uses() -> Vec<(String, Vec<String>)> {
    let declared = inventory::iter::<Use>().map(|Use(prefix, variant, args)| {
        let args = args.iter().map(|name| name.to_string());
        (Message::of_variant(prefix, variant).id, args.collect())
    });
    let of_lessons = Lesson::all().iter().flat_map(Lesson::messages);
    let of_games = Kind::all().flat_map(Kind::messages).chain(of_lessons);
    let of_games = of_games.map(|it| (it.id, it.args.into_iter().map(|arg| arg.0).collect()));
    declared.chain(of_games).collect()
}

#[test]
fn every_message_exists_in_every_language_and_gets_all_of_its_arguments() {
    let (uses, mut faults) = (uses(), Vec::new());
    for language in Language::all() {
        let (tag, catalogue) = (language.tag(), catalogue(language));
        for (id, args) in &uses {
            if !catalogue.contains_key(id.as_str()) {
                faults.push(format!("{tag}: {id} is missing"));
                continue;
            }
            let mut lacking = throughout(&catalogue, id, |it| &it.variables);
            lacking.retain(|it| !args.iter().any(|arg| arg == it));
            faults.extend((lacking.iter()).map(|it| format!("{tag}: {id} is not given ${it}")));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn every_message_is_used() {
    let catalogue = catalogue(Language::ENGLISH);
    let used: BTreeSet<_> = uses().into_iter().map(|(id, _)| id).collect();
    let is_compiled_out = |id: &str| match cfg!(feature = "window") {
        _ if id.starts_with("browser-") || id == "language-name" => true,
        true => id == "cli-no-window",
        false => id.starts_with("ui-"),
    };
    // The server's tests look for these in the pages.
    let is_the_pages = |id: &str| id.starts_with("page-") || id.starts_with("html-");
    let is_referred_to = |id| catalogue.values().any(|it| it.references.contains(id));
    let mut unused: Vec<_> = catalogue.keys().copied().collect();
    unused.retain(|id| !used.contains(*id) && !is_referred_to(*id) && !is_compiled_out(id));
    unused.retain(|id| !is_the_pages(id));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_translation_says_all_that_the_english_says_and_nothing_that_is_never_shown() {
    let english = catalogue(Language::ENGLISH);
    let mut keys = Names::from(["zero", "one", "two", "few", "many", "other"]);
    keys.extend(english.values().flat_map(|it| &it.keys));
    let mut faults = Vec::new();
    for language in Language::all() {
        let translation = catalogue(language);
        let mut fault =
            |id: &str, what: &str| faults.push(format!("{}: {id} {what}", language.tag()));
        for (id, original) in &english {
            let Some(parts) = translation.get(id) else {
                fault(id, "is missing");
                continue;
            };
            let variables = throughout(&translation, id, |it| &it.variables);
            if !variables.is_superset(&throughout(&english, id, |it| &it.shown)) {
                fault(id, "leaves out an argument");
            }
            if !variables.is_subset(&throughout(&english, id, |it| &it.variables)) {
                fault(id, "has an argument that the English lacks");
            }
            if parts.attributes != original.attributes {
                fault(id, "has other attributes");
            }
        }
        for (id, parts) in &translation {
            let is_referred_to = || translation.values().any(|it| it.references.contains(id));
            if !english.contains_key(id) && !is_referred_to() {
                fault(id, "is not used");
            }
            if !parts.keys.is_subset(&keys) {
                fault(id, "has a variant that nothing selects");
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_page_can_word_each_of_its_messages_in_every_language() {
    for language in Language::all() {
        let mut ids = Vec::from_iter(catalogue(language).into_keys());
        ids.retain(|id| id.starts_with("page-"));
        let wordable = patterns::of_language(language, "page-").map(|it| it.0);
        assert_eq!(
            Names::from_iter(wordable),
            Names::from_iter(ids),
            "{}",
            language.tag()
        );
    }
}

#[test]
fn a_locale_or_a_browser_gets_the_nearest_language() {
    let tag = |locale| Language::from_tag(locale).map(Language::tag);
    assert_eq!(tag("de_AT.UTF-8"), Some("de"));
    assert_eq!(tag("PT"), Some("pt-BR"));
    assert_eq!(tag("zh-Hans-CN"), Some("zh-CN"));
    assert_eq!([tag("it"), tag(""), tag("d")], [None; 3]);
    let accepted = |header| Language::accepted(header).tag();
    assert_eq!(accepted("it, en;q=0.5, fr-CH; q=0.8"), "fr");
    assert_eq!(accepted("de;q=0, ru;q=NaN, *"), "en");
}

#[test]
fn a_language_is_spoken_only_for_the_work_that_it_was_given() {
    let draw = || message!("result-drawn").to_string();
    let german = Language::from_tag("de").unwrap();
    let (inner, after) = german.speak(|| (Language::ENGLISH.speak(draw), draw()));
    assert_eq!([inner, draw()], ["Draw", "Draw"]);
    assert_ne!(after, "Draw");
}

#[test]
fn columns_line_up_whatever_the_script() {
    assert_eq!(
        format!("{:<6}|{:>6}", Columns("黒"), Columns("Weiß")),
        "黒    |  Weiß"
    );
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
