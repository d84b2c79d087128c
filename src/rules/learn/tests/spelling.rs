use super::Verdict::*;
use super::*;

fn marked(set: WordSet, typed: &str) -> Question {
    let mut question = word_question(set);
    question.submit(typed.into(), false);
    question
}

fn verdict(language: &str, word: &str, typed: &str) -> Verdict {
    marked(set(language, &[word]), typed)
        .marking()
        .unwrap()
        .verdict
}

#[test]
fn the_marker_tells_right_from_a_wrong_accent_a_slip_and_a_wrong_word() {
    for (language, word, typed, expected) in [
        ("fr", "l'école", "l'école", Right),
        ("fr", "l'école", "l'ecole", Accent),
        ("fr", "l'école", "l'ècole", Accent),
        ("fr", "l'école", "lécole", Typo),
        ("fr", "l'école", "lecole", Typo),
        ("fr", "l'école", "la maison", Wrong),
        ("en", "because", "becuase", Typo),
        ("en", "because", "becos", Wrong),
        ("en", "because", "abcesu", Wrong),
        ("en", "necessary", "neccesary", Typo),
        ("en", "a lot", "alot", Typo),
        ("en", "cafe", "café", Accent),
        ("en", "ox", "ax", Wrong),
        ("es", "año", "ano", Accent),
        ("de", "schön", "schon", Accent),
        ("pl", "żółw", "zolw", Accent),
        ("el", "σοφός", "σοφος", Accent),
        ("ru", "чай", "чаи", Typo),
        ("tr", "ılık", "ilik", Accent),
    ] {
        assert_eq!(verdict(language, word, typed), expected, "{typed}");
    }
}

#[test]
fn case_apostrophes_spacing_and_a_languages_own_substitutes_are_no_mistake() {
    for (language, word, typed) in [
        ("fr", "l'école", " L’ÉCOLE. "),
        ("fr", "cœur", "coeur"),
        ("fr", "un œuf", "un oeuf"),
        ("en", "ice-cream van", "ice‑cream   van"),
        ("es", "¿Cómo estás?", "cómo estás"),
        ("en", "go / went / gone", "go/went/gone"),
        ("fr", "oui, l'école", "oui ,l' école"),
        ("de", "Straße", "strasse"),
        ("de", "Straße", "STRAẞE"),
        ("de", "übermüdet", "uebermüdet"),
        ("da", "blåbær", "blaabaer"),
        ("ru", "ёлка", "елка"),
        ("ro", "știință", "ştiinţă"),
        ("el", "σοφός", "ΣΟΦΌΣ"),
        ("tr", "ılık", "ILIK"),
        ("tr", "İzmir", "izmir"),
    ] {
        assert_eq!(verdict(language, word, typed), Right, "{typed}");
    }
}

#[test]
fn what_is_in_brackets_is_optional_whatever_the_verdict() {
    for (word, typed, expected) in [
        ("(to) run", "run", Right),
        ("(to) run", "to run", Right),
        ("(to) run", "(to) run", Right),
        ("(to) run", "rnu", Typo),
        ("(to) run", "to rn", Typo),
        ("(to) run", "to", Wrong),
        ("école (f)", "ecole", Accent),
        ("un(e) ami(e)", "un ami", Right),
        ("un(e) ami(e)", "une amie", Right),
        ("(se) lever (tôt)", "lever tot", Accent),
        ("a (b", "a", Wrong),
    ] {
        assert_eq!(verdict("fr", word, typed), expected, "{typed}");
    }
}

#[test]
fn what_is_in_brackets_is_not_spoken_and_a_hint_does_not_ask_for_it() {
    let mut question = word_question(set("en", &["(to) run=correr"]));
    assert_eq!(question.spoken(), "run");
    assert_eq!(word_question(set("en", &["(hello)"])).spoken(), "hello");
    question.type_in("r".into());
    question.hint();
    assert_eq!(question.typed, "ru");
}

#[test]
fn a_substitute_works_one_way_and_in_its_own_language() {
    assert_ne!(verdict("de", "Wasser", "Waßer"), Right);
    assert_ne!(verdict("de", "Feuer", "Feür"), Right);
    assert_ne!(verdict("es", "pingüino", "pingueino"), Right);
    assert_eq!(verdict("de", "Größe", "Groesse"), Right);
    assert_eq!(verdict("de", "Größe", "Grosse"), Accent);
}

#[test]
fn a_teacher_can_forgive_accents_and_nothing_else() {
    let lenient = WordSet {
        accents_count: false,
        ..set("fr", &["l'école"])
    };
    let forgiven = marked(lenient.clone(), "l'ecole");
    assert_eq!(
        forgiven.marking().unwrap().heard,
        Heard::Respelt("l'école".into())
    );
    assert_eq!(forgiven.reply().unwrap().recall, Recall::Right);
    assert_eq!(marked(lenient, "lecole").marking().unwrap().verdict, Typo);
}

#[test]
fn either_of_two_words_with_one_clue_is_right_and_any_other_word_of_the_set_is_wrong() {
    let words = set("es", &["coche=car", "carro=car", "noche=night"]);
    let mark = |typed| {
        let question = marked(words.clone(), typed);
        (
            question.marking().unwrap().verdict,
            question.answer().to_owned(),
        )
    };
    assert_eq!(mark("carro"), (Right, "carro".into()));
    assert_eq!(mark("caro"), (Typo, "carro".into()));
    assert_eq!(mark("noche"), (Wrong, "coche".into()));
    let dictation = marked(set("en", &["cat", "dog"]), "dog");
    assert_eq!(
        (dictation.form, dictation.marking().unwrap().verdict),
        (Form::Dictation, Wrong)
    );
}

#[test]
fn a_word_that_was_added_as_a_country_has_its_other_names() {
    let mut words = set("en", &["Myanmar=Naypyidaw"]);
    words.entries[0].country = Some(country("Myanmar").code());
    assert_eq!(
        marked(words.clone(), "Burma").marking().unwrap().verdict,
        Right
    );
    assert_eq!(marked(words, "Myanmer").marking().unwrap().verdict, Typo);
}

#[test]
fn a_missed_word_is_typed_once_correctly_and_stays_a_miss() {
    let mut question = marked(set("en", &["because"]), "becuase");
    for (typed, doubt) in [("", None), ("becuase", Some(Doubt::NotCopied))] {
        question.submit(typed.into(), false);
        assert_eq!((question.is_done(), &question.doubt), (false, &doubt));
    }
    question.submit("Because".into(), false);
    let reply = question.reply().unwrap();
    assert_eq!(
        (question.is_done(), reply.recall, &*reply.typed),
        (true, Recall::Missed, "becuase")
    );
}

#[test]
fn a_shown_word_is_hidden_by_typing_and_for_good_by_more_than_a_stray_letter() {
    let mut question = word_question(set("en", &["because"]));
    let hidden = ["", "x", "", "be", ""].map(|typed| {
        question.type_in(typed.into());
        question.is_hidden()
    });
    assert_eq!(hidden, [false, true, false, true, true]);
}

#[test]
fn text_in_another_script_costs_nothing() {
    let question = marked(set("ru", &["кот"]), "rjn");
    assert_eq!(
        (question.marking(), &question.doubt),
        (None, &Some(Doubt::NoLetters))
    );
}

#[test]
fn a_hint_keeps_what_is_right_adds_a_letter_and_weakens_the_answer() {
    let mut question = word_question(set("fr", &["l'école=school", "collège=school"]));
    for (typed, hinted) in [
        ("", "l"),
        ("l", "l'é"),
        ("L'écx", "l'éco"),
        ("l'ec", "l'é"),
        ("colx", "coll"),
    ] {
        question.type_in(typed.into());
        question.hint();
        assert_eq!(question.typed, hinted);
    }
    question.submit("l'école".into(), false);
    assert_eq!(
        question.reply().map(|it| (it.recall, it.hints)),
        Some((Recall::Helped, 5))
    );
}

#[test]
fn the_difference_marks_the_letters_that_one_side_lacks() {
    let shown = |language, typed, word| {
        difference(typed, word, Alphabet::of(language).unwrap()).map(|letters| {
            let mark = |(letter, is_same)| {
                if is_same {
                    format!("{letter}")
                } else {
                    format!("[{letter}]")
                }
            };
            letters.into_iter().map(mark).collect::<String>()
        })
    };
    assert_eq!(
        shown("fr", "LECOLE", "l'École"),
        ["l[e]cole", "l['][É]cole"]
    );
    assert_eq!(shown("de", "Strase", "Straße"), ["Stra[s]e", "Stra[ß]e"]);
    assert_eq!(shown("fr", "ecole", "école (f)"), ["[e]cole", "[é]cole"]);
    assert_eq!(shown("fr", "étudient", "étudiant(e)")[1], "étudi[a]nt");
    assert_eq!(shown("fr", "", "thé (m)")[1], "[t][h][é][ ][(][m][)]");
    assert_eq!(shown("de", "Strassen", "Straße"), ["Straße[n]", "Straße"]);
}

#[test]
fn any_word_can_be_typed_on_its_decks_keys_and_no_text_breaks_the_marker() {
    let mut rng = Rng::new(3);
    let pieces: Vec<_> = "aeioussßüöİIıςσΣё'’- .…?7\u{301}😀".chars().collect();
    for alphabet in Alphabet::all() {
        for _ in 0..40 {
            let mut text = || {
                (0..rng.below(9))
                    .map(|_| rng.pick(&pieces).unwrap())
                    .collect::<String>()
            };
            let (word, typed) = (crate::rules::sets::text::to_word(&text()), text());
            if !crate::rules::sets::is_playable(&word, alphabet) {
                continue;
            }
            let words = set(alphabet.language(), &[&word]);
            let keys = Deck::of_set(words.clone().into()).keys(ENGLISH);
            let tapped: String = word.chars().map(|it| alphabet.small(it)).collect();
            assert!(
                tapped.chars().all(|key| key == ' ' || keys.contains(&key)),
                "{word}"
            );
            assert_eq!(
                marked(words.clone(), &tapped).reply().unwrap().recall,
                Recall::Right,
                "{word}"
            );

            marked(words, &typed).hint();
            let [_, right] = difference(&typed, &word, alphabet);
            assert_eq!(String::from_iter(right.iter().map(|it| it.0)), word);
        }
    }
}

#[test]
fn the_keys_are_the_alphabet_then_the_decks_accents_and_then_its_signs() {
    let extra = |deck: Deck, lexicon| String::from_iter(&deck.keys(lexicon)[26..]);
    assert_eq!(
        extra(
            Deck::of_set(set("fr", &["l'été", "À bientôt !"]).into()),
            ENGLISH
        ),
        "àéô!'"
    );
    assert_eq!(extra(world(), ENGLISH), "");
}
