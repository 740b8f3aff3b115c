//! Text that must stay on one line gets smaller where it has too little room, as a translation may.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::Viewport;
use crate::window::wake::Alarm;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            restore_size.before(UiSystems::Prepare),
            shrink_to_fit.after(UiSystems::PostLayout),
        ),
    );
}

const SMALLEST: f32 = 10.0;
/// An excess of so many physical pixels is only rounding.
const ROUNDING: f32 = 2.0;

/// The font size of a line that has all the room that it needs.
#[derive(Component)]
pub(super) struct OneLine(pub(super) f32);

fn restore_size(mut lines: Query<(&OneLine, Ref<Text>, &mut TextFont)>, viewport: Res<Viewport>) {
    for (line, text, font) in &mut lines {
        if text.is_changed() || viewport.is_changed() {
            (font.map_unchanged(|it| &mut it.font_size)).set_if_neq(FontSize::Px(line.0));
        }
    }
}

fn shrink_to_fit(
    mut lines: Query<(Entity, &mut TextFont), With<OneLine>>,
    tree: Tree,
    mut alarm: ResMut<Alarm>,
) {
    for (line, mut font) in &mut lines {
        if let FontSize::Px(size) = font.font_size
            && size > SMALLEST
            && let Some(share) = tree.share_that_fits(line)
        {
            font.font_size = FontSize::Px((size * share).floor().max(SMALLEST));
            alarm.next_frame();
        }
    }
}

#[derive(SystemParam)]
struct Tree<'w, 's> {
    nodes: Query<'w, 's, (&'static Node, &'static ComputedNode)>,
    lines: Query<'w, 's, &'static ComputedNode, With<OneLine>>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
}

impl Tree<'_, '_> {
    /// The share of its width that a line may keep, if anything that holds it is overfull.
    fn share_that_fits(&self, line: Entity) -> Option<f32> {
        let mut child = line;
        for parent in self.parents.iter_ancestors(line) {
            let (width, (node, computed)) = (self.width(child)?, self.nodes.get(parent).ok()?);
            let is_one_row = node.display == Display::Flex
                && (node.flex_direction, node.flex_wrap) == (FlexDirection::Row, FlexWrap::NoWrap);
            // All the lines of a row give way together.
            let (needed, culprit) = match is_one_row {
                true => (self.width_of_row(parent)?, parent),
                false => (width, child),
            };
            let excess = needed - computed.content_box().width();
            if excess > ROUNDING {
                let within = self.children.iter_descendants(culprit).chain([culprit]);
                let words: f32 = self.lines.iter_many(within).map(|it| it.size.x).sum();
                return Some(1.0 - excess / words);
            }
            child = parent;
        }
        None
    }

    /// `None` for a node that takes none of its parent's room.
    fn width(&self, entity: Entity) -> Option<f32> {
        let (node, computed) = self.nodes.get(entity).ok()?;
        let is_in_flow =
            node.position_type == PositionType::Relative && computed.size != Vec2::ZERO;
        is_in_flow.then_some(computed.size.x)
    }

    fn width_of_row(&self, row: Entity) -> Option<f32> {
        let (node, computed) = self.nodes.get(row).ok()?;
        let gap = match node.column_gap {
            Val::Px(gap) => gap / computed.inverse_scale_factor,
            _ => 0.0,
        };
        let widths = self.children.get(row).ok()?.iter();
        let widths = widths.filter_map(|child| self.width(child));
        Some(widths.map(|width| width + gap).sum::<f32>() - gap)
    }
}
