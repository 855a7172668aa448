//! The whole game with no window, no renderer and no audio device.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::a11y::ActionRequest;
use bevy::audio::AudioPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;
use bevy_egui::egui::accesskit::{self, Action, ActionData, NodeId, TreeId};
use shashki::app::base::settings::{Settings, SystemLanguage};
use shashki::app::scene::space::centre_of;
use shashki::app::screens::files::system_dialog::PathChooser;
use shashki::app::{ShashkiPlugin, engine_plugins};
use shashki_game::Game;
use shashki_online::{Network, Relay};
use shashki_records::storage::{Folder, Storage};
use shashki_words::Language;

use super::{Person, Sight, Watcher, square};

/// Only a test that has gone wrong waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn folder(path: &Path) -> Option<Arc<dyn Storage>> {
    Some(Arc::new(Folder(path.to_owned())))
}

/// No test reaches beyond this machine, whatever it presses.
pub fn loopback() -> Network {
    Network {
        relay: Some(Relay::None),
        listen: Some(([127, 0, 0, 1], 0).into()),
        is_relay_only: false,
    }
}

pub fn bare_app(game: Option<Game>, home: Option<&Path>) -> App {
    app_with_storage(game, home.and_then(folder))
}

pub fn app_with_storage(game: Option<Game>, home: Option<Arc<dyn Storage>>) -> App {
    let no_renderer = RenderPlugin {
        render_creation: WgpuSettings { backends: None, ..default() }.into(),
        ..default()
    };
    let engine = engine_plugins()
        .set(no_renderer)
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<AudioPlugin>();
    let mut app = App::new();
    app.add_plugins(engine)
        .init_asset::<AudioSource>()
        .add_plugins(ShashkiPlugin {
            game,
            settings: home.clone(),
            data: home,
            network: loopback(),
            ..default()
        })
        .insert_resource(PathChooser::Typed)
        .insert_resource(SystemLanguage(Language::English));
    app
}

/// Events wait for the next frame, so several may arrive in one, as they do on a slow machine.
pub struct Headless {
    pub app: App,
    pub window: Entity,
    watcher: Watcher,
}

impl Headless {
    pub fn title() -> Self {
        Self::new(bare_app(None, None))
    }

    pub fn playing(game: Game) -> Self {
        Self::new(bare_app(Some(game), None))
    }

    pub fn new(app: App) -> Self {
        Self::at_frame_rate(app, 10.0)
    }

    pub fn at_frame_rate(mut app: App, frames_a_second: f32) -> Self {
        let watcher = Watcher::default();
        app.add_plugins(watcher.clone());
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut table = Self { app, window, watcher };
        table.set_frame_rate(frames_a_second);
        table.wait_until("the menu", |sight| !sight.labels.is_empty());
        table
    }

    pub fn set_frame_rate(&mut self, frames_a_second: f32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(
            1.0 / frames_a_second,
        )));
    }

    pub fn frame(&mut self) -> Sight {
        self.app.update();
        self.watcher.sight().unwrap()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn write(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.app.world_mut().resource_mut()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    pub fn resize(&mut self, width: f32, height: f32) -> Sight {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
        self.settle()
    }

    /// Asks of a node what a screen reader would.
    pub fn request(&mut self, target_node: NodeId, action: Action, data: Option<ActionData>) {
        let target_tree = TreeId::ROOT;
        self.write(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data,
        }));
    }

    /// Presses a control as a screen reader does, which needs no scrolling.
    #[track_caller]
    pub fn activate(&mut self, name: &str) -> Sight {
        let id = self.settle().control(name).expect(name).id;
        self.request(id, Action::Click, None);
        self.settle()
    }

    /// Sends an event by both of the ways that winit's plugin does.
    pub fn send(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn keys(&mut self, codes: &[KeyCode]) {
        for &code in codes {
            let logical = match code {
                KeyCode::Enter => Key::Enter,
                KeyCode::Tab => Key::Tab,
                KeyCode::Escape => Key::Escape,
                KeyCode::ArrowDown => Key::ArrowDown,
                _ => Key::Dead(None),
            };
            self.stroke(code, logical);
        }
    }

    /// Types a move into its box. Every letter is sent from the key that flips the board.
    pub fn enter(&mut self, text: &str) {
        self.keys(&[KeyCode::Enter]);
        self.type_text(text);
        self.keys(&[KeyCode::Enter]);
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.stroke(KeyCode::KeyF, Key::Character(letter.to_string().into()));
        }
    }

    /// Ctrl and a letter.
    pub fn chord(&mut self, key_code: KeyCode, letter: &str) {
        let window = self.window;
        let control = |state| KeyboardInput {
            key_code: KeyCode::ControlLeft,
            logical_key: Key::Control,
            state,
            text: None,
            repeat: false,
            window,
        };
        self.send(control(ButtonState::Pressed));
        self.stroke(key_code, Key::Character(letter.into()));
        self.send(control(ButtonState::Released));
    }

    pub fn pixel(&self, name: &str) -> Vec2 {
        self.watcher.sight().unwrap().projection.screen_at(centre_of(square(name)), 0.0)
    }

    /// Clicks the squares, all within one frame, and waits for what comes of it.
    pub fn click(&mut self, names: &str) -> Sight {
        for name in names.split_whitespace() {
            self.click_at(self.pixel(name));
        }
        self.settle()
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) -> Sight {
        self.point_at(from);
        self.press();
        self.point_at(to);
        self.release();
        self.settle()
    }

    pub fn stroke(&mut self, key_code: KeyCode, logical_key: Key) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text) = (logical_key.clone(), text.clone());
            self.send(KeyboardInput {
                key_code,
                logical_key,
                state,
                text,
                repeat: false,
                window: self.window,
            });
        }
    }
}

impl Person for Headless {
    fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    fn press(&mut self) {
        self.button(MouseButton::Left, ButtonState::Pressed);
    }

    fn release(&mut self) {
        self.button(MouseButton::Left, ButtonState::Released);
    }

    #[track_caller]
    fn wait_until(&mut self, what: &str, holds: impl Fn(&Sight) -> bool) -> Sight {
        let began = Instant::now();
        // The menu acts on an event in one frame, and the game on the menu's request in the next.
        self.frame();
        loop {
            let sight = self.frame();
            if holds(&sight) {
                return sight;
            }
            assert!(
                began.elapsed() < PATIENCE,
                "waited in vain for {what}, in {}, among {:?}",
                sight.position(),
                Vec::from_iter(sight.labels.iter().map(|label| &label.text))
            );
        }
    }
}
