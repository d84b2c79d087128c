//! How many bytes a first visit fetches before a game takes a move.

use std::fmt;
use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::files::Files;
use crate::split::{LOADER, MAIN};
use crate::{app, page, site};

/// At most five per cent above the heaviest game: see `docs/performance.md`.
const BUDGET: usize = 340_000;

/// The game doesn't wait for these, but a browser may fetch them meanwhile. Chromium takes the
/// manifest's SVG icon, and leaves the PNG ones until the app is installed.
const ALONGSIDE: [&str; 2] = [site::MANIFEST, "icons/icon.svg"];

/// The parts that no game needs for its first move.
const LATER: [&str; 2] = ["endings", "activities"];

/// In gzipped bytes.
pub struct Weight {
    /// What every first visit fetches.
    common: usize,
    /// What each part adds to that.
    parts: Vec<(String, usize)>,
}

impl Weight {
    pub fn of(site: &Files) -> Result<Self> {
        let main = format!("{MAIN}.wasm");
        let has_app = site
            .iter()
            .any(|(path, _)| in_app(path) == Some(main.as_str()));
        ensure!(has_app, "there is no app to weigh: build the site first");

        let total = |counts: &dyn Fn(&str) -> bool| -> Result<usize> {
            let counted = site.iter().filter(|(path, _)| counts(path));
            counted.map(|(_, bytes)| gzipped_size(bytes)).sum()
        };
        let mut parts = Vec::new();
        for (part, files) in page::parts_in(site)? {
            let is_its = |path: &str| files.iter().any(|file| in_app(path) == Some(file.as_str()));
            parts.push((part, total(&is_its)?));
        }
        Ok(Self {
            common: total(&is_fetched_at_once)?,
            parts,
        })
    }

    pub fn check_budget(&self) -> Result<()> {
        let games = self
            .parts
            .iter()
            .filter(|(part, _)| !LATER.contains(&part.as_str()));
        let heaviest = self.common + games.map(|&(_, size)| size).max().unwrap_or_default();
        ensure!(
            heaviest <= BUDGET,
            "a game is over the budget of {BUDGET} bytes\n{self}"
        );
        println!("The heaviest game has {} bytes to spare", BUDGET - heaviest);
        Ok(())
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Gzipped bytes of a first visit:\n{:>9}  to the menu",
            self.common
        )?;
        for (part, size) in &self.parts {
            write!(f, "\n{:>9}  with the part {part}", self.common + size)?;
        }
        Ok(())
    }
}

/// A file's name within the app's folder.
fn in_app(path: &str) -> Option<&str> {
    Some(path.strip_prefix(app::PREFIX)?.split_once('/')?.1)
}

fn is_fetched_at_once(path: &str) -> bool {
    in_app(path).is_some_and(|name| name.starts_with(MAIN) || name == LOADER)
        || path == page::PATH
        || ALONGSIDE.contains(&path)
}

/// At the default level, since hosts rarely spend more.
fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_over_the_budget_in_any_game_fails() {
        let weighing = |size| Weight {
            common: 100,
            parts: vec![
                ("hangman".into(), 1),
                ("rps".into(), size),
                (LATER[0].into(), BUDGET),
            ],
        };
        assert!(weighing(BUDGET - 100).check_budget().is_ok());
        assert!(weighing(BUDGET - 99).check_budget().is_err());
    }

    #[test]
    fn files_fetched_later_are_not_counted() {
        let html = r#"<html data-parts='{"rps":["chunk_1.wasm","split_rps.wasm"]}'>"#;
        let mut site = Files::default();
        site.add(page::PATH, html);
        for name in [
            "app-main.wasm",
            "app-main.js",
            LOADER,
            "chunk_1.wasm",
            "chunk_2.wasm",
            "split_rps.wasm",
            "de.json",
        ] {
            site.add(format!("app-0/{name}"), "content");
        }
        site.add("assets-0/map.txt", "content");
        site.add("sw.js", "content");

        let (weight, each) = (
            Weight::of(&site).unwrap(),
            gzipped_size(b"content").unwrap(),
        );
        assert_eq!(
            weight.common,
            gzipped_size(html.as_bytes()).unwrap() + 3 * each
        );
        assert_eq!(weight.parts, [("rps".into(), 2 * each)]);
    }

    #[test]
    fn a_folder_without_the_app_does_not_pass_as_light() {
        assert!(Weight::of(&Files::default()).is_err());
    }
}
