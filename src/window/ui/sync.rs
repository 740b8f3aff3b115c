//! Makes the nodes match a tree of widgets, changing only those that differ.

use std::mem::discriminant;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::controls::{Hovered, Reach};
use super::widget::{Content, Look, Widget};
use crate::window::art::Gallery;
use crate::window::theme::{Palette, blend};

#[derive(Component)]
pub(super) struct Root;

pub(super) fn sync(In(widget): In<Widget>, world: &mut World) {
    let root = world
        .query_filtered::<Entity, With<Root>>()
        .iter(world)
        .next();
    let root = root.unwrap_or_else(|| world.spawn(Root).id());
    let mut pass = Pass {
        palette: world.resource::<Palette>().clone(),
        hovered: world.resource::<Hovered>().0,
        focused: world.resource::<InputFocus>().get(),
        reach: Vec::new(),
    };
    pass.visit(world, root, widget);
    world.resource_mut::<Reach>().0 = pass.reach;
}

struct Pass {
    palette: Palette,
    hovered: Option<Entity>,
    focused: Option<Entity>,
    reach: Vec<Entity>,
}

impl Pass {
    fn visit(&mut self, world: &mut World, entity: Entity, Widget { mut look, children }: Widget) {
        if look.is_modal {
            self.reach.clear();
        }
        if look.is_solid || look.control.is_some() {
            self.reach.push(entity);
        }
        if let Some(control) = &look.control {
            if control.enabled && control.takes_focus && self.hovered == Some(entity) {
                look.fill = Some(blend(
                    look.fill.unwrap_or(self.palette.paper),
                    self.palette.text,
                    0.1,
                ));
            }
            if self.focused == Some(entity) {
                look.outline = Some((3.0, self.palette.text));
            }
        }
        if world.get::<Look>(entity) != Some(&look) {
            self.dress(world, entity, look);
        }

        // A node can change all but its kind of content. From the first that cannot, all are new.
        let mut old = world
            .get::<Children>(entity)
            .map(|it| it.to_vec())
            .unwrap_or_default();
        let kind = |entity| {
            world
                .get::<Look>(entity)
                .map(|look| discriminant(&look.content))
        };
        let pairs = old.iter().zip(&children);
        let kept = pairs
            .take_while(|(old, new)| kind(**old) == Some(discriminant(&new.look.content)))
            .count();
        for stale in old.split_off(kept) {
            world.despawn(stale);
        }
        for (place, child) in children.into_iter().enumerate() {
            let node = old
                .get(place)
                .copied()
                .unwrap_or_else(|| world.spawn(ChildOf(entity)).id());
            self.visit(world, node, child);
        }
    }

    fn dress(&self, world: &mut World, entity: Entity, look: Look) {
        let (width, colour) = look.outline.unwrap_or((0.0, Color::NONE));
        let frame = (
            look.node.clone(),
            BackgroundColor(look.fill.unwrap_or(Color::NONE)),
            Outline::new(px(width), px(0), colour),
            UiTransform::from_rotation(Rot2::radians(look.angle)),
        );
        world.resource_scope(|world, gallery: Mut<Gallery>| {
            let mut entity = world.entity_mut(entity);
            entity.insert(frame);
            match &look.content {
                Content::None => {}
                Content::Image(art, colour) => {
                    entity.insert(ImageNode::new(gallery.image(*art)).with_color(*colour));
                }
                Content::Text {
                    text,
                    size,
                    colour,
                    layout,
                    wraps,
                } => {
                    let breaks = if *wraps {
                        LineBreak::WordOrCharacter
                    } else {
                        LineBreak::NoWrap
                    };
                    entity.insert((
                        Text::new(text),
                        gallery.font(*size),
                        TextColor(*colour),
                        TextLayout::new(*layout, breaks),
                    ));
                }
            }
            entity.insert(look);
        });
    }
}
