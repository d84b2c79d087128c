//! A folder's worth of files, held in memory.

use std::collections::BTreeMap;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::hash;

/// Contents by path. Paths are relative and use `/` on every system, as addresses do.
#[derive(Clone, Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Everything under `folder` but hidden files, which some hosts refuse to serve.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let entries = WalkDir::new(folder).min_depth(1).into_iter();
        for entry in entries.filter_entry(is_shown) {
            let path = entry?.into_path();
            if path.is_file() {
                let within = path.strip_prefix(folder)?.to_string_lossy();
                files.add(within.replace(MAIN_SEPARATOR, "/"), read(&path)?);
            }
        }
        Ok(files)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, bytes) in self.iter() {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| cannot("write", &path))?;
        }
        Ok(())
    }

    pub fn delete_from(&self, folder: &Path) -> Result<()> {
        for (path, _) in self.iter() {
            let path = folder.join(path);
            fs::remove_file(&path).with_context(|| cannot("delete", &path))?;
        }
        Ok(())
    }

    pub fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), bytes.into());
    }

    /// `prefix` ends with a slash.
    pub fn add_folder(&mut self, prefix: &str, folder: Self) {
        for (path, bytes) in folder.0 {
            self.add(format!("{prefix}{path}"), bytes);
        }
    }

    pub fn take(&mut self, path: &str) -> Result<Vec<u8>> {
        self.0
            .remove(path)
            .with_context(|| format!("{path} is missing"))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0
            .iter()
            .map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// Changes when any file's name or content does.
    pub fn fingerprint(&self) -> String {
        let listing: String = self
            .iter()
            .map(|(path, bytes)| format!("{path} {}\n", hash::integrity(bytes)))
            .collect();
        hash::fingerprint(listing.as_bytes())
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| cannot("read", path))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| cannot("read", path))
}

fn cannot(verb: &str, path: &Path) -> String {
    format!("can't {verb} {}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fingerprint(path: &str, content: &str) -> String {
        let mut files = Files::default();
        files.add(path, content);
        files.fingerprint()
    }

    #[test]
    fn a_fingerprint_follows_names_and_contents() {
        assert_eq!(fingerprint("a", "1"), fingerprint("a", "1"));
        assert_ne!(fingerprint("a", "1"), fingerprint("a", "2"));
        assert_ne!(fingerprint("a", "1"), fingerprint("b", "1"));
    }
}
