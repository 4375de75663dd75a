//! The screen-reader tree, derived from the frame, and the actions that come back through it.

mod bulletin;
mod nodes;
mod text;

use accesskit::{
    Action, ActionData, ActionRequest, Affine, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate,
};
use devices::{Highlight, Method};

pub(super) use self::bulletin::Bulletin;
use self::nodes::Builder;
use super::{ReaderEvent, Session};
use crate::render::Rect;
use crate::scene::Id;

const WINDOW: NodeId = NodeId(0);

impl Session {
    pub fn tree(&self) -> TreeUpdate {
        let mut builder = Builder {
            frame: &self.shown.frame,
            focus: self.focus(),
            is_scanning: self.world.access.method == Method::Scan,
            caret: self.caret,
            nodes: Vec::new(),
        };
        let mut children = builder.roots();
        builder.frame = &self.shown.overlay;
        children.extend(builder.roots());
        let mut nodes = builder.nodes;
        let mut focus =
            self.focus().map(|id| NodeId(id.0)).filter(|focus| nodes.iter().any(|(id, _)| id == focus));
        let whole = Rect::with_size(self.size);

        // The step that leaves a group must not sound like the step that enters it.
        if let Some(Highlight::BackOut(group)) = self.controller.highlight() {
            let id = NodeId(Id::of("back out").0);
            let place = self.shown.frame.item(Id(group.0)).map_or(whole, |item| item.bounds);
            let mut step = named(Role::Button, &t!("back-out"), place, Vec::new());
            step.add_action(Action::Focus);
            nodes.push((id, step));
            children.push(id);
            focus = Some(id);
        }

        // A reader would say a changing window title twice. It says once the name of a pane that focus enters.
        let hearing = &self.world.hearing;
        let mut title = self.window_title();
        if hearing.screen_reader {
            let id = NodeId(Id::of(("screen", self.shown.view.map(|(screen, _)| screen))).0);
            let mut pane = named(Role::Pane, self.title(), whole, std::mem::replace(&mut children, vec![id]));
            pane.add_action(Action::Focus);
            nodes.push((id, pane));
            focus = focus.or(Some(id));
            if let Some((when, title)) = &hearing.title_to_read {
                let mut notice = Node::new(Role::Label);
                notice.set_value(title.as_str());
                notice.set_live(Live::Polite);
                let id = NodeId(Id::of(("title", when)).0);
                nodes.push((id, notice));
                children.push(id);
            }
            title = hearing.bulletin.as_ref().and_then(Bulletin::latest).unwrap_or_else(|| t!("app-name"));
        }

        let mut window = named(Role::Window, &title, whole, children);
        window.set_transform(Affine::scale(f64::from(self.pixel_ratio)));
        window.set_language("en-GB");
        nodes.push((WINDOW, window));
        TreeUpdate {
            nodes,
            tree: Some(TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus: focus.unwrap_or(WINDOW),
        }
    }

    pub fn window_title(&self) -> String {
        t!("window-title", screen = self.title())
    }

    pub(super) fn reader_event(&mut self, event: ReaderEvent) {
        match event {
            ReaderEvent::Activated => {}
            ReaderEvent::Speaking(is_speaking) => self.yield_to_reader(is_speaking),
            ReaderEvent::MissesAnnouncements(misses) => {
                self.world.hearing.bulletin = misses.then(Bulletin::default)
            }
            ReaderEvent::Action(request) => self.reader_action(request),
        }
    }

    fn reader_action(&mut self, request: ActionRequest) {
        let id = Id(request.target_node.0);
        let Some(index) = self.shown.frame.find(id) else { return };
        let item = &self.shown.frame.items[index];
        match (request.action, request.data) {
            (Action::ScrollIntoView, _) => self.reveal(index, item.bounds),
            _ if !item.node.is_target() => {}
            (Action::Click, _) => {
                self.move_focus(Some(id), true);
                self.select(id, None);
            }
            (Action::Focus, _) => self.move_focus(Some(id), true),
            (action @ (Action::SetValue | Action::ReplaceSelectedText), Some(ActionData::Value(text))) => {
                self.move_focus(Some(id), true);
                if action == Action::SetValue {
                    self.place_selection(0, usize::MAX);
                }
                self.insert(&text);
            }
            (Action::SetTextSelection, Some(ActionData::SetTextSelection(selection)))
                if !item.node.secret =>
            {
                let offset = |position| text::offset_of(&self.shown.frame, item, position);
                if let Some((anchor, head)) = offset(selection.anchor).zip(offset(selection.focus)) {
                    self.move_focus(Some(id), true);
                    self.place_selection(anchor, head);
                }
            }
            _ => {}
        }
    }
}

fn named(role: Role, name: &str, place: Rect, children: Vec<NodeId>) -> Node {
    let mut node = Node::new(role);
    node.set_label(name);
    node.set_bounds(bounds(place));
    node.set_children(children);
    node
}

fn bounds(rect: Rect) -> accesskit::Rect {
    let [x0, y0, x1, y1] = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height].map(f64::from);
    accesskit::Rect { x0, y0, x1, y1 }
}
