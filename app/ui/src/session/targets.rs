//! Derives from a frame what the access methods may choose, and in what order.

use devices::{GroupId, Highlight, ScanNode, TargetArea, TargetId, TargetMap};

use crate::render::{Frame, Rect};
use crate::scene::Id;

/// Every target, or `only` one.
pub(super) fn for_access(frame: &Frame, only: Option<Id>) -> TargetMap {
    let order = match only {
        Some(only) => vec![ScanNode::Target(TargetId(only.0))],
        None if frame.items.is_empty() => Vec::new(),
        None => in_rank_order(offers(frame, 0, 0)),
    };
    map(frame, order, only)
}

/// Arrow keys reach every target, scanned or not.
pub(super) fn for_arrows(frame: &Frame) -> TargetMap {
    map(frame, frame.targets().map(|item| ScanNode::Target(TargetId(item.id.0))).collect(), None)
}

/// Tab goes in reading order, except that it follows scan ranks, so a page's content comes before Back and Help.
pub(super) fn tab_order(frame: &Frame) -> Vec<Id> {
    let rank =
        |index| frame.ancestry(index).map(|index| i32::from(frame.items[index].node.scan_rank)).sum::<i32>();
    let mut targets: Vec<usize> =
        (0..frame.items.len()).filter(|index| frame.items[*index].node.is_target()).collect();
    targets.sort_by_key(|index| rank(*index));
    targets.into_iter().map(|index| frame.items[index].id).collect()
}

pub(super) fn id_of(highlight: Highlight) -> Id {
    match highlight {
        Highlight::Target(TargetId(id)) | Highlight::Group(GroupId(id)) | Highlight::BackOut(GroupId(id)) => {
            Id(id)
        }
    }
}

fn map(frame: &Frame, order: Vec<ScanNode>, only: Option<Id>) -> TargetMap {
    let rect = |bounds: Rect| devices::Rect::new(bounds.x, bounds.y, bounds.width, bounds.height);
    let targets = frame.targets().filter(|item| only.is_none_or(|only| only == item.id)).map(|item| {
        TargetArea { id: TargetId(item.id.0), bounds: rect(item.bounds), clip: frame.view_of(item).map(rect) }
    });
    TargetMap::new(devices::Size::new(frame.size.width, frame.size.height), targets.collect(), order)
}

/// What an item offers to the group around it, each with its rank there.
fn offers(frame: &Frame, index: usize, rank: i8) -> Vec<(i8, ScanNode)> {
    let item = &frame.items[index];
    let rank = rank.saturating_add(item.node.scan_rank);
    let inside =
        |rank| item.children.iter().flat_map(|child| offers(frame, *child, rank)).collect::<Vec<_>>();
    match &item.node.scan_group {
        _ if item.node.unscanned => Vec::new(),
        _ if item.node.is_target() => vec![(rank, ScanNode::Target(TargetId(item.id.0)))],
        None => inside(rank),
        Some(_) => {
            let members = in_rank_order(inside(0));
            let group = (!members.is_empty()).then_some((rank, ScanNode::Group(GroupId(item.id.0), members)));
            group.into_iter().collect()
        }
    }
}

fn in_rank_order(mut offers: Vec<(i8, ScanNode)>) -> Vec<ScanNode> {
    offers.sort_by_key(|(rank, _)| *rank);
    offers.into_iter().map(|(_, node)| node).collect()
}
