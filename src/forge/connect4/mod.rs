//! The two files behind the Connect Four solver: its guide and its opening book.

mod builder;
mod draft;
mod guide;
mod network;
mod openings;
mod sample;

use super::Made;
use crate::whole_file;

const GUIDE: &str = "assets/books/connect4.guide";
const BOOK: &str = "assets/books/connect4.book";

pub(super) fn make_guide() -> Made {
    guide::train(|guide, news| {
        eprintln!("{news}");
        save(GUIDE, &guide.0)
    })
}

pub(super) fn make_book(table_mib: u32) -> Made {
    let table_bytes = 1 << (table_mib.max(2).ilog2() + 20);
    builder::write_book(table_bytes)
}

/// A file is replaced whole or not at all, so a generator may be stopped at any moment.
fn save(path: &str, bytes: &[u8]) -> Made {
    whole_file::replace(path.as_ref(), &[bytes])
        .map_err(|error| format!("cannot write {path}: {error}").into())
}
