use super::*;
use crate::rules::rng::digest;

fn of(language: &str) -> Alphabet {
    Alphabet::of(language).unwrap()
}

fn spelt(language: &str, word: &str) -> String {
    of(language).spelling(word).collect()
}

/// Links and saves name an alphabet, and their moves are its keys. So rows may only be added.
#[test]
fn the_alphabets_are_frozen() {
    let rows = Alphabet::all().take(35).map(|alphabet| {
        let revealed = ('A'..='\u{1fff}').filter_map(move |letter| alphabet.key_for(letter));
        alphabet.keys().chain(revealed).collect::<String>()
    });
    assert_eq!(
        digest(rows.collect::<String>().as_bytes()),
        8_842_860_477_460_384_771
    );
    assert_eq!(Alphabet::all().next(), Some(Alphabet::ENGLISH));
}

#[test]
fn each_language_has_the_keys_of_its_own_word_games() {
    assert_eq!(spelt("es", "Año, árbol"), "añoarbol");
    assert_eq!(spelt("fr", "Cœur, garçon, été"), "coeurgarconete");
    assert_eq!(spelt("de", "Fußball, Äpfel, Café"), "fußballäpfelcafe");
    assert_eq!(spelt("pl", "ŻÓŁĆ, źle"), "żółćźle");
    assert_eq!(spelt("tr", "IŞIK, İnci, kâğıt"), "ışıkincikağıt");
    assert_eq!(spelt("el", "Ωκεανός, ΐ"), "ωκεανοσι");
    assert_eq!(spelt("ru", "Ёлка, йод"), "елкайод");
    assert_eq!(spelt("uk", "М'яч, їжак, ґанок"), "мячїжакґанок");
    assert_eq!(spelt("ro", "ţară, școală"), "țarășcoală");
    assert_eq!(spelt("da", "Æble"), "æble");
    assert_eq!(spelt("en", "Año, Straße, Işık"), "anostrasseisik");
    assert!(of("fr").keys().eq('a'..='z'));
}

#[test]
fn a_key_is_found_by_its_small_letter_and_by_its_capital() {
    for alphabet in Alphabet::all() {
        assert!(alphabet.keys().count() <= 40);
        for key in alphabet.keys() {
            assert_eq!(alphabet.key_for(key), Some(key));
            assert_eq!(alphabet.key_for(alphabet.capital(key)), Some(key));
            assert_eq!(Script::of(key), alphabet.script());
        }
    }
    assert_eq!(['i', 'ı'].map(|key| of("tr").capital(key)), ['İ', 'I']);
    assert_eq!(of("de").capital('ß'), 'ß');
}

#[test]
fn a_dead_key_can_mean_only_one_accent() {
    assert_eq!(of("es").accented('N'), Some('ñ'));
    assert_eq!(of("es").accented('a'), None);
    assert_eq!(of("pl").accented('z'), None);
    assert_eq!(of("tr").accented('i'), None);
}

#[test]
fn the_alphabet_is_guessed_from_the_words() {
    for (words, language) in [
        ("", "en"),
        ("cat dog", "en"),
        ("casa perro gato año", "es"),
        ("árbol", "es"),
        ("Fußball", "de"),
        ("Tür Hund", "de"),
        ("cœur été", "fr"),
        ("coração", "pt"),
        ("żółw kot", "pl"),
        ("ışık kedi", "tr"),
        ("blåbär", "sv"),
        ("řeka", "cs"),
        ("erdő", "hu"),
        ("кіт собака", "uk"),
        ("кот сыр", "ru"),
        ("љубав ђак", "sr"),
        ("γάτα σκύλος", "el"),
        ("猫 cat", "en"),
        ("кіт собака dog", "uk"),
    ] {
        assert_eq!(guess(words.split(' '), &[]).language(), language, "{words}");
    }
}

#[test]
fn the_readers_own_language_settles_a_doubt_and_no_more() {
    let own = [of("uk"), of("it"), of("pl")];
    let guessed = |word| guess([word].into_iter(), &own).language();
    assert_eq!(
        ["собака", "città", "сыр", "cat"].map(guessed),
        ["uk", "it", "ru", "en"]
    );
}

#[test]
fn a_script_without_an_alphabet_is_told_apart() {
    let codes = ['猫', 'ね', 'ع', 'א', 'ж', 'ᏸ'].map(|letter| Script::of(letter).unwrap().0);
    assert_eq!(codes, ["Hani", "Hira", "Arab", "Hebr", "Cyrl", "Zzzz"]);
    assert_eq!(['7', '×', '😀'].map(Script::of), [None; 3]);
}

#[test]
fn a_list_has_the_language_that_it_clearly_shows_or_else_a_to_z() {
    let english = "cat dog owl hen fox bee ant elk emu yak gnu ape";
    for (words, authors, language) in [
        ("", "de", "en"),
        ("cat dog", "es", "en"),
        ("café trifle", "es", "en"),
        (&format!("{english} jalapeño"), "", "en"),
        (&format!("{english} naïve café"), "", "en"),
        (&format!("{english} año"), "es", "es"),
        ("façade piñata smörgåsbord crème", "", "en"),
        ("Käse Öl Tüte Café", "", "de"),
        ("Käse Öl Tüte Café", "nl", "de"),
        ("Käse Öl", "sv", "sv"),
        ("Käse Öl", "de sv", "de"),
        ("Fuß Hand", "", "de"),
        ("casa perro gato año", "", "es"),
        ("árbol pingüino canción", "", "es"),
        ("été école chat", "", "fr"),
        ("cœur forêt garçon", "", "fr"),
        ("città perché", "it", "it"),
        ("coração pão", "es", "pt"),
        ("żółw kot", "", "pl"),
        ("ışık kedi şeker", "", "tr"),
        ("blåbär", "", "sv"),
        ("řeka", "", "cs"),
        (&format!("{english} þú"), "", "is"),
        ("кіт собака", "", "uk"),
        ("собака", "uk", "uk"),
        ("кот сыр", "uk", "ru"),
        ("γάτα σκύλος", "", "el"),
        ("猫 cat", "", "en"),
    ] {
        let authors: Vec<_> = authors.split_whitespace().map(of).collect();
        let shown = clearly_shown(words.split(' '), &authors);
        assert_eq!(shown.language(), language, "{words}");
    }
}
