//! Word grid: words traced on a board of letters.
