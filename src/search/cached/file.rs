//! A table on disk: its bytes, and then the CRC-32 of its name and those bytes.

use std::fs::{self, File};
use std::io::Read;

use memmap2::Mmap;

use super::Cache;
use crate::whole_file;

impl Cache {
    /// A table that was kept, unless it is damaged. It is mapped, and so takes no memory that the
    /// system cannot take back.
    pub(super) fn read(&self, name: &str) -> Option<&'static [u8]> {
        let mut file = File::open(self.folder.join(name)).ok()?;
        let size = file.metadata().ok()?.len().checked_sub(4)?;
        let (mut sum, mut chunk) = (checksum(name), vec![0; 1 << 16]);
        let mut table = Read::take(&mut file, size);
        while let count @ 1.. = table.read(&mut chunk).ok()? {
            sum.update(&chunk[..count]);
        }
        let mut stored = [0; 4];
        file.read_exact(&mut stored).ok()?;
        if stored != sum.finalize().to_le_bytes() {
            return None;
        }
        // SAFETY: the file is only ever replaced by another, never written in place.
        let mapped = unsafe { Mmap::map(&file) }.ok()?;
        Box::leak(Box::new(mapped)).get(..size.try_into().ok()?)
    }

    /// Writes a table and reads it back, unless the disk is full or may not be written.
    pub(super) fn keep(&self, name: &str, table: &[u8]) -> Option<&'static [u8]> {
        let mut sum = checksum(name);
        sum.update(table);
        let sum = sum.finalize().to_le_bytes();
        fs::create_dir_all(&self.folder).ok()?;
        whole_file::replace(&self.folder.join(name), &[table, &sum]).ok()?;
        self.read(name)
    }
}

fn checksum(name: &str) -> crc32fast::Hasher {
    let mut sum = crc32fast::Hasher::new();
    sum.update(name.as_bytes());
    sum
}
