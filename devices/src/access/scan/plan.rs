//! Turns a screen's declared groups into the tree that one pattern scans.

use crate::{ScanNode, ScanPattern};

/// No group in the result is empty or has just one item, so no press is ever wasted.
pub(crate) fn plan(order: &[ScanNode], pattern: ScanPattern) -> Vec<ScanNode> {
    let mut nodes = match pattern {
        ScanPattern::Linear => ScanNode::leaves(order).into_iter().map(ScanNode::Target).collect(),
        ScanPattern::RowColumn => pruned(&rows(order)),
        ScanPattern::Group => pruned(order),
    };
    if let [ScanNode::Group(_, children)] = &mut nodes[..] {
        nodes = std::mem::take(children);
    }
    nodes
}

fn pruned(nodes: &[ScanNode]) -> Vec<ScanNode> {
    let prune = |node: &ScanNode| match node {
        ScanNode::Target(_) => Some(node.clone()),
        ScanNode::Group(id, children) => {
            let mut children = pruned(children);
            if children.len() > 1 { Some(ScanNode::Group(*id, children)) } else { children.pop() }
        }
    };
    nodes.iter().filter_map(prune).collect()
}

/// The lowest groups, and the targets that sit beside groups.
fn rows(nodes: &[ScanNode]) -> Vec<ScanNode> {
    let is_filled_group = |node: &ScanNode| matches!(node, ScanNode::Group(_, children) if !ScanNode::leaves(children).is_empty());
    let rows_of = |node: &ScanNode| match node {
        ScanNode::Group(_, children) if children.iter().any(is_filled_group) => rows(children),
        _ => vec![node.clone()],
    };
    nodes.iter().flat_map(rows_of).collect()
}

/// The index at each level that leads to `wanted`.
pub(crate) fn path_to(nodes: &[ScanNode], wanted: &ScanNode) -> Option<Vec<usize>> {
    nodes.iter().enumerate().find_map(|(index, node)| match node {
        _ if node == wanted => Some(vec![index]),
        ScanNode::Group(_, children) => Some([vec![index], path_to(children, wanted)?].concat()),
        ScanNode::Target(_) => None,
    })
}
