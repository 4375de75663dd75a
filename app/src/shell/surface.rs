//! The one iced widget: it paints the session, passes on input, and wakes it at its next deadline.

use std::time::Instant;

use devices::WindowEvent;
use iced::advanced::widget::Tree;
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::{Event, Length, Rectangle, Size, Theme, mouse, window};
use ui::session::{Happening, Session};

use super::{Message, Refresh, Renderer, input};

pub(super) struct Surface<'a> {
    pub session: &'a Session,
    pub refresh: &'a Refresh,
    pub settles_at: Option<Instant>,
}

impl Widget<Message, Theme, Renderer> for Surface<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::Node::new(limits.max())
    }

    // Events are taken here and not from a subscription, which drops events when many queue up.
    fn update(
        &mut self,
        _: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _: &Rectangle,
    ) {
        let Event::Window(window::Event::RedrawRequested(now)) = event else {
            input::message(event).into_iter().for_each(|message| shell.publish(message));
            if let Event::Window(event) = event {
                shell.publish(Message::Window(event.clone()));
            }
            return;
        };
        let size = layout.bounds().size();
        if size != self.session.size() {
            shell.publish(Message::Input(WindowEvent::Resized(devices::Size::new(size.width, size.height))));
        }
        let due = self.session.deadline();
        self.refresh.deadline().inspect(|due| shell.request_redraw_at(*due));
        let wakings = [(self.settles_at, Message::Settled), (due, Message::Session(Happening::Tick))];
        for (due, message) in wakings {
            match due {
                Some(due) if due <= *now => shell.publish(message),
                Some(due) => shell.request_redraw_at(due),
                None => {}
            }
        }
    }

    fn draw(
        &self,
        _: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        _: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        renderer.show(&self.session.painting(), self.refresh.is_whole());
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        _: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        match self.session.hovered_is_field() {
            Some(true) => mouse::Interaction::Text,
            Some(false) => mouse::Interaction::Pointer,
            None => mouse::Interaction::Idle,
        }
    }
}
