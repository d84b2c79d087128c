//! Lists as other programs write them, and the doubts that they leave.

use super::*;

/// Whatever is dropped or split in these is noticed.
#[track_caller]
fn assert_noticed(texts: &[&str], expected: &str) {
    assert_all_read(texts, expected);
    for text in texts {
        assert_ne!(guessed(text).notices, [], "{text:?}");
    }
}

#[test]
fn headings_are_not_played() {
    let texts = [
        "Terms\tDefinitions\ncat\tpurrs",
        "Front\tBack\ncat\tpurrs",
        "Word:\tMeaning:\ncat\tpurrs",
        "Word: Definition\ncat: purrs",
        "Wort\tBedeutung\ncat\tpurrs",
        "English\tEspañol\ncat\tpurrs",
        "Question,Answer\npurrs,cat",
        "Word\tPart of speech\tDefinitions\ncat\tnoun\tpurrs",
        "Nr.;Wort;Bedeutung\n1;cat;purrs",
        "sep=;\ncat;purrs\n;",
        "Animals\ncat\tpurrs",
        "Week 2: Animals\ncat: purrs",
        "| Word | Clue |\n|---|:--|\n| cat | purrs |",
        "| Beast | Noise |\n| --- | --- |\n| **cat** | purrs |",
    ];
    assert_noticed(&texts, "cat=purrs");
    assert_noticed(
        &[
            "Word:\ncat\ndog",
            "Week 2\ncat\ndog",
            "# Pets\n- cat\n- dog",
        ],
        "cat|dog",
    );
}

#[test]
fn ankis_own_lines_and_markup_fall_away() {
    let texts = [
        "#separator:tab\n#html:false\nowl\ta bird",
        "#separator:Semicolon\n#html:true\nowl;\"a<br><b>bird</b>&nbsp;[sound:owl.mp3]\"",
        "#guid column:1\n#deck column:2\n#tags column:5\nx7\tZoo\t<i>owl</i>\ta {{c1::bird::?}}\tpets",
        "owl\ta bird [sound:owl.mp3]",
    ];
    assert_noticed(&texts, "owl=a bird");
    assert_eq!(read("#html:false\nless\t1 < 2 > 0"), "less=1 < 2 > 0");
    assert_eq!(
        read("#html:true\nless\t<b>x</b><y &amp;lt;"),
        "less=x<y &lt;"
    );
    assert_eq!(read("bold\t<b> &amp; more"), "bold=<b> &amp; more");
}

#[test]
fn a_clue_may_have_commas_of_its_own() {
    let texts = [
        "owl,a bird\nfox,red, quick and sly\nbee,makes honey",
        "owl, a bird\nfox, red, quick and sly\nbee, makes honey",
        "Term,Definition\nowl,a bird\nfox,red, quick and sly\nbee,makes honey",
    ];
    assert_noticed(&texts, "owl=a bird|fox=red, quick and sly|bee=makes honey");
}

#[test]
fn empty_columns_and_a_word_processors_labels_are_passed_over() {
    assert_eq!(read("cat\t\tpurrs\ndog\t\tbarks"), "cat=purrs|dog=barks");
    assert_noticed(
        &[
            "o\tcat\no\tdog",
            "A.\tcat\nB.\tdog",
            "I.\tcat\nII.\tdog",
            "I. cat\nII. dog",
            "-cat\n-dog",
        ],
        "cat|dog",
    );
    assert_eq!(read("seven\t7\neight\t8"), "seven=7|eight=8");
}

#[test]
fn what_only_looks_like_a_marker_stays() {
    assert_eq!(
        read("e. coli\ta germ\n-ful\ta suffix"),
        "e. coli=a germ|-ful=a suffix"
    );
    assert_eq!(
        read("-ful: full of\n-less: without\nun- = not"),
        "-ful=full of|-less=without|un-=not"
    );
}

#[test]
fn arrows_dashes_and_ligatures_are_understood() {
    assert_all_read(
        &[
            "cat -> purrs",
            "cat -- purrs",
            "cat => purrs",
            "cat→purrs",
            "cat | purrs",
        ],
        "cat=purrs",
    );
    assert_eq!(read("ﬁsh\tit ﬂoats"), "fish=it floats");
}

#[test]
fn a_doubtful_list_gets_the_likelier_reading_and_a_notice() {
    assert_noticed(&["cat\tdog\towl\npig\then\tfox"], "cat|dog|owl|pig|hen|fox");
    assert_noticed(
        &["Week 2\ncat, dog, owl", "cat\ndog\nCat\nowl"],
        "cat|dog|owl",
    );
    assert_noticed(&["cat (purrs, a lot)"], "cat=purrs, a lot");
    assert_noticed(
        &["cat    purrs\ndog  barks", "cat\tn.\tpurrs\ndog\tn.\tbarks"],
        "cat=purrs|dog=barks",
    );
    assert_noticed(&["it purrs all day\tcat"], "cat=it purrs all day");
    assert_noticed(&["bat\tflies\nbat\thits"], "bat=flies|bat=hits");
    assert_noticed(&["cat, dog\nowl\npig"], "cat, dog|owl|pig");
    assert_noticed(&["Jaws\nAlien: Covenant\nUp"], "Jaws|Alien=Covenant|Up");
}

#[test]
fn one_choice_corrects_a_guess() {
    let with = |text, choose: fn(&mut Choices)| {
        let mut choices = Choices::default();
        choose(&mut choices);
        shown(&read_list(text, &choices))
    };
    assert_eq!(
        with("front\tback\nup\tdown", |c| c.headings = Some(0)),
        "front=back|up=down"
    );
    assert_eq!(with("Pets\ncat", |c| c.headings = Some(1)), "cat");
    assert_eq!(
        with("cat (m)", |c| c.separator = Some(Separator::Nothing)),
        "cat (m)"
    );
    assert_eq!(
        with("a, b\nc\nd", |c| c.separator = Some(Separator::Comma)),
        "a=b|c|d"
    );
    assert_eq!(
        with("a\tb\tc\nd\te\tf", |c| c.words = Some(WordsIn::Column(0))),
        "a=b|d=e"
    );
    assert_eq!(
        with("a\tb\nc\td", |c| c.words = Some(WordsIn::Column(1))),
        "b=a|d=c"
    );
    assert_eq!(
        with("a,b\nc,d", |c| c.words = Some(WordsIn::EveryCell)),
        "a|b|c|d"
    );
    assert_eq!(
        with("1\tone\n2\ttwo", |c| c.clues = Some(CluesIn::Column(0))),
        "one=1|two=2"
    );
    assert_eq!(
        with("-ful\n-less", |c| c.keeps_markers = Some(true)),
        "-ful|-less"
    );
    assert_eq!(
        with("Essen\nessen", |c| c.keeps_repeats = true),
        "Essen|essen"
    );
}

#[test]
fn what_only_looks_like_a_marker_or_a_heading_is_kept_or_noticed() {
    assert_noticed(&["cat\n3. Oktober", "9. cat\n3. Oktober"], "cat|Oktober");
    assert_noticed(&["☀\tsun\n⚽\tball"], "sun=☀|ball=⚽");
    assert_eq!(read("Head\nNeck\nBack\nArm"), "Head|Neck|Back|Arm");
}

#[test]
fn a_heading_is_told_by_its_look_in_any_language() {
    let tops = [
        "English word\tSpanish translation",
        "Key term\tWhat it means",
        "EN\tDE",
        "Slovíčko\tPřeklad",
    ];
    for top in tops {
        assert_noticed(
            &[&format!("{top}\ncat\tpurrs\ndog\tbarks")],
            "cat=purrs|dog=barks",
        );
    }
    assert_noticed(
        &["Spelling words\ncat\ndog", "Animals\n\ncat\ndog"],
        "cat|dog",
    );
    assert_eq!(guessed("Cat\ndog\nowl").notices, []);
}

#[test]
fn a_line_that_may_be_several_words_is_noticed_and_one_choice_splits_it() {
    for (text, separator, expected) in [
        (
            "perro-dog\ngato-cat",
            Separator::Hyphen,
            "perro=dog|gato=cat",
        ),
        (
            "perro / dog\ngato / cat",
            Separator::Hyphen,
            "perro=dog|gato=cat",
        ),
        (
            "cat dog owl pig hen",
            Separator::Space,
            "cat|dog|owl|pig|hen",
        ),
        ("1. cat 2. dog 3. owl", Separator::Space, "cat|dog|owl"),
    ] {
        let list = guessed(text);
        assert!(
            list.notices.contains(&Notice::KeptWhole(1))
                && list.offer.separators.contains(&separator),
            "{text}"
        );
        let choices = Choices {
            separator: Some(separator),
            ..Choices::default()
        };
        assert_eq!(shown(&read_list(text, &choices)), expected);
    }
}

#[test]
fn a_dictionarys_notes_and_a_worksheets_layout_are_not_played() {
    assert_noticed(&["cat (n.) - purrs", "cat (n.)\tpurrs"], "cat=(n.) purrs");
    assert_noticed(&["cat\t[kæt]\tкот\ndog\t[dɒg]\tпёс"], "cat=кот|dog=пёс");
    assert_noticed(&["1. cat\t3. owl\n2. dog\t4. hen"], "cat|owl|dog|hen");
    assert_noticed(&["Nouns:\ncat\nVerbs:\nrun\nhop"], "cat|Verbs:|run|hop");
    assert_all_read(
        &[
            "cat ........ purrs",
            "cat–purrs",
            "- [ ] cat: purrs",
            "1️⃣ cat: purrs",
            "б) cat: purrs",
        ],
        "cat=purrs",
    );
}
