//! Ties a widget to the game. The widget stays, so it keeps the focus and a press in progress.

use bevy::ui::{Checkable, Checked, InteractionDisabled};

use crate::rules::Scene;
use crate::store::Settings;
use crate::window::board::BoardSystems;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<View>
        .or_else(resource_changed::<Preferences>)
        .or_else(resource_changed::<Viewport>)
        .or_else(any_match_filter::<Added<Bound>>);
    app.add_systems(
        Update,
        apply_bindings
            .run_if(has_news)
            .in_set(Bindings)
            .after(BoardSystems::Show),
    );
}

/// Whatever spawns a bound widget in `Update` comes before this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bindings;

/// What a widget can depend on.
#[derive(Deref)]
pub(crate) struct Now<'a> {
    #[deref]
    session: &'a Session,
    pub(crate) scene: &'a Scene,
    pub(crate) settings: &'a Settings,
    pub(crate) is_narrow: bool,
}

type Rule<T> = Box<dyn Fn(&Now) -> T + Send + Sync>;

#[derive(Component, Default)]
struct Bound;

#[derive(Component)]
#[require(Bound)]
struct ShownIf(Rule<bool>);

#[derive(Component)]
#[require(Bound)]
struct EnabledIf(Rule<bool>);

#[derive(Component)]
#[require(Bound, Checkable)]
struct LitIf(Rule<bool>);

#[derive(Component)]
#[require(Bound)]
struct Says(Rule<Message>);

pub(crate) fn shown_if(rule: impl Fn(&Now) -> bool + Send + Sync + 'static) -> impl Bundle {
    ShownIf(Box::new(rule))
}

pub(crate) fn enabled_if(rule: impl Fn(&Now) -> bool + Send + Sync + 'static) -> impl Bundle {
    EnabledIf(Box::new(rule))
}

pub(crate) fn lit_if(rule: impl Fn(&Now) -> bool + Send + Sync + 'static) -> impl Bundle {
    LitIf(Box::new(rule))
}

/// The words of a text, or the spoken name of a button.
pub(crate) fn says(rule: impl Fn(&Now) -> Message + Send + Sync + 'static) -> impl Bundle {
    Says(Box::new(rule))
}

fn apply_bindings(
    mut commands: Commands,
    (game, view, preferences, viewport): (Res<Game>, Res<View>, Res<Preferences>, Res<Viewport>),
    mut shown: Query<(&ShownIf, &mut Node)>,
    enabled: Query<(Entity, &EnabledIf, Has<InteractionDisabled>)>,
    lit: Query<(Entity, &LitIf, Has<Checked>)>,
    mut worded: Query<(Entity, &Says, Option<&mut Text>)>,
) {
    let now = Now {
        session: &game.session,
        scene: &view.scene,
        settings: &preferences,
        is_narrow: viewport.is_narrow(),
    };
    for (rule, node) in &mut shown {
        show(node, rule.0(&now));
    }
    for (entity, rule, is_disabled) in &enabled {
        switch::<InteractionDisabled>(commands.entity(entity), is_disabled, !rule.0(&now));
    }
    for (entity, rule, is_lit) in &lit {
        switch::<Checked>(commands.entity(entity), is_lit, rule.0(&now));
    }
    for (entity, rule, text) in &mut worded {
        match text {
            Some(mut text) => _ = text.set_if_neq(Text::new(rule.0(&now))),
            None => {
                _ = commands
                    .entity(entity)
                    .try_insert(AccessibleLabel::new(rule.0(&now)))
            }
        }
    }
}

fn switch<C: Component + Default>(mut entity: EntityCommands, has: bool, should_have: bool) {
    match (has, should_have) {
        (false, true) => _ = entity.try_insert(C::default()),
        (true, false) => _ = entity.try_remove::<C>(),
        _ => {}
    }
}
