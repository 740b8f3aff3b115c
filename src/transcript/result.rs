//! Results, as files write them and as we do. The first side's points come first.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::Remark;
use super::scan::{Row, Token};
use super::shape::are_moves;
use crate::games::scoresheet::Tags;
use crate::games::{Position, Ruleset};
use crate::rules::notation::quoted;
use crate::rules::{Outcome, Side};
use crate::table::Ending;

const DRAWS: [&str; 7] = ["1/2-1/2", "½-½", "1/2", "0.5-0.5", "draw", "drawn", "tie"];

/// The mark that ends a game's moves.
pub(super) fn mark(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Won(Side::First) | Outcome::Solved) => "1-0",
        Some(Outcome::Won(Side::Second) | Outcome::Lost) => "0-1",
        Some(Outcome::Drawn) => "1/2-1/2",
        None => "*",
    }
}

pub(super) fn termination(ending: Ending) -> Option<&'static str> {
    match ending {
        Ending::Resigned(_) => Some("resignation"),
        Ending::DrawAgreed => Some("agreement"),
        Ending::OutOfTime(_) => Some("time forfeit"),
        Ending::Recorded(_) => None,
    }
}

pub(super) fn side_named(rules: Ruleset, name: &str) -> Option<Side> {
    let own = rules
        .sides()?
        .map(|side| side.name)
        .into_iter()
        .zip(Side::BOTH);
    let mut names = own.chain(rules.dialect().side_aliases.iter().copied());
    names
        .find(|it| it.0.eq_ignore_ascii_case(name))
        .map(|it| it.1)
}

/// Two counts, such as `28-36`.
fn counts(text: &str) -> Option<[u8; 2]> {
    let (first, second) = text.split_once(['-', ':'])?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

fn score(position: &Position) -> Option<[u8; 2]> {
    position.duel()?.score()
}

/// Takes a result that stands among the moves in words or as a score, such as `Black wins 64-0` or
/// `White resigns`, if `word` starts one. `onward` is the rest of its row.
pub(super) fn take_words(
    rules: Ruleset,
    word: &str,
    onward: &mut VecDeque<Token>,
    tags: &mut Tags,
) -> bool {
    let is_score = |word| counts(word).is_some() && score(&rules.start()).is_some();
    let is = |word: &str, any: &[&str]| {
        any.iter()
            .any(|it| it.eq_ignore_ascii_case(word.trim_end_matches('.')))
    };
    match (side_named(rules, word), onward.front()) {
        (Some(side), Some(Token::Word(verb))) if is(verb, &["wins", "won", "win"]) => {
            tags.add("Result", mark(Some(Outcome::Won(side))));
        }
        (Some(side), Some(Token::Word(verb))) if is(verb, &["resigns", "resigned"]) => {
            tags.add("Result", mark(Some(Outcome::Won(!side))));
        }
        _ if is(word, &DRAWS) => tags.add("Result", mark(Some(Outcome::Drawn))),
        _ if is(word, &["unfinished"]) => {}
        (_, None | Some(Token::Result(_))) if is_score(word) => tags.add("Score", word),
        _ => return false,
    }
    let is_words =
        |token: &mut Token| matches!(token, Token::Word(word) if !are_moves(rules, word));
    while let Some(Token::Word(word)) = onward.pop_front_if(is_words) {
        tags.add(
            if is_score(word) {
                "Score"
            } else {
                "Termination"
            },
            word,
        );
    }
    true
}

/// Whether a row holds nothing but a result in words.
pub(super) fn fills_row(rules: Ruleset, row: &Row) -> bool {
    let mut rest: VecDeque<_> = row.tokens.iter().take(9).cloned().collect();
    let Some(Token::Word(first)) = rest.pop_front() else {
        return false;
    };
    take_words(rules, first, &mut rest, &mut Tags::default())
        && rest.iter().all(|it| matches!(it, Token::Result(_)))
}

fn outcome(rules: Ruleset, text: &str) -> Option<Outcome> {
    let text = text.trim().to_lowercase();
    let by_counts = |[first, second]: [u8; 2]| match first.cmp(&second) {
        Ordering::Greater => Some(Outcome::Won(Side::First)),
        Ordering::Less => Some(Outcome::Won(Side::Second)),
        // `0-0` means that both sides forfeit.
        Ordering::Equal => (first > 0).then_some(Outcome::Drawn),
    };
    let winner = side_named(
        rules,
        text.trim_end_matches(" wins").trim_end_matches(" won"),
    );
    let drawn = DRAWS
        .contains(&text.replace(' ', "").as_str())
        .then_some(Outcome::Drawn);
    drawn
        .or(winner.map(Outcome::Won))
        .or_else(|| by_counts(counts(&text)?))
}

/// How a game ended by its tags, where its moves do not say. What does not agree is remarked on.
pub(super) fn ending(
    rules: Ruleset,
    tags: &Tags,
    last: &Position,
    remarks: &mut Vec<Remark>,
) -> Option<Ending> {
    rules.sides()?;
    let (reached, score) = (last.status().outcome(), score(last));
    // Short of the full total, a score may be the count so far.
    let total = |counts: [u8; 2]| counts.map(u32::from).iter().sum::<u32>();
    let is_final = |text: &&str| {
        score.is_some() && (reached.is_some() || counts(text).map(total) == score.map(total))
    };
    let written = tags
        .all("Result")
        .chain(tags.all("Winner"))
        .chain(tags.all("Score").filter(is_final));
    let recorded: Vec<_> = written
        .filter_map(|text| Some((text, outcome(rules, text)?)))
        .collect();
    let &(text, outcome) = recorded.first()?;

    // A draw by repetition or by idling must be claimed, so the players' result outranks it.
    if let Some(reached) = reached.filter(|&it| it == outcome || last.reopened().is_none()) {
        // Some records give the empty squares to the winner, so only the loser's count is sure.
        let is_other_score = |text| {
            let counts = counts(text).filter(|&it| total(it) > 2 && reached != Outcome::Drawn);
            counts
                .zip(score)
                .is_some_and(|(a, b)| a.iter().min() != b.iter().min())
        };
        let wrong = recorded
            .iter()
            .find(|it| it.1 != reached || is_other_score(it.0));
        remarks.extend(wrong.map(|it| Remark::Contradicted {
            recorded: quoted(it.0),
        }));
        return None;
    }
    if let Some((other, _)) = recorded.iter().find(|it| it.1 != outcome) {
        remarks.push(Remark::TwoResults {
            one: quoted(text),
            other: quoted(other),
        });
        return None;
    }
    let says = |start: &str| {
        let mut words = tags
            .all("Termination")
            .flat_map(|it| it.split([' ', '_', '-']));
        words.any(|word| word.to_lowercase().starts_with(start))
    };
    Some(match outcome {
        Outcome::Won(side) if says("resign") => Ending::Resigned(!side),
        Outcome::Won(side) if says("time") || says("outoftime") => Ending::OutOfTime(!side),
        Outcome::Drawn if says("agree") => Ending::DrawAgreed,
        _ => Ending::Recorded(outcome),
    })
}
