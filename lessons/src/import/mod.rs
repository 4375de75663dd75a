//! Word lists and rosters, read from the files that schools use.
