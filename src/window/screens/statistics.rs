//! How the player has fared at each game, variant and level.

use super::list::{Row, Rows, list};
use super::progress::{has_card, spawn_card};
use super::spawn_page;
use crate::store::{Standing, statistics};
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Statistics), spawn_screen);
}

fn spawn_screen(mut commands: Commands, game: Res<Game>) {
    let standings = statistics(&game.session.store().history());
    let rows = Rows::new(standings.into_iter().map(row), message!("ui-no-statistics"));
    let progress = game.session.store().progress();
    let mut games = progress.games();
    games.retain(|game, own| has_card(*game, own));
    let rows = if games.is_empty() {
        rows
    } else {
        rows.appended()
    };
    spawn_page(&mut commands, Screen::Statistics, message!("ui-statistics")).with_children(
        |page| {
            page.spawn((list(), rows)).with_children(|list| {
                for (game, own) in games {
                    spawn_card(list, game, own);
                }
            });
        },
    );
}

fn row(standing: Standing) -> Row {
    let Standing {
        game,
        wins,
        draws,
        losses,
        streak,
        best_streak,
        ..
    } = standing;
    let counts = match game.offers().opponents {
        true => message!("ui-standing-duel", wins, draws, losses),
        false => message!("ui-standing-puzzle", wins, losses),
    };
    Row {
        picture: None,
        title: standing.title().into(),
        note: standing.level_name().into(),
        result: (counts.into(), Paint::TEXT),
        detail: message!(
            "ui-standing-records",
            time = standing.best_time(),
            streak,
            best_streak
        )
        .into(),
        open: None,
        discard: None,
    }
}
