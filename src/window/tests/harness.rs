//! A player at a window that has no display, GPU or sound card behind it.

use std::time::{Duration, Instant};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;

use crate::games::Kind;
use crate::rules::Spot;
use crate::rules::notation::spaced;
use crate::store::Store;
use crate::table::{Choices, Seat, Table};
use crate::window::audio::Sound;
use crate::window::layout::{Layout, USUAL_WINDOW};
use crate::window::notice::Notice;
use crate::window::sitting::Sitting;
use crate::window::state::Turn;
use crate::window::ui::{Content, Look, Reach, Status};
use crate::window::{GamePlugin, Opening};

pub(super) const PEOPLE: [Seat; 2] = [Seat::Human; 2];
const FRAME: Duration = Duration::from_millis(20);

pub(super) struct Player {
    pub(super) app: App,
    pub(super) window: Entity,
    pub(super) store: Store,
}

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

pub(super) fn table(game: &str, seats: [Seat; 2], position: &str) -> Table {
    let kind: Kind = game.parse().unwrap();
    Table::from_line(
        Choices {
            seats,
            ..Choices::usual(kind)
        },
        kind.read_position(position).unwrap(),
        1,
    )
}

impl Player {
    pub(super) fn at(game: &str, seats: [Seat; 2], position: &str) -> Self {
        Self::new(table(game, seats, position), Store::in_memory())
    }

    pub(super) fn new(table: Table, store: Store) -> Self {
        let window = Window {
            resolution: USUAL_WINDOW.as_uvec2().into(),
            ..default()
        };
        let engine = DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            })
            .set(RenderPlugin {
                render_creation: WgpuSettings {
                    backends: None,
                    ..default()
                }
                .into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins((engine, SyncWorldPlugin))
            .init_asset::<AudioSource>()
            .add_message::<bevy::a11y::ActionRequest>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_plugins(GamePlugin(Opening {
                table,
                store: store.clone(),
                muted: false,
            }))
            .init_resource::<Heard>()
            .add_observer(
                |added: On<Add, AudioPlayer>, sounds: Query<&Sound>, mut heard: ResMut<Heard>| {
                    heard.0.push(*sounds.get(added.entity).unwrap());
                },
            );
        app.finish();
        app.cleanup();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<Window>>()
            .single(app.world())
            .unwrap();
        let mut player = Self { app, window, store };
        player.frames(3);
        player
    }

    pub(super) fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()) as u32);
    }

    /// Runs frames until another thread has done its part.
    #[track_caller]
    pub(super) fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed().as_secs() < 120, "it never happened");
            std::thread::sleep(Duration::from_millis(1));
            self.frames(1);
        }
        self.frames(1);
    }

    pub(super) fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set(width as f32, height as f32);
        let resized = WindowResized {
            window: self.window,
            width: width as f32,
            height: height as f32,
        };
        self.app.world_mut().write_message(resized);
        self.frames(3);
    }

    /// Adds an event to the next frame.
    pub(super) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub(super) fn point(&mut self, position: Vec2) {
        self.send(CursorMoved {
            window: self.window,
            position,
            delta: None,
        });
    }

    pub(super) fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput {
            button,
            state,
            window: self.window,
        });
    }

    /// A move, a press and a release, all before the next frame.
    pub(super) fn queue_click(&mut self, position: Vec2) {
        self.point(position);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        self.mouse(MouseButton::Left, ButtonState::Released);
    }

    pub(super) fn click_at(&mut self, position: Vec2) {
        self.queue_click(position);
        self.frames(3);
    }

    pub(super) fn click(&mut self, row: u8, column: u8) {
        self.click_at(self.middle_of(row, column));
    }

    pub(super) fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id: 0,
        });
    }

    /// Turns the wheel by so many notches, upwards if positive.
    pub(super) fn wheel(&mut self, y: f32) {
        self.send(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y,
            window: self.window,
            phase: TouchPhase::Moved,
        });
        self.frames(2);
    }

    pub(super) fn middle_of(&self, row: u8, column: u8) -> Vec2 {
        let layout = self.resource::<Layout>();
        layout.to_window(layout.grid.centre(Spot::new(row, column)))
    }

    fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    pub(super) fn key(&mut self, key: Key) {
        self.key_at(KeyCode::Unidentified(NativeKeyCode::Unidentified), key);
    }

    pub(super) fn key_at(&mut self, place: KeyCode, key: Key) {
        self.key_event(place, key.clone(), ButtonState::Pressed);
        self.key_event(place, key, ButtonState::Released);
        self.frames(2);
    }

    pub(super) fn keys(&mut self, letters: &str) {
        letters
            .chars()
            .for_each(|letter| self.key(Key::Character(letter.to_string().into())));
    }

    pub(super) fn control(&mut self, letter: &str) {
        self.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
        self.keys(letter);
        self.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Released);
    }

    /// The label and the place of each control that input can reach.
    pub(super) fn controls(&self) -> Vec<(String, Rect)> {
        let density = self.resource::<Layout>().density;
        let control = |&entity: &Entity| {
            let node = self.app.world().entity(entity);
            let (centre, size) = (
                node.get::<UiGlobalTransform>()?.translation,
                node.get::<ComputedNode>()?.size,
            );
            Some((
                node.get::<Look>()?.control.as_ref()?.label.clone(),
                Rect::from_center_size(centre / density, size / density),
            ))
        };
        self.resource::<Reach>()
            .0
            .iter()
            .filter_map(control)
            .collect()
    }

    /// Clicks the control whose label starts with these words.
    #[track_caller]
    pub(super) fn press(&mut self, label: &str) {
        let controls = self.controls();
        let Some((_, area)) = controls.iter().find(|(text, _)| text.starts_with(label)) else {
            panic!("no {label:?} among {controls:?}");
        };
        self.click_at(area.center());
    }

    /// Whether any text outside the board holds these words.
    pub(super) fn shows(&mut self, words: &str) -> bool {
        let mut looks = self.app.world_mut().query::<&Look>();
        looks
            .iter(self.app.world())
            .any(|look| matches!(&look.content, Content::Text { text, .. } if text.contains(words)))
    }

    pub(super) fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(super) fn table(&self) -> &Table {
        self.resource::<Sitting>().table()
    }

    /// The moves that are on the board.
    pub(super) fn moves(&self) -> String {
        spaced(&self.table().record().moves[..self.table().cursor()])
    }

    pub(super) fn turn(&self) -> Turn {
        **self.resource::<State<Turn>>()
    }

    pub(super) fn headline(&self) -> &str {
        &self.resource::<Status>().headline
    }

    pub(super) fn notice(&self) -> &str {
        self.resource::<Notice>().text().unwrap_or_default()
    }

    pub(super) fn count<C: Component>(&mut self) -> usize {
        self.app
            .world_mut()
            .query::<&C>()
            .iter(self.app.world())
            .count()
    }

    /// Where the sprites of a layer are, in the world.
    pub(super) fn places<C: Component>(&mut self) -> Vec<Vec2> {
        let mut places = self.app.world_mut().query_filtered::<&Transform, With<C>>();
        places
            .iter(self.app.world())
            .map(|place| place.translation.truncate())
            .collect()
    }

    /// The sounds since the last call, once those that are due have started.
    pub(super) fn sounds(&mut self) -> Vec<Sound> {
        self.wait(0.7);
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }
}
