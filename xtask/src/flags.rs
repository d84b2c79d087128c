//! The flags, from the npm package flag-icons at the version that `xtask/flags/` fixes.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use twemoji_assets::svg::SvgTwemojiAsset;

use crate::files::{self, Files};

/// The set draws every flag at 4:3 and at 1:1. These two are square.
const SQUARE: [&str; 2] = ["ch", "va"];

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// A flag for each country. Without npm they are Twemoji's, so that Rust alone can build the site.
pub fn of_countries(source: &Path) -> Result<Files> {
    let set = install(&source.join("xtask"))?;
    if set.is_none() {
        eprintln!("npm is missing, so this build has Twemoji's simpler and older flags.");
    }
    let table = files::read_text(&source.join("data/countries.tsv"))?;
    from_set(&table, set.as_deref())
}

/// A flag for the code that starts each row below the header.
fn from_set(table: &str, set: Option<&Path>) -> Result<Files> {
    let mut flags = Files::default();
    let rows = table.lines().skip(1);
    for code in rows.filter_map(|row| row.split('\t').next()) {
        let name = code.to_ascii_lowercase();
        let shape = if SQUARE.contains(&&*name) {
            "1x1"
        } else {
            "4x3"
        };
        let svg = match set {
            Some(set) => files::read(&set.join(shape).join(format!("{name}.svg"))).ok(),
            None => emoji(code).map(Vec::from),
        };
        let svg = svg.with_context(|| format!("there is no flag for \"{code}\""))?;
        flags.add(format!("{name}.svg"), svg);
    }
    Ok(flags)
}

/// Installs this version of the set once, and returns its folder. `None` if there is no npm to do it.
fn install(xtask: &Path) -> Result<Option<PathBuf>> {
    let (package, target) = (Files::read(&xtask.join("flags"))?, xtask.join("target"));
    let set = target.join(format!("flags-{}", package.fingerprint()));
    if set.is_dir() {
        return Ok(Some(set));
    }
    // The tests and the build can run at once, so the set is moved into place only when it is whole.
    fs::create_dir_all(&target)?;
    let scratch = tempfile::tempdir_in(&target)?;
    package.write(scratch.path())?;
    let mut npm = Command::new(NPM);
    npm.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]);
    let status = match npm.current_dir(&scratch).status() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        status => status.context("can't run npm")?,
    };
    ensure!(status.success(), "npm couldn't install the flags");
    let moved = fs::rename(scratch.path().join("node_modules/flag-icons/flags"), &set);
    if !set.is_dir() {
        moved.context("can't move the flags into place")?;
    }
    Ok(Some(set))
}

/// A flag's emoji is its country's code, written in regional indicator letters.
fn emoji(code: &str) -> Option<&'static str> {
    let indicator = |letter| ('A'..='Z').zip('🇦'..='🇿').find(|pair| pair.0 == letter);
    let emoji: Option<String> = code
        .chars()
        .map(|letter| Some(indicator(letter)?.1))
        .collect();
    SvgTwemojiAsset::from_emoji(&emoji?).map(|asset| **asset)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::weight::gzipped_size;

    const TABLE: &str = include_str!("../../data/countries.tsv");

    #[test]
    fn every_country_has_a_flag_from_the_set_and_the_offline_copy_stays_small() {
        let flags = of_countries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
        let mut sizes = Vec::new();
        for (name, svg) in flags.iter() {
            let id = format!("id=\"flag-icons-{}\"", &name[..2]);
            assert!(String::from_utf8_lossy(svg).contains(&id), "{name}");
            sizes.push(gzipped_size(svg).unwrap());
        }
        assert_eq!(sizes.len(), 197);
        assert!(sizes.iter().all(|&size| size < 55_000));
        assert!(sizes.iter().sum::<usize>() < 450_000);
    }

    #[test]
    fn without_npm_every_country_still_has_a_flag() {
        let flags = from_set(TABLE, None).unwrap();
        assert_eq!(flags.iter().count(), 197);
        assert!(flags.iter().all(|(_, svg)| svg.starts_with(b"<svg")));
    }

    #[test]
    fn a_code_without_a_flag_is_named() {
        let error = from_set("code\tname\nQQ\tNowhere\n", None).err().unwrap();
        assert_eq!(error.to_string(), "there is no flag for \"QQ\"");
    }
}
