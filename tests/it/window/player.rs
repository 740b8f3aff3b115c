//! A player at a window that has nothing behind it. They see entities, and make the window's events.

use std::time::{Duration, Instant};

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use noughts::Level;
use noughts::window::{Cell, Game, GamePlugin, Headline, NoticeText, Sound, Turn};
use serde_json::Value;

use crate::support::Home;

pub type Seats = [Option<Level>; 2];

pub const PEOPLE: Seats = [None, None];
pub const EXPERT: Seats = [None, Some(Level::Expert)];
const FRAME: Duration = Duration::from_millis(20);

pub struct Player {
    pub app: App,
    pub window: Entity,
    pub home: Home,
    last_press: Vec2,
}

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

impl Player {
    pub fn at(game: &str, seats: Seats, position: &str) -> Self {
        Self::at_home(Home::new(), game, seats, position)
    }

    pub fn at_home(home: Home, game: &str, seats: Seats, position: &str) -> Self {
        let plugin = GamePlugin::in_folder(home.0.path());
        Self::new(
            plugin
                .opening(game.parse().unwrap(), position, seats)
                .unwrap(),
            home,
        )
    }

    /// As the program starts with no arguments.
    pub fn start(home: Home) -> Self {
        Self::new(GamePlugin::in_folder(home.0.path()), home)
    }

    /// Closes the window, and opens it again.
    pub fn restart(self) -> Self {
        drop(self.app);
        Self::start(self.home)
    }

    fn new(plugin: GamePlugin, home: Home) -> Self {
        let window = Window {
            resolution: (600, 712).into(),
            ..default()
        };
        let no_gpu = WgpuSettings {
            backends: None,
            ..default()
        };
        let engine = DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            })
            .set(RenderPlugin {
                render_creation: no_gpu.into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<LogPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let hear =
            |added: On<Add, AudioPlayer>, sounds: Query<&Sound>, mut heard: ResMut<Heard>| {
                heard.0.push(*sounds.get(added.entity).unwrap());
            };
        let mut app = App::new();
        app.add_plugins((engine, SyncWorldPlugin))
            .init_asset::<AudioSource>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_plugins(plugin)
            .init_resource::<Heard>()
            .add_observer(hear);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap();
        let mut player = Self {
            app,
            window,
            home,
            last_press: Vec2::NEG_ONE * 100.0,
        };
        player.frames(3);
        player
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    /// One frame that takes this long.
    pub fn slow_frame(&mut self, seconds: f32) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(
                seconds,
            )));
        self.app.update();
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    pub fn wait(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()) as u32);
    }

    /// Runs frames until another thread has done its part.
    #[track_caller]
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < crate::wire::PATIENCE,
                "it never happened: {:?}",
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(1));
            self.frames(1);
        }
        self.frames(2);
    }

    /// Whether the window would sleep, once all that moves has come to rest.
    pub fn falls_asleep(&mut self) -> bool {
        self.wait(3.0);
        self.app
            .world_mut()
            .resource_mut::<Messages<RequestRedraw>>()
            .clear();
        let before = self.app.world_mut().increment_change_tick();
        self.frames(2);
        let world = self.app.world();
        let is_new = |(entity, _): (Entity, &Transform)| {
            let ticks = world.entity(entity).get_change_ticks::<Transform>();
            ticks.unwrap().is_changed(before, world.read_change_tick())
        };
        world.resource::<Messages<RequestRedraw>>().is_empty() && !self.all().any(is_new)
    }

    pub fn reply(&mut self) {
        self.until(|player| player.turn() != Turn::Computer);
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let (window, width, height) = (self.window, width as f32, height as f32);
        let resolution = &mut self
            .app
            .world_mut()
            .get_mut::<Window>(window)
            .unwrap()
            .into_inner()
            .resolution;
        resolution.set_scale_factor(scale_factor);
        resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized {
            window,
            width,
            height,
        });
        self.frames(3);
    }

    /// Adds an event to the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn point(&mut self, position: Vec2) {
        self.send(CursorMoved {
            window: self.window,
            position,
            delta: None,
        });
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput {
            button,
            state,
            window: self.window,
        });
    }

    /// A move, a press and a release, all before the next frame.
    pub fn queue_click(&mut self, position: Vec2) {
        self.point(position);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        self.mouse(MouseButton::Left, ButtonState::Released);
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.queue_click(position);
        self.frames(4);
    }

    pub fn click(&mut self, row: u8, column: u8) {
        self.click_at(self.middle_of(row, column));
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.finger(0, phase, position);
    }

    pub fn tap_at(&mut self, position: Vec2) {
        self.touch(TouchPhase::Started, position);
        self.touch(TouchPhase::Ended, position);
        self.frames(4);
    }

    /// Drags with the left button, through these places.
    pub fn drag(&mut self, way: &[Vec2]) {
        self.point(way[0]);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        for &position in way {
            self.point(position);
            self.frames(2);
        }
        self.mouse(MouseButton::Left, ButtonState::Released);
        self.frames(3);
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id,
        });
    }

    /// Turns the wheel by so many notches, upwards if positive.
    pub fn wheel(&mut self, y: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel {
            unit,
            x: 0.0,
            y,
            window: self.window,
            phase,
        });
        self.frames(3);
    }

    fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            _ => None,
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        });
    }

    pub fn key(&mut self, key: Key) {
        let place = match key {
            Key::Enter => KeyCode::Enter,
            Key::Tab => KeyCode::Tab,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.key_at(place, key);
    }

    pub fn key_at(&mut self, place: KeyCode, key: Key) {
        self.key_event(place, key.clone(), ButtonState::Pressed);
        self.key_event(place, key, ButtonState::Released);
        self.frames(2);
    }

    pub fn keys(&mut self, letters: &str) {
        letters
            .chars()
            .for_each(|letter| self.key(Key::Character(letter.to_string().into())));
    }

    pub fn with_shift(&mut self, act: impl FnOnce(&mut Self)) {
        self.key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed);
        self.frames(1);
        act(self);
        self.key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Released);
        self.frames(2);
    }

    pub fn control(&mut self, letter: &str) {
        self.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
        self.keys(letter);
        self.key_event(KeyCode::ControlLeft, Key::Control, ButtonState::Released);
        self.frames(2);
    }

    /// Clicks the button whose label starts with these words.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let place = self.button(label).center();
        if self.last_press.distance(place) < 10.0 {
            // A second click in one place would be half of a double click.
            self.slow_frame(0.5);
        }
        self.last_press = place;
        self.click_at(place);
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> Rect {
        let buttons = self.buttons();
        let found = buttons.iter().find(|(text, _)| text.starts_with(label));
        found
            .unwrap_or_else(|| panic!("no {label:?} among {buttons:?}"))
            .1
    }

    /// The label and the visible area of each button that input can reach.
    pub fn buttons(&self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let density = world.get::<Window>(self.window).unwrap().scale_factor();
        let dialog = self
            .all::<TabGroup>()
            .find(|(_, group)| group.modal)
            .map(|(entity, _)| entity);
        let root = |entity| {
            std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.parent()))
                .last()
        };
        let button = |(entity, label): (Entity, String)| {
            let node = world.entity(entity);
            let area = Rect::from_center_size(
                node.get::<UiGlobalTransform>()?.translation,
                node.get::<ComputedNode>()?.size,
            );
            let area = node
                .get::<CalculatedClip>()
                .map_or(area, |it| area.intersect(it.clip));
            let is_in_reach = !area.is_empty() && dialog.is_none_or(|_| root(entity) == dialog);
            is_in_reach.then(|| {
                (
                    label,
                    Rect::from_corners(area.min / density, area.max / density),
                )
            })
        };
        self.labelled(Role::Button)
            .into_iter()
            .filter_map(button)
            .collect()
    }

    /// What a screen reader finds of one role.
    pub fn labelled(&self, role: Role) -> Vec<(Entity, String)> {
        let nodes = self
            .all::<AccessibilityNode>()
            .filter(|(_, node)| node.role() == role && !node.is_hidden());
        nodes
            .map(|(entity, node)| (entity, node.label().unwrap_or_default().to_owned()))
            .collect()
    }

    pub fn all<C: Component>(&self) -> impl Iterator<Item = (Entity, &C)> {
        let world = self.app.world();
        let found = world
            .try_query::<(Entity, &C)>()
            .map(|mut query| query.iter(world).collect::<Vec<_>>());
        found.into_iter().flatten()
    }

    pub fn count<C: Component>(&self) -> usize {
        self.all::<C>().count()
    }

    pub fn get<C: Component>(&self, entity: Entity) -> &C {
        self.app.world().get(entity).unwrap()
    }

    /// Where the entities of a kind are, in the world and to the nearest pixel.
    pub fn places<C: Component>(&self) -> Vec<Vec2> {
        self.all::<C>()
            .map(|(entity, _)| {
                self.get::<GlobalTransform>(entity)
                    .translation()
                    .xy()
                    .round()
            })
            .collect()
    }

    pub fn cell(&self, row: u8, column: u8) -> Entity {
        self.all::<Cell>()
            .find(|(_, cell)| cell.place() == (row, column))
            .unwrap()
            .0
    }

    /// What a screen reader calls a cell.
    pub fn name_of(&self, row: u8, column: u8) -> &str {
        self.get::<AccessibilityNode>(self.cell(row, column))
            .label()
            .unwrap()
    }

    /// The row and column of the first cell whose name has these words.
    #[track_caller]
    pub fn find_cell(&self, words: &str) -> (u8, u8) {
        let (cell, _) = self
            .labelled(Role::Cell)
            .into_iter()
            .find(|(_, name)| name.contains(words))
            .unwrap();
        self.get::<Cell>(cell).place()
    }

    pub fn middle_of(&self, row: u8, column: u8) -> Vec2 {
        let place = self
            .get::<GlobalTransform>(self.cell(row, column))
            .translation()
            .xy();
        self.get::<Window>(self.window).size() / 2.0 + place * Vec2::new(1.0, -1.0)
    }

    /// Every text that is displayed outside the board.
    pub fn texts(&self) -> Vec<&str> {
        let displayed = self
            .all::<Text>()
            .filter(|&(entity, _)| !self.get::<ComputedNode>(entity).is_empty());
        displayed.map(|(_, text)| text.as_str()).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    fn text_of<C: Component>(&self) -> &str {
        self.all::<C>()
            .next()
            .map_or("", |(entity, _)| self.get::<Text>(entity))
    }

    pub fn headline(&self) -> &str {
        self.text_of::<Headline>()
    }

    pub fn notice(&self) -> &str {
        self.text_of::<NoticeText>()
    }

    pub fn moves(&self) -> String {
        self.app.world().resource::<Game>().moves()
    }

    pub fn state<S: States>(&self) -> S {
        self.app.world().resource::<State<S>>().get().clone()
    }

    pub fn turn(&self) -> Turn {
        self.state()
    }

    /// The sounds since the last call, once those that are due have started.
    pub fn sounds(&mut self) -> Vec<Sound> {
        self.wait(0.7);
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }

    pub fn settings(&self) -> Value {
        serde_json::from_slice(&std::fs::read(self.home.0.path().join("settings.json")).unwrap())
            .unwrap()
    }

    pub fn finished_games(&self) -> usize {
        std::fs::read_dir(self.home.0.path().join("history")).map_or(0, Iterator::count)
    }
}

/// A home whose player has made these settings.
pub fn home_with(settings: Value) -> Home {
    let (home, mut settings) = (Home::new(), settings);
    settings["version"] = 1.into();
    std::fs::write(home.0.path().join("settings.json"), settings.to_string()).unwrap();
    home
}
