//! The screen-reader tree, derived from the frame, and the actions that come back through it.

use accesskit::{
    Action, ActionData, ActionRequest, Affine, Live, NodeId, TextPosition, TextSelection, Toggled, TreeId,
    TreeInfo, TreeUpdate,
};
use unicode_segmentation::UnicodeSegmentation;

use super::Session;
use super::editing::{Caret, shown_offset};
use crate::platform::screen_reader::ReaderEvent;
use crate::render::{Frame, Item, Rect};
use crate::scene::{Content, Id, Role};

const WINDOW: NodeId = NodeId(0);

impl Session {
    pub(crate) fn tree(&self) -> TreeUpdate {
        let mut builder = Builder { frame: &self.shown.frame, caret: self.caret, nodes: Vec::new() };
        let mut children = builder.roots();
        builder.frame = &self.shown.overlay;
        children.extend(builder.roots());

        let mut window = accesskit::Node::new(accesskit::Role::Window);
        window.set_label(self.window_title());
        window.set_children(children);
        window.set_bounds(bounds(Rect::with_size(self.size)));
        window.set_transform(Affine::scale(f64::from(self.pixel_ratio)));
        let mut nodes = builder.nodes;
        let focus =
            self.focus().map(|id| NodeId(id.0)).filter(|focus| nodes.iter().any(|(id, _)| id == focus));
        nodes.push((WINDOW, window));
        TreeUpdate {
            nodes,
            tree: Some(TreeInfo::new(WINDOW)),
            tree_id: TreeId::ROOT,
            focus: focus.unwrap_or(WINDOW),
        }
    }

    pub(crate) fn window_title(&self) -> String {
        t!("window-title", screen = self.title())
    }

    pub(super) fn reader_event(&mut self, event: ReaderEvent) {
        match event {
            ReaderEvent::Activated => {}
            ReaderEvent::Speaking(is_speaking) => self.world.hearing.screen_reader = is_speaking,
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
                let runs = runs(&self.shown.frame, item);
                let offset = |position: TextPosition| {
                    let run = runs.iter().find(|run| run.id == position.node)?;
                    Some(
                        run.start
                            + run
                                .lengths
                                .iter()
                                .take(position.character_index)
                                .map(|n| *n as usize)
                                .sum::<usize>(),
                    )
                };
                if let Some((anchor, head)) = offset(selection.anchor).zip(offset(selection.focus)) {
                    self.move_focus(Some(id), true);
                    self.place_selection(anchor, head);
                }
            }
            _ => {}
        }
    }
}

struct Builder<'a> {
    frame: &'a Frame,
    caret: Option<Caret>,
    nodes: Vec<(NodeId, accesskit::Node)>,
}

impl Builder<'_> {
    fn roots(&mut self) -> Vec<NodeId> {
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
            Role::None if scene.scan_group.is_none() => {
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
        match (scene.role, scene.checked) {
            (Role::Status, _) => node.set_live(Live::Polite),
            (Role::Alert, _) => node.set_live(Live::Assertive),
            (Role::Field, _) => self.add_text(item, &mut node),
            (Role::Progress, _) => {
                node.set_min_numeric_value(0.0);
                node.set_max_numeric_value(100.0);
                node.set_numeric_value(
                    scene.value.as_ref().and_then(|value| value.parse().ok()).unwrap_or(0.0),
                );
            }
            (Role::Tab, Some(chosen)) => node.set_selected(chosen),
            (_, Some(checked)) => node.set_toggled(if checked { Toggled::True } else { Toggled::False }),
            _ => {}
        }
        if scene.disabled {
            node.set_disabled();
        } else if scene.is_target() {
            [Action::Click, Action::Focus, Action::ScrollIntoView]
                .into_iter()
                .for_each(|action| node.add_action(action));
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

    fn add_text(&mut self, field: &Item, node: &mut accesskit::Node) {
        let runs = runs(self.frame, field);
        [Action::SetValue, Action::ReplaceSelectedText, Action::SetTextSelection]
            .into_iter()
            .for_each(|action| node.add_action(action));
        node.set_children(runs.iter().map(|run| run.id).collect::<Vec<_>>());
        let position = |offset: usize| {
            let offset = shown_offset(field, offset);
            let run = runs.iter().rfind(|run| run.start <= offset)?;
            Some(TextPosition {
                node: run.id,
                character_index: run.text.get(..offset - run.start)?.graphemes(true).count(),
            })
        };
        let caret = self.caret.filter(|caret| caret.field == field.id);
        if let Some((anchor, focus)) =
            caret.and_then(|caret| position(caret.anchor).zip(position(caret.head)))
        {
            node.set_text_selection(TextSelection { anchor, focus });
        }
        for run in runs {
            let mut line = accesskit::Node::new(accesskit::Role::TextRun);
            line.set_bounds(bounds(run.bounds));
            line.set_value(run.text);
            line.set_character_lengths(run.lengths);
            self.nodes.push((run.id, line));
        }
    }
}

/// One line of a field, as shown.
struct Run {
    id: NodeId,
    start: usize,
    text: String,
    lengths: Vec<u8>,
    bounds: Rect,
}

fn runs(frame: &Frame, field: &Item) -> Vec<Run> {
    let Some((item, block)) = frame.field_text(field) else { return Vec::new() };
    let (lines, words) = (block.lines(), &item.node.name);
    let ends = lines.iter().skip(1).map(|line| line.bytes.start).chain([words.len()]);
    let run = |(index, (line, end)): (usize, (&crate::render::Line, usize))| {
        let text = words.get(line.bytes.start..end).unwrap_or_default();
        // AccessKit counts a character's bytes in a `u8`.
        let lengths = text.graphemes(true).flat_map(|letter| match u8::try_from(letter.len()) {
            Ok(length) => vec![length],
            Err(_) => letter.chars().map(|part| part.len_utf8() as u8).collect(),
        });
        let bounds = Rect { y: item.bounds.y + line.top, height: line.height, ..item.bounds };
        Run {
            id: NodeId(Id::of((field.id, "line", index)).0),
            start: line.bytes.start,
            text: text.to_owned(),
            lengths: lengths.collect(),
            bounds,
        }
    };
    lines.iter().zip(ends).enumerate().map(run).collect()
}

fn bounds(rect: Rect) -> accesskit::Rect {
    let [x0, y0, x1, y1] = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height].map(f64::from);
    accesskit::Rect { x0, y0, x1, y1 }
}
