//! The screen-reader tree as real elements, clear and lying over what the canvas shows of them.

mod elements;

use std::cell::Cell;
use std::collections::HashMap;

use accesskit::{Action, ActionData, ActionRequest, Live, Node, NodeId, Role, TreeId};
use ui::render::Frame;
use ui::scene::Id;
use ui::session::{Happening, ReaderEvent, Session};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

use super::{Message, post};
use crate::{document, element, new_element};

const ID: &str = "data-node";
/// A reader may not yet have reached the earlier ones.
const ANNOUNCEMENTS_KEPT: u32 = 4;

thread_local! {
    static IS_MOVING_FOCUS: Cell<bool> = const { Cell::new(false) };
}

pub(super) struct Mirror {
    root: HtmlElement,
    shown: HashMap<NodeId, (Node, HtmlElement)>,
    title: String,
    focus: Option<NodeId>,
}

impl Mirror {
    pub(super) fn new() -> Self {
        Self { root: element("mirror"), shown: HashMap::new(), title: String::new(), focus: None }
    }

    pub(super) fn follow(&mut self, session: &Session) {
        let tree = session.tree();
        let mut before = std::mem::take(&mut self.shown);
        let mut top = Vec::new();
        if session.title() != self.title {
            self.title = session.title().to_owned();
            document().set_title(&session.window_title());
            element::<Element>("title").set_text_content(Some(&self.title));
            announce(Live::Polite, &self.title);
        }
        for (id, node) in tree.nodes {
            match node.role() {
                Role::Window => top = node.children().to_vec(),
                Role::TextRun => {}
                _ => {
                    let element = renewed(id, &node, before.remove(&id));
                    clip_to_view(&element, id, session.frame());
                    self.shown.insert(id, (node, element));
                }
            }
        }
        IS_MOVING_FOCUS.set(true);
        before.into_values().for_each(|(_, element)| element.remove());
        self.arrange(&self.root, &top);
        for (node, element) in self.shown.values().filter(|(node, _)| !node.children().is_empty()) {
            self.arrange(element, node.children());
        }
        self.fill_fields(session);
        self.move_focus(tree.focus);
        IS_MOVING_FOCUS.set(false);
    }

    /// Moves only those that are out of place, since a move loses the focus.
    fn arrange(&self, parent: &Element, children: &[NodeId]) {
        let mut next = parent.first_element_child();
        for (_, child) in children.iter().filter_map(|id| self.shown.get(id)) {
            if next.as_ref() == Some(child) {
                next = child.next_element_sibling();
            } else {
                // It fails only for a tree with a loop in it.
                let _ = parent.insert_before(child, next.as_deref());
            }
        }
    }

    fn fill_fields(&self, session: &Session) {
        for (id, (_, element)) in
            self.shown.iter().filter(|(_, (node, _))| node.supports_action(Action::SetValue))
        {
            let value = session.frame().item(Id(id.0)).and_then(|item| item.node.value.as_deref());
            let field: &HtmlInputElement = element.unchecked_ref();
            if let Some(value) = value.filter(|value| *value != field.value()) {
                field.set_value(value);
            }
        }
    }

    /// A reader that is looking round the page is left there until the session's own focus moves.
    fn move_focus(&mut self, focus: NodeId) {
        let is_lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
        if self.focus.replace(focus) != Some(focus) || is_lost {
            let _ = self.shown.get(&focus).map_or(element("title"), |(_, element)| element.clone()).focus();
        }
    }
}

fn renewed(id: NodeId, node: &Node, before: Option<(Node, HtmlElement)>) -> HtmlElement {
    let (old, element) = match before {
        Some((old, element)) if old == *node => return element,
        Some((old, element)) if old.role() == node.role() => (Some(old), element),
        other => {
            other.into_iter().for_each(|(_, element)| element.remove());
            let element = elements::new(node.role());
            let _ = element.set_attribute(ID, &id.0.to_string());
            (None, element)
        }
    };
    elements::describe(&element, node);
    // A live region that arrives with its words already in it is not read.
    if let Some(live) =
        node.live().filter(|_| old.is_none_or(|old| elements::words(&old) != elements::words(node)))
    {
        announce(live, elements::words(node));
    }
    element
}

/// What has been scrolled out of sight must not lie over the page's heading.
fn clip_to_view(element: &HtmlElement, id: NodeId, frame: &Frame) {
    let Some((place, view)) = frame.item(Id(id.0)).and_then(|it| Some((it.bounds, frame.view_of(it)?)))
    else {
        return;
    };
    let (above, below) = (view.y - place.y, place.y + place.height - (view.y + view.height));
    let _ = element.style().set_property("clip-path", &format!("inset({above}px -100vw {below}px)"));
}

fn announce(urgency: Live, words: &str) {
    let region: Element = element(if urgency == Live::Assertive { "urgent" } else { "news" });
    let line: Element = new_element("p");
    line.set_text_content(Some(words));
    let _ = region.append_child(&line);
    if region.child_element_count() > ANNOUNCEMENTS_KEPT {
        region.first_element_child().iter().for_each(Element::remove);
    }
}

pub(super) fn clicked(event: &Event) {
    act(event, Action::Click, None);
}

pub(super) fn focused(event: &Event) {
    if !IS_MOVING_FOCUS.get() {
        act(event, Action::Focus, None);
    }
}

pub(super) fn edited(event: &Event) {
    if let Some(field) = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()) {
        act(event, Action::SetValue, Some(ActionData::Value(field.value().into())));
    }
}

fn act(event: &Event, action: Action, data: Option<ActionData>) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    if let Some(id) = target.and_then(|target| target.get_attribute(ID)?.parse().ok()) {
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id), data };
        post(Message::Session(Happening::Reader(ReaderEvent::Action(request))));
    }
}
