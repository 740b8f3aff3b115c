//! The one notice on show. A short one stands under the status, and a long one covers it.
//! A hint stands between the top bar and the board.

use std::time::Duration;

use super::gauge::counts;
use super::status::{Detail, StatusLines};
use crate::window::board::Banner;
use crate::window::game::Dismissible;
use crate::window::prelude::*;
use crate::window::wake::Expires;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_notice)
        .add_observer(show_refusal)
        .add_observer(clear_passing::<Moved>)
        .add_observer(clear_passing::<Opened>)
        .add_systems(PostUpdate, make_way.before(bevy::ui::UiSystems::Prepare));
}

/// The most characters that fit under the status.
const SHORT: usize = 46;
/// How long a short notice stays. A longer one stays in proportion.
const STAY: Duration = Duration::from_secs(3);
/// The height of a hint's card. Half a line shows where there is more to scroll to.
const HINT: f32 = 86.0;

/// The words of a hint, a remark, a refusal or a warning.
#[derive(Component)]
pub struct NoticeText;

#[derive(Component)]
struct OnShow;

#[derive(Component)]
struct ShortNotice;

#[derive(bevy::ecs::system::SystemParam)]
struct Notices<'w, 's> {
    commands: Commands<'w, 's>,
    on_show: Query<'w, 's, Entity, With<OnShow>>,
    status: Query<'w, 's, Entity, With<StatusLines>>,
    dialog: Res<'w, State<Dialog>>,
    alarm: Res<'w, Alarm>,
}

impl Notices<'_, '_> {
    fn show_in_passing(&mut self, words: String, paint: Paint) {
        let length = words.chars().count();
        let expires =
            Expires(self.alarm.now() + STAY.mul_f32((length as f32 / SHORT as f32).max(1.0)));
        let status = self
            .status
            .single()
            .ok()
            .filter(|_| length <= SHORT && *self.dialog == Dialog::Closed);
        match status {
            Some(status) => {
                let text = (
                    NoticeText,
                    paragraph(words, SMALL, paint),
                    TextLayout::justify(Justify::Center),
                );
                self.replace((ShortNotice, text, expires, ChildOf(status)));
            }
            None => {
                _ = self
                    .show_card(words, paint, row(0.0), row(0.0))
                    .insert(expires)
            }
        }
    }

    fn show_card(
        &mut self,
        words: String,
        edge: Paint,
        lead: impl Bundle,
        tail: impl Bundle,
    ) -> EntityCommands<'_> {
        let place = Node {
            top: px(5),
            ..default()
        };
        let card = notice_card(words, edge, 59.0, lead, tail);
        self.replace((floating(place), children![card]))
    }

    fn show_hint(&mut self, words: String, has_more: bool) -> EntityCommands<'_> {
        let place = Node {
            top: px(BAR),
            height: px(HINT),
            ..default()
        };
        let more = has_more.then(|| (button(message!("ui-hint-more")), ask(Request::Hint)));
        let more = (row(0.0), Children::spawn(SpawnIter(more.into_iter())));
        let card = notice_card(words, Paint::ACCENT, HINT - 9.0, row(0.0), more);
        self.replace((floating(place), Banner(HINT), children![card]))
    }

    fn replace(&mut self, notice: impl Bundle) -> EntityCommands<'_> {
        self.clear();
        self.commands.spawn((OnShow, notice))
    }

    fn clear(&mut self) {
        self.on_show
            .iter()
            .for_each(|old| self.commands.entity(old).try_despawn());
    }
}

/// A strip across the window, in front of the screen.
fn floating(place: Node) -> impl Bundle {
    let strip = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        ..centred(place)
    };
    (Dismissible, padded(6.0, 0.0, strip), GlobalZIndex(20))
}

/// Words that scroll where they are higher than `tallest`.
fn notice_card(
    words: String,
    edge: Paint,
    tallest: f32,
    lead: impl Bundle,
    tail: impl Bundle,
) -> impl Bundle {
    let node = Node {
        width: percent(100),
        max_width: px(WIDEST),
        padding: UiRect::new(px(6), px(4), px(3), px(3)),
        ..row(4.0)
    };
    let text = (
        NoticeText,
        paragraph(words, BODY - 1.0, Paint::TEXT),
        row(0.0),
    );
    let lines = Node {
        max_height: px(tallest),
        ..growing(column(0.0))
    };
    let text = (scrolling(padded(4.0, 0.0, lines)), children![text]);
    let close = (close_button(), observe(dismiss));
    (edged_card(node, edge), children![lead, text, tail, close])
}

fn show_notice(notice: On<Notice>, mut notices: Notices, turn: Option<Res<State<Turn>>>) {
    let keep_for_the_turn = |mut card: EntityCommands| match &turn {
        Some(turn) => _ = card.insert(DespawnOnExit(*turn.get())),
        None => _ = card.insert(DespawnOnEnter(Screen::Board)),
    };
    match notice.clone() {
        Notice::Remark(words) => notices.show_in_passing(words.into(), Paint::ACCENT),
        // Advice stays, so it repeats the count of pieces that it covers.
        Notice::Advice(words) => {
            keep_for_the_turn(notices.show_card(words.into(), Paint::ACCENT, counts(), row(0.0)))
        }
        Notice::Hint(words) => keep_for_the_turn(notices.show_hint(words.into(), false)),
        Notice::Clue(words) => keep_for_the_turn(notices.show_hint(words.into(), true)),
        Notice::Warning(words) => {
            _ = notices.show_card(words.into(), Paint::BAD, row(0.0), row(0.0))
        }
        Notice::Rejoin(words) => {
            let rejoin = (trigger(Friend::Rejoin), observe(dismiss));
            let rejoin = (primary_button(message!("ui-rejoin-now")), rejoin);
            notices.show_card(words.into(), Paint::ACCENT, row(0.0), rejoin);
        }
        Notice::Clear => notices.clear(),
    }
}

/// What would be right is left out, because the board shows that.
fn show_refusal(refused: On<Refused>, mut notices: Notices) {
    notices.show_in_passing(refused.cause.sentence().brief(), Paint::BAD);
}

fn clear_passing<E: Event>(
    _: On<E>,
    mut commands: Commands,
    passing: Query<Entity, (With<OnShow>, With<Expires>)>,
) {
    passing
        .iter()
        .for_each(|notice| commands.entity(notice).try_despawn());
}

fn dismiss(_: On<Activate>, mut commands: Commands, notice: Single<Entity, With<OnShow>>) {
    commands.entity(*notice).despawn();
}

fn make_way(detail: Single<&mut Node, With<Detail>>, notices: Query<(), With<ShortNotice>>) {
    show(detail.into_inner(), notices.is_empty());
}
