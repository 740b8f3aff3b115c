//! The menu of games.

use bevy::input_focus::AutoFocus;

use super::spawn_page;
use super::unfinished::scene_of;
use crate::games::{Kind, Line, Ruleset};
use crate::rules::Scene;
use crate::window::board::miniature;
use crate::window::prelude::*;
use crate::window::theme::Edge;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Viewport>.or_else(any_match_filter::<Added<Cards>>);
    app.add_systems(OnEnter(Screen::Menu), spawn_menu)
        .add_systems(Update, spawn_cards.run_if(is_stale));
}

const GAP: f32 = 12.0;
/// The room under a picture for its title and a remark.
const CAPTION: f32 = 36.0;

#[derive(Component)]
struct Cards(Vec<Card>);

/// One kind of game.
struct Card {
    kind: Kind,
    picture: Scene,
    /// How many moves were made, if the picture is of an unfinished game.
    moves: Option<usize>,
    opens: Request,
    /// Whether it stands for the game's other boards, and leads to the choice among them.
    is_for_variants: bool,
}

/// The row of buttons at the bottom.
#[derive(Component)]
pub(crate) struct MenuFooter;

fn spawn_menu(mut commands: Commands, game: Res<Game>) {
    let unfinished = game.session.store().unfinished();
    let present = game.session.game();
    let is_on = present.outcome().is_none() && (present.is_begun() || game.session.is_shared());
    let card = |kind: Kind| {
        let mut stored = unfinished.iter().map(|saved| &saved.record);
        let (record, opens) = match stored.find(|record| record.choices.game == kind) {
            _ if is_on && present.kind() == kind => (Some(present.record()), Request::Visit(kind)),
            Some(record) => (Some(record), Request::Open(record.id)),
            None => (None, Request::Visit(kind)),
        };
        let picture = record.and_then(scene_of).unwrap_or_else(|| kind.picture());
        Card {
            kind,
            picture,
            moves: record.map(|it| it.cursor),
            opens,
            is_for_variants: false,
        }
    };
    let cards = Kind::all().flat_map(|kind| [Some(card(kind)), variants_card(kind)]);
    spawn_page(&mut commands, Screen::Menu, message!("ui-program")).with_children(|page| {
        page.spawn((
            Cards(cards.flatten().collect()),
            growing(centred(column(GAP))),
        ));
        let footer = Node {
            min_height: px(BAR),
            align_content: AlignContent::Center,
            ..centred(wrapping_row(6.0))
        };
        page.spawn((MenuFooter, padded(4.0, 6.0, footer)))
            .with_children(|footer| {
                footer.spawn((primary_button(message!("ui-learn")), enter(Screen::Learn)));
                if !unfinished.is_empty() {
                    footer.spawn((
                        button(message!("ui-unfinished-count", count = unfinished.len())),
                        enter(Screen::Unfinished),
                    ));
                }
                footer.spawn((button(message!("ui-history")), enter(Screen::History)));
                footer.spawn((button(message!("ui-statistics")), enter(Screen::Statistics)));
            });
    });
}

/// The card for a game's other boards, if it has any.
fn variants_card(kind: Kind) -> Option<Card> {
    let larger = Ruleset::presets(kind)
        .filter(|it| it.variant().board.is_some())
        .nth(1)?;
    let mut line = Line::from_start(larger);
    // A few moves that are spread over the board.
    for turn in 1..8 {
        let moves = line.last().legal_moves();
        line.push(moves.get(turn * 6 % moves.len().max(1))?.as_str())
            .ok()?;
    }
    Some(Card {
        kind,
        picture: line.last().scene(&default()),
        moves: None,
        opens: Request::Visit(kind),
        is_for_variants: true,
    })
}

/// The cards are as large as the window allows.
fn spawn_cards(
    mut commands: Commands,
    cards: Single<(Entity, &Cards)>,
    game: Res<Game>,
    viewport: Res<Viewport>,
) {
    let (entity, Cards(cards)) = *cards;
    let footer = if viewport.is_narrow() {
        BAR + BUTTON
    } else {
        BAR
    };
    let room = viewport.room() - Vec2::new(24.0, BAR + footer);
    let side_with = |across: usize| {
        let cell =
            (room + GAP) / Vec2::new(across as f32, cards.len().div_ceil(across) as f32) - GAP;
        cell.x.min(cell.y - CAPTION).clamp(24.0, 240.0).floor()
    };
    let across = (1..=cards.len())
        .min_by(|&a, &b| side_with(b).total_cmp(&side_with(a)))
        .unwrap_or(1);
    let side = side_with(across);
    commands
        .entity(entity)
        .despawn_children()
        .with_children(|rows| {
            for cards in cards.chunks(across) {
                rows.spawn(row(GAP)).with_children(|line| {
                    for card in cards {
                        let is_present =
                            card.kind == game.session.game().kind() && !card.is_for_variants;
                        line.spawn(card.bundle(side))
                            .insert_if(enter(Dialog::Variant), || card.is_for_variants)
                            .insert_if((AutoFocus, Edge(Paint::ACCENT)), || is_present);
                    }
                });
            }
        });
}

impl Card {
    fn bundle(&self, side: f32) -> impl Bundle + use<> {
        let title = match self.is_for_variants {
            true => message!("ui-any-board"),
            false => self.kind.info().title(),
        };
        let progress = message!("ui-in-progress", moves = self.moves);
        let progress = text(progress, Weight::Regular, SMALL - 1.0, Paint::ACCENT);
        let node = Node {
            flex_direction: FlexDirection::Column,
            ..sized(Vec2::new(side, side + CAPTION))
        };
        let (picture, gap) = (miniature(&self.picture, side - 20.0), sized(Vec2::Y * 6.0));
        (
            rounded(14.0, centred(node)),
            pressable(title.clone(), ButtonStyle::Card),
            (ask(self.opens.clone()), enter(Screen::Board)),
            children![picture, gap, caption(title), progress],
        )
    }
}
