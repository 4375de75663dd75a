//! Quotations: a quiz for one to four players.
