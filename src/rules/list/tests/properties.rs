use strum::VariantArray;

use super::*;
use crate::rules::rng::Rng;
use crate::rules::sets::{is_playable, tidy};

fn jumble(rng: &mut Rng, longest: usize) -> String {
    let pieces = "a/B/é/ж/o/word/Clue/Week 2/1/2/ / /\t/\t/\n/\n/\r/,/;/:/|/-/->/./(/)/\"/'/“/’/—/•/*/=/ß/😀/\
        \u{301}/\u{200b}/#html:/<b>/、";
    let pieces: Vec<&str> = pieces.split('/').collect();
    (0..rng.below(longest + 1))
        .filter_map(|_| rng.pick(&pieces))
        .collect()
}

fn any_choices(rng: &mut Rng) -> Choices {
    fn some<T: Copy>(rng: &mut Rng, values: &[T]) -> Option<T> {
        rng.pick(values).filter(|_| rng.below(3) == 0)
    }
    Choices {
        separator: some(rng, Separator::VARIANTS),
        headings: some(rng, &[0, 1, usize::MAX]),
        words: some(
            rng,
            &[WordsIn::Column(0), WordsIn::Column(2), WordsIn::EveryCell],
        ),
        clues: some(
            rng,
            &[
                CluesIn::Column(0),
                CluesIn::Column(9),
                CluesIn::RestOfRow,
                CluesIn::Nowhere,
            ],
        ),
        lone_lines: some(rng, LoneLines::VARIANTS),
        is_old: rng.below(2) == 0,
        keeps_markers: some(rng, &[true, false]),
        keeps_repeats: rng.below(2) == 0,
    }
}

#[test]
fn any_text_read_any_way_gives_playable_words_or_problems_at_real_lines() {
    let mut rng = Rng::new(1);
    for _ in 0..3_000 {
        let (text, choices) = (jumble(&mut rng, 30), any_choices(&mut rng));
        let list = read_list(&text, &choices);
        let lines = 1..=text.split(['\n', '\r']).count();
        for item in &list.items {
            let Entry { word, clue, .. } = &item.entry;
            assert_eq!(
                item.problem(Alphabet::ENGLISH).is_none(),
                is_playable(word, Alphabet::ENGLISH),
                "{text:?}"
            );
            assert!(
                tidy(clue) == *clue && lines.contains(&item.line),
                "{text:?}"
            );
        }
        for choice in list.doubt {
            let answered = read_list(&text, &choices.with(choice));
            assert!(!answered.doubt.contains(&choice), "{text:?}");
        }
    }
}

#[test]
fn no_word_goes_missing_without_showing_in_the_table() {
    let mut rng = Rng::new(4);
    let joints = [
        " ", "\t", "\t\t", "\n", "\n", ",", ", ", ";", ": ", " - ", "|", " (", ")", "\"",
    ];
    for _ in 0..3_000 {
        let names: Vec<_> = ('k'..='z')
            .take(1 + rng.below(16))
            .map(|letter| format!("q{letter}a"))
            .collect();
        let text: String = names
            .iter()
            .flat_map(|name| [name.as_str(), rng.pick(&joints).unwrap()])
            .collect();
        let list = guessed(&text);
        let cells = list
            .items
            .iter()
            .map(|item| &item.cells)
            .chain(&list.headings);
        let table = cells.flatten().fold(shown(&list), |all, cell| all + cell);
        assert!(names.iter().all(|name| table.contains(name)), "{text:?}");
    }
}

#[test]
fn a_written_list_reads_back_the_same() {
    let mut rng = Rng::new(2);
    for _ in 0..3_000 {
        let (size, mut entries) = (rng.below(4), Vec::new());
        while entries.len() < size {
            let longest = rng.pick(&[1, 5]).unwrap();
            let (word, clue) = (jumble(&mut rng, longest), tidy(&jumble(&mut rng, longest)));
            entries.extend(is_playable(&word, Alphabet::ENGLISH).then(|| Entry::new(&word, &clue)));
        }
        let text = write_list(&entries);
        let choices = choices_for(&text, &entries);
        let read = read_list(&text, &choices)
            .items
            .into_iter()
            .map(|item| item.entry);
        assert_eq!(read.collect::<Vec<_>>(), entries, "{text:?}");
    }
}

#[test]
fn the_longest_text_is_read_whatever_it_repeats() {
    for piece in [
        "a,", "(", "\"", " ", "- ", "a\n", "a\tb\n", "a,b;", "a: ", "[sound:", "\"a\"\t",
        "Week 1\n",
    ] {
        let list = guessed(&piece.repeat(MAX_TEXT / piece.len()));
        assert!(list.items.len() <= 2, "the repeats of {piece:?} were kept");
    }
}
