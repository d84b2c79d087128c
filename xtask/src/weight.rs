//! How many gzipped bytes a first visit fetches before a page can be used.

use std::fmt;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::files::Files;
use crate::limits::{GAMES, LANGUAGE_LIMIT, LIMITS};
use crate::split::MAIN;
use crate::{app, page, site};

/// The game doesn't wait for these, but a browser may fetch them meanwhile. Chromium takes the
/// manifest's SVG icon, and leaves the PNG ones until the app is installed.
const ALONGSIDE: [&str; 2] = [site::MANIFEST, "icons/icon.svg"];

pub struct Weight(Vec<PartWeight>);

struct PartWeight {
    name: String,
    /// With the page and the main module.
    english: usize,
    /// What the heaviest language adds.
    language: usize,
    files: usize,
}

impl Weight {
    pub fn of(site: &Files) -> Result<Self> {
        let sizes = |counts: &dyn Fn(&str) -> bool| -> Result<Vec<usize>> {
            let counted = site.iter().filter(|(path, _)| counts(path));
            counted.map(|(_, bytes)| gzipped_size(bytes)).collect()
        };
        let parts =
            page::parts_in(site).context("there is no app to weigh: build the site first")?;
        let common: usize = sizes(&is_fetched_at_once)?.iter().sum();
        let mut weights = Vec::new();
        for part in parts {
            let own = sizes(&|path| {
                part.files
                    .iter()
                    .any(|file| in_app(path) == Some(file.as_str()))
            })?;
            let words = format!("/{}.json", part.name);
            let languages = sizes(&|path| in_app(path).is_some_and(|name| name.ends_with(&words)))?;
            weights.push(PartWeight {
                name: part.name,
                english: common + own.iter().sum::<usize>(),
                language: languages.into_iter().max().unwrap_or_default(),
                files: own.len(),
            });
        }
        Ok(Self(weights))
    }

    pub fn check_budget(&self) -> Result<()> {
        let mut faults = Vec::new();
        for (name, limit) in LIMITS {
            let part = self.0.iter().find(|part| part.name == name);
            let part = part.with_context(|| format!("there is no part {name} to weigh"))?;
            if part.english > limit {
                faults.push(format!(
                    "{name} is {} bytes over its limit",
                    part.english - limit
                ));
            }
            if GAMES.contains(&name) && part.language > LANGUAGE_LIMIT {
                faults.push(format!(
                    "a language adds {} bytes too many to {name}",
                    part.language - LANGUAGE_LIMIT
                ));
            }
        }
        ensure!(faults.is_empty(), "{}\n{self}", faults.join("\n"));
        println!("Every first screen is within its limit");
        Ok(())
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Gzipped bytes of a first visit, what a language adds, and the part's files:"
        )?;
        for PartWeight {
            name,
            english,
            language,
            files,
        } in &self.0
        {
            write!(f, "\n{english:>9} {language:>+7} {files:>3}  {name}")?;
        }
        Ok(())
    }
}

/// A file's name within the app's folder.
fn in_app(path: &str) -> Option<&str> {
    Some(path.strip_prefix(app::PREFIX)?.split_once('/')?.1)
}

fn is_fetched_at_once(path: &str) -> bool {
    in_app(path).is_some_and(|name| name.starts_with(MAIN))
        || path == page::PATH
        || ALONGSIDE.contains(&path)
}

/// At the default level, since hosts rarely spend more.
pub fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_the_limits() -> Weight {
        let weigh = |(name, english): (&str, usize)| PartWeight {
            name: name.into(),
            english,
            language: LANGUAGE_LIMIT,
            files: 1,
        };
        Weight(LIMITS.map(weigh).into())
    }

    #[test]
    fn one_byte_over_any_limit_fails_and_names_the_part() {
        assert!(at_the_limits().check_budget().is_ok());
        for place in 0..at_the_limits().0.len() {
            let mut weight = at_the_limits();
            weight.0[place].english += 1;
            let error = weight.check_budget().unwrap_err().to_string();
            assert!(error.starts_with(&weight.0[place].name), "{error}");
        }
        let mut weight = at_the_limits();
        weight.0[2].language += 1;
        assert!(weight.check_budget().is_err());
    }

    #[test]
    fn files_fetched_later_are_not_counted() {
        let html =
            r#"<html data-parts='[{"name":"rps","files":["shared-1.wasm","00-table.css"]}]'>"#;
        let mut site = Files::default();
        site.add(page::PATH, html);
        for name in [
            "app-main.wasm",
            "app-main.js",
            "shared-1.wasm",
            "shared-2.wasm",
            "00-table.css",
            "de.json",
            "de/rps.json",
        ] {
            site.add(format!("app-0/{name}"), "content");
        }
        site.add("assets-0/map.txt", "content");
        site.add("sw.js", "content");

        let (weight, each) = (
            Weight::of(&site).unwrap(),
            gzipped_size(b"content").unwrap(),
        );
        let page = gzipped_size(html.as_bytes()).unwrap();
        assert_eq!(
            [weight.0[0].english, weight.0[0].language],
            [page + 4 * each, each]
        );
    }

    #[test]
    fn a_site_without_its_parts_does_not_pass_as_light() {
        assert!(Weight::of(&Files::default()).is_err());
        assert!(Weight(Vec::new()).check_budget().is_err());
    }
}
