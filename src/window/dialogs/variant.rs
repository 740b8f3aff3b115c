//! The variants of a game: a few that are worth playing, and a board of the player's own.

use bevy::ui::{Checkable, Checked};

use super::{spawn_choice, spawn_sheet};
use crate::games::Ruleset;
use crate::rules::{Boards, Rule, Variant};
use crate::table::Choices;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::Variant), spawn_variants)
        .add_systems(Update, show_numbers);
}

/// The board that is being put together.
#[derive(Component)]
struct Custom {
    boards: Boards,
    /// By [`Measure`].
    numbers: [u8; 3],
    rule: Option<Rule>,
}

/// One of the numbers of a board, and the text that shows it.
#[derive(Component, Clone, Copy)]
enum Measure {
    Width,
    Height,
    Line,
}

/// The way into the dialog, if the game has variants.
pub(super) fn variant_item(game: Ruleset) -> Option<impl Bundle> {
    let item = item(message!("ui-variant"), game.variant_name());
    (!game.variants().presets.is_empty()).then(|| (item, enter(Dialog::Variant)))
}

fn spawn_variants(mut commands: Commands, game: Res<Game>) {
    let present = game.session.game().choices();
    let (kind, variants) = (present.game, present.game.variants());
    spawn_sheet(&mut commands, Dialog::Variant, kind.info().title()).with_children(|body| {
        body.spawn(column(1.0)).with_children(|list| {
            for preset in Ruleset::presets(kind) {
                let choices = Choices {
                    variant: preset.variant(),
                    ..present.clone()
                };
                spawn_choice(list, present, choices, preset.variant_name(), String::new());
            }
        });
        let Some(boards) = variants.boards else {
            return;
        };
        let (size, line) = boards.of(present.variant);
        let (numbers, rule) = ([size.width, size.height, line], present.variant.rule);
        body.spawn((
            Custom {
                boards,
                numbers,
                rule,
            },
            aside(message!("ui-own-board")),
        ));
        body.spawn((
            wrapping_row(12.0),
            children![
                stepper(Measure::Width, message!("ui-width")),
                stepper(Measure::Height, message!("ui-height")),
                stepper(Measure::Line, message!("ui-line")),
            ],
        ));
        body.spawn(row(6.0)).with_children(|buttons| {
            if let Some(offered) = variants.rule {
                let name = message!("ui-rule", rule = offered);
                let switch = (button(name), Checkable, observe(toggle_rule(offered)));
                buttons.spawn(switch).insert_if(Checked, || rule.is_some());
            }
            buttons.spawn(spring());
            buttons.spawn((
                primary_button(message!("ui-play")),
                observe(play_custom),
                enter(Dialog::Closed),
            ));
        });
    });
}

fn stepper(measure: Measure, name: Message) -> impl Bundle {
    let step = |sign: &'static str, label: Message, by: i8| {
        let change =
            move |_: On<Activate>, mut custom: Single<&mut Custom>| custom.step(measure, by);
        (
            plate(),
            pressable(label, ButtonStyle::Raised),
            children![caption(sign)],
            observe(change),
        )
    };
    let less = step("−", message!("ui-less", name = name.clone()), -1);
    let more = step("+", message!("ui-greater", name = name.clone()), 1);
    let number = (
        centred(sized(Vec2::splat(26.0))),
        children![(measure, caption(""))],
    );
    (
        column(2.0),
        children![aside(name), (row(0.0), children![less, number, more])],
    )
}

impl Custom {
    /// A line never outgrows its board.
    fn step(&mut self, measure: Measure, by: i8) {
        let (Boards { shortest, longest }, number) =
            (self.boards, &mut self.numbers[measure as usize]);
        *number = number.saturating_add_signed(by).clamp(shortest, longest);
        let [width, height, line] = &mut self.numbers;
        *line = (*line).min(*width.max(height));
    }
}

fn toggle_rule(rule: Rule) -> impl Fn(On<Activate>, Commands, Single<&mut Custom>) {
    move |press, mut commands, mut custom| {
        custom.rule = custom.rule.xor(Some(rule));
        match custom.rule {
            Some(_) => commands.entity(press.entity).insert(Checked),
            None => commands.entity(press.entity).remove::<Checked>(),
        };
    }
}

fn show_numbers(custom: Single<&Custom, Changed<Custom>>, mut texts: Query<(&Measure, &mut Text)>) {
    for (&measure, mut text) in &mut texts {
        text.0 = custom.numbers[measure as usize].to_string();
    }
}

fn play_custom(_: On<Activate>, mut commands: Commands, custom: Single<&Custom>, game: Res<Game>) {
    let ([width, height, line], rule) = (custom.numbers, custom.rule);
    let variant = Variant {
        rule,
        ..Variant::sized(width, height, line)
    };
    let choices = Choices {
        variant,
        ..game.session.game().choices().clone()
    };
    commands.trigger(Ask(Request::Choose(choices)));
}
