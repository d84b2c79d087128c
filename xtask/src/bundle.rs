//! Joins a script with the modules that it imports, so that the page can hold it inline.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files;

/// Follows lines of the form `import { name } from "./file.js";`. The modules end up sharing one
/// scope, so their top-level names must differ and an import can't rename anything.
pub fn js(entry: &Path) -> Result<String> {
    Ok(join(entry, &mut Vec::new())?.replace("\nexport ", "\n"))
}

fn import(line: &str) -> Option<&str> {
    line.strip_prefix("import ")?.split('"').nth(1)
}

/// Puts each file in place of the first line that imports it.
fn join(path: &Path, seen: &mut Vec<PathBuf>) -> Result<String> {
    if seen.iter().any(|other| other == path) {
        return Ok(String::new());
    }
    seen.push(path.to_owned());

    let mut joined = String::new();
    for line in files::read_text(path)?.lines() {
        match import(line) {
            Some(name) => joined += &join(&path.with_file_name(name), seen)?,
            None => joined += line,
        }
        joined.push('\n');
    }
    Ok(joined)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_imported_twice_is_included_once() {
        let script = js(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../web/main.js")).unwrap();
        assert_eq!(script.matches("function showNotice").count(), 1);
        assert!(!script.contains("\nimport ") && !script.contains("\nexport "));
    }
}
