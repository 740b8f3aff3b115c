//! One game's lessons, its drills, and an even game.

use super::entry::{Entry, done_if, section, start};
use super::list::list;
use super::spawn_page;
use crate::games::Kind;
use crate::learn::{Drills, Lesson, Progress, today};
use crate::session::Plan;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Course>()
        .add_systems(OnEnter(Screen::Course), spawn_screen);
}

/// The game whose course was opened last.
#[derive(Resource, Default)]
struct Course(Kind);

/// Makes a button open a game's course.
pub(super) fn open_course(game: Kind) -> impl Bundle {
    let choose = move |_: On<Activate>, mut course: ResMut<Course>| course.0 = game;
    (observe(choose), enter(Screen::Course))
}

fn spawn_screen(mut commands: Commands, game: Res<Game>, course: Res<Course>) {
    let (progress, game) = (game.session.store().progress(), course.0);
    let (done, count) = (
        progress.finished_lessons(game),
        Lesson::course(game).count(),
    );
    let first_open = Lesson::course(game).find(|lesson| !progress.has_finished(lesson));
    spawn_page(&mut commands, Screen::Course, game.info().title()).with_children(|page| {
        page.spawn(list()).with_children(|list| {
            spawn_practice(list, game, &progress);
            let remark = message!("learn-lessons-done", done, count);
            list.spawn(section(message!("ui-lessons"), Some(remark)));
            for lesson in Lesson::course(game) {
                let is_next = first_open.is_some_and(|it| it.topic == lesson.topic);
                let next = is_next.then(|| (message!("ui-start-here"), Paint::ACCENT));
                let entry = Entry {
                    picture: None,
                    title: lesson.topic.title(),
                    note: message!("ui-lesson-summary", rule = lesson.topic.rule()),
                    remark: done_if(progress.has_finished(lesson)).or(next),
                };
                entry.spawn(list, start(Request::Train(Plan::Lesson(lesson))));
            }
        });
    });
}

/// A puzzle has no drills, and no opponent.
fn spawn_practice(list: &mut ChildSpawnerCommands, game: Kind, progress: &Progress) {
    let Ok(drills) = Drills::all(game) else {
        return;
    };
    let own = progress.at(game.into());
    let [of_drills, of_games] = [own.drill_rating, own.rating]
        .map(|rating| rating.map(|it| (message!("ui-rating", rating = it.points()), Paint::TEXT)));
    list.spawn(section(message!("ui-practice-heading"), None));
    let entry = Entry {
        picture: None,
        title: message!("ui-drills"),
        note: match progress.due(game, today::date_now()).len() {
            0 => message!("ui-drills-note"),
            count => message!("learn-mistakes-due", count),
        },
        remark: of_drills,
    };
    entry.spawn(list, start(Request::Train(Plan::Drills(drills))));
    let entry = Entry {
        picture: None,
        title: message!("ui-even-game"),
        note: message!("ui-even-game-note"),
        remark: of_games,
    };
    entry.spawn(list, start(Request::EvenGame(game)));
}
