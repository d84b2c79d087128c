//! Joins a stylesheet or a script with the files it imports, so that the page can hold it inline.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files;

/// Follows lines of the form `@import "tiles.css";`.
pub fn css(entry: &Path) -> Result<String> {
    join(entry, css_import, &mut Vec::new())
}

/// Follows lines of the form `import { name } from "./file.js";`. The modules end up sharing one
/// scope, so their top-level names must differ and an import can't rename anything.
pub fn js(entry: &Path) -> Result<String> {
    Ok(join(entry, js_import, &mut Vec::new())?.replace("\nexport ", "\n"))
}

fn css_import(line: &str) -> Option<&str> {
    line.strip_prefix("@import ")?.split('"').nth(1)
}

fn js_import(line: &str) -> Option<&str> {
    line.strip_prefix("import ")?.split('"').nth(1)
}

/// Puts each file in place of the first line that imports it.
fn join(path: &Path, import: fn(&str) -> Option<&str>, seen: &mut Vec<PathBuf>) -> Result<String> {
    if seen.iter().any(|other| other == path) {
        return Ok(String::new());
    }
    seen.push(path.to_owned());

    let mut joined = String::new();
    for line in files::read_text(path)?.lines() {
        match import(line) {
            Some(name) => joined += &join(&path.with_file_name(name), import, seen)?,
            None => joined += line,
        }
        joined.push('\n');
    }
    Ok(joined)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(path: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
    }

    #[test]
    fn a_module_imported_twice_is_included_once() {
        let script = js(&source("web/main.js")).unwrap();
        assert_eq!(script.matches("function showNotice").count(), 1);
        assert!(!script.contains("\nimport ") && !script.contains("\nexport "));
    }

    #[test]
    fn the_styles_need_no_further_request() {
        let styles = crate::minify::css(&css(&source("styles/main.css")).unwrap());
        assert!(styles.contains('{') && !styles.contains("@import"));
    }
}
