use super::tables;
use crate::rules::countries::audit::faults;
use crate::rules::countries::{Code, Country, Hint, Lexicon, Wording, fold};
use crate::rules::hangman::{Chances, Puzzle, Refusal, Round, Verdict};
use crate::rules::outcome::Outcome;
use crate::rules::sets::{is_playable, starters};

fn country(code: &str) -> Country {
    Country::from_code(Code::parse(code).unwrap()).unwrap()
}

fn round(country: Country, lexicon: &Lexicon) -> Round {
    Round::new(Puzzle::of(country, Chances::USUAL).spelt_in(lexicon))
}

#[test]
fn every_country_can_be_won_on_its_languages_keys_and_sent_in_a_link() {
    for lexicon in Lexicon::all() {
        for country in Country::all() {
            let mut round = round(country, &lexicon);
            let keys: Vec<_> = round.puzzle().spelling().collect();
            keys.iter().for_each(|&key| _ = round.try_letter(key));
            let name = lexicon.name(country);
            assert_eq!(
                (round.outcome(), round.misses()),
                (Some(Outcome::Won), 0),
                "{name}"
            );
            assert!(is_playable(name, lexicon.alphabet()), "{name}");
        }
        let sets = starters(&lexicon);
        let entries: Vec<_> = sets.iter().flat_map(|set| &set.entries).collect();
        assert_eq!((sets.len(), entries.len()), (3, 75));
        assert!(
            entries
                .iter()
                .all(|entry| is_playable(&entry.word, lexicon.alphabet()))
        );
    }
}

#[test]
fn every_name_of_a_country_and_its_english_one_find_it() {
    for lexicon in Lexicon::all() {
        for country in Country::all() {
            for name in lexicon.names(country).chain([country.name()]) {
                assert_eq!(lexicon.find(name), Some(country), "{name}");
            }
        }
    }
}

#[test]
fn a_name_is_understood_however_its_language_types_it() {
    for (tag, code, ways) in [
        ("de", "AT", "österreich|Oesterreich|OSTERREICH|Austria"),
        ("de", "CH", "die Schweiz"),
        ("de", "LC", "Sankt Lucia|St Lucia"),
        ("fr", "US", "les etats unis|États-Unis d’Amérique"),
        ("fr", "IT", "l’Italie"),
        ("fr", "VC", "St Vincent et Grenadines"),
        ("es", "ES", "espana|ESPAÑA"),
        ("es", "TT", "Trinidad Tobago|Trinidad & Tobago"),
        ("it", "BA", "Bosnia Erzegovina"),
        ("pl", "LV", "lotwa|ŁOTWA"),
        (
            "ru",
            "AE",
            "оаэ|Объединенные Арабские Эмираты|Объединённые Арабские Эмираты",
        ),
        ("uk", "VN", "В’єтнам|Вʼєтнам|вєтнам|Vietnam"),
    ] {
        let lexicon = Lexicon::of(tag);
        for way in ways.split('|') {
            assert_eq!(lexicon.find(way), Some(country(code)), "{way}");
        }
    }
}

#[test]
fn a_round_takes_names_in_its_own_spelling_the_players_language_and_english() {
    let (russian, french) = (Lexicon::of("ru"), Lexicon::of("fr"));
    for name in ["германия", "Allemagne", "Germany"] {
        assert_eq!(
            round(country("DE"), &russian).try_name(name, &french),
            Ok(Verdict::RightName)
        );
    }
    let mut round = round(country("DE"), &russian);
    let tries = ["Италия", "Italy", "Конго", "Атлантида", "xyz"]
        .map(|name| round.try_name(name, &russian).err());
    let refusals = [
        Refusal::NameAlreadyTried,
        Refusal::TwoCountries,
        Refusal::NoSuchCountry,
        Refusal::OtherScript('x'),
    ];
    assert_eq!((&tries[1..], round.misses()), (&refusals.map(Some)[..], 1));
}

#[test]
fn no_hint_in_any_language_spells_the_answer_in_any() {
    let lexicons: Vec<_> = Lexicon::all().collect();
    for country in Country::all() {
        let stand_in = country.flag_stand_in().unwrap();
        for (hint, reader) in country
            .hints()
            .into_iter()
            .flat_map(|hint| lexicons.iter().map(move |reader| (hint, reader)))
        {
            let clue = match hint {
                Hint::Region => reader.wording(country, Wording::Region),
                Hint::Capital => reader.wording(country, Wording::Capital),
                Hint::Flag => reader.name(stand_in),
            };
            let letters = fold(clue);
            for name in lexicons.iter().map(|dealt| fold(dealt.name(country))) {
                let run = name.len().min(5);
                let is_shared = |part| letters.windows(run).any(|other| other == part);
                assert!(!name.windows(run).any(is_shared), "{clue}");
            }
        }
    }
}

#[test]
fn the_build_refuses_a_country_that_is_ambiguous_missing_or_cannot_be_won() {
    assert_eq!(faults("de", &tables("de")), [""; 0]);
    for (table, from, to, fault) in [
        (
            0,
            "\tPolen\t",
            "\tItalien\t",
            "“Italien” is ambiguous: it is both IT and PL",
        ),
        (0, "\tPolen\t", "\tGermany\t", "is ambiguous"),
        (0, "\tPolen\t", "\tKongo\t", "is ambiguous"),
        (0, "\tPolen\t", "\tPolеn\t", "PL: “Polеn” can't be won"),
        (0, "\tPolen\t", "\t\t", "PL: a name"),
        (0, "\tWarschau", "\tWarschau 2", "no key reveals “2”"),
        (0, "\nPL\t", "\nXX\t", "countries.tsv has no row for PL"),
        (1, "\nPL\t", "\nPL\tPolen: ", "PL: learning.tsv names it"),
        (2, "\tKatze", "\tкіт", "“кіт” can't be won"),
    ] {
        let mut tables = tables("de");
        let text = tables.values_mut().nth(table).unwrap();
        *text = text.replace(from, to);
        let found = faults("de", &tables).join("\n");
        assert!(found.contains(fault), "{fault}: {found}");
    }
    assert_eq!(
        faults("hy", &tables("de")),
        ["data/alphabets.tsv has no alphabet for hy"]
    );
}
