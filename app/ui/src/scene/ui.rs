//! What a screen builds its controls with: it keeps each control's message, and lends whatever the screen may read.

use std::cell::RefCell;
use std::fmt::Debug;
use std::ops::Deref;

use super::{Id, Node, Role};
use crate::session::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Uses the child's access, speech and display settings.
    Child,
    /// Plain keyboard and mouse. No child's switches apply.
    Teacher,
}

/// Something that the session does itself, on any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Back,
    Help,
    ToggleSound,
    /// Lets a child who dwells look over the screen and pick nothing, or pick again.
    ToggleLooking,
    SettingsInForce,
    /// Opens the menu or drop-down list with this id.
    Open(Id),
    /// Goes to the door of the side bar that has this label.
    Go(&'static str),
    /// Leaves the teacher's screens.
    Lock,
    Quit,
}

pub enum Handler<M> {
    Press(M),
    Command(Command),
    Field { change: Box<dyn Fn(String) -> M>, submit: Option<M>, leave: Option<M> },
}

impl Command {
    pub fn id(self) -> Id {
        Id::of(("command", self))
    }
}

pub struct Ui<'a, M> {
    world: &'a World,
    pub(crate) audience: Audience,
    handlers: RefCell<Vec<Handler<M>>>,
}

impl<M> Deref for Ui<'_, M> {
    type Target = World;

    fn deref(&self) -> &World {
        self.world
    }
}

impl<'a, M: Debug> Ui<'a, M> {
    pub(crate) fn new(world: &'a World, audience: Audience) -> Self {
        Self { world, audience, handlers: RefCell::default() }
    }

    pub(crate) fn into_handlers(self) -> Vec<Handler<M>> {
        self.handlers.into_inner()
    }

    /// The least side of a target. A child's is 45 pixels in the smallest window.
    pub fn target_side(&self) -> f32 {
        match self.audience {
            Audience::Teacher => 46.0,
            Audience::Child if self.display.big_keys => 76.0,
            Audience::Child if self.display.is_upright() => 75.0,
            Audience::Child => 60.0,
        }
    }

    /// Makes `node` a control. Its id comes from its message, so that it lasts as long as its meaning does.
    pub(super) fn control(&self, node: Node, role: Role, name: String, handler: Handler<M>) -> Node {
        let id = match &handler {
            Handler::Press(message) => Id::of(format!("{message:?}")),
            Handler::Command(command) => command.id(),
            Handler::Field { .. } => Id::of(("field", &name)),
        };
        let mut handlers = self.handlers.borrow_mut();
        handlers.push(handler);
        Node { id: node.id.or(Some(id)), role, name, handler: Some(handlers.len() - 1), ..node }
    }
}
