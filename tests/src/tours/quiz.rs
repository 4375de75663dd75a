use super::Tour;

pub(super) const TOURS: &[Tour] = &[];
