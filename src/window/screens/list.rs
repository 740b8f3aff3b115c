//! A list of games that may be thousands long. Its rows are spawned as it is scrolled.

use bevy::input::keyboard::Key;

use super::readable;
use crate::rules::Scene;
use crate::window::board::miniature;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_page.run_if(in_state(Dialog::Closed)))
        .add_systems(PostUpdate, spawn_rows.before(bevy::ui::UiSystems::Prepare));
}

const HEIGHT: f32 = 60.0;
const GAP: f32 = 5.0;
/// How many rows there are beyond those in sight.
const AHEAD: usize = 12;

pub(super) type Action = Box<dyn Fn(&mut Commands) + Send + Sync>;

/// Two lines at the left and two at the right, the upper right one in a colour.
pub(super) struct Row {
    pub(super) picture: Option<Scene>,
    pub(super) title: String,
    pub(super) note: String,
    pub(super) result: (String, Paint),
    pub(super) detail: String,
    pub(super) open: Option<Action>,
    pub(super) discard: Option<Action>,
}

/// The rows that are still to come. Inserting it anew starts the list again.
#[derive(Component)]
pub(super) struct Rows {
    rest: Box<dyn Iterator<Item = Row> + Send + Sync>,
    if_empty: Message,
    spawned: Option<usize>,
}

impl Rows {
    pub(super) fn new(
        rows: impl Iterator<Item = Row> + Send + Sync + 'static,
        if_empty: Message,
    ) -> Self {
        Self {
            rest: Box::new(rows.fuse()),
            if_empty,
            spawned: None,
        }
    }

    /// The same rows, to come after what the list holds already.
    pub(super) fn appended(self) -> Self {
        let spawned = Some(0);
        Self { spawned, ..self }
    }
}

#[derive(Component)]
pub(super) struct List;

pub(super) fn list() -> impl Bundle {
    (List, scrolling(growing(readable(column(GAP)))))
}

fn spawn_rows(
    mut commands: Commands,
    list: Single<(Entity, &mut Rows, &mut ScrollPosition)>,
    viewport: Res<Viewport>,
    mut alarm: ResMut<Alarm>,
) {
    let (entity, mut rows, mut scroll) = list.into_inner();
    let mut list = commands.entity(entity);
    let is_new = rows.spawned.is_none();
    if is_new {
        list.despawn_children();
        scroll.y = 0.0;
    }
    let wanted = ((scroll.y + viewport.room().y) / (HEIGHT + GAP)) as usize + AHEAD;
    let before = rows.spawned.unwrap_or(0);
    let new: Vec<_> = rows
        .rest
        .by_ref()
        .take(wanted.saturating_sub(before))
        .collect();
    rows.spawned = Some(before + new.len());
    if is_new && new.is_empty() {
        list.with_child((
            growing(centred(row(0.0))),
            children![aside(rows.if_empty.clone())],
        ));
    }
    // The left half of a row has what the rest leaves, at about 7 pixels a letter.
    let longest = ((viewport.room().x.min(664.0) - 220.0) / 7.0) as usize;
    for mut row in new {
        [row.title, row.note] = [row.title, row.note].map(|words| shortened(&words, longest));
        list.with_children(|list| spawn_row(list, row));
        alarm.next_frame();
    }
}

fn spawn_row(list: &mut ChildSpawnerCommands, content: Row) {
    let Row {
        picture,
        title,
        note,
        result: (result, paint),
        detail,
        open,
        discard,
    } = content;
    let run = |action: Action| {
        observe(move |_: On<Activate>, mut commands: Commands| action(&mut commands))
    };
    let label = message!(
        "ui-row",
        title = &title,
        note = &note,
        result = &result,
        detail = &detail
    );
    list.spawn(row(4.0)).with_children(|line| {
        let node = rounded(
            10.0,
            padded(
                10.0,
                0.0,
                Node {
                    height: px(HEIGHT),
                    ..growing(row(10.0))
                },
            ),
        );
        let mut card = match open {
            Some(open) => line.spawn((node, pressable(label, ButtonStyle::Card), run(open))),
            None => line.spawn((node, Paint::CARD)),
        };
        if let Some(scene) = picture {
            card.with_child(miniature(&scene, HEIGHT - 12.0));
        }
        let lines = |first, paint, second| {
            children![
                text(first, Weight::Bold, BODY, paint),
                text(second, Weight::Regular, SMALL, Paint::QUIET)
            ]
        };
        card.with_child((
            Node {
                overflow: Overflow::clip_x(),
                ..growing(column(0.0))
            },
            lines(title, Paint::TEXT, note),
        ))
        .with_child((
            Node {
                align_items: AlignItems::End,
                ..column(0.0)
            },
            lines(result, paint, detail),
        ));
        if let Some(discard) = discard {
            line.spawn((icon_button(Art::Bin, message!("ui-discard")), run(discard)));
        }
    });
}

fn turn_page(press: On<KeyPress>, list: Single<(&mut ScrollPosition, &ComputedNode), With<List>>) {
    let (mut scroll, node) = list.into_inner();
    let [page, all] = [node.size.y, node.content_size.y].map(|it| it * node.inverse_scale_factor);
    let wanted = match press.key {
        Key::PageUp => scroll.y - page + HEIGHT,
        Key::PageDown => scroll.y + page - HEIGHT,
        Key::Home => 0.0,
        _ => return,
    };
    scroll.y = wanted.min(all - page).max(0.0);
}
