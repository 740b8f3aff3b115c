//! File formats that belong to no one game.

pub(crate) mod csv;
pub(crate) mod foreign;
