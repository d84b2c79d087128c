//! Finds which files of a crate use which. It reads tokens, so that it sees into macros too.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Names = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub text: String,
    /// Every path that it writes, but for those that it only passes on with `pub use`.
    pub paths: Vec<Names>,
    pub has_public_modules: bool,
    /// What each name that it imports stands for.
    imported: BTreeMap<String, Names>,
    children: Names,
}

/// Its modules go by names such as `games::hangman::board`, and the root's is empty.
#[derive(Default)]
pub struct Crate {
    pub modules: BTreeMap<String, Module>,
}

impl Crate {
    pub fn read(folder: &str, root: &str) -> Self {
        let (mut read, folder) = (
            Self::default(),
            Path::new(env!("CARGO_MANIFEST_DIR")).join(folder),
        );
        read.add("", &folder.join(root), &folder);
        read
    }

    fn add(&mut self, name: &str, file: &Path, folder: &Path) {
        let mut module = Module {
            text: fs::read_to_string(file).unwrap(),
            ..Module::default()
        };
        module.scan(module.text.parse().unwrap());
        for child in &module.children {
            let files = [
                folder.join(format!("{child}.rs")),
                folder.join(child).join("mod.rs"),
            ];
            let file = files.iter().find(|file| file.exists()).unwrap();
            self.add(&within(name, child), file, &folder.join(child));
        }
        self.modules.insert(name.into(), module);
    }

    /// Each module, with the others that it uses.
    pub fn graph(&self) -> BTreeMap<String, BTreeSet<String>> {
        let used_by = |(name, module): (&String, &Module)| {
            let used = module
                .paths
                .iter()
                .filter_map(|path| self.resolve(name, path));
            (name.clone(), used.filter(|other| other != name).collect())
        };
        self.modules.iter().map(used_by).collect()
    }

    /// The module that defines what a path names. `None` for a path that only names a module.
    fn resolve(&self, from: &str, path: &[String]) -> Option<String> {
        let (first, rest) = path.split_first()?;
        let module = &self.modules[from];
        match (first.as_str(), module.imported.get(first)) {
            ("crate", _) => self.resolve("", rest),
            ("self", _) => self.resolve(from, rest),
            ("super", _) => self.resolve(
                from.rsplit_once("::").map_or("", |(parent, _)| parent),
                rest,
            ),
            _ if module.children.contains(first) && !rest.is_empty() => {
                self.resolve(&within(from, first), rest)
            }
            (_, Some(meant))
                if meant[0] != *first || meant.len() > 1 && module.children.contains(first) =>
            {
                self.resolve(from, &[meant, rest].concat())
            }
            _ if module.children.contains(first) => None,
            _ => Some(from.into()),
        }
    }
}

fn within(parent: &str, child: &str) -> String {
    format!("{parent}::{child}").trim_start_matches("::").into()
}

impl Module {
    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<_> = stream.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            let text = |place: usize| after.get(place).map(spelling).unwrap_or_default();
            rest = match (first, spelling(first).as_str()) {
                (_, "#") if after.first().is_some_and(is_for_tests) => after_item(&after[1..]),
                (TokenTree::Group(group), _) => {
                    self.scan(group.stream());
                    after
                }
                (_, "pub") if text(0) == "use" => {
                    self.import(&after[1..]);
                    after_item(after)
                }
                (_, "pub") => {
                    self.has_public_modules |= text(0) == "mod";
                    after
                }
                (_, "use") if text(0) != "<" => {
                    let imported = self.import(after);
                    self.paths.extend(imported);
                    after_item(after)
                }
                (_, "mod") if text(1) == ";" => {
                    self.children.push(text(0));
                    &after[2..]
                }
                (TokenTree::Ident(_), _) => {
                    let (mut found, after) = paths(rest, &[]);
                    found.retain(|path| path.len() > 1);
                    self.paths.append(&mut found);
                    after
                }
                _ => after,
            };
        }
    }

    fn import(&mut self, tokens: &[TokenTree]) -> Vec<Names> {
        let (found, _) = paths(tokens, &[]);
        let named = found
            .iter()
            .filter_map(|path| Some((path.last()?.clone(), path.clone())));
        self.imported.extend(named);
        found
    }
}

/// A word or a mark as it is written. It is empty for a group, which is slow to write out.
fn spelling(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(_) => String::new(),
        other => other.to_string(),
    }
}

fn is_for_tests(attribute: &TokenTree) -> bool {
    let attribute = attribute.to_string().replace(' ', "");
    attribute.starts_with("[cfg(test") || attribute.starts_with("[cfg(all(test")
}

/// An item ends at a semicolon, or with a block that no semicolon follows.
fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_end = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        other => other.to_string() == ";",
    };
    &tokens[tokens
        .iter()
        .position(is_end)
        .map_or(tokens.len(), |end| end + 1)..]
}

/// Reads `a::b`, or `a::{b, c::d}` as two paths, and returns the tokens that follow too.
fn paths<'a>(tokens: &'a [TokenTree], before: &[String]) -> (Vec<Names>, &'a [TokenTree]) {
    let is_colon = |token: &TokenTree| spelling(token) == ":";
    match tokens {
        [TokenTree::Ident(name), one, two, rest @ ..] if is_colon(one) && is_colon(two) => {
            paths(rest, &[before, &[name.to_string()]].concat())
        }
        [TokenTree::Ident(name), rest @ ..] if name == "self" => (vec![before.into()], rest),
        [TokenTree::Ident(name), rest @ ..] => (vec![[before, &[name.to_string()]].concat()], rest),
        [TokenTree::Group(group), rest @ ..] => {
            let inside: Vec<_> = group.stream().into_iter().collect();
            let branches = inside
                .split(|token| spelling(token) == ",")
                .filter(|branch| !branch.is_empty());
            (
                branches
                    .flat_map(|branch| paths(branch, before).0)
                    .collect(),
                rest,
            )
        }
        _ => (vec![before.into()], tokens),
    }
}
