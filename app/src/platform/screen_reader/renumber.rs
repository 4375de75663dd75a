//! Keeps libatspi's copy of the tree true.
//!
//! AccessKit tells it a new node's place before telling it that the siblings have moved up, so the sibling in that
//! place is overwritten and lost to every reader. A change of order is not reported at all. So a container whose
//! children change is given a new id, which makes readers fetch them afresh. Controls keep their ids.

use std::collections::HashMap;
use std::hash::Hash;

use accesskit::{Action, Node, NodeId, Role, TreeUpdate};
use ui::scene::Id;

pub(super) fn containers(mut tree: TreeUpdate) -> TreeUpdate {
    // A reader would announce a new window or pane, so each keeps its id and has a plain container inside it.
    let keeps_id = |node: &Node| matches!(node.role(), Role::Window | Role::Pane);
    let mut linings = Vec::new();
    for (id, node) in tree.nodes.iter_mut().filter(|(_, node)| keeps_id(node)) {
        let mut lining = Node::new(Role::Section);
        lining.set_children(node.children());
        node.bounds().into_iter().for_each(|bounds| lining.set_bounds(bounds));
        let lining_id = id_of((*id, "lining"));
        node.set_children([lining_id]);
        linings.push((lining_id, lining));
    }
    tree.nodes.append(&mut linings);

    let is_container =
        |node: &Node| !node.children().is_empty() && !keeps_id(node) && !node.supports_action(Action::Click);
    let containers = tree.nodes.iter().filter(|(_, node)| is_container(node));
    let new_ids: HashMap<NodeId, NodeId> =
        containers.map(|(id, node)| (*id, id_of((id, node.children())))).collect();
    let renumbered = |id: &NodeId| *new_ids.get(id).unwrap_or(id);
    for (id, node) in &mut tree.nodes {
        *id = renumbered(id);
        if !node.children().is_empty() {
            node.set_children(node.children().iter().map(renumbered).collect::<Vec<_>>());
        }
    }
    tree.focus = renumbered(&tree.focus);
    tree
}

fn id_of(key: impl Hash) -> NodeId {
    NodeId(Id::of(key).0)
}
