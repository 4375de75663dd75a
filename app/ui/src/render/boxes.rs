//! taffy's tree, kept from one layout to the next, so that it works out again only what has changed.

use taffy::{AvailableSpace, NodeId, Size, Style, TaffyResult, TaffyTree};

use super::typeset::Request;

pub(super) struct Boxes {
    pub tree: TaffyTree<Request>,
    /// With the scale at which its text was measured.
    top: Option<(NodeId, f32)>,
}

impl Default for Boxes {
    fn default() -> Self {
        Self { tree: TaffyTree::new(), top: None }
    }
}

impl Boxes {
    /// The top box of the last layout, if that is of any use at this scale.
    pub(super) fn top(&mut self, scale: f32) -> Option<NodeId> {
        let top = self.top.take().filter(|(_, then)| *then == scale);
        if top.is_none() {
            self.tree.clear();
        }
        top.map(|(top, _)| top)
    }

    /// The `old` box, changed only where it differs, or else a new one.
    pub(super) fn renew(
        &mut self,
        old: Option<NodeId>,
        style: Style,
        text: Option<Request>,
    ) -> TaffyResult<NodeId> {
        let node = match old {
            Some(old) if *self.tree.style(old)? == style => old,
            Some(old) => self.tree.set_style(old, style).map(|()| old)?,
            None => self.tree.new_leaf(style)?,
        };
        if self.tree.get_node_context(node) != text.as_ref() {
            self.tree.set_node_context(node, text)?;
        }
        Ok(node)
    }

    pub(super) fn child(&self, parent: NodeId, position: usize) -> Option<NodeId> {
        self.tree.child_at_index(parent, position).ok()
    }

    /// Removes the children from `position` on, with all that is in them.
    pub(super) fn cut_children(&mut self, parent: NodeId, position: usize) -> TaffyResult<()> {
        while self.child(parent, position).is_some() {
            let last = taffy::TraversePartialTree::child_count(&self.tree, parent) - 1;
            let child = self.tree.remove_child_at_index(parent, last)?;
            self.cut_children(child, 0)?;
            self.tree.remove(child)?;
        }
        Ok(())
    }

    pub(super) fn arrange(
        &mut self,
        top: NodeId,
        scale: f32,
        mut measure: impl FnMut(&Request, Size<Option<f32>>, Size<AvailableSpace>) -> Size<f32>,
    ) -> TaffyResult<()> {
        self.tree.disable_rounding();
        self.tree.compute_layout_with_measure(top, Size::max_content(), |inputs, _, text, style| {
            let measure = |known, room| text.map_or(Size::ZERO, |text| measure(text, known, room));
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })?;
        self.top = Some((top, scale));
        Ok(())
    }
}
