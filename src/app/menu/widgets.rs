//! The few controls that every screen is built from.

use bevy_egui::egui::cache::{ComputerMut, FrameCache};
use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Id, Key, Layout, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use super::theme::{self, BRASS, CREAM, EDGE, GAP, MUTED, PANEL, RAISED, ROUNDING, WELL};
use crate::words::{Language, Phrase};

/// The height of a control in a form.
pub const ROW: f32 = 34.0;

/// Sets the language in which phrases are shown.
pub fn speak(context: &egui::Context, language: Language) {
    context.data_mut(|data| data.insert_temp(Id::NULL, language));
}

pub fn words(ui: &Ui, phrase: &Phrase) -> String {
    ui.memory_mut(|memory| {
        let language = memory.data.get_temp(Id::NULL).unwrap_or_default();
        memory.caches.cache::<FrameCache<String, Wording>>().get((phrase, language)).clone()
    })
}

/// Wording every phrase anew would be a fifth of what the menu costs a frame.
#[derive(Default)]
struct Wording;

impl ComputerMut<(&Phrase, Language), String> for Wording {
    fn compute(&mut self, (phrase, language): (&Phrase, Language)) -> String {
        phrase.in_language(language)
    }
}

pub fn paragraph(ui: &mut Ui, phrase: &Phrase, font: FontId, colour: Color32) {
    let text = RichText::new(words(ui, phrase)).font(font).color(colour);
    ui.add(egui::Label::new(text).wrap());
}

/// Paints one line within `rect`, in smaller type if that is what it takes.
pub fn line(ui: &Ui, rect: Rect, anchor: Align2, text: &str, mut font: FontId, colour: Color32) {
    let lay_out =
        |font: &FontId| ui.painter().layout_no_wrap(text.to_owned(), font.clone(), colour);
    let mut galley = lay_out(&font);
    while galley.size().x > rect.width() && font.size > 8.0 {
        font.size -= 1.0;
        galley = lay_out(&font);
    }
    ui.painter().galley(anchor.align_size_within_rect(galley.size(), rect).min, galley, colour);
}

/// Takes a strip of the full width, and divides it in these proportions.
pub fn cells(ui: &mut Ui, height: f32, shares: &[f32]) -> Vec<Rect> {
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), height));
    divide(strip, shares, GAP)
}

fn divide(strip: Rect, shares: &[f32], gap: f32) -> Vec<Rect> {
    let unit = (strip.width() - gap * (shares.len() - 1) as f32) / shares.iter().sum::<f32>();
    let mut left = strip.left();
    let cell = |share: &f32| {
        let cell = Rect::from_x_y_ranges(left..=left + unit * share, strip.y_range());
        left = cell.right() + gap;
        cell
    };
    shares.iter().map(cell).collect()
}

/// A top-down area within `rect` that takes no room from its parent.
pub fn within(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// Something to click, or to reach with Tab and the arrows. It shows when it has the focus.
pub fn control(ui: &mut Ui, rect: Rect, enabled: bool) -> Response {
    let id = ui
        .id()
        .with((rect.left().round() as i32, (rect.top() - ui.max_rect().top()).round() as i32));
    sensed(ui, rect, id, enabled)
}

/// The same in a list that scrolls, where its place would not tell it from its neighbours.
pub fn named_control(ui: &mut Ui, rect: Rect, name: impl egui::AsIdSalt) -> Response {
    sensed(ui, rect, ui.id().with(name), true)
}

/// A row of a list, which lights up under the pointer.
pub fn list_row(ui: &mut Ui, rect: Rect, name: impl egui::AsIdSalt) -> Response {
    let response = named_control(ui, rect, name);
    ui.painter().rect_filled(rect, ROUNDING, if response.hovered() { RAISED } else { WELL });
    response
}

fn sensed(ui: &mut Ui, rect: Rect, id: Id, enabled: bool) -> Response {
    let response = ui.interact(rect, id, if enabled { Sense::click() } else { Sense::hover() });
    if response.has_focus() {
        ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(2.5, CREAM), StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Gives the focus to `first` when an arrow key is pressed and nothing has it.
pub fn start_keyboard_at(ui: &Ui, first: &Response) {
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
    let wanted = ui.input(|input| arrows.into_iter().any(|key| input.key_pressed(key)));
    if wanted
        && ui.memory(|memory| {
            memory.focused().is_none() && memory.allows_interaction(first.layer_id)
        })
    {
        first.request_focus();
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
}

pub struct Button {
    label: Phrase,
    symbol: Option<char>,
    is_lit: bool,
    is_enabled: bool,
    is_struck_out: bool,
}

impl Button {
    pub fn new(label: Phrase) -> Self {
        Self { label, symbol: None, is_lit: false, is_enabled: true, is_struck_out: false }
    }

    /// Shows only the symbol, and the label as a tip.
    pub fn symbol(symbol: char, label: Phrase) -> Self {
        Self { symbol: Some(symbol), ..Self::new(label) }
    }

    /// In brass and bold: the main action, or the chosen one of several.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn struck_out(self, is_struck_out: bool) -> Self {
        Self { is_struck_out, ..self }
    }

    pub fn at(self, ui: &mut Ui, rect: Rect) -> Response {
        let response = control(ui, rect, self.is_enabled);
        let (fill, ink) = match (self.is_enabled, self.is_lit, response.hovered()) {
            (false, ..) => (PANEL.lerp_to_gamma(RAISED, 0.4), PANEL.lerp_to_gamma(MUTED, 0.5)),
            (true, true, hovered) => {
                (BRASS.lerp_to_gamma(CREAM, if hovered { 0.25 } else { 0.0 }), WELL)
            }
            (true, false, hovered) => (if hovered { EDGE } else { RAISED }, CREAM),
        };
        ui.painter().rect_filled(rect, ROUNDING, fill);
        let room = rect.shrink2(vec2(4.0, 0.0));
        if self.is_struck_out {
            let stroke = [-1.0, 1.0].map(|end| rect.center() + vec2(12.0, 11.0) * end);
            ui.painter().line_segment(stroke, Stroke::new(2.0, theme::ALERT));
        }
        if let Some(symbol) = self.symbol {
            line(ui, room, Align2::CENTER_CENTER, &symbol.to_string(), theme::text(20.0), ink);
            return response.on_hover_ui(|ui| _ = ui.label(words(ui, &self.label)));
        }
        let size = if rect.height() > theme::TARGET { 17.0 } else { 15.0 };
        let font = if self.is_lit { theme::bold(size) } else { theme::text(size) };
        line(ui, room, Align2::CENTER_CENTER, &words(ui, &self.label), font, ink);
        response
    }

    pub fn clicked(self, ui: &mut Ui, rect: Rect) -> bool {
        self.at(ui, rect).clicked()
    }
}

/// One button for each option, side by side within `rect`.
pub fn choice<T: PartialEq>(ui: &mut Ui, rect: Rect, value: &mut T, options: Vec<(T, Phrase)>) {
    let width = |label: &Phrase| {
        ui.painter().layout_no_wrap(words(ui, label), theme::bold(15.0), CREAM).size().x + 22.0
    };
    let mut shares: Vec<_> = options.iter().map(|(_, label)| width(label)).collect();
    // Equal widths look calmer, and are used wherever every label fits one.
    if shares.iter().all(|needed| needed - 12.0 <= rect.width() / options.len() as f32) {
        shares.fill(1.0);
    }
    for ((option, label), cell) in options.into_iter().zip(divide(rect, &shares, 3.0)) {
        if Button::new(label).lit(*value == option).clicked(ui, cell) {
            *value = option;
        }
    }
}

/// A form whose labels take this share of its width.
#[derive(Clone, Copy)]
pub struct Form(pub f32);

impl Form {
    pub fn field<T: PartialEq>(
        self,
        ui: &mut Ui,
        label: &Phrase,
        value: &mut T,
        options: Vec<(T, Phrase)>,
    ) {
        let row = cells(ui, ROW, &[self.0, 1.0 - self.0]);
        line(ui, row[0], Align2::LEFT_CENTER, &words(ui, label), theme::text(15.0), MUTED);
        choice(ui, row[1], value, options);
    }
}

pub fn tick_box(ui: &mut Ui, value: &mut bool, label: &Phrase) {
    let row = cells(ui, 28.0, &[1.0])[0];
    let response = control(ui, row, true);
    *value ^= response.clicked();
    let square = Rect::from_center_size(row.left_center() + vec2(12.0, 0.0), Vec2::splat(22.0));
    let edge = Stroke::new(1.5, if response.hovered() { CREAM } else { MUTED });
    if *value {
        ui.painter().rect_filled(square, 5.0, BRASS);
        let tick =
            [vec2(-6.0, 0.0), vec2(-2.0, 4.5), vec2(6.0, -5.0)].map(|at| square.center() + at);
        ui.painter().line(tick.to_vec(), Stroke::new(2.5, WELL));
    } else {
        ui.painter().rect(square, 5.0, WELL, edge, StrokeKind::Inside);
    }
    let rest = row.with_min_x(square.right() + 10.0);
    line(ui, rest, Align2::LEFT_CENTER, &words(ui, label), theme::text(15.0), CREAM);
}

/// The panel at the side of the board.
pub fn side_panel(id: &'static str, width: f32) -> egui::Panel {
    let frame = egui::Frame::new().fill(PANEL).inner_margin(12.0);
    egui::Panel::right(id).resizable(false).exact_size(width).frame(frame)
}

/// Splits a panel into its body, and a foot of this height.
pub fn foot(ui: &mut Ui, height: f32) -> (Ui, Ui) {
    let room = ui.available_rect_before_wrap();
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - height);
    (within(ui, "body", above.with_max_y(above.bottom() - GAP)), within(ui, "foot", below))
}

/// Lets Page Up and Page Down scroll the area that `ui` is in.
pub fn scroll_by_page_keys(ui: &Ui) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
}

/// A box to type in. `hint` shows while it is empty.
pub fn text_field(ui: &mut Ui, rect: Rect, text: &mut String, hint: &Phrase) -> Response {
    let hint = RichText::new(words(ui, hint)).color(EDGE.lerp_to_gamma(MUTED, 0.6));
    let is_tall = rect.height() > 1.5 * ROW;
    let field = if is_tall {
        egui::TextEdit::multiline(text).desired_rows(1)
    } else {
        egui::TextEdit::singleline(text)
    };
    let field = field
        .hint_text(hint)
        .frame(egui::Frame::NONE)
        .desired_width(f32::INFINITY)
        .char_limit(4_000);
    ui.painter().rect(rect, ROUNDING, WELL, Stroke::new(1.0, EDGE), StrokeKind::Inside);
    let room = rect.shrink2(vec2(8.0, if is_tall { 5.0 } else { (rect.height() - 21.0) / 2.0 }));
    let inside = &mut within(ui, "field", room);
    let area = egui::ScrollArea::vertical().min_scrolled_height(0.0);
    let response = area.show(inside, |ui| ui.add(field.min_size(room.size()))).inner;
    if response.has_focus() {
        ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(1.5, BRASS), StrokeKind::Inside);
    }
    response
}

pub fn is_field_under_pointer(context: &egui::Context) -> bool {
    context.output(|output| output.cursor_icon == egui::CursorIcon::Text)
}

/// Paints someone's own text on one line within `rect`, cut short if it does not fit.
pub fn elided(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    let text = text.chars().take(200).map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut job = egui::text::LayoutJob::simple_singleline(text.collect(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min,
        galley,
        colour,
    );
}

/// A row of buttons of equal width. Returns the value of the one that is clicked.
pub fn buttons<T>(
    ui: &mut Ui,
    height: f32,
    row: impl IntoIterator<Item = (Button, T)>,
) -> Option<T> {
    let row: Vec<_> = row.into_iter().collect();
    let cells = cells(ui, height, &vec![1.0; row.len()]);
    let clicked = row
        .into_iter()
        .zip(cells)
        .filter_map(|((button, value), cell)| button.clicked(ui, cell).then_some(value));
    clicked.collect::<Vec<_>>().pop()
}

/// An area that scrolls, by the wheel or by the page keys.
pub fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
    area.show(ui, |ui| {
        scroll_by_page_keys(ui);
        contents(ui);
    });
}
