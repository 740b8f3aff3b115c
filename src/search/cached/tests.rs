use std::fs;
use std::path::Path;
use std::sync::Barrier;

use super::*;

fn cache(folder: &Path, caching: Caching) -> &'static Cache {
    let folder = folder.join("cache");
    Box::leak(Box::new(Cache { folder, caching }))
}

/// The table as a new process has it.
fn table(build: fn() -> Vec<u8>) -> &'static Cached {
    Box::leak(Box::new(Cached::new("table", build)))
}

#[test]
fn a_table_is_built_once_and_used_only_where_that_is_wanted() {
    let home = tempfile::tempdir().unwrap();
    let [without, if_kept] =
        [Caching::DoWithout, Caching::UseIfKept].map(|it| cache(home.path(), it));
    let unbuilt = || table(|| unreachable!("it is not to be built"));
    assert_eq!(unbuilt().ready_in(if_kept), None);
    assert_eq!(table(|| vec![1, 2]).wait_in(Some(without)), [1, 2]);
    assert_eq!(unbuilt().ready_in(if_kept).unwrap(), [1, 2]);
    let solved = unbuilt();
    assert_eq!(solved.wait_in(Some(without)), [1, 2]);
    assert_eq!(solved.ready_in(without), None);
}

#[test]
fn nobody_waits_for_a_table_that_is_built_in_the_background() {
    static GATE: Barrier = Barrier::new(2);
    let home = tempfile::tempdir().unwrap();
    let cache = cache(home.path(), Caching::InBackground);
    let slow = table(|| {
        GATE.wait();
        vec![7]
    });
    assert_eq!([slow.ready_in(cache), slow.ready_in(cache)], [None; 2]);
    GATE.wait();
    slow.wait_in(Some(cache));
    assert_eq!(slow.ready_in(cache).unwrap(), [7]);
}

#[test]
fn a_damaged_file_is_built_again() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        Vec::clear,
        |bytes| bytes.truncate(5),
        |bytes| bytes[1] ^= 1,
        |bytes| bytes.push(b'\n'),
        |bytes| *bytes = vec![0; 4],
    ];
    for damage in damages {
        let home = tempfile::tempdir().unwrap();
        let cache = cache(home.path(), Caching::UseIfKept);
        cache.keep("table", &[1, 2, 3]).unwrap();
        let (path, copy) = (cache.folder.join("table"), home.path().join("copy"));
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&copy, bytes).unwrap();
        fs::rename(copy, path).unwrap();
        assert_eq!(cache.read("table"), None);
        assert_eq!(table(|| vec![4]).wait_in(Some(cache)), [4]);
        assert_eq!(cache.read("table").unwrap(), [4]);
    }
}

#[test]
fn a_table_that_cannot_be_kept_stays_in_memory() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let cache = cache(not_a_folder.path(), Caching::InBackground);
    assert_eq!(table(|| vec![1]).wait_in(Some(cache)), [1]);
}
