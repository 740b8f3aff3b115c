//! The list of moves, and the buttons that step through them.

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::hover::Hovered;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::ui::{Checked, UiSystems};
use bevy::ui_widgets::ScrollIntoView;

use super::binding::Bindings;
use super::{Dock, Now, dock, enabled_if, lit_if, panel_card};
use crate::coach::Mark;
use crate::rules::MoveText;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<View>.or_else(any_match_filter::<Added<MoveList>>);
    app.add_systems(OnEnter(Panel::Moves), spawn_moves_panel)
        .add_systems(
            Update,
            (list_moves.run_if(is_stale).before(Bindings), step_by_wheel),
        )
        .add_systems(PostUpdate, keep_move_in_view.after(UiSystems::PostLayout));
}

/// How far a touchpad scrolls for one step.
const PIXELS_A_NOTCH: f32 = 80.0;

/// A move's mark in the review, and whether it was a find.
type Verdict = (Mark, bool);

/// The moves that it lists, and the review's verdicts on them.
#[derive(Component, Default)]
struct MoveList(Option<Vec<(MoveText, Option<Verdict>)>>);

#[derive(Component)]
struct ListedMove;

pub(crate) fn move_list() -> impl Bundle {
    let node = Node {
        align_content: AlignContent::Start,
        ..growing(wrapping_row(0.0))
    };
    (MoveList::default(), scrolling(node), Hovered::default())
}

/// A button that goes so many moves on, or back.
pub(crate) fn step_button(by: isize) -> impl Bundle {
    let (art, tip) = match by {
        -1 => (Art::Back, message!("ui-move-back")),
        1 => (Art::On, message!("ui-move-on")),
        ..-1 => (Art::First, message!("ui-to-start")),
        _ => (Art::Last, message!("ui-to-end")),
    };
    let look = move |_: On<Activate>, mut commands: Commands, game: Res<Game>| {
        commands.trigger(Ask(game.step(by)))
    };
    let can_go = move |now: &Now| match by < 0 {
        true => now.table().cursor() > now.demo().map_or(0, |demo| demo.ply),
        false => !now.table().is_at_end(),
    };
    (icon_button(art, tip), enabled_if(can_go), observe(look))
}

fn stepper() -> impl Bundle {
    let buttons = [isize::MIN, -1, 1, isize::MAX].into_iter().map(step_button);
    (row(0.0), Children::spawn(SpawnIter(buttons)))
}

pub(crate) fn mark_tone(mark: Mark) -> Tone {
    match mark {
        Mark::Best | Mark::Good => Tone::Good,
        Mark::Inaccuracy => Tone::Doubtful,
        Mark::Mistake | Mark::Blunder => Tone::Bad,
    }
}

fn spawn_moves_panel(mut commands: Commands) {
    let close = (close_button(), enter(Panel::Closed));
    commands.spawn((
        (
            dock(Dock::Panel, Vec2::new(280.0, 150.0)),
            DespawnOnExit(Panel::Moves),
        ),
        children![(
            panel_card(),
            children![
                move_list(),
                (row(0.0), children![stepper(), spring(), close])
            ]
        )],
    ));
}

fn list_moves(mut commands: Commands, list: Single<(Entity, &mut MoveList)>, game: Res<Game>) {
    let (entity, mut list) = list.into_inner();
    let mark = |ply: usize| {
        game.session
            .review()?
            .at(ply)
            .map(|it| (it.mark, it.is_find))
    };
    let moves = game.session.game().record().moves.iter().enumerate();
    let moves: Vec<_> = moves.map(|(ply, mv)| (mv.clone(), mark(ply))).collect();
    if list.0.as_ref() == Some(&moves) {
        return;
    }
    commands
        .entity(entity)
        .despawn_children()
        .with_children(|list| {
            if moves.is_empty() {
                list.spawn(aside(message!("ui-no-moves")));
            }
            // Moves come in pairs, which keeps each side's under one another.
            for (pair, moves) in moves.chunks(2).enumerate() {
                list.spawn(row(0.0)).with_children(|row| {
                    for (number, (mv, mark)) in (2 * pair + 1..).zip(moves) {
                        row.spawn(listed_move(number, mv, *mark));
                    }
                });
            }
        });
    list.0 = Some(moves);
}

fn listed_move(number: usize, mv: &MoveText, verdict: Option<Verdict>) -> impl Bundle + use<> {
    let (symbol, paint) = match verdict {
        Some((_, true)) => ("!", Paint::GOOD),
        Some((mark, _)) if mark.is_bad() => (mark.symbol(), mark_tone(mark).paint()),
        _ => ("", Paint::TEXT),
    };
    let mv = format!("{mv}{symbol}");
    let node = Node {
        width: px(112),
        height: px(28),
        overflow: Overflow::clip(),
        ..row(5.0)
    };
    (
        (ListedMove, rounded(7.0, padded(8.0, 0.0, node))),
        (
            target(message!("ui-listed-move", number, mv = &mv)),
            ButtonStyle::Flat,
        ),
        (
            lit_if(move |now| now.demo().map_or(now.table().cursor(), |it| it.ply + 1) == number),
            ask(Request::Look(number)),
        ),
        children![
            note(format!("{number}.")),
            face(mv, Weight::Bold, SMALL + 1.0, paint)
        ],
    )
}

fn keep_move_in_view(
    mut commands: Commands,
    shown: Query<(Entity, Ref<Checked>), With<ListedMove>>,
    viewport: Res<Viewport>,
    mut alarm: ResMut<Alarm>,
) {
    for (entity, _) in shown
        .iter()
        .filter(|it| it.1.is_added() || viewport.is_changed())
    {
        commands.trigger(ScrollIntoView { entity });
        alarm.next_frame();
    }
}

/// Over the list itself, the wheel scrolls it.
fn step_by_wheel(
    mut commands: Commands,
    mut inputs: MessageReader<PointerInput>,
    list: Query<&Hovered, With<MoveList>>,
    (game, dialog): (Res<Game>, Res<State<Dialog>>),
    (mut notches, mut alarm): (Local<f32>, ResMut<Alarm>),
) {
    let is_meant = list.iter().any(|hovered| !hovered.get()) && *dialog == Dialog::Closed;
    for input in inputs.read().filter(|_| is_meant) {
        if let PointerAction::Scroll { y, unit, .. } = input.action {
            *notches += if unit == MouseScrollUnit::Line {
                y
            } else {
                y / PIXELS_A_NOTCH
            };
        }
    }
    if notches.abs() >= 1.0 {
        commands.trigger(Ask(game.step(-std::mem::take(&mut *notches) as isize)));
        alarm.next_frame();
    }
}
