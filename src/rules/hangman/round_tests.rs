use super::*;
use crate::rules::alphabet::Alphabet;
use crate::rules::hangman::Chances;
use crate::rules::rng::Rng;

fn round(name: &str) -> Round {
    Round::new(Puzzle::of(
        Country::from_name(name).unwrap(),
        Chances::USUAL,
    ))
}

fn own_word(answer: &str) -> Round {
    Round::new(Puzzle {
        answer: answer.into(),
        clue: String::new(),
        code: None,
        about: Country::from_name(answer).map(Country::code),
        alphabet: Alphabet::ENGLISH,
        chances: Chances::USUAL,
    })
}

fn pattern(round: &Round) -> String {
    let show = |tile| match tile {
        Tile::Hidden => '*',
        Tile::Space => ' ',
        Tile::Found(c) | Tile::Missed(c) | Tile::Given(c) => c,
    };
    round.tiles().into_iter().map(show).collect()
}

#[test]
fn a_hit_costs_nothing_and_a_miss_costs_one() {
    let mut italy = round("Italy");
    assert_eq!(
        italy.try_letter('I'),
        Ok(Verdict::Hit {
            letter: 'i',
            times: 1
        })
    );
    assert_eq!(pattern(&italy), "I****");
    assert_eq!((italy.letters_hidden(), italy.chances_left()), (4, 5));
    assert_eq!(italy.try_letter('g'), Ok(Verdict::Miss('g')));
    assert_eq!(italy.chances_left(), 4);
}

#[test]
fn a_repeat_or_a_non_letter_costs_nothing() {
    let mut italy = round("Italy");
    italy.try_letter('g').unwrap();
    assert_eq!(italy.try_letter('G'), Err(Refusal::AlreadyTried('g')));
    assert_eq!(italy.try_letter('7'), Err(Refusal::NotALetter('7')));
    assert_eq!(italy.chances_left(), 4);
}

#[test]
fn another_script_is_told_from_what_is_no_letter() {
    let mut italy = round("Italy");
    assert_eq!(italy.try_letter('ж'), Err(Refusal::OtherScript('ж')));
    assert_eq!(
        italy.try_name("Шефдн", &Lexicon::ENGLISH),
        Err(Refusal::OtherScript('Ш'))
    );
    assert_eq!(italy.moves(), []);
}

#[test]
fn a_base_letter_reveals_its_accented_forms_and_punctuation_shows() {
    let mut round = round("Ivory Coast");
    assert_eq!(
        round.try_letter('o'),
        Ok(Verdict::Hit {
            letter: 'o',
            times: 2
        })
    );
    assert_eq!(pattern(&round), "*ô** *'**o***");
}

#[test]
fn in_every_alphabet_a_word_of_all_its_letters_is_won_by_its_keys() {
    for alphabet in Alphabet::all() {
        let mut round = Round::new(Puzzle {
            answer: alphabet.keys().collect(),
            clue: String::new(),
            code: None,
            about: None,
            alphabet,
            chances: Chances::USUAL,
        });
        for key in alphabet.keys() {
            round.try_letter(key).unwrap();
        }
        let ending = (round.outcome(), round.misses());
        assert_eq!(ending, (Some(Outcome::Won), 0), "{}", alphabet.language());
    }
}

#[test]
fn every_country_is_winnable_with_the_26_keys() {
    assert_eq!(Country::all().count(), 197);
    for country in Country::all() {
        let mut round = round(country.name());
        for tile in round.tiles() {
            assert!(matches!(
                tile,
                Tile::Hidden | Tile::Space | Tile::Given('-' | '\'')
            ));
        }
        for letter in 'a'..='z' {
            if round.puzzle().has(letter) {
                round.try_letter(letter).unwrap();
            }
        }
        assert_eq!((round.outcome(), round.misses()), (Some(Outcome::Won), 0));
        assert_eq!(pattern(&round), country.name());
    }
}

#[test]
fn the_last_chance_loses_for_every_number_of_chances() {
    for count in 3..=10 {
        let italy = Country::from_name("Italy").unwrap();
        let mut round = Round::new(Puzzle::of(italy, Chances::new(count).unwrap()));
        for letter in "bcdefghjkm".chars().take(count.into()) {
            assert_eq!(round.outcome(), None);
            round.try_letter(letter).unwrap();
        }
        assert_eq!(round.outcome(), Some(Outcome::Lost));
        assert_eq!(pattern(&round), "Italy");
    }
}

#[test]
fn another_country_costs_a_chance_once_and_other_text_nothing() {
    let mut round = round("Türkiye");
    assert_eq!(
        round.try_name("usa", &Lexicon::ENGLISH),
        Ok(Verdict::WrongName("United States".into()))
    );
    assert_eq!(
        round.try_name("United States", &Lexicon::ENGLISH),
        Err(Refusal::NameAlreadyTried)
    );
    assert_eq!(
        round.try_name("Narnia", &Lexicon::ENGLISH),
        Err(Refusal::NoSuchCountry)
    );
    assert_eq!(
        round.try_name("  ", &Lexicon::ENGLISH),
        Err(Refusal::EmptyName)
    );
    assert_eq!(round.chances_left(), 4);
    assert_eq!(
        round.try_name(" TURKEY. ", &Lexicon::ENGLISH),
        Ok(Verdict::RightName)
    );
    assert_eq!(round.outcome(), Some(Outcome::Won));
}

#[test]
fn a_single_letter_given_as_the_name_is_an_ordinary_try() {
    let mut italy = round("Italy");
    assert_eq!(
        italy.try_name(" T ", &Lexicon::ENGLISH),
        Ok(Verdict::Hit {
            letter: 't',
            times: 1
        })
    );
    assert_eq!(
        italy.try_name("z.", &Lexicon::ENGLISH),
        Ok(Verdict::Miss('z'))
    );
    for text in ["q123", "Чаx"] {
        assert_eq!(
            italy.try_name(text, &Lexicon::ENGLISH),
            Err(Refusal::NoSuchCountry)
        );
    }
}

#[test]
fn a_wrong_guess_at_an_own_word_costs_a_chance_only_if_it_could_fit() {
    let mut round = own_word("Crème brûlée");
    assert_eq!(
        round.try_name("cake", &Lexicon::ENGLISH),
        Err(Refusal::WrongLength)
    );
    assert!(matches!(
        round.try_name("cream cheese", &Lexicon::ENGLISH),
        Ok(Verdict::WrongName(_))
    ));
    assert_eq!(round.take_hint(), Err(Refusal::NoHintsLeft));
    assert_eq!(
        round.try_name("CREME-BRULEE", &Lexicon::ENGLISH),
        Ok(Verdict::RightName)
    );
    assert_eq!(round.misses(), 1);
}

#[test]
fn hints_come_in_order_cost_no_chance_and_mark_the_round() {
    let mut italy = round("Italy");
    assert!(!italy.helped());
    for hint in [Hint::Region, Hint::Capital, Hint::Flag] {
        assert_eq!(italy.take_hint(), Ok(Verdict::Hint(hint)));
    }
    assert_eq!(italy.take_hint(), Err(Refusal::NoHintsLeft));
    assert_eq!((italy.helped(), italy.chances_left()), (true, 5));
}

#[test]
fn no_sequence_of_moves_panics_or_changes_a_finished_round() {
    let mut rng = Rng::new(2);
    let countries: Vec<_> = Country::all().collect();
    for _ in 0..200 {
        let mut round = round(rng.pick(&countries).unwrap().name());
        for _ in 0..40 {
            let before = round.clone();
            let result = match rng.below(30) {
                1 | 2 => round.take_hint(),
                3 | 4 => round.try_name(rng.pick(&countries).unwrap().name(), &Lexicon::ENGLISH),
                _ => round.try_letter(char::from_u32(rng.below(0x150) as u32).unwrap()),
            };
            assert_eq!(result.is_err(), round == before);
            if rng.below(40) == 0 {
                round.give_up();
            }
            assert!(before.outcome().is_none() || round == before);
        }
        let replayed = Round::restore(round.puzzle().clone(), round.moves().to_vec());
        assert_eq!(replayed, Some(round));
    }
}

#[test]
fn a_whole_word_may_be_typed_with_its_languages_substitutes() {
    let is_right = |language, answer, typed| {
        let mut round = own_word(answer);
        round.puzzle.alphabet = Alphabet::of(language).unwrap();
        round.try_name(typed, &Lexicon::ENGLISH) == Ok(Verdict::RightName)
    };
    assert!(is_right("de", "Straße", "Strasse") && is_right("de", "Tür", "TUER"));
    assert!(is_right("de", "Größe", "Groeße") && is_right("da", "blåbær", "blaabaer"));
    assert!(!is_right("de", "Tür", "Tur") && !is_right("de", "Wasser", "Waßer"));
    assert!(!is_right("tr", "gül", "guel"));
}
