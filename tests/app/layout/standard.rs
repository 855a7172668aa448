//! The standard that one frame of the menu is held to.

use bevy_egui::egui::accesskit::{Action, NodeId, Role};
use bevy_egui::egui::{Rect, pos2, vec2};
use shashki::app::ui::accessibility::Element;
use shashki::app::ui::widgets::CUT_SHORT;

use super::contrast::contrast;
use crate::support::*;

const LEAST_TARGET: f32 = 44.0;
const LEAST_CONTRAST: f32 = 4.5;
/// In pixels at a zoom of 1, for rounding and for the soft edge of a letter.
const TOLERANCE: f32 = 1.5;
/// The names of languages, of keys and of formats are the same in any language. A study of a game
/// keeps the computer's name as the game's tags have it.
const UNTRANSLATED: &str = "English Ctrl Shift Enter Esc Tab Home End Page Down Delete PDF PNG SVG \
                            ASCII UTF KOI IBM windows Shashki level";

/// What is drawn of the dialog, or else of the screen.
pub struct Frame {
    pub name: String,
    parts: Vec<Part>,
    window: Rect,
    board: Rect,
    tolerance: f32,
}

struct Part {
    element: Element,
    /// The name of the group or the screen that it is in.
    group: String,
    /// The control that it is written on.
    owner: Option<usize>,
    is_in_panel: bool,
}

fn is_control(element: &Element) -> bool {
    let node = &element.node;
    let is_pressed = node.supports_action(Action::Click) || node.is_disabled();
    (is_pressed || node.supports_action(Action::SetValue)) && node.role() != Role::ScrollBar
}

fn is_file_name(word: &str) -> bool {
    [".pdn", ".pdf", ".png", ".svg", ".csv", ".zip"].iter().any(|ending| word.contains(ending))
}

impl Part {
    fn is_text(&self) -> bool {
        self.element.node.role() == Role::Label
    }

    fn seen(&self) -> Rect {
        self.element.rect.intersect(self.element.clip)
    }
}

impl Frame {
    pub fn read(table: &mut Headless) -> Self {
        let projection = *table.resource::<shashki::app::scene::BoardProjection>();
        let all = all_elements(table.app.world_mut());
        let dialog = all.iter().position(|element| element.node.is_modal());
        let mut parts = Vec::<Part>::new();
        let mut ancestors = Vec::<(Element, Option<usize>)>::new();
        for element in &all[dialog.unwrap_or(0)..] {
            ancestors.retain(|(above, _)| above.depth < element.depth);
            let is_drawn = element.rect.is_positive();
            let place = (is_drawn && is_control(element)).then_some(parts.len());
            if is_drawn {
                parts.push(Part {
                    element: element.clone(),
                    group: ancestors
                        .last()
                        .map(|(above, _)| above.name.clone())
                        .unwrap_or_default(),
                    owner: ancestors.iter().rev().find_map(|(_, place)| *place),
                    is_in_panel: ancestors
                        .iter()
                        .any(|(above, _)| above.node.role() == Role::Region),
                });
            }
            ancestors.push((element.clone(), place));
        }
        let (window, area) = (projection.window, projection.area);
        let screen = all.iter().position(|element| element.node.role() == Role::Region);
        Self {
            name: all[dialog.or(screen).unwrap()].name.clone(),
            parts,
            window: Rect::from_min_size(pos2(0.0, 0.0), vec2(window.x, window.y)),
            board: Rect::from_min_max(pos2(area.min.x, area.min.y), pos2(area.max.x, area.max.y)),
            tolerance: TOLERANCE * shashki::app::ui::theme::zoom_range(window).0,
        }
    }

    pub fn controls(&self) -> impl Iterator<Item = &Element> + Clone {
        self.parts.iter().map(|part| &part.element).filter(|element| is_control(element))
    }

    /// Each control as a screen reader says it. A row that is named by its contents is left out,
    /// since two games may well be alike.
    pub fn announcements(&self) -> impl Iterator<Item = (String, NodeId)> {
        let controls = self.parts.iter().filter(|part| is_control(&part.element));
        let named = controls.filter(|part| part.element.node.labelled_by().is_empty());
        named.map(|Part { element, group, .. }| {
            (format!("{:?} {:?} in {group:?}", element.node.role(), element.name), element.id)
        })
    }

    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let parts = Vec::from_iter(
            self.parts
                .iter()
                .enumerate()
                .filter(|(_, part)| part.is_text() || is_control(&part.element)),
        );
        for (nth, &(place, part)) in parts.iter().enumerate() {
            let name = &part.element.name;
            faults.extend(self.fault_of(part).map(|fault| format!("{name:?} {fault}")));
            for (_, later) in
                parts[nth + 1..].iter().filter(|(_, later)| later.owner != Some(place))
            {
                if self.overlap(part.seen(), later.seen()) {
                    faults.push(format!("{name:?} overlaps {:?}", later.element.name));
                }
            }
        }
        let mut said = Vec::from_iter(self.announcements().map(|(text, _)| text));
        said.sort();
        let twins = said.array_windows().filter(|[first, second]| first == second);
        faults.extend(twins.map(|[twin, _]| format!("{twin} is there twice")));
        faults
    }

    fn overlap(&self, one: Rect, other: Rect) -> bool {
        one.intersect(other).size().min_elem() > self.tolerance
    }

    fn fault_of(&self, part: &Part) -> Option<&'static str> {
        let Element { node, rect, clip, .. } = &part.element;
        let room = clip.intersect(self.window).expand(self.tolerance);
        let is_its_bar = |bar: &Part| {
            bar.element.node.role() == Role::ScrollBar
                && (bar.element.rect.top() - room.top()).abs() < 8.0 * self.tolerance
        };
        let is_within = if self.parts.iter().any(is_its_bar) {
            room.x_range().contains(rect.left())
                && room.x_range().contains(rect.right())
                && room.height() >= LEAST_TARGET
        } else {
            room.contains_rect(*rect)
        };
        let owner = part.owner.map(|place| self.parts[place].element.rect);
        // Moves have keys of their own, since Tab would have to pass a whole game of them.
        let is_keyed = node.supports_action(Action::Focus)
            || node.is_disabled()
            || node.role() == Role::ListItem;
        match () {
            _ if !is_within => Some("is clipped"),
            _ if node.class_name() == Some(CUT_SHORT) => Some("is cut short"),
            _ if part.is_in_panel && self.overlap(part.seen(), self.board) => {
                Some("lies on the board")
            }
            _ if owner.is_some_and(|owner| !owner.expand(self.tolerance).contains_rect(*rect)) => {
                Some("spills out of its control")
            }
            _ if part.is_text() => None,
            _ if rect.size().min_elem() < LEAST_TARGET - 0.1 => Some("is too small to touch"),
            _ if !is_keyed => Some("takes no focus"),
            _ => None,
        }
    }

    /// A control that is switched off is meant to be faint.
    pub fn faint_text(&self, table: &mut Headless) -> Vec<String> {
        let is_off = |part: &Part| {
            part.owner.is_some_and(|place| self.parts[place].element.node.is_disabled())
        };
        let texts = self.parts.iter().filter(|part| part.is_text() && !is_off(part));
        let seen = texts.filter(|part| {
            part.element.clip.intersect(self.window).contains_rect(part.element.rect)
        });
        let measured = seen.map(|part| (&part.element.name, contrast(table, &part.element)));
        let faint = measured.filter(|(_, ratio)| *ratio < LEAST_CONTRAST);
        faint.map(|(name, ratio)| format!("{name:?} has a contrast of {ratio:.1}")).collect()
    }

    /// For a frame in the made-up language, which has no plain Latin letters.
    pub fn english_words(&self) -> Vec<String> {
        let is_english = |word: &str| {
            word.len() > 2 && !UNTRANSLATED.split_whitespace().any(|known| known == word)
        };
        let names = self
            .parts
            .iter()
            .filter(|part| part.element.node.role() != Role::TextRun)
            .map(|part| &part.element.name);
        let english = names.filter(|name| !shashki_online::is_invitation(name)).filter(|name| {
            // A study shows the names in its tags as they are written there.
            let name = name.replace("Shashki, level", "");
            // A file has the same name in every language.
            let words = name.split_whitespace().filter(|word| !is_file_name(word));
            words
                .flat_map(|word| word.split(|letter: char| !letter.is_ascii_alphabetic()))
                .any(is_english)
        });
        english.map(|name| format!("{name:?} is English")).collect()
    }
}
