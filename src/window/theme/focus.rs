//! The keyboard's focus: its ring, and what it can reach.

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::directional_navigation::DirectionalNavigationPlugin;
use bevy::input_focus::tab_navigation::{TabIndex, TabNavigationPlugin};
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::UiSystems;
use bevy::ui_widgets::{Button, ScrollIntoView};

use super::Paint;
use super::paint::Edge;
use super::widget::{covering, rounded};

pub(super) fn plugin(app: &mut App) {
    let focus_changed =
        resource_changed::<InputFocus>.or_else(resource_changed::<InputFocusVisible>);
    app.add_plugins((TabNavigationPlugin, DirectionalNavigationPlugin))
        .add_systems(Update, show_focus.run_if(focus_changed))
        .add_systems(PostUpdate, skip_hidden_buttons.after(UiSystems::Layout));
}

#[derive(Component)]
struct FocusRing;

fn show_focus(
    mut commands: Commands,
    (focus, visible): (Res<InputFocus>, Res<InputFocusVisible>),
    rings: Query<Entity, With<FocusRing>>,
    mut widgets: Query<Option<&mut Outline>, With<TabIndex>>,
    fields: Query<Entity, With<EditableText>>,
) {
    rings
        .iter()
        .for_each(|ring| commands.entity(ring).despawn());
    // A text field can have no child, so its own edge is the ring.
    for field in &fields {
        let is_focused = focus.get() == Some(field);
        commands.entity(field).insert(Edge(if is_focused {
            Paint::ACCENT
        } else {
            Paint::QUIET
        }));
        if let Ok(Some(mut outline)) = widgets.get_mut(field) {
            outline.width = px(if is_focused { 2 } else { 1 });
        }
    }
    let is_button = |entity: &Entity| widgets.contains(*entity) && !fields.contains(*entity);
    if let Some(entity) = focus.get().filter(|it| visible.0 && is_button(it)) {
        let node = Node {
            left: px(0),
            top: px(0),
            ..rounded(10.0, covering(default()))
        };
        let ring = (
            node,
            Edge(Paint::ACCENT),
            Outline::new(px(2), px(1), Color::NONE),
        );
        commands.spawn((FocusRing, ring, ChildOf(entity)));
        commands.trigger(ScrollIntoView { entity });
    }
}

type Resized = (With<Button>, Changed<ComputedNode>);

/// Bevy's Tab key and screen readers would reach a button that is not displayed.
fn skip_hidden_buttons(
    mut buttons: Query<
        (
            Entity,
            &ComputedNode,
            &mut AccessibilityNode,
            Option<&mut TabIndex>,
        ),
        Resized,
    >,
    mut focus: ResMut<InputFocus>,
) {
    for (button, node, mut spoken, index) in &mut buttons {
        match node.is_empty() {
            true => spoken.set_hidden(),
            false => spoken.clear_hidden(),
        }
        if let Some(mut index) = index {
            index.0 = -i32::from(node.is_empty());
        }
        if node.is_empty() && focus.get() == Some(button) {
            focus.clear();
        }
    }
}
