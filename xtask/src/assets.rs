//! The files that the app fetches only when it shows them: the map, the flags, and the pictures
//! of the starter sets.

use std::path::Path;

use anyhow::{Context, Result};
use twemoji_assets::svg::SvgTwemojiAsset;

use crate::files::{self, Files};
use crate::flags;

/// Begins the folder's name, ahead of a hash of the content.
pub const PREFIX: &str = "assets-";

/// Adds the folder and returns its path, with a closing slash. The name follows the content, so a
/// tab left open across a deployment is never handed a map that its code wasn't built for.
pub fn add(site: &mut Files, source: &Path) -> Result<String> {
    let mut assets = Files::default();
    assets.add("map.txt", files::read(&source.join("assets/map.txt"))?);
    assets.add_folder("flags/", flags::of_countries(source)?);
    assets.add_folder("pictures/", pictures(&starters(source)?)?);

    let folder = format!("{PREFIX}{}/", assets.fingerprint());
    site.add_folder(&folder, assets);
    Ok(folder)
}

fn starters(source: &Path) -> Result<String> {
    files::read_text(&source.join("locales/en/starters.tsv"))
}

/// One for the emoji in the second cell of each row below the header, named by its code point.
fn pictures(table: &str) -> Result<Files> {
    let mut pictures = Files::default();
    let rows = table.lines().skip(1);
    for emoji in rows.filter_map(|row| row.split('\t').nth(1)?.chars().next()) {
        let asset = SvgTwemojiAsset::from_emoji(&emoji.to_string());
        let svg = asset.with_context(|| format!("Twemoji has no picture for {emoji}"))?;
        pictures.add(format!("{:x}.svg", u32::from(emoji)), **svg);
    }
    Ok(pictures)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_starter_has_a_picture() {
        let table = starters(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
        assert_eq!(pictures(&table).unwrap().iter().count(), 75);
    }
}
