//! Joins the Fluent files of each language, and lists the languages, so that the code needs no list
//! of either.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LOCALES: &str = "assets/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let is_for_a_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|it| it == "wasm");
    let mut folders = entries(Path::new(LOCALES))?;
    folders.retain(|it| it.is_dir());
    folders.sort_by_key(|it| !it.ends_with("en"));
    let mut list = String::new();
    for folder in folders {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let text = joined(&folder)?;
        let name = (text.lines()).find_map(|line| line.strip_prefix("language-name = "));
        let name = name.unwrap_or(&tag);
        let path = out.join(format!("{tag}.ftl"));
        fs::write(&path, &text)?;
        // A page fetches a translation when it is chosen.
        let text = match is_for_a_page && tag != "en" {
            true => "None".into(),
            false => format!("Some(include_str!({path:?}))"),
        };
        let _ = writeln!(
            list,
            "Source {{ tag: {tag:?}, name: {name:?}, text: {text} }},"
        );
    }
    fs::write(out.join("languages.rs"), format!("&[{list}]"))
}

fn joined(folder: &Path) -> io::Result<String> {
    let mut joined = String::new();
    for file in entries(folder)? {
        if file.extension().is_some_and(|it| it == "ftl") {
            joined += fs::read_to_string(file)?.trim_start_matches('\u{feff}');
            joined.push('\n');
        }
    }
    Ok(joined)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
