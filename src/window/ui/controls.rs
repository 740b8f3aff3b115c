//! Which button is under the pointer, and which has the keyboard's focus.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::widget::{Control, Look, Scroll};
use crate::window::action::Action;
use crate::window::input::Pointer;
use crate::window::layout::Layout;
use crate::window::state::{Dialog, OpenDialog, Screen};
use crate::window::wake::Awake;

/// The controls and solid surfaces that input can reach, from back to front.
#[derive(Resource, Default)]
pub(in crate::window) struct Reach(pub(in crate::window) Vec<Entity>);

/// The control under the mouse, and its tip.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Hovered(pub(super) Option<Entity>, pub(super) Option<String>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::window) enum Hit {
    Control(Entity),
    Surface,
    Nothing,
}

#[derive(SystemParam)]
pub(in crate::window) struct Controls<'w, 's> {
    reach: Res<'w, Reach>,
    nodes: Query<
        'w,
        's,
        (
            &'static Look,
            &'static ComputedNode,
            &'static UiGlobalTransform,
        ),
    >,
    layout: Res<'w, Layout>,
    focus: ResMut<'w, InputFocus>,
}

impl Controls<'_, '_> {
    fn control(&self, entity: Entity) -> Option<&Control> {
        self.nodes.get(entity).ok()?.0.control.as_ref()
    }

    fn focusable(&self) -> Vec<Entity> {
        let takes_focus = |&entity: &Entity| {
            self.control(entity)
                .is_some_and(|it| it.enabled && it.takes_focus)
        };
        self.reach.0.iter().copied().filter(takes_focus).collect()
    }

    pub(in crate::window) fn hit(&self, position: Vec2) -> Hit {
        let point = position * self.layout.density;
        let is_under = |&entity: &Entity| {
            self.nodes
                .get(entity)
                .is_ok_and(|(_, node, place)| node.contains_point(*place, point))
        };
        match self.reach.0.iter().copied().rfind(is_under) {
            Some(entity) if self.control(entity).is_some() => Hit::Control(entity),
            Some(_) => Hit::Surface,
            None => Hit::Nothing,
        }
    }

    /// What a control does, if it is enabled and in reach.
    pub(in crate::window) fn action_of(&self, entity: Entity) -> Option<Action> {
        let control = self
            .control(entity)
            .filter(|_| self.reach.0.contains(&entity))?;
        control.enabled.then(|| control.action.clone())
    }

    /// What scrolling does to the list that is on show, if there is one.
    pub(in crate::window) fn scrolling(&self, way: Scroll) -> Option<Action> {
        let scrolls = |&&entity: &&Entity| {
            self.control(entity)
                .is_some_and(|it| it.scroll == Some(way))
        };
        self.action_of(*self.reach.0.iter().find(scrolls)?)
    }

    pub(in crate::window) fn focused(&self) -> Option<Entity> {
        self.focus
            .get()
            .filter(|entity| self.reach.0.contains(entity) && self.control(*entity).is_some())
    }

    pub(in crate::window) fn drop_focus(&mut self) {
        if self.focused().is_some() {
            self.focus.clear();
        }
    }

    fn set_focus(&mut self, entity: Option<Entity>) {
        match entity {
            Some(entity) => self.focus.set(entity, FocusCause::Navigated),
            None => self.focus.clear(),
        }
    }

    /// Moves the focus on or back. The board, if there is one, is the stop with no control.
    pub(in crate::window) fn cycle_focus(&mut self, backwards: bool, has_board: bool) {
        let board = has_board.then_some(None);
        let mut stops: Vec<_> = board
            .into_iter()
            .chain(self.focusable().into_iter().map(Some))
            .collect();
        if backwards {
            stops.reverse();
        }
        let next = stops
            .iter()
            .position(|&stop| stop == self.focused())
            .map_or(0, |at| at + 1);
        self.set_focus(stops.get(next).or(stops.first()).copied().flatten());
    }

    /// Moves the focus to the nearest control that lies this way, or gives it a place to start.
    pub(in crate::window) fn steer_focus(&mut self, way: Vec2) {
        let centre = |entity| {
            self.nodes
                .get(entity)
                .map_or(Vec2::ZERO, |(.., place)| place.translation)
        };
        let candidates = self.focusable();
        let next = match self.focused() {
            None => {
                let is_lit = |&&entity: &&Entity| {
                    self.control(entity).is_some_and(|it| it.lit == Some(true))
                };
                candidates
                    .iter()
                    .find(is_lit)
                    .or(candidates.first())
                    .copied()
            }
            Some(from) => {
                let offset = |entity| centre(entity) - centre(from);
                let detour = |&entity: &Entity| {
                    (offset(entity).dot(way) + 3.0 * offset(entity).perp_dot(way).abs()) as u32
                };
                candidates
                    .into_iter()
                    .filter(|&entity| offset(entity).dot(way) > 1.0)
                    .min_by_key(detour)
                    .or(Some(from))
            }
        };
        self.set_focus(next);
    }
}

pub(super) fn find_hovered(
    controls: Controls,
    pointer: Res<Pointer>,
    mut hovered: ResMut<Hovered>,
) {
    let entity = match pointer.hovering().map(|position| controls.hit(position)) {
        Some(Hit::Control(entity)) => Some(entity),
        _ => None,
    };
    let tip = entity
        .or(controls.focused())
        .and_then(|entity| controls.control(entity)?.tip.clone());
    hovered.set_if_neq(Hovered(entity, tip));
}

/// A new screen or dialog starts with the focus on its current choice, if keys brought it up.
pub(super) fn reset_focus(
    mut controls: Controls,
    (screen, dialog, pointer): (Res<State<Screen>>, Res<OpenDialog>, Res<Pointer>),
    mut before: Local<(Screen, Option<Dialog>)>,
    mut awake: ResMut<Awake>,
) {
    let now = (**screen, **dialog);
    if std::mem::replace(&mut *before, now) != now {
        controls.focus.clear();
        if pointer.shows_cursor()
            && now != (Screen::Board, None)
            && !matches!(now.1, Some(Dialog::Entry(_)))
        {
            controls.steer_focus(Vec2::ZERO);
        }
        awake.next_frame();
    }
}
