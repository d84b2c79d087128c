use super::Kind::{Capital, Flag, Place};
use super::*;
use crate::rules::countries::Wording;
use crate::rules::language::Language;

fn question_in(fact: Fact, lexicon: &Lexicon) -> Question {
    let deck = Rc::new(Deck::of_countries(|_, _| false));
    let form = Form::of(fact, &deck, &Knowledge::of(&[], Day(1)), true);
    Question::new(fact, form, deck, lexicon.clone())
}

fn question(name: &str, kind: Kind) -> Question {
    question_in(fact(name, kind), ENGLISH)
}

fn mark(mut question: Question, typed: &str) -> Result<Marking, Doubt> {
    question.submit(typed.into(), false);
    question
        .marking()
        .cloned()
        .ok_or_else(|| question.doubt.unwrap())
}

fn say(name: &str, kind: Kind, typed: &str) -> Result<Marking, Doubt> {
    mark(question(name, kind), typed)
}

fn right(heard: Heard) -> Result<Marking, Doubt> {
    Ok(Marking::right(heard))
}

fn mistaken_for(name: &str) -> Result<Marking, Doubt> {
    Ok(Marking::wrong(Heard::Country(country(name))))
}

fn meant(names: &[&str]) -> Result<Marking, Doubt> {
    Err(Doubt::DidYouMean(
        names.iter().map(|&name| name.into()).collect(),
    ))
}

#[test]
fn every_answer_is_a_full_success_in_any_case_and_on_the_keys_alone() {
    let keys = world().keys(ENGLISH);
    for fact in Fact::of_the_world() {
        let answer = question_in(fact, ENGLISH).answer().to_owned();
        let tapped: String = Alphabet::ENGLISH.spelling(&answer).collect();
        assert!(tapped.chars().all(|key| keys.contains(&key)));
        for typed in [format!(" {}. ", answer.to_uppercase()), tapped] {
            let mut question = question_in(fact, ENGLISH);
            question.submit(typed, false);
            assert_eq!(
                question.marking().cloned(),
                right(Heard::Plainly).ok(),
                "{answer}"
            );
            assert_eq!(question.reply().unwrap().recall, Recall::Right);
        }
    }
}

#[test]
fn a_wrong_name_is_a_miss_at_once_and_what_is_no_name_costs_nothing() {
    let mut peru = question("Peru", Flag);
    for (typed, doubt) in [
        ("", Doubt::Empty),
        ("Atlantis", Doubt::NoSuchCountry),
        ("Korea", Doubt::TwoCountries),
    ] {
        peru.submit(typed.into(), false);
        assert_eq!(
            (peru.reply(), &peru.doubt, &*peru.typed),
            (None, &Some(doubt), typed)
        );
    }
    peru.submit("Chile".into(), false);
    assert!(peru.is_done() && peru.reply().unwrap().recall == Recall::Missed);

    let mut tested = question("Peru", Flag);
    tested.submit("Atlantis".into(), true);
    assert_eq!(tested.reply().unwrap().typed, "Atlantis");
}

#[test]
fn native_spellings_are_right_in_every_language() {
    for (name, typed) in [
        ("Denmark", "København"),
        ("Serbia", "Beograd"),
        ("Romania", "Bucureşti"),
        ("Poland", "warszawa"),
    ] {
        assert_eq!(say(name, Capital, typed), right(Heard::Plainly));
    }
    assert_eq!(say("Sweden", Capital, "Kobenhavn"), mistaken_for("Denmark"));
    let table = include_str!("../../../../data/native-names.tsv");
    for (row, country) in table.lines().skip(1).zip(Country::all()) {
        assert_eq!(&row[..2], country.code().as_str());
    }
    for language in Language::ALL {
        let lexicon = match language.tag {
            "en" => Lexicon::ENGLISH,
            tag => Lexicon::of(tag),
        };
        for country in Country::all() {
            let names = country.native_names().map(|name| (Flag, name));
            for (kind, name) in names.chain(country.native_capitals().map(|name| (Capital, name))) {
                let marking = mark(question_in(Fact::Country(country, kind), &lexicon), name);
                assert_eq!(
                    marking.map(|it| it.verdict),
                    Ok(Verdict::Right),
                    "{name}, {}",
                    language.tag
                );
            }
        }
    }
}

#[test]
fn one_slip_in_a_long_name_is_forgiven_and_pointed_out() {
    for typed in ["Phillippines", "Philipines", "Philippenes", "Philippinse"] {
        assert_eq!(
            say("Philippines", Flag, typed),
            right(Heard::Respelt("Philippines".into()))
        );
    }
    assert_eq!(
        say("Iceland", Capital, "Reykjavic"),
        right(Heard::Respelt("Reykjavík".into()))
    );
}

#[test]
fn a_slip_in_any_right_name_is_forgiven_but_only_a_cards_own_names_are_taught() {
    for (name, kind, typed) in [
        ("Serbia", Capital, "Beogard"),
        ("Denmark", Capital, "Koebenhavn"),
        ("Germany", Flag, "Deutchland"),
        ("Kyrgyzstan", Flag, "Kirgistan"),
        ("Netherlands", Capital, "Den Hag"),
    ] {
        assert_eq!(say(name, kind, typed), right(Heard::Plainly), "{typed}");
    }
    assert_eq!(say("Ukraine", Capital, "Kiew"), meant(&["Kyiv"]));
    let in_german = |typed| mark(question_in(fact("Sweden", Flag), &Lexicon::of("de")), typed);
    assert_eq!(in_german("Sweeden"), right(Heard::Plainly));
    assert_eq!(in_german("Holand"), meant(&["Niederlande", "Polen"]));
}

#[test]
fn a_near_miss_is_asked_about_in_the_same_way_whether_or_not_it_is_right() {
    for name in ["Philippines", "Peru"] {
        assert_eq!(say(name, Flag, "Phillipines"), meant(&["Philippines"]));
        assert_eq!(
            say(name, Flag, "Slovania"),
            meant(&["Slovakia", "Slovenia"])
        );
        assert_eq!(say(name, Capital, "Lime"), meant(&["Lima", "Lomé"]));
    }
    let mut question = question("Philippines", Flag);
    (0..2).for_each(|_| question.submit("Phillipines".into(), false));
    assert_eq!(question.reply().unwrap().recall, Recall::Right);
}

#[test]
fn a_part_that_is_called_a_country_leads_to_the_whole_whatever_was_asked() {
    for name in ["United Kingdom", "Ireland"] {
        for typed in [
            "england",
            "Ingland",
            "Scotland",
            "Wales",
            "Northern Ireland",
        ] {
            assert_eq!(say(name, Flag, typed), meant(&["United Kingdom"]));
        }
    }
    for lexicon in Lexicon::all() {
        let whole = country("United Kingdom");
        assert!(lexicon.parts(whole).count() >= 4);
        for typed in lexicon.parts(whole).chain(["England"]) {
            let question = question_in(fact("Peru", Flag), &lexicon);
            assert_eq!(mark(question, typed), meant(&[lexicon.name(whole)]));
        }
    }
    let in_french = question_in(fact("Peru", Flag), &Lexicon::of("fr"));
    assert_eq!(mark(in_french, "l'Angleterre"), meant(&["Royaume-Uni"]));
}

#[test]
fn a_slip_that_makes_another_answer_is_that_answer() {
    assert_eq!(say("Ireland", Flag, "Iceland"), mistaken_for("Iceland"));
    assert_eq!(say("Zambia", Flag, "Gambia"), mistaken_for("Gambia"));
    assert_eq!(
        say("Jamaica", Capital, "Kingstown"),
        mistaken_for("St Vincent")
    );
    assert_eq!(
        say("Australia", Capital, "Sydney"),
        Ok(Marking::wrong(Heard::Plainly))
    );
}

#[test]
fn no_other_countrys_name_is_taken_for_the_answer() {
    for asked in Country::all().step_by(7) {
        for other in Country::all().filter(|&other| other != asked) {
            assert_eq!(
                say(asked.name(), Place, other.name()),
                mistaken_for(other.name())
            );
        }
    }
}

#[test]
fn either_of_two_flags_that_look_the_same_is_right_but_not_for_their_places() {
    for (one, other) in [
        ("Indonesia", "Monaco"),
        ("Romania", "Chad"),
        ("Luxembourg", "Holland"),
    ] {
        let twin = |name| right(Heard::Country(country(name)));
        assert_eq!(
            (say(one, Flag, other), say(other, Flag, one)),
            (twin(other), twin(one))
        );
        assert_eq!(say(one, Place, other), mistaken_for(other));
    }
}

#[test]
fn any_seat_that_a_card_names_is_right() {
    assert_eq!(
        say("South Africa", Capital, "cape town"),
        right(Heard::Also("Cape Town".into()))
    );
    assert_eq!(
        say("Netherlands", Capital, "hague"),
        right(Heard::Also("The Hague".into()))
    );
    assert_eq!(
        say("United States", Capital, "washington dc"),
        right(Heard::Plainly)
    );
    assert_eq!(
        say("Grenada", Capital, "saint georges"),
        right(Heard::Plainly)
    );
    for country in Country::all() {
        let note = ENGLISH.wording(country, Wording::CapitalNote);
        assert!(
            ENGLISH.other_seats(country).all(|seat| note.contains(seat)),
            "{note}"
        );
        let names_no_seat =
            note.is_empty() || note.contains("no official") || note.contains("embassies");
        assert_eq!(
            ENGLISH.other_seats(country).next().is_none(),
            names_no_seat,
            "{note}"
        );
    }
}

#[test]
fn a_capital_that_spells_its_country_is_asked_without_the_name() {
    for name in [
        "Kuwait",
        "Mexico",
        "Djibouti",
        "Guinea-Bissau",
        "Tunisia",
        "Singapore",
    ] {
        assert_eq!(
            question(name, Capital).form,
            Form::MarkedCapital(country(name))
        );
    }
    assert_eq!(
        question("Peru", Capital).form,
        Form::Capital(country("Peru"))
    );
}

#[test]
fn a_place_is_tapped_and_named_in_turn_where_it_may_be_tapped() {
    let place = fact("Peru", Place);
    let answers = [1, 2].map(|day| answer(day, place, Recall::Missed));
    let is_tapped = |(count, day, may_tap): (usize, i32, bool)| {
        let knowledge = Knowledge::of(&answers[..count], Day(day));
        matches!(Form::of(place, &world(), &knowledge, may_tap), Form::Tap(_))
    };
    let cases = [
        (1, 1, true),
        (1, 2, true),
        (2, 2, true),
        (2, 3, true),
        (0, 1, false),
    ];
    assert_eq!(cases.map(is_tapped), [true, false, false, true, false]);
}

#[test]
fn a_wrong_tap_is_a_miss_and_a_tap_on_italy_beside_san_marino_is_not() {
    let (mut wrong, mut beside) = (question("Italy", Place), question("Italy", Place));
    wrong.tap(country("Spain"), None);
    beside.tap(country("San Marino"), Some(country("Italy")));
    assert_eq!(wrong.marking().cloned(), mistaken_for("Spain").ok());
    assert_eq!(beside.reply().unwrap().recall, Recall::Right);
}

#[test]
fn a_hint_for_a_country_goes_on_with_the_name_that_was_begun() {
    for (name, kind, typed, hinted) in [
        ("São Tomé and Príncipe", Flag, "sao", "São T"),
        ("Sierra Leone", Flag, "sierraleo", "Sierra Leon"),
        ("Saint Lucia", Flag, "st. lu", "St Luc"),
        ("Côte d'Ivoire", Flag, "ivory co", "Ivory Coa"),
        ("Netherlands", Place, "the nether", "the Netherl"),
        ("Denmark", Capital, "kob", "Købe"),
        ("Germany", Flag, "Denmark", "G"),
        ("Finland", Flag, "Sweden", "F"),
        ("Netherlands", Place, "the Nethr", "the Nethe"),
        ("Kyrgyzstan", Flag, "Kirg", "Ky"),
    ] {
        let mut question = question(name, kind);
        question.type_in(typed.into());
        question.hint();
        assert_eq!(question.typed, hinted);
    }
    let mut in_german = question_in(fact("Switzerland", Flag), &Lexicon::of("de"));
    in_german.type_in("die Schw".into());
    in_german.hint();
    assert_eq!(in_german.typed, "die Schwe");
}

#[test]
fn each_flag_has_words_of_its_own_that_do_not_name_it() {
    let table = include_str!("../../../../locales/en/learning.tsv");
    let codes: Vec<_> = table.lines().skip(1).map(|row| &row[..2]).collect();
    assert_eq!(codes.len(), Country::COUNT);
    for country in Country::all() {
        let words = ENGLISH.flag_in_words(country);
        assert_eq!(codes[country.index()], country.code().as_str());
        assert!(!words.is_empty() && !words.contains(country.name()));
        let twin = Twins::of(country).map(|(_, twin)| twin);
        let mut others = Country::all().filter(|&other| other != country && Some(other) != twin);
        assert!(
            others.all(|other| ENGLISH.flag_in_words(other) != words),
            "{words}"
        );
    }
}

#[test]
fn region_neighbours_and_population_tell_each_place_from_every_other() {
    let description = |country: Country| {
        let mut neighbours: Vec<_> = country.neighbours().collect();
        neighbours.sort();
        (
            ENGLISH.wording(country, Wording::Region),
            neighbours,
            country.population(),
        )
    };
    let mut all: Vec<_> = Country::all().map(description).collect();
    all.sort();
    all.dedup();
    assert_eq!(all.len(), Country::COUNT);
}

#[test]
fn a_capital_counts_in_either_script_and_a_wrong_layout_costs_nothing() {
    let say = |typed| {
        mark(
            question_in(fact("Austria", Capital), &Lexicon::of("ru")),
            typed,
        )
    };
    assert_eq!(
        ["Berlin", "Берлин", "Dtyf", "Vienna"].map(say),
        [
            mistaken_for("Germany"),
            mistaken_for("Germany"),
            Err(Doubt::NoLetters),
            right(Heard::Plainly)
        ]
    );
}
