//! Keeps what is shown in step with the screen on top.

use std::collections::HashMap;

use devices::{Highlight, HighlightStyle};

use super::{Audience, DESIGN, Session, targets};
use crate::render::{Arranger, Marks, Page, Painting, Point, Rect, Size};
use crate::scene::{Command, Id, Role};

/// A teacher's screens scroll, so they need not shrink as far.
const LEAST_TEACHER_SCALE: f32 = 0.85;
/// Adults read smaller text, and the side bar needs its room.
const DESK_SCALE: f32 = 0.84;
const FINGER_SCALE: f32 = 0.96;
/// What a child's screen is designed on when it is taller than it is wide. The smallest phones show it at 0.6.
const UPRIGHT_DESIGN: Size = Size::new(600.0, 1000.0);

impl Session {
    pub(super) fn settle(&mut self) {
        if self.stale {
            self.apply_settings();
            self.rebuild();
        }
        let highlight = self.controller.highlight();
        if highlight != self.shown.highlight {
            self.shown.highlight = highlight;
            if let Some(index) = self.highlighted() {
                self.reveal(index, self.shown.frame.items[index].bounds);
            }
        }
        self.tend_voice();
        self.lay_out_overlay();
    }

    fn highlighted(&self) -> Option<usize> {
        self.shown.frame.find(targets::id_of(self.controller.highlight()?))
    }

    fn rebuild(&mut self) {
        self.stale = false;
        let scale = self.scale();
        let Some(entry) = self.stack.last_mut() else { return };
        let scene = entry.screen.build(&self.world);
        // A screen is new when it first has something to show.
        let view = (!scene.is_loading).then_some((entry.serial, scene.step));
        let previous = std::mem::replace(&mut self.shown.view, view);
        let is_new_screen = previous.is_none_or(|(serial, _)| serial != entry.serial);
        let is_new_step = !is_new_screen && previous != self.shown.view;
        if is_new_step {
            entry.scroll_offsets.clear();
        }
        let place =
            entry.focus.and_then(|focus| self.shown.frame.targets().position(|item| item.id == focus));
        let page = Page {
            size: self.size,
            scale,
            display: &self.world.display,
            scroll_offsets: &entry.scroll_offsets,
        };
        if is_new_screen {
            self.shown.arranger = Arranger::default();
        }
        self.shown.frame = self.shown.arranger.lay_out(scene.root, page, &mut self.typesetter);
        self.shown.title = scene.title;
        self.shown.help = scene.help;
        self.shown.overlay_source = None;
        let since = self.shown.final_since.filter(|_| !is_new_screen).unwrap_or(self.world.now);
        self.shown.final_since = self.shown.frame.targets().any(|item| item.node.is_final).then_some(since);

        self.offer_targets();
        self.restore_focus(is_new_screen || is_new_step, place.filter(|_| !is_new_screen && !is_new_step));
        if is_new_screen || is_new_step {
            self.shown.highlight = None;
            self.controller.restart(self.world.instant());
            self.view_changed(is_new_screen && !scene.is_loading);
        }
    }

    /// Keeps the focus on something real: what was asked for, what had it, or what took that one's `place`.
    fn restore_focus(&mut self, is_new_view: bool, place: Option<usize>) {
        let frame = &self.shown.frame;
        let Some(entry) = self.stack.last_mut() else { return };
        let is_target = |id: &Id| frame.target(*id).is_some();
        let kept = entry.focus.filter(is_target);
        let first = frame.targets().find(|item| item.node.autofocus && is_new_view && kept.is_none());
        let asked = entry.wanted_focus.take().filter(is_target).or(first.map(|item| item.id));
        let in_menu = || {
            frame.targets().find(|item| item.node.autofocus).or(frame.targets().next()).map(|item| item.id)
        };
        let kept = kept.or_else(|| frame.floating().and_then(|_| in_menu()));
        let heir = place.and_then(|place| frame.targets().take(place + 1).last()).map(|item| item.id);
        entry.focus = asked.or(kept).or(heir);
        entry.focus_shown |= asked.is_some();
        let moved =
            entry.focus.filter(|_| entry.focus_shown && entry.focus != kept).and_then(|id| frame.find(id));
        self.place_caret(false);
        if let Some(index) = moved {
            self.reveal(index, self.shown.frame.items[index].bounds);
        }
    }

    pub(super) fn reveal(&mut self, index: usize, bounds: Rect) {
        if self.shown.frame.items[index].scroller.is_some() {
            self.shown.frame.reveal(index, bounds);
            self.scrolled();
        }
    }

    pub(super) fn scrolled(&mut self) {
        if let Some(entry) = self.stack.last_mut() {
            entry.scroll_offsets.clone_from(&self.shown.frame.offsets);
        }
        self.offer_targets();
    }

    fn offer_targets(&mut self) {
        let only = self.shown.frame.item(Command::ToggleLooking.id()).filter(|_| self.world.is_looking);
        let targets = targets::for_access(&self.shown.frame, only.map(|item| item.id));
        self.controller.set_targets(targets, self.world.instant());
    }

    /// A teacher's side bar needs its width whichever way up the window is.
    pub(super) fn upright_width(&self) -> Option<f32> {
        self.is_upright().then(|| self.size.width / self.scale())
    }

    fn is_upright(&self) -> bool {
        self.size.height > self.size.width
            && (self.audience() == Audience::Child || self.world.section.is_none())
    }

    fn scale(&self) -> f32 {
        let design = if self.is_upright() { UPRIGHT_DESIGN } else { DESIGN };
        let scale = (self.size.width / design.width).min(self.size.height / design.height).max(0.1);
        match self.audience() {
            // Where it is worked with a finger, a target's 46 units must be 44 pixels.
            Audience::Teacher if self.is_upright() || self.world.features.is_in_browser => FINGER_SCALE,
            Audience::Child => scale,
            Audience::Teacher => {
                DESK_SCALE
                    * scale.min(0.5 + scale / 2.0).max(LEAST_TEACHER_SCALE.min(self.size.width / 1200.0))
            }
        }
    }

    fn lay_out_overlay(&mut self) {
        let source = self.overlay();
        if self.shown.overlay_source.as_ref() != Some(&source) {
            let scroll_offsets = &HashMap::new();
            let page =
                Page { size: self.size, scale: self.scale(), display: &self.world.display, scroll_offsets };
            self.shown.overlay = Arranger::default().lay_out(source.clone(), page, &mut self.typesetter);
            self.shown.overlay_source = Some(source);
        }
    }

    /// The item that a screen reader is told has the focus: the highlight, or else the keyboard's.
    pub fn focus(&self) -> Option<Id> {
        self.controller.highlight().map(targets::id_of).or(self.stack.last()?.focus)
    }

    /// Whether the pointer is over a target, and if so whether that is a text field.
    pub fn hovered_is_field(&self) -> Option<bool> {
        Some(self.shown.frame.item(Id(self.controller.hover()?.0))?.node.role == Role::Field)
    }

    pub fn painting(&self) -> Painting<'_> {
        let frame = &self.shown.frame;
        let highlight = self.controller.highlight();
        let highlighted = self.highlighted();
        let focused = self.shown_focus().and_then(|id| frame.find(id));
        let style = self.world.access.highlight;
        let is_back_out = matches!(highlight, Some(Highlight::BackOut(_)));
        let (caret, selection) = self.caret_marks().unzip();
        let marks = Marks {
            ring: highlighted.or(focused),
            lit: highlighted.filter(|_| style == HighlightStyle::Fill && !is_back_out),
            spotlight: highlighted.filter(|_| style == HighlightStyle::Spotlight),
            hovered: self.controller.hover().and_then(|target| frame.find(Id(target.0))),
            pressed: self.pointing.pressed.and_then(|id| frame.find(id)),
            caret,
            selection: selection.unwrap_or_default(),
            cursor: self.controller.cursor().map(|cursor| Point::new(cursor.x, cursor.y)),
            dwell: (self.controller.dwell())
                .and_then(|dwell| Some((frame.item(Id(dwell.target.0))?.bounds, dwell.fraction))),
        };
        Painting {
            frame,
            marks,
            overlay: &self.shown.overlay,
            display: &self.world.display,
            pixel_ratio: self.pixel_ratio,
        }
    }
}
