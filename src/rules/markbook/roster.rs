//! A class: its name, its pupils, and what the teacher has said about their names.

use super::names::Name;
use crate::rules::sets::tidy;

/// The most names that are read from a roster.
pub const MAX_PUPILS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// The class with the id 0 is always there, and has the results that belong to no other.
    pub id: u32,
    pub name: String,
    /// As the teacher pasted it.
    pub roster: String,
    /// Each name that was merged, with the name that it stands for.
    pub merged: Vec<(String, String)>,
    /// The pairs of near names that the teacher says are two pupils.
    pub apart: Vec<(String, String)>,
    /// Sets whose first result came before this time belong to an earlier term.
    pub since: u64,
}

impl Class {
    /// The roster's names: one on each line, or all on one line with commas between. A row of a
    /// spreadsheet may have numbers, dates and an email address too.
    pub fn pupils(&self) -> Vec<String> {
        let text = self.roster.trim();
        let is_one_line = !text.contains(['\n', '\r']) && text.matches([',', ';']).count() > 1;
        let lines =
            text.split(|c| matches!(c, '\n' | '\r') || (is_one_line && matches!(c, ',' | ';')));
        let is_name = |word: &&str| word.contains(char::is_alphabetic) && !word.contains('@');
        let name = |line: &str| {
            let words = line.split([' ', '\t', ';']).map(|it| it.trim_matches('"'));
            let words = Vec::from_iter(words.skip_while(|word| !is_name(word)));
            // A number may tell two pupils apart, but a date or an address is no part of a name.
            let is_kept = |word: &&str| is_name(word) || word.chars().count() < 4;
            let words = Vec::from_iter(words.into_iter().filter(is_kept));
            tidy(&words.join(" ")).trim_end_matches(',').to_owned()
        };
        // A first row with no number or address, above rows that all have one, names the columns.
        let has_data = |line: &&str| line.contains(|c: char| c.is_ascii_digit() || c == '@');
        let lines = Vec::from_iter(lines.filter(|line| !line.trim().is_empty()));
        let has_heading = matches!(&lines[..], [first, rest @ ..]
            if rest.len() > 1 && first.contains(['\t', ';', ',']) && !has_data(first) && rest.iter().all(has_data));
        let lines = lines.into_iter().skip(has_heading.into());
        let mut pupils = Vec::new();
        for name in lines.map(name).filter(|name| !name.is_empty()) {
            if pupils.len() <= MAX_PUPILS && !pupils.contains(&name) {
                pupils.push(name);
            }
        }
        pupils
    }

    pub(super) fn register(&self) -> Register {
        let pupils = self.pupils().into_iter().take(MAX_PUPILS);
        Register {
            pupils: pupils.map(|pupil| (Name::new(&pupil), pupil)).collect(),
            merged: self
                .merged
                .iter()
                .map(|(from, to)| (Name::new(from), to.clone()))
                .collect(),
        }
    }
}

/// A class's names, ready to be compared.
pub(super) struct Register {
    pub pupils: Vec<(Name, String)>,
    merged: Vec<(Name, String)>,
}

impl Register {
    /// The name of the row that a result goes in.
    pub fn pupil<'a>(&'a self, typed: &'a str) -> &'a str {
        match self.candidates(typed)[..] {
            [pupil] => pupil,
            _ => self.meant(typed),
        }
    }

    /// The name after the teacher's merges. A later merge may take it further.
    pub fn meant<'a>(&'a self, typed: &'a str) -> &'a str {
        let follow = |name: &'a str, (from, to): &'a (Name, String)| {
            if Name::new(name) == *from { to } else { name }
        };
        self.merged.iter().fold(typed, follow)
    }

    /// The pupils on the roster that a name may be: the one with that very name, or else all those
    /// whose name it is short for.
    pub fn candidates(&self, typed: &str) -> Vec<&str> {
        let name = Name::new(self.meant(typed));
        let fitting = |fits: &dyn Fn(&Name) -> bool| -> Vec<_> {
            let pupils = self.pupils.iter().filter(|(full, _)| fits(full));
            pupils.map(|(_, pupil)| pupil.as_str()).collect()
        };
        let same = fitting(&|full| *full == name);
        if same.is_empty() {
            fitting(&|full| name.is_short_for(full))
        } else {
            same
        }
    }
}
