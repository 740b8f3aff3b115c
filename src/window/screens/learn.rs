//! The drill and the puzzle of the day, and the way to each game's course.

use super::course::open_course;
use super::entry::{Entry, done_if, section, start};
use super::list::list;
use super::spawn_page;
use crate::games::Kind;
use crate::learn::{Lesson, Progress, today};
use crate::session::Plan;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Learn), spawn_screen);
}

fn spawn_screen(mut commands: Commands, game: Res<Game>) {
    let progress = game.session.store().progress();
    spawn_page(&mut commands, Screen::Learn, message!("ui-learn")).with_children(|page| {
        page.spawn(list()).with_children(|list| {
            spawn_today(list, &progress);
            list.spawn(section(message!("ui-courses"), None));
            for game in Kind::all() {
                course(game, &progress).spawn(list, open_course(game));
            }
        });
    });
}

fn spawn_today(list: &mut ChildSpawnerCommands, progress: &Progress) {
    let day = today::date_now();
    let streak = Some(progress.streak(day)).filter(|days| *days > 0);
    let streak = streak.map(|days| message!("learn-streak", days));
    list.spawn(section(message!("ui-today"), streak));
    if let Some((game, drill)) = today::drill(day) {
        let opening = drill.exercise.opening(game.into()).ok();
        let entry = Entry {
            picture: opening.map(|line| line.last().scene(&default())),
            title: message!("learn-daily-drill"),
            note: game.info().title(),
            remark: done_if(progress.daily_drills.contains(&day)),
        };
        entry.spawn(list, start(Request::Train(Plan::Today)));
    }
    let entry = Entry {
        picture: Some(today::puzzle().picture()),
        title: message!("ui-daily-puzzle", game = today::puzzle()),
        note: today::PUZZLE_LEVEL.into(),
        remark: done_if(progress.daily_puzzles.contains(&day)),
    };
    entry.spawn(list, start(Request::DailyPuzzle));
}

fn course(game: Kind, progress: &Progress) -> Entry {
    let (done, count) = (
        progress.finished_lessons(game),
        Lesson::course(game).count(),
    );
    let rating = progress.at(game.into()).rating;
    Entry {
        picture: Some(game.picture()),
        title: game.info().title(),
        note: message!("learn-lessons-done", done, count),
        remark: rating.map(|it| (message!("ui-rating", rating = it.points()), Paint::TEXT)),
    }
}
