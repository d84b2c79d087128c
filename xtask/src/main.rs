//! The build steps that Trunk lacks. They are Rust so that building needs no other language.

mod app;
mod assets;
mod bundle;
mod files;
mod flags;
mod grouping;
mod hash;
mod limits;
mod minify;
mod page;
mod part_words;
mod parts;
mod policy;
mod purpose;
mod site;
mod split;
mod styles;
mod tools;
mod weight;
mod words;
mod worker;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use catalogue::{Catalogue, OUTLINE};

use files::Files;
use weight::Weight;

const USAGE: &str = "usage: xtask outline        (Trunk's pre-build hook)
       xtask assemble       (Trunk's post-build hook)
       xtask budget DIST    (fails if the built site is too heavy)";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["outline"] => outline(),
        ["assemble"] => assemble(),
        ["budget", dist] => Weight::of(&Files::read(Path::new(dist))?)?.check_budget(),
        _ => bail!(USAGE),
    }
}

/// Writes the outline of `locales/` only if it has changed, since cargo goes by the file's date.
fn outline() -> Result<()> {
    let source = trunk_folder("TRUNK_SOURCE_DIR")?;
    let catalogue = Catalogue::read(&source)?;
    for warning in catalogue.warnings() {
        eprintln!("warning: {warning}");
    }
    let outline = catalogue.outline()?;
    if !files::read_text(&source.join(OUTLINE)).is_ok_and(|before| before == outline) {
        let mut changed = Files::default();
        changed.add(OUTLINE, outline);
        changed.write(&source)?;
    }
    Ok(())
}

/// Turns what Trunk has staged into the finished site, in place.
fn assemble() -> Result<()> {
    let source = trunk_folder("TRUNK_SOURCE_DIR")?;
    let staging = trunk_folder("TRUNK_STAGING_DIR")?;
    let address = env::var("PARLOUR_SITE_URL").unwrap_or_default();

    let staged = Files::read(&staging)?;
    let site = site::assemble(&source, staged.clone(), &address)?;
    staged.delete_from(&staging)?;
    site.write(&staging)?;

    if !page::parts_in(&site)?.is_empty() {
        println!("{}", Weight::of(&site)?);
    }
    Ok(())
}

fn trunk_folder(variable: &str) -> Result<PathBuf> {
    env::var_os(variable)
        .map(PathBuf::from)
        .with_context(|| format!("{variable} is not set: run `trunk build`, which calls this"))
}
