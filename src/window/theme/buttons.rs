//! How a button shows its state, and which presses are not meant for it.

use std::time::Duration;

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::picking_backend::UiPickingSettings;
use bevy::ui::{Checked, InteractionDisabled, Pressed};
use bevy::ui_widgets::{Button, ScrollArea};

use super::paint::{Edge, apply_paint};
use super::{Paint, Viewport, blend};
use crate::window::wake::Alarm;

pub(super) fn plugin(app: &mut App) {
    // Only what says so takes presses: buttons, cards and bars, but not their texts.
    app.insert_resource(UiPickingSettings {
        require_markers: true,
    })
    .init_resource::<LastClick>()
    .add_observer(note_click)
    .add_observer(restyle::<Add>)
    .add_observer(restyle::<Remove>)
    .add_observer(scroll_by_dragging)
    .add_systems(Update, ignore_stray_presses)
    .add_systems(PostUpdate, paint_buttons.before(apply_paint));
}

/// How far a finger moves before it scrolls, in logical pixels.
const SLACK: f32 = 8.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(450);

#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Paint = Paint::CARD, Edge(Paint::themed(|it| it.edge)))]
pub(crate) enum ButtonStyle {
    Raised,
    /// The likeliest next step.
    Primary,
    /// Only its face shows, until the pointer is over it.
    Flat,
    Card,
}

/// A text or an icon on a button, and its paint while the button is enabled and not lit.
#[derive(Component)]
pub(super) struct Face(pub(super) Paint);

fn restyle<E: EntityEvent>(
    change: On<E, (Checked, InteractionDisabled)>,
    mut styles: Query<&mut ButtonStyle>,
) {
    if let Ok(mut style) = styles.get_mut(change.event_target()) {
        style.set_changed();
    }
}

type ButtonState<'a> = (
    Entity,
    &'a ButtonStyle,
    &'a Hovered,
    Has<Checked>,
    Has<InteractionDisabled>,
);
type StateChanged = Or<(Changed<ButtonStyle>, Changed<Hovered>)>;

fn paint_buttons(
    buttons: Query<ButtonState, StateChanged>,
    (children, faces): (Query<&Children>, Query<&Face>),
    mut paints: Query<&mut Paint>,
) {
    for (button, &style, hovered, is_checked, is_disabled) in &buttons {
        let is_lit = is_checked || style == ButtonStyle::Primary;
        let fill = match (style, hovered.get() && !is_disabled) {
            (_, true) if is_lit => Paint::themed(|it| blend(it.accent, it.text, 0.2)),
            _ if is_lit => Paint::ACCENT,
            (ButtonStyle::Raised, true) => Paint::themed(|it| blend(it.button, it.text, 0.1)),
            (ButtonStyle::Raised, false) | (ButtonStyle::Flat, true) => {
                Paint::themed(|it| it.button)
            }
            (ButtonStyle::Card, true) => Paint::themed(|it| blend(it.card, it.accent, 0.07)),
            (ButtonStyle::Card, false) => Paint::CARD,
            _ => Color::NONE.into(),
        };
        let face_paint = |face: &Face| match is_lit {
            _ if is_disabled => Paint::themed(|it| blend(it.paper, it.text, 0.3)),
            true => Paint::PAPER,
            false => face.0,
        };
        let parts = children.iter_descendants(button);
        let parts = parts.filter_map(|part| Some((part, face_paint(faces.get(part).ok()?))));
        for (part, wanted) in parts.chain([(button, fill)]) {
            if let Ok(mut paint) = paints.get_mut(part) {
                *paint = wanted;
            }
        }
    }
}

fn let_go(commands: &mut Commands, pressed: Query<Entity, With<Pressed>>) {
    for button in &pressed {
        commands.entity(button).try_remove::<Pressed>();
    }
}

/// The last click on a button: which, where and when.
#[derive(Resource, Default)]
pub(crate) struct LastClick(Option<(Entity, Vec2, Duration)>);

impl LastClick {
    /// Whether a press is the second half of a double click, on what has taken the button's place.
    pub(crate) fn is_echoed_by(&self, press: &Pointer<Press>, alarm: &Alarm) -> bool {
        self.0.is_some_and(|(button, place, time)| {
            let is_there = place.distance(press.pointer_location.position) < SLACK;
            button != press.entity && is_there && alarm.now() < time + DOUBLE_CLICK
        })
    }
}

fn note_click(
    click: On<Pointer<Click>>,
    buttons: Query<(), With<Button>>,
    mut last: ResMut<LastClick>,
    alarm: Res<Alarm>,
) {
    if buttons.contains(click.entity) {
        last.0 = Some((click.entity, click.pointer_location.position, alarm.now()));
    }
}

/// Bevy's button would also fire on a right click.
fn ignore_stray_presses(
    mut commands: Commands,
    mut presses: MessageReader<Pointer<Press>>,
    pressed: Query<Entity, With<Pressed>>,
    (last, alarm): (Res<LastClick>, Res<Alarm>),
) {
    let is_stray = |press: &Pointer<Press>| {
        press.button != PointerButton::Primary || last.is_echoed_by(press, &alarm)
    };
    if presses.read().any(is_stray) {
        let_go(&mut commands, pressed);
    }
}

/// Bevy's scroll area knows only the wheel.
fn scroll_by_dragging(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    mut areas: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    pressed: Query<Entity, With<Pressed>>,
    viewport: Res<Viewport>,
) {
    if let Ok((mut position, node)) = areas.get_mut(drag.entity)
        && let range @ 1.0.. = (node.content_size.y - node.size.y) * node.inverse_scale_factor
        && drag.distance.y.abs() > SLACK
    {
        position.y = (position.y - drag.delta.y / viewport.zoom).clamp(0.0, range);
        let_go(&mut commands, pressed);
    }
}
