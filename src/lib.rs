//! Noughts.
