//! Joins the Fluent files of each language into one, so that the code needs no list of them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOCALES: &str = "assets/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for language in entries(Path::new(LOCALES))?.iter().filter(|it| it.is_dir()) {
        let mut joined = String::new();
        for file in entries(language)? {
            if file.extension().is_some_and(|it| it == "ftl") {
                joined += &(fs::read_to_string(file)? + "\n");
            }
        }
        let name = language.file_name().unwrap_or_default();
        fs::write(out.join(name).with_extension("ftl"), joined)?;
    }
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
