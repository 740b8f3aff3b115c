//! Generates `assets/guest/types.d.ts`, and checks the pages against their messages.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use ts_rs::{Config, TS, TypeVisitor};

use super::games::{Heading, Replay, ShownReview};
use super::menu::{Menu, SeatSummary};
use super::pages::SCRIPTS_MESSAGES;
use crate::net::protocol::{Action, Hello, Request, ServerMessage};
use crate::net::server::reviews::Progress;
use crate::text::{self, Part};

const UPDATE: &str = "UPDATE_TYPES";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/guest")
}

/// Each type that was visited, and all that it refers to, by name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            self.1.insert(T::ident(&self.0), T::decl(&self.0));
            T::visit_dependencies(self);
        }
    }
}

fn declarations() -> String {
    let mut found = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    macro_rules! visit {
        ($($type:ty),*) => { $(found.visit::<$type>();)* };
    }
    visit!(Hello, Action, Request, ServerMessage, Menu, SeatSummary);
    visit!(Heading, Replay, ShownReview, Progress, Part);
    let mut text = format!("// Generated from the Rust types by `{UPDATE}=1 cargo test types`.\n");
    for declaration in found.1.values() {
        let lines: Vec<_> = declaration.lines().map(str::trim_end).collect();
        writeln!(text, "\nexport {}", lines.join("\n")).unwrap();
    }
    text += "\nexport type Hello = hello;\n";
    text += "\n/** Each message of the scripts, and its arguments. */\nexport type Words = {\n";
    for (id, pattern) in text::patterns(SCRIPTS_MESSAGES) {
        let mut names = arguments(&pattern);
        names.sort();
        names.dedup();
        let fields: Vec<_> = (names.iter().map(|it| format!("{it}: string | number"))).collect();
        let list = match fields.is_empty() {
            true => String::new(),
            false => format!("{{ {} }}", fields.join(", ")),
        };
        writeln!(text, "  \"{id}\": [{list}],").unwrap();
    }
    text + "};\n"
}

fn arguments(pattern: &[Part]) -> Vec<&str> {
    let mut names = Vec::new();
    for part in pattern {
        if let Part::Argument { name, variants } = part {
            names.push(*name);
            names.extend(variants.iter().flat_map(|(_, pattern)| arguments(pattern)));
        }
    }
    names
}

#[test]
fn the_types_of_the_pages_are_those_of_the_server() {
    let (path, wanted) = (folder().join("types.d.ts"), declarations());
    if std::env::var_os(UPDATE).is_some() {
        fs::write(&path, &wanted).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap().replace('\r', "") == wanted;
    assert!(is_current, "run `{UPDATE}=1 cargo test types`");
}

#[test]
fn the_pages_use_each_of_their_messages_and_name_no_other() {
    let read = |extension: &str| -> String {
        let paths = fs::read_dir(folder()).unwrap().map(|it| it.unwrap().path());
        let paths = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
        paths.map(|it| fs::read_to_string(it).unwrap()).collect()
    };
    // The type checker finds a script's message that is missing.
    let scripts = read("js");
    for id in text::patterns(SCRIPTS_MESSAGES).keys() {
        assert!(scripts.contains(&format!("\"{id}\"")), "{id} is not used");
    }
    let pages = read("html");
    let named = pages.split("{{").filter_map(|it| it.split_once("}}"));
    let mut named: Vec<_> = named.map(|it| it.0).filter(|id| id.contains('-')).collect();
    named.sort();
    named.dedup();
    assert_eq!(named, Vec::from_iter(text::patterns("html-").into_keys()));
}
