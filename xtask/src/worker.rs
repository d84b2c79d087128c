//! Writes the service worker.

use std::path::Path;

use anyhow::Result;

use crate::files::{self, Files};
use crate::{app, assets, hash, minify};

pub const PATH: &str = "sw.js";

/// A worker that keeps every file now in `site`.
pub fn caching(source: &Path, site: &Files, build: &str) -> Result<String> {
    let script = files::read_text(&source.join("web/worker/sw.js"))?;
    Ok(describe(site, build) + &minify::js(&script)?)
}

/// A worker that only removes the one before it.
pub fn retiring(source: &Path) -> Result<String> {
    files::read_text(&source.join("web/worker/retire.js"))
}

/// Defines `BUILD`, as web/worker/build.d.ts declares it.
fn describe(site: &Files, build: &str) -> String {
    let (mut plain, mut hashed) = (String::new(), String::new());
    for (path, bytes) in site.iter() {
        if path.starts_with(app::PREFIX) || path.starts_with(assets::PREFIX) {
            hashed += &format!("{path:?}:{:?},", hash::integrity(bytes));
        } else {
            plain += &format!("{path:?},");
        }
    }
    format!("const BUILD={{id:{build:?},plain:[{plain}],hashed:{{{hashed}}}}};\n")
}
