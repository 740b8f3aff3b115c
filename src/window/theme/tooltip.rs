//! A few words that appear at a button while the pointer or the focus rests on it.

use std::time::Duration;

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::popover::{Popover, PopoverAlign, PopoverPlacement, PopoverSide};

use super::widget::{SMALL, Tooltip, decoration, padded, rounded, text};
use super::{Paint, Weight};
use crate::window::wake::Alarm;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_tooltip);
}

const DELAY: Duration = Duration::from_millis(450);

#[derive(Component)]
struct Bubble;

/// The button that has the player's attention, and when its tooltip is due, unless that is past.
type Attention = Option<(Entity, Option<Duration>)>;

fn show_tooltip(
    mut commands: Commands,
    buttons: Query<(Entity, &Tooltip, &Hovered, Has<Pressed>)>,
    bubbles: Query<Entity, With<Bubble>>,
    (focus, visible): (Res<InputFocus>, Res<InputFocusVisible>),
    mut alarm: ResMut<Alarm>,
    mut attention: Local<Attention>,
) {
    let focused = focus
        .get()
        .filter(|_| visible.0)
        .and_then(|it| buttons.get(it).ok());
    let wanted = focused.or_else(|| buttons.iter().find(|(.., hovered, _)| hovered.get()));
    let is_pressed = wanted.is_some_and(|(.., is_pressed)| is_pressed);
    if is_pressed || wanted.map(|it| it.0) != attention.map(|it| it.0) {
        bubbles
            .iter()
            .for_each(|bubble| commands.entity(bubble).despawn());
        *attention = wanted.map(|it| (it.0, (!is_pressed).then(|| alarm.now() + DELAY)));
    }
    if let (Some((button, tooltip, ..)), Some((_, due))) = (wanted, &mut *attention)
        && due.take_if(|due| alarm.has_come(*due)).is_some()
    {
        commands.spawn((bubble(tooltip.0.clone()), ChildOf(button)));
    }
}

fn bubble(words: String) -> impl Bundle {
    let sides = [PopoverSide::Top, PopoverSide::Bottom].into_iter();
    let aligns = [PopoverAlign::Center, PopoverAlign::Start, PopoverAlign::End];
    let positions = sides.flat_map(|side| {
        aligns.map(|align| PopoverPlacement {
            side,
            align,
            gap: 4.0,
        })
    });
    let node = Node {
        position_type: PositionType::Absolute,
        ..default()
    };
    (
        Bubble,
        rounded(7.0, padded(9.0, 5.0, node)),
        Popover {
            positions: positions.collect(),
            window_margin: 4.0,
        },
        (Paint::TEXT, GlobalZIndex(i32::MAX), OverrideClip),
        children![(
            text(words, Weight::Regular, SMALL, Paint::PAPER),
            decoration()
        )],
    )
}
