//! The bar that stands beside every one of the teacher's screens.

use std::fmt::Debug;

use super::{Command, Handler, Icon, Node, Role, Tone, Ui, badge, column, icon, icons, row, space, text};
use crate::session::{Door, Place};

impl<M: Debug> Ui<'_, M> {
    /// The page comes first for the keyboard and a screen reader, though the bar is to its left.
    pub(super) fn beside_side_bar(&self, page: Node) -> Node {
        let section = |door: &'static Door| {
            let (is_open, news) = (self.section == Some(door.label), (door.news)(self));
            let item =
                self.way(door.icon, t!(door.label), Command::Go(door.label)).role(Role::Tab).checked(is_open);
            let item = item
                .described(news.clone().unwrap_or_default())
                .extend(news.map(|_| badge("!", Tone::Sun).unread()));
            item.when(is_open, |item| item.flat(Tone::Card, 8.0))
        };
        let name =
            text(if self.is_assistant { t!("assistant") } else { t!("app-name") }).text_size(22.0).bold();
        let bar = column([row([name.ink(Tone::Primary)]).pad_xy(14.0, 14.0)])
            .extend(self.doors(Place::SideBar).map(section))
            .push(space())
            .extend(self.doors(Place::SideBarFoot).map(section))
            .push(self.way(icons::LuLock, t!("lock"), Command::Lock));
        let width = 110.0 + 90.0 * self.display.text_scale;
        let bar = bar
            .gap(4.0)
            .pad(12.0)
            .width(width)
            .flat(Tone::Sunken, 0.0)
            .role(Role::Tabs)
            .named(t!("side-bar"));
        let both = row([page.fill_width(), bar.rigid().scan_rank(110)]).gap(0.0).align_stretch();
        both.styled(|style| style.flex_direction = taffy::FlexDirection::RowReverse)
    }

    fn way(&self, picture: Icon, label: String, command: Command) -> Node {
        let face =
            row([icon(picture).square(24.0), text(&label).text_size(19.0).bold().grow()]).pad_xy(14.0, 4.0);
        self.quiet(face.min_height(50.0), Role::Button, label, Handler::Command(command))
    }
}
