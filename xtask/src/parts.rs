//! The parts of the download, as `src/app/parts.json` lists them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::files;

pub const LIST: &str = "src/app/parts.json";

/// `web/parts.js` reads these from the page, and fetches them in the list's order.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// As `part!` has it.
    pub name: String,
    /// How the addresses of its pages begin.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    addresses: Vec<String>,
    /// The files and folders of `styles/` that it needs.
    #[serde(default, skip_serializing)]
    pub styles: Vec<String>,
    /// The parts that are fetched as soon as its page is up.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<String>,
    /// Few players need it, so the page doesn't fetch it in the background.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rare: bool,
    /// Its wasm and its style sheets, which the build fills in.
    #[serde(default)]
    pub files: Vec<String>,
}

pub fn read(source: &Path) -> Result<Vec<Part>> {
    let parts: Vec<Part> = serde_json::from_str(&files::read_text(&source.join(LIST))?)
        .with_context(|| format!("in {LIST}"))?;
    for next in parts.iter().flat_map(|part| &part.then) {
        let is_known = parts.iter().any(|part| part.name == *next);
        ensure!(
            is_known,
            "{LIST} has {next} follow a part, but lists no such part"
        );
    }
    Ok(parts)
}
