//! Checks a scoresheet against the rules, whichever format it came from.

use super::fault::BadMove;
use super::{BadGame, Remark, Transcript, Unreadable, Written, players, result};
use crate::games::scoresheet::{Entry, Role, Scoresheet, Tags};
use crate::games::{Kind, Line};
use crate::rules::Refusal;
use crate::rules::notation::{printable, quoted};

/// The game that some tags name, if they name one of ours.
pub(super) fn named_kind(tags: &Tags) -> Option<Kind> {
    let by_dialect = Kind::all().find(|kind| (kind.dialect().is_named_by)(tags));
    let mut names = ["Game", "Variant", "GameType"].into_iter();
    by_dialect.or_else(|| names.find_map(|name| tags.get(name)?.parse().ok()))
}

/// `game` is its place in the file. It is of the `usual` kind unless its tags name another, which
/// `strict` refuses.
pub(super) fn replay(
    written: Written,
    game: usize,
    usual: Kind,
    strict: bool,
) -> Result<Transcript, BadGame> {
    let Written {
        mut sheet,
        line: start,
        mut remarks,
    } = written;
    let kind = named_kind(&sheet.tags).unwrap_or(usual);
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
    (kind.dialect().translate)(&mut sheet, start);
    if is_chess(&sheet) {
        sheet.refuse(start, Unreadable::Chess);
    } else if strict && kind != usual {
        sheet.refuse(
            start,
            Unreadable::OtherGame {
                found: kind,
                wanted: usual,
            },
        );
    }

    let (mut line, mut count) = (Line::from_start(kind), 0);
    let bad = |line: &Line, at, mv, cause| BadGame {
        game,
        line: at,
        mv,
        cause,
        played: line.steps().len(),
    };
    for entry in &sheet.entries {
        if entry.role == Role::Setup {
            let anew = set_up(kind, &mut line, entry, &mut remarks);
            anew.map_err(|cause| bad(&line, entry.line, None, cause))?;
        } else if line.last().status().is_over() && result::side_named(kind, &entry.text).is_some()
        {
            sheet.tags.add("Winner", &*entry.text);
        } else {
            count += 1;
            play(kind, &mut line, entry).map_err(|cause| {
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

    let (names, choices) = players::read(kind, &sheet.tags);
    let known = |name| sheet.tags.get(name).and_then(players::known);
    Ok(Transcript {
        kind,
        names,
        event: known("Event"),
        date: known("Date").or_else(|| known("UTCDate")),
        ending: result::ending(kind, &sheet.tags, line.last(), &mut remarks),
        choices,
        remarks,
        line,
    })
}

/// A line has one set-up, so one amid the moves starts it anew, unless it changes nothing.
fn set_up(
    kind: Kind,
    line: &mut Line,
    entry: &Entry,
    remarks: &mut Vec<Remark>,
) -> Result<(), Refusal> {
    let foreign = || {
        Unreadable::NotAPosition {
            text: quoted(&entry.text),
            game: kind,
        }
        .into()
    };
    let position = kind.read_setup(&entry.text).ok_or_else(foreign).flatten();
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

fn play(kind: Kind, line: &mut Line, entry: &Entry) -> Result<(), Refusal> {
    let (to_move, must_pass) = (line.last().status().to_move(), || {
        line.last().forced_pass().is_some()
    });
    if let (Role::Move(Some(side)), Some(to_move)) = (entry.role, to_move)
        && side != to_move
        && !must_pass()
    {
        return Err(Unreadable::OutOfTurn {
            side: kind.side_name(to_move),
        }
        .into());
    }
    line.push_written(&entry.text)
        .map_err(|cause| kind.among_moves(cause))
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
