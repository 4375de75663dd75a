//! Turns the items of a frame into AccessKit nodes.

use accesskit::{Action, Live, NodeId};

use super::{bounds, text};
use crate::render::Frame;
use crate::scene::{Content, Id, Role};
use crate::session::editing::Caret;

/// Whether and how urgently an item is announced when it appears or changes.
pub(super) fn liveness(frame: &Frame, index: usize, focus: Option<Id>) -> Option<Live> {
    let item = &frame.items[index];
    match item.node.role {
        Role::Alert => Some(Live::Assertive),
        Role::Status => {
            // A stepper's value matters only to someone working it, or a form would read out every one as it opened.
            let parent = item.parent.map(|parent| &frame.items[parent]);
            let group = parent.filter(|group| group.node.scan_group.is_some());
            let has_focus = |at: &usize| Some(frame.items[*at].id) == focus;
            let is_in_use = group.is_none_or(|group| group.children.iter().any(has_focus));
            is_in_use.then_some(Live::Polite)
        }
        _ => None,
    }
}

pub(super) struct Builder<'a> {
    pub frame: &'a Frame,
    pub focus: Option<Id>,
    pub is_scanning: bool,
    pub caret: Option<Caret>,
    pub nodes: Vec<(NodeId, accesskit::Node)>,
}

impl Builder<'_> {
    pub(super) fn roots(&mut self) -> Vec<NodeId> {
        if self.frame.items.is_empty() { Vec::new() } else { self.add(0) }
    }

    /// Adds an item, and gives the nodes that stand for it: itself, or its children if it only arranges them.
    fn add(&mut self, index: usize) -> Vec<NodeId> {
        use accesskit::Role as Spoken;
        let item = &self.frame.items[index];
        let scene = &item.node;
        let is_blank = matches!(scene.content, Content::Text(_)) && scene.name.trim().is_empty();
        let role = match scene.role {
            _ if scene.unread || is_blank => return Vec::new(),
            // Unless it can be lit, a row of keys would only be one more name to sit through.
            Role::None if scene.scan_group.is_none() || !self.is_scanning => {
                return item.children.iter().flat_map(|at| self.add(*at)).collect();
            }
            Role::None | Role::Group => Spoken::Group,
            Role::Label | Role::Status => Spoken::Label,
            Role::Heading => Spoken::Heading,
            Role::Alert => Spoken::Alert,
            Role::Image => Spoken::Image,
            Role::Progress => Spoken::ProgressIndicator,
            Role::Table => Spoken::Table,
            Role::Row => Spoken::Row,
            Role::ColumnHeader => Spoken::ColumnHeader,
            Role::Cell => Spoken::Cell,
            Role::Button | Role::Key => Spoken::Button,
            Role::Toggle => Spoken::CheckBox,
            Role::DropDown => Spoken::ComboBox,
            Role::Choices => Spoken::RadioGroup,
            Role::Choice => Spoken::RadioButton,
            Role::Tabs => Spoken::TabList,
            Role::Tab => Spoken::Tab,
            Role::Field if scene.secret => Spoken::PasswordInput,
            Role::Field if scene.multiline => Spoken::MultilineTextInput,
            Role::Field => Spoken::TextInput,
        };
        let mut node = accesskit::Node::new(role);
        node.set_bounds(bounds(item.bounds));
        let name = scene.scan_group.as_ref().filter(|_| scene.name.is_empty()).unwrap_or(&scene.name);
        if role == Spoken::Label {
            node.set_value(name.as_str());
        } else if !name.is_empty() {
            node.set_label(name.as_str());
        }
        if !scene.description.is_empty() {
            node.set_description(scene.description.as_str());
        }
        if let Some(live) = liveness(self.frame, index, self.focus) {
            node.set_live(live);
        }
        match (scene.role, scene.checked) {
            (Role::Field, _) => self.nodes.extend(text::describe(self.frame, item, self.caret, &mut node)),
            _ if let Some(is_open) = scene.expanded => {
                node.set_expanded(is_open);
                scene.value.iter().for_each(|value| node.set_value(value.as_str()));
            }
            (Role::Progress, _) => {
                node.set_min_numeric_value(0.0);
                node.set_max_numeric_value(100.0);
                let value = scene.value.as_ref().and_then(|value| value.parse().ok());
                node.set_numeric_value(value.unwrap_or(0.0));
            }
            (Role::Tab, Some(chosen)) => node.set_selected(chosen),
            (_, Some(checked)) => node.set_toggled(checked.into()),
            _ => {}
        }
        if scene.disabled {
            node.set_disabled();
            // AT-SPI clients remember that a node had no actions, and could not press it once it was enabled.
            node.add_action(Action::Click);
        } else if scene.is_target() {
            node.add_action(Action::Click);
            node.add_action(Action::Focus);
            node.add_action(Action::ScrollIntoView);
        } else if scene.scan_group.is_some() {
            node.add_action(Action::Focus);
        }
        let is_container = match scene.role {
            Role::None | Role::Group | Role::Table | Role::Row | Role::Choices | Role::Tabs => true,
            Role::Cell | Role::ColumnHeader => scene.name.is_empty(),
            _ => false,
        };
        if is_container {
            node.set_children(item.children.iter().flat_map(|child| self.add(*child)).collect::<Vec<_>>());
        }
        self.nodes.push((NodeId(item.id.0), node));
        vec![NodeId(item.id.0)]
    }
}
