//! The compiled app: the wasm, and the JavaScript glue that wasm-bindgen wrote for it.

use anyhow::{Context, Result};

use crate::files::Files;
use crate::{hash, imports, locations, minify, order};

/// Begins the name of both files, ahead of a hash of the content.
pub const PREFIX: &str = "app-";

/// Where the two files are in the site.
pub struct App {
    pub glue: String,
    pub wasm: String,
}

/// Shrinks the two files that Trunk staged, and names each after its final bytes. A debug build
/// keeps what its stack traces and panic messages need.
pub fn finish(site: &mut Files, is_release: bool) -> Result<App> {
    let glue = String::from_utf8(take_staged(site, ".js")?)?;
    let wasm = take_staged(site, ".wasm")?;
    let (wasm, glue) = imports::shorten(&wasm, &glue)?;
    let wasm = if is_release {
        order::by_similarity(&locations::blank(&wasm)?)?
    } else {
        wasm
    };
    Ok(App {
        glue: add_hashed(site, "js", minify::js(&glue).into_bytes()),
        wasm: add_hashed(site, "wasm", wasm),
    })
}

fn take_staged(site: &mut Files, extension: &str) -> Result<Vec<u8>> {
    let path = site
        .iter()
        .find(|(path, _)| path.ends_with(extension) && !path.contains('/'))
        .map(|(path, _)| path.to_owned())
        .with_context(|| format!("Trunk staged no {extension} file"))?;
    site.take(&path)
}

fn add_hashed(site: &mut Files, extension: &str, bytes: Vec<u8>) -> String {
    let path = format!("{PREFIX}{}.{extension}", hash::fingerprint(&bytes));
    site.add(&path, bytes);
    path
}
