//! What the coach has to say and to draw at this moment.

use crate::coach::{Commentary, Review, ReviewedMove};
use crate::rules::annotation::Annotation;
use crate::rules::scene::Behaviour;
use crate::rules::{Hint, Idea, Topic};
use crate::session::{Branch, Demo, Retry};
use crate::window::hud::mark_tone;
use crate::window::prelude::*;

/// The words of the review's panel.
pub(super) struct Words {
    /// It says which move is on show.
    pub(super) heading: Message,
    pub(super) tone: Tone,
    pub(super) text: Message,
    /// What to remember, or what to do next.
    pub(super) note: Option<Message>,
}

impl Words {
    pub(super) fn of(session: &Session) -> Option<Self> {
        let review = session.review()?;
        Some(
            match (session.reviewed_move(), session.demo(), session.retry()) {
                (Some(judged), Some(demo), _) => of_demo(session, judged, demo),
                (Some(judged), None, Some(retry)) => of_retry(session, judged, retry),
                (Some(judged), None, None) => of_move(session, review, judged),
                (None, ..) => Self {
                    heading: message!("ui-review-place", number = session.table().cursor()),
                    tone: Tone::Plain,
                    text: summary(session, review),
                    note: None,
                },
            },
        )
    }
}

fn summary(session: &Session, review: &Review) -> Message {
    match review.is_complete() {
        true => review.summary(&session.players()),
        false => message!("ui-reviewing"),
    }
}

fn name(session: &Session, step: &crate::rules::MoveText) -> Message {
    session.game().kind().info().move_name(step)
}

fn rule(Idea { topic, .. }: &Idea) -> Message {
    let (title, rule) = (Topic::title(topic), topic.rule());
    message!("ui-review-rule", title, rule)
}

fn verdict(judged: &ReviewedMove) -> Message {
    let mark = match () {
        () if judged.is_forced() => "forced",
        () if judged.is_find => "find",
        () => judged.mark.key(),
    };
    message!("ui-review-verdict", mark)
}

/// A move that the player can try again keeps the better one back.
fn of_move(session: &Session, review: &Review, judged: &ReviewedMove) -> Words {
    let heading = message!(
        "ui-review-move",
        number = judged.ply + 1,
        is_turning_point = review.turning_point() == Some(judged.ply),
        player = session.players()[judged.side].clone(),
        mv = name(session, &judged.played.mv),
        verdict = verdict(judged),
    );
    let idea = judged.commentary.as_ref().and_then(Commentary::idea);
    let text = match &judged.commentary {
        Some(_) if session.can_retry(judged) && idea.is_none() => {
            message!("ui-review-unseen", has_idea = judged.missed().is_some())
        }
        Some(commentary) if session.can_retry(judged) || judged.is_find => commentary.text.clone(),
        _ => judged.explanation().unwrap_or_else(|| {
            let is_the_end = session.table().position().status().is_over();
            let value = (!is_the_end).then(|| judged.played.in_words());
            message!(
                "ui-review-leads-to",
                value,
                summary = summary(session, review)
            )
        }),
    };
    Words {
        heading,
        tone: mark_tone(judged.mark),
        text,
        note: idea.or(judged.missed()).map(rule),
    }
}

fn of_retry(session: &Session, judged: &ReviewedMove, retry: &Retry) -> Words {
    let (number, name) = (retry.ply + 1, |mv| name(session, mv));
    let challenge = || message!("ui-retry-challenge", number, mv = name(&judged.played.mv));
    let (heading, text) = match (&retry.tried, &judged.better) {
        (_, Some(better)) if retry.is_revealed => (
            message!("ui-retry-best", number, mv = name(&judged.best.mv)),
            better.text.clone(),
        ),
        (Some(tried), _) if retry.is_done() => (
            message!("ui-retry-found", number, mv = name(&tried.played.mv)),
            judged.answer_to(tried),
        ),
        (Some(tried), _) => (challenge(), judged.answer_to(tried)),
        (None, _) => (challenge(), message!("ui-retry-prompt")),
    };
    Words {
        heading,
        tone: if retry.is_done() {
            Tone::Good
        } else {
            Tone::Plain
        },
        text,
        note: retry.is_done().then(|| message!("ui-retry-play-on")),
    }
}

fn of_demo(session: &Session, judged: &ReviewedMove, demo: &Demo) -> Words {
    let table = session.table();
    let shown = table.line().steps()[demo.ply..table.cursor()].last();
    let note = shown.map(|step| {
        let side = table.kind().side_name(step.side);
        message!(
            "ui-demo-step",
            number = table.cursor(),
            side,
            mv = name(session, &step.mv)
        )
    });
    let note = Some(message!("ui-demo-note", step = note));
    let (Some(subject), Some(commentary)) = (&demo.subject, demo.commentary()) else {
        let heading = message!("ui-review-place", number = table.cursor());
        return Words {
            heading,
            tone: Tone::Plain,
            text: message!("ui-working"),
            note,
        };
    };
    let (number, mv) = (subject.ply + 1, name(session, &commentary.line[0].mv));
    let (heading, tone) = match demo.branch {
        Branch::Better => (message!("ui-demo-better", number, mv), Tone::Good),
        Branch::Played if subject == judged => (
            message!("ui-demo-played", number, mv),
            mark_tone(subject.mark),
        ),
        Branch::Played => (
            message!("ui-demo-tried", number, mv, verdict = verdict(subject)),
            mark_tone(subject.mark),
        ),
    };
    Words {
        heading,
        tone,
        text: commentary.text.clone(),
        note,
    }
}

/// What the coach puts on the board.
#[derive(Default)]
pub(super) struct Drawing<'a> {
    /// The paths of moves.
    pub(super) good: Vec<&'a [Spot]>,
    pub(super) bad: Vec<&'a [Spot]>,
    pub(super) evidence: &'a [Spot],
    pub(super) marks: Vec<Annotation>,
}

impl<'a> Drawing<'a> {
    pub(super) fn of(session: &'a Session, behaviour: Behaviour, panel: Panel) -> Self {
        let judged = session.reviewed_move().filter(|_| panel == Panel::Review);
        let mut drawing = match (session.hint(), judged) {
            (Some(hint), _) => Self::of_hint(hint),
            (None, Some(judged)) => Self::of_review(session, judged, behaviour),
            (None, None) => Self::default(),
        };
        // The best moves of an analysis stand out whatever they are worth, unless all are equal.
        let options = session.analysis().unwrap_or_default();
        let best = options
            .iter()
            .take_while(|it| it.value.compare(options[0].value).is_eq());
        if best.clone().count() < options.len() {
            drawing.good.extend(best.map(|option| &option.path[..]));
        }
        drawing
    }

    fn of_hint(hint: &'a Hint) -> Self {
        Self {
            good: vec![&hint.path],
            // A drawing says more than frames round the same cells would.
            evidence: if hint.marks.is_empty() {
                &hint.reason.spots
            } else {
                &[]
            },
            marks: hint.marks.clone(),
            ..default()
        }
    }

    fn of_review(session: &'a Session, judged: &'a ReviewedMove, behaviour: Behaviour) -> Self {
        let (subject, branch) = match (session.demo(), session.retry()) {
            (Some(Demo { subject: None, .. }), _) => return default(),
            (Some(demo), _) => (demo.subject.as_ref().unwrap_or(judged), demo.branch),
            (None, Some(retry)) if retry.is_revealed => (judged, Branch::Better),
            (None, Some(Retry { tried: None, .. })) => {
                let bad = vec![&judged.played.path[..]];
                return Self { bad, ..default() };
            }
            (None, Some(retry)) => (retry.tried.as_ref().unwrap_or(judged), Branch::Played),
            (None, None) => (judged, Branch::Played),
        };
        let commentary = match branch {
            Branch::Played => &subject.commentary,
            Branch::Better => &subject.better,
        };
        let mut drawing = Self::default();
        let (Some(commentary), Some(played)) = (
            commentary,
            session.table().cursor().checked_sub(subject.ply),
        ) else {
            return drawing;
        };
        let is_bad = branch == Branch::Played && subject.mark.is_bad();
        let pieces_move = behaviour.pieces_travel && played > 1;
        let paths = if is_bad {
            &mut drawing.bad
        } else {
            &mut drawing.good
        };
        paths.extend((!pieces_move).then_some(&commentary.line[0].path[..]));
        let is_verdict = session.demo().is_none() && session.retry().is_none();
        if is_bad && is_verdict && !session.can_retry(judged) {
            drawing.good.push(&judged.best.path);
        }
        // With no idea to draw, the answer to a bad move could give the better one away.
        if commentary.idea().is_some() || !is_verdict {
            drawing.marks = commentary.drawing(played, behaviour);
        }
        drawing
    }
}
