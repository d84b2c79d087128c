//! A class's results with all that is known of their set.

use crate::rules::alphabet::Alphabet;
use crate::rules::list::{Draft, quoted};
use crate::rules::sets::{Class, Entry, Grade, MAX_TITLE, WordSet};

#[derive(Debug, PartialEq)]
pub struct ClassResults {
    pub class: Class,
    /// The indices of the hardest words.
    pub hardest: Vec<usize>,
    /// The set itself, if it is on this device's shelf.
    set: Option<WordSet>,
}

impl ClassResults {
    pub fn new(mut class: Class, set: Option<WordSet>) -> Self {
        if let Some(set) = &set {
            class.words = set.entries.iter().map(|entry| entry.word.clone()).collect();
        }
        Self {
            hardest: class.hardest(),
            class,
            set,
        }
    }

    pub fn has_words(&self) -> bool {
        !self.class.words.is_empty()
    }

    /// The word at this index, or its number if the words are not known.
    pub fn word(&self, place: usize) -> String {
        let word = self.class.words.get(place).cloned();
        word.unwrap_or_else(|| (place + 1).to_string())
    }

    pub fn hardest_draft(&self, title: &str) -> Option<Draft> {
        let entry = |&place: &usize| match &self.set {
            Some(set) => set.entries.get(place).cloned(),
            None => Some(Entry::new(self.class.words.get(place)?, "")),
        };
        let entries = self.hardest.iter().map(entry).collect::<Option<_>>()?;
        let draft = match &self.set {
            Some(set) => Draft::of(&WordSet {
                entries,
                ..set.clone()
            }),
            None => Draft {
                alphabet: None,
                drawing: Draft::default().drawing,
                ..Draft::of(&WordSet::new("", Alphabet::ENGLISH, entries))
            },
        };
        Some(Draft {
            title: title.chars().take(MAX_TITLE).collect(),
            ..draft
        })
    }

    pub fn file_name(&self) -> String {
        let words = self.class.title.split(|c: char| !c.is_alphanumeric());
        let parts: Vec<_> = ["parlour"]
            .into_iter()
            .chain(words)
            .filter(|word| !word.is_empty())
            .collect();
        parts.join("-") + ".csv"
    }

    /// `headings` are those of the name and the two counts. A word's cell has its misses, or else
    /// `retried` or `missed` with what was typed. The byte-order mark tells Excel that it is UTF-8.
    pub fn csv(&self, headings: &[&str], retried: &str, missed: &str) -> String {
        let words = (0..self.class.word_count()).map(|place| as_text(&self.word(place)));
        let mut rows: Vec<Vec<_>> = vec![
            headings
                .iter()
                .map(|heading| as_text(heading))
                .chain(words)
                .collect(),
        ];
        for pupil in &self.class.pupils {
            let counts =
                [pupil.found_at_first(), pupil.found_on_retry()].map(|count| count.to_string());
            let miss = |name: &str, place| match pupil.typed_for(place) {
                Some(typed) => as_text(&format!("{name}: {typed}")),
                None => as_text(name),
            };
            let grades = pupil
                .grades
                .iter()
                .enumerate()
                .map(|(place, grade)| match grade {
                    Grade::Found(misses) => misses.to_string(),
                    Grade::FoundOnRetry => miss(retried, place),
                    Grade::Missed => miss(missed, place),
                    Grade::NotAsked => String::new(),
                });
            rows.push(
                [as_text(&pupil.name)]
                    .into_iter()
                    .chain(counts)
                    .chain(grades)
                    .collect(),
            );
        }
        let lines = rows.iter().map(|cells| cells.join(",") + "\r\n");
        ["\u{feff}".into()].into_iter().chain(lines).collect()
    }
}

/// Quotes a cell so that no spreadsheet takes it for a formula, a number or a date. Some split at
/// semicolons and ignore the quotes, so the text after each semicolon is guarded too.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| match part.trim_start().chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{part}"),
        Some(_) | None => part.into(),
    };
    quoted(&text.split(';').map(guarded).collect::<Vec<_>>().join(";"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sets::Grade::{Found, FoundOnRetry, Missed};
    use crate::rules::sets::{Activity, Pupil};

    fn class(name: &str, words: &[&str]) -> Class {
        let pupil = Pupil {
            name: name.into(),
            attempt: 1,
            grades: vec![Found(2), FoundOnRetry, Missed],
            activity: Activity::Test,
            typed: ["", "", "a,b"].map(String::from).into(),
        };
        Class {
            words: words.iter().map(|&word| word.into()).collect(),
            pupils: vec![pupil],
            ..Class::default()
        }
    }

    #[test]
    fn the_file_has_a_row_for_each_pupil_and_no_formula() {
        let results = ClassResults::new(class("=1+1;@A\"b", &["año", "-ful", "a, b"]), None);
        assert_eq!(
            results.csv(&["Name", "First", "Retry"], "retry", "missed"),
            "\u{feff}\"Name\",\"First\",\"Retry\",\"año\",\"'-ful\",\"a, b\"\r\n\
             \"'=1+1;'@A\"\"b\",1,1,2,\"retry\",\"missed: a,b\"\r\n"
        );
    }

    #[test]
    fn the_hardest_words_make_a_set_with_their_clues_where_those_are_known() {
        let entries = ["uno", "año", "tres"].map(|word| Entry::new(word, "clue"));
        let set = WordSet::new("", Alphabet::of("es").unwrap(), entries.into());
        let words = |class, set| Some(ClassResults::new(class, set).hardest_draft("")?.words);
        assert_eq!(
            words(class("Ana", &[]), Some(set)).unwrap(),
            "año\tclue\ntres\tclue\n"
        );
        assert_eq!(
            words(class("Ana", &["uno", "año", "tres"]), None).unwrap(),
            "año\ntres\n"
        );
        assert_eq!(words(class("Ana", &[]), None), None);
    }
}
