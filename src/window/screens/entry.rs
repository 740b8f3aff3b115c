//! The parts of the screens for learning. Their words wrap, as a translation may be long.

use crate::rules::Scene;
use crate::window::board::miniature;
use crate::window::prelude::*;
use crate::window::theme::font;

const PICTURE: f32 = 48.0;

/// A card to press.
pub(super) struct Entry {
    pub(super) picture: Option<Scene>,
    pub(super) title: Message,
    pub(super) note: Message,
    /// A word or a number at its end.
    pub(super) remark: Option<(Message, Paint)>,
}

impl Entry {
    pub(super) fn spawn(self, list: &mut ChildSpawnerCommands, action: impl Bundle) {
        let Self {
            picture,
            title,
            note,
            remark,
        } = self;
        let parts = [&title, &note]
            .into_iter()
            .chain(remark.as_ref().map(|it| &it.0));
        let label = message!("ui-announcement", parts = Vec::from_iter(parts.cloned()));
        let node = Node {
            min_height: px(PICTURE + 12.0),
            ..rounded(10.0, padded(10.0, 6.0, row(10.0)))
        };
        let mut card = list.spawn((node, pressable(label, ButtonStyle::Card), action));
        if let Some(scene) = picture {
            card.with_child(miniature(&scene, PICTURE));
        }
        card.with_child((
            growing(column(0.0)),
            children![title_text(title), aside(note)],
        ));
        if let Some((words, paint)) = remark {
            card.with_child(text(words, Weight::Bold, BODY, paint));
        }
    }
}

pub(super) fn title_text(words: Message) -> impl Bundle {
    (Text::new(words), font(Weight::Bold, BODY), Paint::TEXT)
}

/// The heading of a group of entries, with a remark at its end.
pub(super) fn section(title: Message, remark: Option<Message>) -> impl Bundle {
    let node = Node {
        padding: UiRect::new(px(4), px(4), px(8), px(0)),
        ..row(10.0)
    };
    let remark = remark.map(String::from).unwrap_or_default();
    let remark = text(remark, Weight::Regular, SMALL, Paint::QUIET);
    (
        node,
        children![
            text(title, Weight::Bold, BODY, Paint::QUIET),
            spring(),
            remark
        ],
    )
}

/// The remark on what the player has finished.
pub(super) fn done_if(is_done: bool) -> Option<(Message, Paint)> {
    is_done.then(|| (message!("ui-done"), Paint::GOOD))
}

/// Makes a button send a request, and show the board.
pub(super) fn start(request: Request) -> impl Bundle {
    (ask(request), enter(Screen::Board))
}
