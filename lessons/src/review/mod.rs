//! Which words a child should meet next, and which are secure.
