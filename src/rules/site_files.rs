//! Reads the files of `site/sets/` as the editor would. The build script does this, and it has
//! nobody to ask, so a doubt is a fault too.

use unicode_normalization::UnicodeNormalization;

use super::list::file::{FileError, decode, is_workbook};
use super::list::{Choice, Draft, Problem};
use super::rng::digest;
use super::sets::{Fault, MAX_CLUE, MAX_TITLE, MAX_WORD, MAX_WORDS, WordSet};
use super::workbook;

/// The file's set, or several if it is long. Its name gives their title and their family, so that
/// results stay together when the file is edited. An error has a line for each fault.
pub fn sets_in(name: &str, bytes: &[u8]) -> Result<Vec<WordSet>, String> {
    let opened = if is_workbook(bytes) {
        workbook::read(bytes)
    } else {
        decode(bytes)
    };
    let (text, _) = opened.map_err(|error| format!("{name}: {}", file_fault(error)))?;
    let title: String = name
        .rsplit_once('.')
        .map_or(name, |(stem, _)| stem)
        .nfc()
        .collect();
    let draft = Draft {
        family: Some(0),
        words: text.nfc().collect(),
        title,
        ..Draft::default()
    };
    let reading = draft.read(&[]);
    let mut faults: Vec<_> = reading
        .problems
        .iter()
        .map(|it| format!("{name}, line {}: {}", it.line, word_fault(it)))
        .collect();
    if let (Some(&doubt), Some(first)) = (reading.list.doubt.first(), reading.list.items.first()) {
        faults.insert(
            0,
            format!("{name}, from line {}: {}", first.line, doubt_about(doubt)),
        );
    }
    if reading.is_title_too_long() {
        faults.push(format!(
            "{name}: the name is its title, and can have {MAX_TITLE} characters"
        ));
    }
    if reading.set.entries.is_empty() {
        faults.push(format!("{name}: it has no words"));
    }
    if !faults.is_empty() {
        return Err(faults.join("\n"));
    }
    let sets = match reading.set.entries.len() {
        ..=MAX_WORDS => vec![reading.set],
        _ => reading.set.divided(),
    };
    let with_family = |set: WordSet| WordSet {
        family: Some(digest(set.title.as_bytes())),
        ..set
    };
    Ok(sets.into_iter().map(with_family).collect())
}

fn file_fault(error: FileError) -> &'static str {
    match error {
        FileError::TooLarge => "it is too large for a list",
        FileError::Empty => "it has no words",
        _ => "it isn't a text, .xlsx or .ods file",
    }
}

fn word_fault(Problem { text, fault, .. }: &Problem) -> String {
    match fault {
        Fault::Script(_) => format!("\"{text}\" is in a script that no alphabet of ours has"),
        Fault::Letter(sign) | Fault::Symbol(sign) => {
            format!("\"{text}\" has \"{sign}\", which no key reveals")
        }
        Fault::NoLetter => format!("\"{text}\" needs a word with a letter to guess"),
        Fault::WordTooLong => format!("\"{text}\" has over {MAX_WORD} characters"),
        Fault::ClueTooLong => format!("the clue for \"{text}\" has over {MAX_CLUE} characters"),
        Fault::TextTooBig => file_fault(FileError::TooLarge).into(),
    }
}

fn doubt_about(doubt: Choice) -> &'static str {
    match doubt {
        Choice::Separator(_) => "it is unclear what separates words from clues. Use a tab",
        Choice::Headings(_) => {
            "it is unclear whether the first row is a heading. Put \"Word\" and \"Clue\" above the columns"
        }
        Choice::Words(_) | Choice::Clues(_) => {
            "it is unclear which column is which. Put \"Word\" and \"Clue\" above them"
        }
        Choice::LoneLines(_) => {
            "some lines have no clue, and may be headings. Remove them, or give them clues"
        }
        Choice::KeepsMarkers(_) | Choice::KeepsRepeats(_) => {
            "only some words have a number, or some are repeated. Number all or none, and list each once"
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_its_family_through_edits_however_it_is_saved() {
        let first = sets_in(
            "An\u{303}o 1.csv",
            "\u{feff}nin\u{303}o;boy\r\nsol;sun\r\n".as_bytes(),
        )
        .unwrap();
        let second = sets_in("Año 1.txt", "niño\tchild".as_bytes()).unwrap();
        assert_eq!(
            (&*first[0].title, &*first[0].entries[0].word),
            ("Año 1", "niño")
        );
        assert_eq!(first[0].family, second[0].family);
    }

    #[test]
    fn a_long_file_becomes_several_sets() {
        let words =
            ('a'..='z').flat_map(|one| ('a'..='e').map(move |other| format!("x{one}{other}\n")));
        let sets = sets_in("All.txt", String::from_iter(words).as_bytes()).unwrap();
        assert_eq!(
            Vec::from_iter(sets.iter().map(|set| (&*set.title, set.entries.len()))),
            [("All 1/2", 65), ("All 2/2", 65)]
        );
        assert_ne!(sets[0].family, sets[1].family);
    }

    #[test]
    fn a_bad_file_is_named_with_its_line() {
        let fault = |bytes| sets_in("Pets.txt", bytes).unwrap_err();
        assert_eq!(
            fault(b"cat\n\n1984"),
            "Pets.txt, line 3: \"1984\" needs a word with a letter to guess"
        );
        assert_eq!(fault(b" \n"), "Pets.txt: it has no words");
        assert_eq!(
            fault(b"\x89PNG\0\x01"),
            "Pets.txt: it isn't a text, .xlsx or .ods file"
        );
    }
}
