//! The menu's colours, type and scale: dark wood, cream and brass.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, Color32, FontData, FontFamily, FontId, Stroke};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use crate::app::base::settings::Settings;
use crate::app::scene::render::HEADING_FONT;

pub const PANEL: Color32 = Color32::from_rgb(33, 23, 18);
pub const WELL: Color32 = Color32::from_rgb(24, 16, 13);
pub const RAISED: Color32 = Color32::from_rgb(62, 45, 35);
pub const EDGE: Color32 = Color32::from_rgb(96, 72, 52);
pub const CREAM: Color32 = Color32::from_rgb(244, 232, 210);
pub const MUTED: Color32 = Color32::from_rgb(190, 168, 140);
pub const BRASS: Color32 = Color32::from_rgb(226, 178, 90);
pub const VARIATION: Color32 = Color32::from_rgb(160, 204, 226);
pub const SUCCESS: Color32 = Color32::from_rgb(170, 226, 160);
pub const ALERT: Color32 = Color32::from_rgb(255, 176, 150);
pub const GOLD: Color32 = Color32::from_rgb(255, 208, 72);
pub const URGENT: Color32 = Color32::from_rgb(255, 96, 72);

pub const ROUNDING: f32 = 8.0;
pub const GAP: f32 = 6.0;
/// The least height and width of anything to press.
pub const TARGET: f32 = 44.0;
/// The height of the buttons at the foot of a screen.
pub const MAIN_BUTTON: f32 = 50.0;
/// The least width and the height of a button that is a face with a name under it.
pub const TILE: f32 = 76.0;

/// These three are a window's shorter and longer side. In a window larger than the first, the menu
/// grows with it.
const ROOMY: Vec2 = Vec2::new(720.0, 1200.0);
/// Every screen is tested in this many points, so no chosen scale leaves fewer.
const TESTED: Vec2 = Vec2::new(360.0, 640.0);
/// In a smaller window than this, the menu shrinks with it.
const SMALLEST: Vec2 = Vec2::new(320.0, 550.0);

/// The fonts for text, bold text and headings. The last fills in symbols for all three.
pub fn font_files() -> [(&'static str, &'static [u8]); 4] {
    [
        ("text", ttf_noto_sans::REGULAR),
        ("bold", ttf_noto_sans::BOLD),
        ("heading", HEADING_FONT),
        ("symbols", dejavu::sans::regular()),
    ]
}

pub fn text(size: f32) -> FontId {
    FontId::new(size, FontFamily::Proportional)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn heading(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("heading".into()))
}

pub fn frame(fill: Color32, margin: f32) -> egui::Frame {
    egui::Frame::new().fill(fill).corner_radius(ROUNDING).inner_margin(margin)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (install, fit_to_window)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

pub(super) fn is_installed(context: &egui::Context) -> bool {
    context.fonts(|fonts| fonts.definitions().families.contains_key(&heading(1.0).family))
}

fn install(mut contexts: Query<&mut EguiContext, Added<EguiContext>>) {
    for mut context in &mut contexts {
        let context = context.get_mut();
        context.set_fonts(fonts());
        context.set_theme(egui::Theme::Dark);
        context.all_styles_mut(restyle);
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A small child presses slowly.
            options.input_options.max_click_duration = f64::INFINITY;
        });
    }
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::empty();
    for (name, file) in font_files() {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(file)));
    }
    let families = [
        (FontFamily::Proportional, "text"),
        (FontFamily::Monospace, "text"),
        (bold(1.0).family, "bold"),
        (heading(1.0).family, "heading"),
    ];
    fonts.families =
        families.map(|(family, name)| (family, vec![name.to_owned(), "symbols".to_owned()])).into();
    fonts
}

fn restyle(style: &mut egui::Style) {
    style.text_styles.values_mut().for_each(|font| *font = text(15.0));
    style.spacing.item_spacing = egui::Vec2::splat(GAP);
    style.spacing.interact_size.y = 0.0;
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 7.0, ..egui::style::ScrollStyle::solid() };
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();

    let visuals = &mut style.visuals;
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.extreme_bg_color = WELL;
    visuals.window_stroke = Stroke::new(1.0, EDGE);
    visuals.override_text_color = Some(CREAM);
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, RAISED);
    for (state, fill) in
        [(&mut widgets.inactive, EDGE), (&mut widgets.hovered, MUTED), (&mut widgets.active, BRASS)]
    {
        state.bg_fill = fill;
        state.fg_stroke.color = fill;
    }
}

/// The zoom at a scale of 100%, and the most at which every screen fits in the window.
pub fn zoom_range(window: Vec2) -> (f32, f32) {
    let sides = Vec2::new(window.min_element(), window.max_element());
    let fitting = |layout: Vec2| (sides / layout).min_element();
    let usual = fitting(ROOMY).max(1.0).min(fitting(SMALLEST));
    (usual, fitting(TESTED).max(usual))
}

/// The chosen scale gives way where it would push part of a screen out of the window.
fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut contexts: Query<(&mut EguiContext, &mut EguiInput)>,
) {
    let size = window.size().max(Vec2::splat(100.0));
    let (usual, most) = zoom_range(size);
    let zoom = (usual * settings.interface_scale.fraction()).min(most);
    for (mut context, mut input) in &mut contexts {
        // Set directly: egui's own setter would lay out one frame at a size guessed from the last.
        context.get_mut().options_mut(|options| options.zoom_factor = zoom);
        input.screen_rect =
            Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y) / zoom));
    }
}
