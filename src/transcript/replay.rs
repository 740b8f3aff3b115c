//! Checks a scoresheet against the rules, whichever format it came from.

use super::fault::BadMove;
use super::{BadGame, Remark, Transcript, Unreadable, Written, players, result};
use crate::games::scoresheet::{Entry, Role, Scoresheet, Tags};
use crate::games::{Kind, Line, Ruleset};
use crate::rules::notation::{printable, quoted};
use crate::rules::{Refusal, Variant};

/// The game that some tags name, if they name one of ours.
fn named_kind(tags: &Tags) -> Option<Kind> {
    let by_dialect = Kind::all().find(|kind| (kind.dialect().is_named_by)(tags));
    let mut names = ["Game", "Variant", "GameType"].into_iter();
    by_dialect.or_else(|| names.find_map(|name| tags.get(name)?.parse().ok()))
}

/// The rules that some tags name. What they leave unsaid is as `usual` has it.
pub(super) fn named_rules(tags: &Tags, usual: Ruleset) -> Result<Ruleset, Refusal> {
    let kind = named_kind(tags).unwrap_or(usual.kind());
    // In other games the tag is another program's, and the dialect judges it.
    let has_variants = !kind.variants().options().is_empty();
    let written = tags.get("Variant").and_then(players::known);
    match written.filter(|it| has_variants && it.parse() != Ok(kind)) {
        Some(text) if text.eq_ignore_ascii_case("standard") => Ok(kind.into()),
        Some(text) => Ruleset::new(kind, text.parse::<Variant>()?),
        // Our own export names any variant.
        None if kind != usual.kind() || tags.get("Seats").is_some() => Ok(kind.into()),
        None => Ok(usual),
    }
}

/// `game` is its place in the file. It has the `usual` rules unless its tags name others. `strict`
/// refuses another kind, and another variant if `usual` has one.
pub(super) fn replay(
    written: Written,
    game: usize,
    usual: Ruleset,
    strict: bool,
) -> Result<Transcript, BadGame> {
    let Written {
        mut sheet,
        line: start,
        mut remarks,
    } = written;
    let named = named_rules(&sheet.tags, usual);
    let rules = *named.as_ref().unwrap_or(&usual);
    let is_wanted = rules == usual || usual == rules.kind().into();
    // In PGN, `SetUp` only says whether there is a `FEN`.
    let setups = ["Position", "FEN", "SetUp"].map(|name| sheet.tags.get(name));
    if let Some(setup) = setups
        .into_iter()
        .flatten()
        .find(|it| !["", "0", "1", "?"].contains(it))
    {
        sheet
            .entries
            .insert(0, Entry::new(Role::Setup, setup.to_owned(), start));
    }
    (rules.dialect().translate)(&mut sheet, start);
    if let Err(cause) = named {
        sheet.refuse(start, cause);
    } else if is_chess(&sheet) {
        sheet.refuse(start, Unreadable::Chess);
    } else if strict && !is_wanted {
        sheet.refuse(
            start,
            Unreadable::OtherGame {
                found: rules,
                wanted: usual,
            },
        );
    }

    let (mut line, mut count) = (Line::from_start(rules), 0);
    let bad = |line: &Line, at, mv, cause| BadGame {
        game,
        line: at,
        mv,
        cause,
        played: line.steps().len(),
    };
    for entry in &sheet.entries {
        if entry.role == Role::Setup {
            let anew = set_up(rules, &mut line, entry, &mut remarks);
            anew.map_err(|cause| bad(&line, entry.line, None, cause))?;
        } else if line.last().status().is_over() && result::side_named(rules, &entry.text).is_some()
        {
            sheet.tags.add("Winner", &*entry.text);
        } else {
            count += 1;
            play(rules, &mut line, entry).map_err(|cause| {
                let shown: String = printable(&entry.text).chars().take(24).collect();
                let numbered = entry.number.map(|number| format!("{number}. {shown}"));
                bad(
                    &line,
                    entry.line,
                    Some(Box::new(BadMove { count, numbered })),
                    cause,
                )
            })?;
        }
    }
    if let Some((at, cause)) = sheet.fault {
        return Err(bad(&line, at, None, cause));
    }

    let (names, choices) = players::read(rules, &sheet.tags);
    let known = |name| sheet.tags.get(name).and_then(players::known);
    Ok(Transcript {
        rules,
        names,
        event: known("Event"),
        date: known("Date").or_else(|| known("UTCDate")),
        ending: result::ending(rules, &sheet.tags, line.last(), &mut remarks),
        choices,
        remarks,
        line,
    })
}

/// A line has one set-up, so one amid the moves starts it anew, unless it changes nothing.
fn set_up(
    rules: Ruleset,
    line: &mut Line,
    entry: &Entry,
    remarks: &mut Vec<Remark>,
) -> Result<(), Refusal> {
    let foreign = || {
        Unreadable::NotAPosition {
            text: quoted(&entry.text),
            game: rules,
        }
        .into()
    };
    let position = rules.read_setup(&entry.text).ok_or_else(foreign).flatten();
    let position = position.map_err(|cause| Unreadable::InSetup {
        cause: Box::new(cause),
    })?;
    if !line.steps().is_empty() {
        if position.write_setup() == line.last().write_setup() {
            return Ok(());
        }
        remarks.retain(|it| !matches!(it, Remark::SetUpAnew { .. }));
        remarks.push(Remark::SetUpAnew { line: entry.line });
    }
    *line = Line::from_setup(position);
    Ok(())
}

fn play(rules: Ruleset, line: &mut Line, entry: &Entry) -> Result<(), Refusal> {
    let (to_move, must_pass) = (line.last().status().to_move(), || {
        line.last().forced_pass().is_some()
    });
    if let (Role::Move(Some(side)), Some(to_move)) = (entry.role, to_move)
        && side != to_move
        && !must_pass()
    {
        return Err(Unreadable::OutOfTurn {
            side: rules.side_name(to_move),
        }
        .into());
    }
    line.push_written(&entry.text)
        .map_err(|cause| rules.among_moves(cause))
}

/// Most PGN in the world is chess, in which a knight soon moves.
fn is_chess(sheet: &Scoresheet) -> bool {
    let is_knight = |it: &Entry| {
        matches!(
            it.text.as_bytes(),
            [b'N', b'a'..=b'h', b'1'..=b'8'] | [b'N', b'x', b'a'..=b'h', b'1'..=b'8']
        )
    };
    let has_kings = |it: &Entry| {
        it.text.matches('/').count() == 7 && it.text.contains('k') && it.text.contains('K')
    };
    sheet
        .entries
        .iter()
        .take(40)
        .any(|it| is_knight(it) || has_kings(it))
}
