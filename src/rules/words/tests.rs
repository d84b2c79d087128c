use super::list::List;
use super::*;
use crate::rules::countries::Country;
use crate::rules::rng::Rng;

/// The entries as `word=clue|word`, for a list that has no problems.
#[track_caller]
fn read(text: &str) -> String {
    let list = read_list(text);
    assert_eq!(list.problems, [], "{text:?}");
    let show = |Entry { word, clue }: &Entry| match clue.as_str() {
        "" => word.clone(),
        _ => format!("{word}={clue}"),
    };
    list.entries
        .iter()
        .map(show)
        .collect::<Vec<String>>()
        .join("|")
}

#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

fn faults(text: &str) -> Vec<(usize, Fault)> {
    read_list(text)
        .problems
        .iter()
        .map(|problem| (problem.line, problem.fault))
        .collect()
}

const WORDS: &str = "cat|sea lion|emu";

#[test]
fn words_come_one_a_line_or_all_on_one() {
    let texts = [
        "cat\nsea lion\nemu",
        "\u{feff}cat\r\n\r\n  sea\u{a0} lion \r\ne\u{200b}m\u{200d}u\r\n",
        "cat\rsea lion\u{2028}emu",
        "cat\t\n\tsea lion\t\t\n\t\nemu",
        "cat,\nsea lion,\nemu",
        "cat, sea lion, emu",
        "cat,sea lion,,emu,\t\n",
        "cat; sea lion; emu;",
        "cat，sea lion、emu",
        "cat\tsea lion\temu",
        "“cat”, “sea lion”, ‘emu’",
    ];
    assert_all_read(&texts, WORDS);
    assert_eq!(read("a, b, c,\nd, e"), "a|b|c|d|e");
}

#[test]
fn numbers_and_bullets_fall_away() {
    let texts = [
        "1. cat\n2) sea lion\n(3) emu",
        "1.cat\n2 - sea lion\n3: emu",
        "1 cat\n2 sea lion\n3 emu",
        "a) cat\nb. sea lion\nC) emu",
        "A. cat\nB. sea lion\nC. emu",
        "- cat\n* **sea lion**\n•emu",
        "\u{f0b7}\tcat\n◦\tsea lion\n3.\temu",
        "1\tcat\n2\tsea lion\n3\temu",
        "1,cat\n2,sea lion\n3,emu",
        "1. cat, 2. sea lion, 3. \"emu\"",
    ];
    assert_all_read(&texts, WORDS);
}

#[test]
fn a_clue_follows_a_tab_a_colon_or_a_dash() {
    let texts = [
        "cat\tsmall, furry\nemu\nyak\tshaggy",
        "cat: small, furry\nemu\nyak:shaggy",
        "1. cat - small, furry\n2. emu\n3. yak—shaggy",
        "cat = small, furry\nemu:\nyak – shaggy",
        "\t1\tcat\tsmall, furry\n\t2\temu\t\n\t3\tyak\tshaggy\tan extra column",
        "cat\t\"small,\nfurry\"\nemu\nyak\tshaggy",
        "cat,\"small, furry\"\nemu,\nyak,shaggy",
        "cat;small, furry\nemu;\nyak;shaggy",
    ];
    assert_all_read(&texts, "cat=small, furry|emu|yak=shaggy");
    assert_eq!(
        read("cat,\"small;furry\"\nyak,shaggy"),
        "cat=small;furry|yak=shaggy"
    );
    assert_eq!(read("cat: small, furry"), "cat=small, furry");
    assert_eq!(read("cat: purrs; yak: shaggy"), "cat=purrs|yak=shaggy");
}

#[test]
fn a_header_names_the_columns_and_is_not_played() {
    let texts = [
        "Word\tClue\ncat\tpurrs",
        "\"WORD\",\"HINT\"\n\"cat\",\"purrs\"",
        "Week 3\n\nNo.\tDefinition\tTerm\n1\tpurrs\tcat",
    ];
    assert_all_read(&texts, "cat=purrs");
    assert_eq!(read("word\nwork\nclue"), "word|work|clue");
    assert_eq!(read("word, clue, hint"), "word|clue|hint");
}

#[test]
fn what_belongs_to_a_phrase_stays_in_it() {
    let phrases = "Washington, D.C.\n101 Dalmatians\nE. coli\n3.14 is pi\nGuinea-Bissau\np.m.\n\
        Eat, Pray, Love\n10,000 Maniacs\nat 10:30";
    assert_eq!(read(phrases), phrases.replace('\n', "|"));
    assert_eq!(read("Washington, D.C.; Rome"), "Washington, D.C.|Rome");
    assert_eq!(read("\"Alien: Covenant\""), "Alien: Covenant");
}

#[test]
fn words_keep_their_accents_and_clues_their_typography() {
    assert_eq!(
        read("Côte d’Ivoire\tSay “oui” — 是"),
        "Côte d'Ivoire=Say “oui” — 是"
    );
    assert_eq!(read("\u{301}ｃａｔ\u{301}"), "cat");
}

#[test]
fn a_stray_quote_swallows_nothing() {
    assert_eq!(read_list("\"cat\ndog\nemu\"").entries.len(), 3);
}

#[test]
fn what_cannot_be_played_is_named_by_its_line() {
    let text = format!(
        "cat\n\nкот\n1984\nStraße\n{}\nyak: {}\nemu",
        "a".repeat(41),
        "b".repeat(81)
    );
    let expected = [
        (3, Fault::Unplayable('к')),
        (4, Fault::NoLetter),
        (5, Fault::Unplayable('ß')),
        (6, Fault::WordTooLong),
        (7, Fault::ClueTooLong),
    ];
    assert_eq!(faults(&text), expected);
    let list = read_list(&text);
    assert_eq!(list.entries.len(), 2);
    assert_eq!(list.problems[3].text, "a".repeat(30) + "…");
    assert_eq!(
        faults("cat\t\"two\nlines\"\n😀"),
        [(3, Fault::Unplayable('😀'))]
    );
    assert_eq!(faults("12, cat, emu"), [(1, Fault::NoLetter)]);
}

#[test]
fn a_clue_without_its_word_does_not_become_one() {
    assert_eq!(
        faults("cat\tpurrs\n\tbarks\nyak\tshaggy"),
        [(2, Fault::NoLetter)]
    );
}

#[test]
fn the_limits_are_inclusive() {
    let line = format!("{}\t{}\n", "ệ".repeat(MAX_WORD), "😀".repeat(MAX_CLUE));
    assert_eq!(faults(&line.repeat(MAX_WORDS)), []);
    assert_eq!(faults(&"cat\n".repeat(300)), [(101, Fault::TooManyWords)]);
    assert_eq!(faults(&"cat\n".repeat(100_000)), [(1, Fault::TextTooBig)]);
    assert_eq!(faults(&"?\n".repeat(5000)).len(), 100);
}

#[test]
fn only_a_clean_word_is_playable() {
    for word in [
        "", " cat", "a  b", "a\tb", "a*", "<b>", "d’or", "e\u{301}", "12",
    ] {
        assert!(!is_playable(word), "{word:?}");
    }
    assert!(is_playable("Apollo 11") && is_playable("¿Qué tal?"));
}

#[test]
fn every_country_is_playable_and_written_plainly() {
    for country in Country::all() {
        let entry = Entry {
            word: country.name().into(),
            clue: String::new(),
        };
        assert!(is_playable(&entry.word));
        assert_eq!(write_list(&[entry]).trim_end(), country.name());
    }
}

fn jumble(rng: &mut Rng, longest: usize) -> String {
    let pieces =
        "a|B|é|word|Clue|1|2| | |\t|\n|\r|,|;|:|-|.|(|)|\"|'|“|’|—|•|*|=|ß|😀|\u{301}|\u{200b}";
    let pieces: Vec<&str> = pieces.split('|').collect();
    (0..rng.below(longest + 1))
        .filter_map(|_| rng.pick(&pieces))
        .collect()
}

#[test]
fn any_text_gives_only_playable_entries_and_real_line_numbers() {
    let mut rng = Rng::new(1);
    for _ in 0..10_000 {
        let text = jumble(&mut rng, 30);
        let list = read_list(&text);
        for Entry { word, clue } in &list.entries {
            assert!(is_playable(word) && tidy(clue) == *clue, "{text:?}");
        }
        let lines = 1..=text.split(['\n', '\r']).count();
        assert!(
            list.problems
                .iter()
                .all(|problem| lines.contains(&problem.line)),
            "{text:?}"
        );
    }
}

#[test]
fn a_written_list_reads_back_the_same() {
    let mut rng = Rng::new(2);
    for _ in 0..10_000 {
        let size = rng.below(4);
        let mut entries = Vec::new();
        while entries.len() < size {
            let longest = rng.pick(&[1, 5]).unwrap();
            let (word, clue) = (jumble(&mut rng, longest), tidy(&jumble(&mut rng, longest)));
            entries.extend(is_playable(&word).then_some(Entry { word, clue }));
        }
        let text = write_list(&entries);
        assert_eq!(
            read_list(&text),
            List {
                entries,
                problems: vec![]
            },
            "{text:?}"
        );
    }
}
