//! The review of a game, and "Try again".

use bevy::prelude::*;

use super::Phase;
use super::action::Action;
use super::coach::{Annotations, Tone, help_is_allowed};
use super::sitting::{Play, apply_actions};
use super::state::Panel;
use super::wake::Awake;
use crate::coach::{Attempt, Review, ReviewedMove};
use crate::rules::{MoveText, Side};
use crate::table::{Answer, GameId, Question, Request, RunningJob, Seat, Table};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Study>().add_systems(
        Update,
        (run_review, try_again)
            .chain()
            .in_set(Phase::Table)
            .after(apply_actions),
    );
}

#[derive(Resource, Default)]
pub(super) struct Study {
    /// The game that is under review, and its moves.
    subject: Option<(GameId, Vec<MoveText>)>,
    thinker: Option<RunningJob>,
    /// From 0 to 1.
    pub(super) progress: f32,
    pub(super) review: Option<Review>,
    pub(super) retry: Option<Retry>,
    is_on_show: bool,
}

/// The player stands before a mistake, and looks for a better move.
pub(super) struct Retry {
    pub(super) ply: usize,
    pub(super) tried: Option<(MoveText, Attempt)>,
    pub(super) is_revealed: bool,
}

impl Retry {
    /// Whether the better move is known, so that the next move on the board is played for real.
    pub(super) fn is_done(&self) -> bool {
        self.is_revealed
            || self
                .tried
                .as_ref()
                .is_some_and(|(_, attempt)| attempt.succeeds)
    }
}

impl Study {
    pub(super) fn is_trying(&self) -> bool {
        self.retry.as_ref().is_some_and(|retry| !retry.is_done())
    }

    /// Judges a move without playing it, so that the game under review stays as it was.
    pub(super) fn attempt(&mut self, mv: &MoveText) {
        if let (Some(review), Some(retry)) = (&self.review, &mut self.retry) {
            retry.tried = review.moves[retry.ply]
                .attempt(mv)
                .map(|attempt| (mv.clone(), attempt));
        }
    }

    /// The move that led to the position on the board.
    pub(super) fn last_move(&self, table: &Table) -> Option<&ReviewedMove> {
        self.review
            .as_ref()?
            .moves
            .get(table.cursor().checked_sub(1)?)
    }

    /// The places of the mistakes that the people at this screen made.
    pub(super) fn mistakes(&self, table: &Table) -> Vec<usize> {
        let here = Side::BOTH
            .into_iter()
            .filter(|&side| table.choices().seats[side] == Seat::Human);
        let mut plies: Vec<_> = here
            .flat_map(|side| self.review.iter().flat_map(move |it| it.mistakes(side)))
            .collect();
        plies.sort_unstable();
        plies
    }

    pub(super) fn annotations(&self, table: &Table) -> Annotations {
        let mut notes = Annotations::default();
        match (&self.review, &self.retry) {
            _ if !self.is_on_show => {}
            (Some(review), Some(retry)) => {
                let judged = &review.moves[retry.ply];
                notes.moves.push((judged.played.path.clone(), Tone::Bad));
                if retry.is_revealed {
                    notes.moves.push((judged.best.path.clone(), Tone::Good));
                } else if let Some((mv, attempt)) = &retry.tried {
                    let tried = judged.options.iter().filter(|option| option.mv == *mv);
                    let tone = if attempt.succeeds {
                        Tone::Good
                    } else {
                        Tone::Bad
                    };
                    notes
                        .moves
                        .extend(tried.map(|option| (option.path.clone(), tone)));
                }
            }
            _ => {
                if let Some(judged) = self.last_move(table).filter(|judged| judged.mark.is_bad()) {
                    notes.moves = vec![
                        (judged.played.path.clone(), Tone::Bad),
                        (judged.best.path.clone(), Tone::Good),
                    ];
                    notes
                        .evidence
                        .extend(judged.why.iter().flat_map(|why| &why.spots));
                }
            }
        }
        notes
    }
}

fn run_review(
    mut study: ResMut<Study>,
    mut panel: ResMut<Panel>,
    mut play: Play,
    mut awake: ResMut<Awake>,
) {
    let table = play.sitting.table();
    let record = table.record();
    if study
        .subject
        .as_ref()
        .is_some_and(|(id, moves)| *id != record.id || *moves != record.moves)
    {
        // The player has played on from somewhere, or another game is on the table.
        if *panel == Panel::Review && (table.outcome().is_none() || study.retry.is_some()) {
            *panel = Panel::Closed;
        }
        *study = Study::default();
    }
    if *panel == Panel::Review && !help_is_allowed(table) {
        *panel = Panel::Closed;
    }
    study.is_on_show = *panel == Panel::Review;
    if study.is_on_show && study.subject.is_none() {
        study.subject = Some((record.id, record.moves.clone()));
        study.thinker = Some(RunningJob::start(
            table.ask(Question::Review),
            awake.waker(),
        ));
    }
    while let Some(reply) = study.thinker.as_mut().and_then(RunningJob::poll) {
        awake.next_frame();
        match reply.answer {
            Answer::Progress(share) => study.progress = share,
            Answer::Review(review) => {
                let is_untouched = study.is_on_show && play.sitting.table().is_at_end();
                if let Some(ply) = review.turning_point().filter(|_| is_untouched) {
                    play.request(Request::Seek(ply + 1));
                }
                (study.thinker, study.review) = (None, Some(review));
            }
            Answer::Refused(cause) => {
                (study.thinker, *panel) = (None, Panel::Closed);
                play.refuse(&cause, None);
            }
            _ => {}
        }
    }
}

fn try_again(mut actions: MessageReader<Action>, mut study: ResMut<Study>, mut play: Play) {
    let (cursor, is_on_show) = (play.sitting.table().cursor(), study.is_on_show);
    study
        .retry
        .take_if(|retry| retry.ply != cursor || !is_on_show);
    for action in actions.read() {
        match (action, &mut study.retry) {
            (Action::Reveal, Some(retry)) => retry.is_revealed = true,
            (Action::TryAgain, retry) => {
                // The mistake on show comes first; after one that was tried, the next.
                let from = retry
                    .as_ref()
                    .map_or(cursor.saturating_sub(1), |retry| retry.ply + 1);
                let mistakes = study.mistakes(play.sitting.table());
                if let Some(&ply) = mistakes
                    .iter()
                    .find(|&&ply| ply >= from)
                    .or(mistakes.first())
                {
                    play.request(Request::Seek(ply));
                    study.retry = Some(Retry {
                        ply,
                        tried: None,
                        is_revealed: false,
                    });
                }
            }
            _ => {}
        }
    }
}
