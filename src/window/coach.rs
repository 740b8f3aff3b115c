//! Hints and analysis, and the marks that they and the review put on the board.

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::notice::Notice;
use super::sitting::Sitting;
use super::study::Study;
use super::theme::Palette;
use super::wake::Awake;
use crate::games::Appraisal;
use crate::rules::{Hint, Spot};
use crate::table::{Answer, Awaiting, Question, Revision, RunningJob, Seat, Table};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .init_resource::<Annotations>()
        .add_systems(Update, (consult, annotate).chain().in_set(Phase::Arrange));
}

#[derive(Resource, Default)]
pub(super) struct Coach {
    pub(super) is_analysing: bool,
    /// The state of the table that all the rest is about.
    revision: Option<Revision>,
    hinting: Option<RunningJob>,
    analysing: Option<RunningJob>,
    hint: Option<Hint>,
    analysis: Option<Vec<Appraisal>>,
}

impl Coach {
    pub(super) fn is_busy(&self) -> bool {
        self.hinting.is_some() || self.analysing.is_some()
    }
}

/// Help would be unfair to a friend while the game is on.
pub(super) fn help_is_allowed(table: &Table) -> bool {
    table.outcome().is_some() || !table.choices().seats.contains(&Seat::Remote)
}

pub(super) fn can_hint(table: &Table) -> bool {
    help_is_allowed(table) && matches!(table.awaiting(), Awaiting::Human(_) | Awaiting::Paused(_))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Good,
    Doubtful,
    Bad,
}

impl Tone {
    pub(super) fn colour(self, palette: &Palette) -> Color {
        match self {
            Self::Plain => palette.accent,
            Self::Good => palette.good,
            Self::Doubtful => palette.doubtful,
            Self::Bad => palette.bad,
        }
    }
}

#[derive(Resource, Debug, Default, PartialEq)]
pub(super) struct Annotations {
    /// The paths of moves that are recommended or faulted.
    pub(super) moves: Vec<(Vec<Spot>, Tone)>,
    /// The cells that a reason speaks of.
    pub(super) evidence: Vec<Spot>,
    pub(super) figures: Vec<Figure>,
}

/// A few characters about a move or a cell.
#[derive(Debug, PartialEq)]
pub(super) struct Figure {
    pub(super) path: Vec<Spot>,
    pub(super) text: String,
    pub(super) tone: Tone,
}

fn consult(
    mut actions: MessageReader<Action>,
    mut coach: ResMut<Coach>,
    mut sitting: ResMut<Sitting>,
    mut notice: ResMut<Notice>,
    awake: Res<Awake>,
) {
    let table = sitting.table();
    let ask = |question| Some(RunningJob::start(table.ask(question), awake.waker()));
    if coach.revision != Some(table.revision()) {
        *coach = Coach {
            is_analysing: coach.is_analysing,
            revision: Some(table.revision()),
            ..default()
        };
    }
    for action in actions.read() {
        match action {
            Action::Hint | Action::ToggleAnalysis if !help_is_allowed(table) => {
                notice.remark("No help during a game with a friend.");
            }
            Action::Hint if can_hint(table) && coach.hinting.is_none() => {
                coach.hinting = ask(Question::Hint)
            }
            Action::ToggleAnalysis if !table.kind().is_puzzle() => coach.is_analysing ^= true,
            _ => {}
        }
    }
    if !coach.is_analysing || !can_hint(table) {
        (coach.analysing, coach.analysis) = (None, None);
    } else if coach.analysis.is_none() && coach.analysing.is_none() {
        coach.analysing = ask(Question::Analyse);
    }

    let answer = |thinker: &mut Option<RunningJob>| {
        let reply = thinker.as_mut()?.poll()?;
        *thinker = None;
        Some(reply.answer)
    };
    if let Some(Answer::Analysis(values)) = answer(&mut coach.analysing) {
        coach.analysis = Some(values);
    }
    if let Some(Answer::Hint(hint)) = answer(&mut coach.hinting) {
        notice.advise(hint.reason.text.clone());
        coach.hint = Some(hint);
        sitting.mark_helped();
    }
    coach.hint.take_if(|_| !notice.is_advice());
}

fn annotate(
    coach: Res<Coach>,
    study: Res<Study>,
    sitting: Res<Sitting>,
    mut annotations: ResMut<Annotations>,
) {
    let mut wanted = study.annotations(sitting.table());
    if let Some(hint) = &coach.hint {
        wanted.moves = vec![(hint.path.clone(), Tone::Good)];
        wanted.evidence.clone_from(&hint.reason.spots);
        let figure = |(spot, text): &(Spot, String)| Figure {
            path: vec![*spot],
            text: text.clone(),
            tone: Tone::Plain,
        };
        wanted.figures = hint.figures.iter().map(figure).collect();
    }
    wanted
        .figures
        .extend(coach.analysis.iter().flatten().map(|option| Figure {
            path: option.path.clone(),
            text: option.label(),
            tone: match option.value.chance() {
                0.55.. => Tone::Good,
                0.45.. => Tone::Plain,
                _ => Tone::Bad,
            },
        }));
    wanted.evidence.retain(|spot| {
        !wanted
            .moves
            .iter()
            .any(|(path, _)| path.last() == Some(spot))
    });
    annotations.set_if_neq(wanted);
}
