//! How many bytes a first visit fetches before Hangman takes a letter.

use std::fmt;
use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::files::Files;
use crate::{app, page, site};

const BUDGET: usize = 175_000;

/// The game doesn't wait for these, but a browser may fetch them meanwhile. Chromium takes the
/// manifest's SVG icon, and leaves the PNG ones until the app is installed.
const ALONGSIDE: [&str; 2] = [site::MANIFEST, "icons/icon.svg"];

/// The gzipped size of each such file.
pub struct Weight(Vec<(String, usize)>);

impl Weight {
    pub fn of(site: &Files) -> Result<Self> {
        let sizes = site
            .iter()
            .filter(|(path, _)| is_fetched_at_once(path))
            .map(|(path, bytes)| Ok((path.to_owned(), gzipped_size(bytes)?)))
            .collect::<Result<Vec<_>>>()?;
        let has_app = sizes.iter().any(|(path, _)| path.ends_with(".wasm"));
        ensure!(has_app, "there is no app to weigh: build the site first");
        Ok(Self(sizes))
    }

    pub fn check_budget(&self) -> Result<()> {
        ensure!(
            self.total() <= BUDGET,
            "the site is over its byte budget\n{self}"
        );
        println!("{} bytes to spare", BUDGET - self.total());
        Ok(())
    }

    fn total(&self) -> usize {
        self.0.iter().map(|(_, size)| size).sum()
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Gzipped bytes until Hangman is playable:")?;
        for (path, size) in &self.0 {
            writeln!(f, "{size:>9}  {path}")?;
        }
        write!(f, "{:>9}  in all, of a budget of {BUDGET}", self.total())
    }
}

fn is_fetched_at_once(path: &str) -> bool {
    path.starts_with(app::PREFIX) || path == page::PATH || ALONGSIDE.contains(&path)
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
    fn one_byte_over_the_budget_fails() {
        let weighing = |size| Weight(vec![(page::PATH.to_owned(), size)]);
        assert!(weighing(BUDGET).check_budget().is_ok());
        assert!(weighing(BUDGET + 1).check_budget().is_err());
    }

    #[test]
    fn files_fetched_later_are_not_counted() {
        let mut site = Files::default();
        for path in ["app-0.wasm", "assets-0/map.txt", "index.html", "sw.js"] {
            site.add(path, "content");
        }
        let counted: Vec<_> = Weight::of(&site)
            .unwrap()
            .0
            .into_iter()
            .map(|file| file.0)
            .collect();
        assert_eq!(counted, ["app-0.wasm", "index.html"]);
    }

    #[test]
    fn a_folder_without_the_app_does_not_pass_as_light() {
        assert!(Weight::of(&Files::default()).is_err());
    }
}
