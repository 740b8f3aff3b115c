//! The lessons, from `assets/lessons`. Each line of those files is one step, as JSON.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Exercise;
use crate::coach::ReviewedMove;
use crate::games::Kind;
use crate::rules::notation::quoted;
use crate::rules::{Message, Refusal, Spot, Topic, message};

/// The steps with a sentence of their own, and those that `noughts-forge lessons` has found.
const WRITTEN: &str = include_str!("../../assets/lessons/written.jsonl");
const FOUND: &str = include_str!("../../assets/lessons/found.jsonl");

/// The topic of the lesson with which each course starts.
const RULES: Topic = Topic::new("rules");

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    let read = |line| serde_json::from_str::<LessonStep>(line).expect("a built-in lesson is sound");
    let mut lessons: Vec<Lesson> = Vec::new();
    for step in WRITTEN.lines().chain(FOUND.lines()).map(read) {
        let is_its = |it: &&mut Lesson| it.game == step.game && it.topic == step.topic;
        match lessons.iter_mut().find(is_its) {
            Some(lesson) => lesson.steps.push(step),
            None => lessons.push(Lesson {
                game: step.game,
                topic: step.topic.clone(),
                steps: vec![step],
            }),
        }
    }
    // The coach's topics have an order. A puzzle's lessons keep that of the files.
    lessons.sort_by_key(|it| {
        (
            it.game,
            it.game.topics().iter().position(|topic| *topic == it.topic),
        )
    });
    lessons
});

/// A few positions on one topic of one game.
#[derive(Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) game: Kind,
    pub(crate) topic: Topic,
    /// Never empty.
    pub(crate) steps: Vec<LessonStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LessonStep {
    pub(crate) game: Kind,
    pub(crate) topic: Topic,
    /// The id of the message that sets the task. With none, the coach explains the position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) says: Option<String>,
    /// The row and column, from 1, of each cell that the message calls marked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) marked: Vec<[u8; 2]>,
    #[serde(flatten)]
    pub(crate) exercise: Exercise,
}

impl LessonStep {
    pub(crate) fn task(&self) -> Option<Message> {
        self.says.as_ref().map(Message::new)
    }

    pub(crate) fn marked_spots(&self) -> impl Iterator<Item = Spot> {
        (self.marked.iter()).map(|[row, column]| Spot::new(row - 1, column - 1))
    }

    /// Whether it shows how the game is played, as opposed to how it is played well.
    pub(crate) fn is_on_the_rules(&self) -> bool {
        self.topic == RULES
    }
}

impl Lesson {
    /// Course by course, each in the order in which it is taken.
    pub(crate) fn all() -> &'static [Self] {
        &LESSONS
    }

    pub(crate) fn course(game: Kind) -> impl Iterator<Item = &'static Self> {
        Self::all().iter().filter(move |lesson| lesson.game == game)
    }

    pub(crate) fn on(game: Kind, topic: &Topic) -> Option<&'static Self> {
        Self::course(game).find(|lesson| lesson.topic == *topic)
    }

    /// The one on the idea that a review tells of a move.
    pub(crate) fn for_move(game: Kind, judged: &ReviewedMove) -> Option<&'static Self> {
        let told = judged.commentary.as_ref().and_then(|it| it.idea());
        Self::on(game, &told.or(judged.missed())?.topic)
    }

    /// The lesson with an id, or else the first on a topic, or else the first of a game.
    pub(crate) fn named(name: &str) -> Result<&'static Self, Refusal> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_', '/'], "");
        let find = |key: fn(&Self) -> String| {
            let mut lessons = Self::all().iter();
            lessons.find(|lesson| plain(&key(lesson)) == plain(name))
        };
        let found = find(Self::id)
            .or_else(|| find(|lesson| lesson.topic.name().into()))
            .or_else(|| find(|lesson| format!("{}s", lesson.topic.name())))
            .or_else(|| Self::course(name.parse().ok()?).next());
        let cause = message!("learn-no-such-lesson", name = quoted(name));
        found.ok_or(Refusal::Particular { cause })
    }

    /// The name on the command line and in stored files, such as `connect4-odd-threat`.
    pub(crate) fn id(&self) -> String {
        format!("{}-{}", self.game.info().id, self.topic.name()).replace('_', "-")
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        let mut rest = Self::course(self.game).skip_while(|it| it.topic != self.topic);
        rest.nth(1)
    }

    /// Every message whose id comes from a lesson's file.
    #[cfg(test)]
    pub(crate) fn messages(&self) -> impl Iterator<Item = Message> {
        let tasks = self.steps.iter().filter_map(LessonStep::task);
        tasks.chain([self.topic.title(), self.topic.rule()])
    }
}
