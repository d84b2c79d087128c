//! The compiled app: its wasm, the JavaScript that loads it, and its languages.

use std::path::Path;

use anyhow::Result;
use catalogue::Catalogue;

use crate::files::Files;
use crate::minify;
use crate::split::{self, MAIN, Parts};

/// Begins the folder's name, ahead of a hash of the content.
pub const PREFIX: &str = "app-";

pub struct App {
    /// With a closing slash. Any change to any file in it gives it another name, so a tab of one
    /// build is never handed a part of another.
    pub folder: String,
    /// Empty where the app is one module.
    pub parts: Parts,
    /// The tags of the languages other than English. Each has a file `TAG.json`.
    pub languages: Vec<String>,
}

/// Takes the two files that Trunk staged, and adds the folder.
pub fn finish(
    site: &mut Files,
    source: &Path,
    profile: &str,
    catalogue: &Catalogue,
) -> Result<App> {
    let (glue, wasm) = (
        String::from_utf8(site.take("parlour.js")?)?,
        site.take("parlour_bg.wasm")?,
    );
    let (compiled, parts) = if split::is_needed(&glue) {
        split::run(source, profile)?
    } else {
        let mut whole = Files::default();
        whole.add(format!("{MAIN}.js"), glue);
        whole.add(format!("{MAIN}.wasm"), wasm);
        (whole, Parts::new())
    };

    let mut app = Files::default();
    for (path, bytes) in compiled.iter() {
        if path.ends_with(".js") {
            app.add(path, minify::js(str::from_utf8(bytes)?)?);
        } else {
            app.add(path, bytes);
        }
    }
    for language in &catalogue.translations {
        app.add(format!("{}.json", language.tag), language.to_json());
    }

    let folder = format!("{PREFIX}{}/", app.fingerprint());
    site.add_folder(&folder, app);
    let languages = catalogue
        .translations
        .iter()
        .map(|language| language.tag.clone())
        .collect();
    Ok(App {
        folder,
        parts,
        languages,
    })
}
