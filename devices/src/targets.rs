//! Where the things that can be chosen are, and the order in which to offer them.

use std::collections::HashMap;

use crate::access::scan::plan;
use crate::{Direction, Point, Rect, ScanPattern, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TargetId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TargetArea {
    pub id: TargetId,
    pub bounds: Rect,
    /// The scrolling area that it is seen through. A pointer cannot reach the part outside.
    pub clip: Option<Rect>,
}

impl TargetArea {
    pub fn new(id: TargetId, bounds: Rect) -> Self {
        Self { id, bounds, clip: None }
    }
}

/// The scan order is a tree: sections hold rows, and rows hold targets, to any depth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScanNode {
    Target(TargetId),
    Group(GroupId, Vec<ScanNode>),
}

impl ScanNode {
    pub(crate) fn leaves(nodes: &[Self]) -> Vec<TargetId> {
        let leaves_of = |node: &Self| match node {
            Self::Target(id) => vec![*id],
            Self::Group(_, children) => Self::leaves(children),
        };
        nodes.iter().flat_map(leaves_of).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TargetMap {
    size: Size,
    targets: Vec<TargetArea>,
    places: HashMap<TargetId, usize>,
    order: Vec<ScanNode>,
    sequence: Vec<TargetId>,
}

impl TargetMap {
    /// Later `targets` lie on top of earlier ones. One that `order` leaves out is for pointers only.
    pub fn new(size: Size, targets: Vec<TargetArea>, order: Vec<ScanNode>) -> Self {
        let places = targets.iter().enumerate().map(|(place, target)| (target.id, place)).collect();
        Self { size, targets, places, sequence: ScanNode::leaves(&order), order }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn order(&self) -> &[ScanNode] {
        &self.order
    }

    /// Every target of the scan order, first to last.
    pub fn sequence(&self) -> &[TargetId] {
        &self.sequence
    }

    pub fn bounds(&self, id: TargetId) -> Option<Rect> {
        self.places.get(&id).map(|&place| self.targets[place].bounds)
    }

    pub fn target_at(&self, point: Point) -> Option<TargetId> {
        let hit = |target: &&TargetArea| {
            target.bounds.contains(point) && target.clip.is_none_or(|clip| clip.contains(point))
        };
        self.targets.iter().rev().find(hit).map(|target| target.id)
    }

    /// The target that an arrow leads to, if any lies that way.
    pub fn neighbour(&self, from: TargetId, direction: Direction) -> Option<TargetId> {
        let origin = facing_right(self.bounds(from)?, direction);
        self.cheapest(|bounds| {
            let other = facing_right(bounds, direction);
            let ahead = other.centre().x > origin.right() && other.x > origin.centre().x;
            let gap = (other.x - origin.right()).max(0.0);
            let aside = (other.y - origin.bottom()).max(origin.y - other.bottom());
            let off_centre = (other.centre().y - origin.centre().y).abs();
            // Sideways, a row is kept to however wide its gaps. Up and down, a short row is not jumped over.
            let out_of_line = match direction {
                _ if aside < 0.0 => 0.0,
                Direction::Left | Direction::Right => self.size.width + aside * 4.0,
                Direction::Up | Direction::Down => 1.0 + aside / 16.0,
            };
            ahead.then_some(gap + out_of_line + off_centre / 100.0)
        })
    }

    /// The fewest scan steps that reach a target, the lit one included at each level.
    pub fn scan_steps(&self, target: TargetId, pattern: ScanPattern) -> Option<usize> {
        let path = plan::path_to(&plan::plan(&self.order, pattern), &ScanNode::Target(target))?;
        Some(path.iter().map(|index| index + 1).sum())
    }

    pub(crate) fn nearest(&self, point: Point) -> Option<TargetId> {
        self.cheapest(|bounds| Some(bounds.centre().distance(point)))
    }

    fn cheapest(&self, cost: impl Fn(Rect) -> Option<f32>) -> Option<TargetId> {
        let costs = self.sequence.iter().filter_map(|&id| Some((id, cost(self.bounds(id)?)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }
}

/// Turns the window so that `direction` points right, which lets one rule serve all four.
fn facing_right(rect: Rect, direction: Direction) -> Rect {
    match direction {
        Direction::Right => rect,
        Direction::Left => Rect { x: -rect.right(), ..rect },
        Direction::Down => Rect::new(rect.y, rect.x, rect.height, rect.width),
        Direction::Up => Rect::new(-rect.bottom(), rect.x, rect.height, rect.width),
    }
}
