//! Puts a scene into the child's look, so that no screen need ask which it is.

use super::{Art, Content, Display, Icon, Node, Scene, Surface, icons};
use crate::settings::display::Look;

/// What the smart look draws for each symbol.
#[rustfmt::skip]
const ICONS: &[(&str, Icon)] = &[
    ("✏️", icons::LuPencil), ("🔤", icons::LuALargeSmall), ("🎲", icons::LuDices), ("💬", icons::LuQuote),
    ("⭐", icons::LuCheck), ("🌟", icons::LuStar), ("🌱", icons::LuRefreshCw), ("🌳", icons::LuCheckCheck),
    ("🙈", icons::LuEyeOff), ("🎧", icons::LuHeadphones), ("👂", icons::LuHeadphones), ("🔊", icons::LuVolume2),
    ("🌞", icons::LuPlay), ("🌙", icons::LuPower), ("🏠", icons::LuHouse), ("▶️", icons::LuPlay),
    ("🏆", icons::LuTrophy), ("👑", icons::LuCrown), ("🥇", icons::LuMedal), ("🤝", icons::LuUsers),
    ("👋", icons::LuUserPlus), ("🐢", icons::LuTimer), ("⏳", icons::LuHourglass), ("🧠", icons::LuBrain),
    ("🙌", icons::LuKeyboard), ("⌨️", icons::LuKeyboard), ("🤚", icons::LuPanelLeft), ("✋", icons::LuPanelRight),
    ("💡", icons::LuLightbulb), ("🦜", icons::LuUser), ("📚", icons::LuLibrary), ("🧩", icons::LuPuzzle),
    ("🔄", icons::LuRefreshCw), ("🗑️", icons::LuTrash2), ("👍", icons::LuCheck), ("💻", icons::LuLaptop),
    ("🐞", icons::LuCircleDot), ("🎁", icons::LuFlag), ("↩️", icons::LuUndo2), ("✅", icons::LuCheck),
];

/// Line icons look heavy beside emoji of the same size.
const LARGEST_ICON: f32 = 104.0;

impl Scene {
    pub(crate) fn dressed(mut self, display: &Display) -> Self {
        dress(&mut self.root, display);
        if let Some(width) = display.upright_width {
            super::upright::fit(&mut self.root, width);
        }
        if has_open_menu(&self.root) {
            leave_only_menu(&mut self.root);
        }
        self
    }
}

fn has_open_menu(node: &Node) -> bool {
    node.floats || node.children.iter().any(has_open_menu)
}

fn leave_only_menu(node: &mut Node) {
    if !node.floats {
        node.handler = None;
        node.children.iter_mut().for_each(leave_only_menu);
    }
}

fn dress(node: &mut Node, display: &Display) {
    node.children.retain(|child| display.has_ornaments() || !child.is_ornament);
    node.children.iter_mut().for_each(|child| dress(child, display));
    if display.look == Look::Smart {
        // Circles stay round, and everything else is squarer.
        node.radius = if node.radius > 40.0 { node.radius } else { node.radius.min(10.0) };
    }
    if display.is_desk {
        node.radius = if node.radius > 40.0 { node.radius } else { node.radius.min(8.0) };
        node.surface = node.surface.map(|surface| {
            if let Surface::Raised(tone) = surface { Surface::Outlined(tone) } else { surface }
        });
    }
    match &mut node.content {
        Content::Art(Art::Symbol(emoji)) if display.look == Look::Smart => {
            if let Some((_, icon)) = ICONS.iter().find(|(known, _)| known == emoji) {
                node.content = Content::Art(Art::Icon(icon));
                *node = std::mem::take(node).shrinkable().max_width(LARGEST_ICON).max_height(LARGEST_ICON);
            }
        }
        Content::Text(text) if !display.has_quick_keys => text.marked = None,
        _ => {}
    }
    node.quick_letter.take_if(|_| !display.has_quick_keys);
}
