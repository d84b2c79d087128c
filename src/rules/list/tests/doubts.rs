//! Lists that can be read in several ways.

use super::*;

/// Each text raises a question. It shows as its first reading, and can be answered to give the other.
#[track_caller]
fn assert_asked(cases: &[(&str, &str, &str)]) {
    let all = |text| readings(text, Choices::default());
    let is_wrong = |(text, first, other): &&(_, _, &str)| {
        all(*text)[0] != *first || !all(*text).contains(&other.to_string())
    };
    let wrong: Vec<_> = cases
        .iter()
        .filter(is_wrong)
        .map(|it| (it.0, all(it.0)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_gender_in_brackets_may_be_no_clue() {
    assert_asked(&[(
        "chien (m)\nmaison (f)\nmanger",
        "chien=m|maison=f|manger",
        "chien (m)|maison (f)|manger",
    )]);
    assert_ready(&[
        ("nitrogen: N\nfluorine: F", "nitrogen=N|fluorine=F"),
        ("metre (m)\ngram (g)", "metre=m|gram=g"),
    ]);
}

#[test]
fn a_first_row_with_one_sign_may_be_a_heading() {
    assert_asked(&[
        (
            "Žodis\tVertimas\ncat\tpurrs\ndog\tbarks",
            "cat=purrs|dog=barks",
            "Žodis=Vertimas|cat=purrs|dog=barks",
        ),
        (
            "Easter,Pascua\negg,huevo\nhen,gallina",
            "egg=huevo|hen=gallina",
            "Easter=Pascua|egg=huevo|hen=gallina",
        ),
        (
            "answer,Antwort\ndog,Hund",
            "answer=Antwort|dog=Hund",
            "dog=Hund",
        ),
        ("word\nwork\nworm", "word|work|worm", "work|worm"),
        ("Farm animals\ncow\npig", "cow|pig", "Farm animals|cow|pig"),
        ("Pets\n\ncat\ndog", "cat|dog", "Pets|cat|dog"),
        (
            "Pets\nCat\tPurrs\nDog\tBarks",
            "Cat=Purrs|Dog=Barks",
            "Pets|Cat=Purrs|Dog=Barks",
        ),
    ]);
}

#[test]
fn the_words_and_the_clues_may_be_in_other_columns() {
    assert_asked(&[
        (
            "cat\tdog\towl\npig\then\tfox",
            "cat|dog|owl|pig|hen|fox",
            "cat=dog|pig=hen",
        ),
        ("a, b, c,\nd, e", "a|b|c|d|e", "a=b, c|d=e"),
        ("cat,purrs", "cat|purrs", "cat=purrs"),
        (
            "it purrs all day\tcat",
            "cat=it purrs all day",
            "it purrs all day=cat",
        ),
        (
            "Unit 1,fig\nUnit 2,plum\nUnit 3,pear",
            "Unit 1=fig|Unit 2=plum|Unit 3=pear",
            "fig=Unit 1|plum=Unit 2|pear=Unit 3",
        ),
        (
            "cat,Katze,a small furry pet\ndog,Hund,it guards the house",
            "cat=Katze|dog=Hund",
            "cat=a small furry pet|dog=it guards the house",
        ),
        (
            "English,German,French\ncat,Katze,chat",
            "cat=Katze",
            "cat=chat",
        ),
    ]);
}

#[test]
fn a_separator_that_explains_few_lines_may_be_none() {
    assert_asked(&[
        ("cat, dog\nowl\npig", "cat, dog|owl|pig", "cat|dog|owl|pig"),
        (
            "Jaws\nAlien: Covenant\nUp",
            "Jaws|Alien=Covenant|Up",
            "Jaws|Alien: Covenant|Up",
        ),
        (
            "perro-dog\ngato-cat",
            "perro-dog|gato-cat",
            "perro=dog|gato=cat",
        ),
        (
            "perro / dog\ngato / cat",
            "perro / dog|gato / cat",
            "perro=dog|gato=cat",
        ),
        (
            "cat dog owl pig hen",
            "cat dog owl pig hen",
            "cat|dog|owl|pig|hen",
        ),
        ("1. cat 2. dog 3. owl", "cat 2. dog 3. owl", "cat|dog|owl"),
    ]);
}

#[test]
fn a_line_with_no_clue_may_be_no_word() {
    assert_asked(&[
        (
            "cat: gato\n\nFood\nbread: pan",
            "cat=gato|Food|bread=pan",
            "cat=gato|bread=pan",
        ),
        (
            "mole\tdigs\nand is blind\nwren\tsings",
            "mole=digs|and is blind|wren=sings",
            "mole=digs and is blind|wren=sings",
        ),
        (
            "Nouns:\ncat\nVerbs:\nrun\nhop",
            "cat|Verbs:|run|hop",
            "cat|run|hop",
        ),
        (
            "cat,purrs\nUnit 2,\ndog,barks",
            "cat=purrs|Unit 2|dog=barks",
            "cat=purrs|dog=barks",
        ),
        (
            "cat\nit purrs a lot\ndog\nit barks a lot",
            "cat|it purrs a lot|dog|it barks a lot",
            "cat=it purrs a lot|dog=it barks a lot",
        ),
        (
            "cat\nKatze\n\ndog\nHund\n\nowl\nEule",
            "cat|Katze|dog|Hund|owl|Eule",
            "cat=Katze|dog=Hund|owl=Eule",
        ),
    ]);
}

#[test]
fn a_number_before_few_words_may_be_their_own() {
    assert_asked(&[("cat\n3. Oktober", "cat|Oktober", "cat|3. Oktober")]);
}

#[test]
fn one_choice_corrects_a_guess() {
    for (text, choice, right) in [
        (
            "front\tback\nup\tdown",
            Choice::Headings(0),
            "front=back|up=down",
        ),
        ("Pets\ncat", Choice::Headings(1), "cat"),
        ("cat (m)", Choice::Separator(Separator::Nothing), "cat (m)"),
        (
            "a,b;c,d",
            Choice::Separator(Separator::Semicolon),
            "a,b|c,d",
        ),
        ("a\tb\nc\td", Choice::Words(WordsIn::Column(1)), "b=a|d=c"),
        ("a,b\nc,d", Choice::Words(WordsIn::EveryCell), "a|b|c|d"),
        (
            "1\tone\n2\ttwo",
            Choice::Clues(CluesIn::Column(0)),
            "one=1|two=2",
        ),
        ("-ful\n-less", Choice::KeepsMarkers(true), "-ful|-less"),
        (
            "look (at)\tsee",
            Choice::KeepsMarkers(true),
            "look (at)=see",
        ),
        ("Essen\nessen", Choice::KeepsRepeats(true), "Essen|essen"),
    ] {
        assert_eq!(
            shown(&read_list(text, &Choices::default().with(choice))),
            right
        );
    }
}

#[test]
fn a_doubt_keeps_back_the_link_unless_an_earlier_release_has_made_it() {
    let old = Draft {
        words: "Easter\tPâques\nlook (at)\tvoir\ncrème\tcream".into(),
        ..Draft::default()
    };
    let reading = old.read(&[]);
    assert!(reading.is_ready() && !reading.list.doubt.is_empty());
    assert_eq!(shown(&reading.list), "look (at)=voir|crème=cream");

    let new = Draft {
        family: Some(1),
        ..old
    };
    assert!(!new.read(&[]).is_ready());
    let choices = new.choices.with(Choice::Headings(0));
    assert!(Draft { choices, ..new }.read(&[]).is_ready());
}

#[test]
fn a_draft_from_an_earlier_release_gives_the_words_that_it_gave() {
    let marks = Choices::default().with(Choice::Separator(Separator::Mark));
    for (words, choices, right) in [
        ("cat\tpurrs\n- dog", Choices::default(), "cat=purrs|dog"),
        ("break\t<br>", Choices::default(), "break=<br>"),
        (
            "cat (n.)\tpurrs\ngo (to)\tir",
            Choices::default(),
            "cat=(n.) purrs|go (to)=ir",
        ),
        ("be: ich: bin; du: bist", marks, "be=ich: bin; du: bist"),
    ] {
        let old = Draft {
            words: words.into(),
            choices,
            ..Draft::default()
        };
        assert_eq!(shown(&old.list()), right);
    }
}

#[test]
fn titles_among_the_words_are_asked_about() {
    assert_asked(&[
        (
            "Animals\t\nel perro\tdog\nel gato\tcat\nColours\t\nrojo\tred",
            "Animals|el perro=dog|el gato=cat|Colours|rojo=red",
            "el perro=dog|el gato=cat|rojo=red",
        ),
        (
            "le chien = dog\nle chat = cat\nLes couleurs\nrouge = red",
            "le chien=dog|le chat=cat|Les couleurs|rouge=red",
            "le chien=dog|le chat=cat|rouge=red",
        ),
    ]);
    let sheet = "For Friday\nName: ______\nDate: ______\n1. knight\n2. knee";
    assert_eq!(readings(sheet, Choices::default())[0], "knight|knee");
}

#[test]
fn repeated_headings_several_notes_and_a_line_with_another_separator_leave_no_doubt() {
    assert_ready(&[
        (
            "French\tEnglish\nlundi\tMonday\nFrench\tEnglish\nmars\tMarch",
            "lundi=Monday|mars=March",
        ),
        (
            "1. hobby (n) /ˈhɒbi/: sở thích\n2. collect (v) /kəˈlekt/: sưu tầm",
            "hobby=(n) /ˈhɒbi/ sở thích|collect=(v) /kəˈlekt/ sưu tầm",
        ),
        (
            "la sal ; sól\nel pan ; chleb\nel cuy – świnka;\nel té ; herbata",
            "la sal=sól|el pan=chleb|el cuy=świnka|el té=herbata",
        ),
    ]);
}

#[test]
fn a_clue_that_gives_its_word_away_is_named() {
    let list = guessed("friend\tMy friend is kind.\nhotel\tel hotel\nend\tA friend waves goodbye");
    assert_eq!(list.notices, [Notice::Giveaways(vec!["friend".into()])]);
}
