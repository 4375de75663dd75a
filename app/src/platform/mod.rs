//! The parts that talk to the operating system.
