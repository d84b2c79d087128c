use anyhow::Result;

use crate::{Catalogue, Language};

const COUNTRIES: &str = "code\tname\nDE\tGermany\n";

const ENGLISH: &str = "
-brand = Parlour
hello = Welcome to { -brand }!
# $who (String), $count (Number), $helped (Boolean)
won = { $who } won { $count ->
        [one] once
        [0] never
       *[other] { $count } times
    }{ $helped ->
        [true] , with help.
       *[false] .
    }
# $game (Game)
game = { $game ->
        [high-low] High/Low
       *[hangman] Hangman
    }
";

fn language(tag: &str, text: &str, countries: &str) -> Result<Language> {
    Language::parse(tag, &[("app".into(), text.into())], countries)
}

fn with_german(text: &str, countries: &str) -> Result<Catalogue> {
    Catalogue::new(vec![
        language("en", ENGLISH, COUNTRIES)?,
        language("de", text, countries)?,
    ])
}

#[track_caller]
fn assert_refused(catalogue: Result<Catalogue>, cause: &str) {
    let error = format!("{:#}", catalogue.err().expect("it should be refused"));
    assert!(error.contains(cause), "{error}");
}

#[test]
fn choices_multiply_out_with_exact_numbers_first_and_the_default_last() {
    let english = language("en", ENGLISH, COUNTRIES).unwrap();
    let variants = english.messages["won"].variants.iter();
    let variants: Vec<_> = variants
        .map(|variant| format!("{}: {}", variant.condition(), variant.text))
        .collect();
    assert_eq!(
        variants,
        [
            "count=0 helped=true: {who} won never, with help.",
            "count=0: {who} won never.",
            "count=one helped=true: {who} won once, with help.",
            "count=one: {who} won once.",
            "helped=true: {who} won {count} times, with help.",
            ": {who} won {count} times.",
        ]
    );
}

#[test]
fn a_call_takes_its_arguments_as_they_are_declared() {
    let rust = with_german(ENGLISH, COUNTRIES).unwrap().to_rust();
    assert!(
        rust.contains(
            "fn won(&self, who: &str, count: impl TryInto<u32>, helped: bool) -> AttrValue"
        )
    );
    assert!(
        rust.contains(r#"match game { Game::Hangman => "hangman", Game::HighLow => "high-low" }"#)
    );
    assert!(rust.contains(r#"self.plain("hello", "Welcome to Parlour!")"#));
}

#[test]
fn the_page_can_ask_for_a_plain_message_or_one_variant() {
    let english = language("en", ENGLISH, COUNTRIES).unwrap();
    assert_eq!(english.text("hello", "").unwrap(), "Welcome to Parlour!");
    assert_eq!(english.text("game", "game=high-low").unwrap(), "High/Low");
    assert_eq!(english.text("game", "game=hangman").unwrap(), "Hangman");
    for (id, condition) in [
        ("game", "game=chess"),
        ("game", ""),
        ("won", "count=one"),
        ("bye", ""),
    ] {
        assert!(english.text(id, condition).is_err(), "{id} {condition}");
    }
}

#[test]
fn a_translation_becomes_json() {
    let german = ENGLISH.replace("Welcome to", "Willkommen bei");
    let catalogue = with_german(&german, "code\tname\nDE\tDeutschland\tBRD\n").unwrap();
    let json: serde_json::Value =
        serde_json::from_str(&catalogue.translations[0].to_json()).unwrap();
    assert_eq!(json["tag"], "de");
    assert_eq!(
        json["messages"]["hello"],
        serde_json::json!([["", "Willkommen bei Parlour!"]])
    );
    assert_eq!(
        json["countries"]["DE"],
        serde_json::json!(["Deutschland", "BRD"])
    );
}

#[test]
fn a_translation_that_departs_from_english_is_refused() {
    for (from, to, cause) in [
        ("hello =", "-hello =", "in locales/de: hello is missing"),
        (
            "-brand =",
            "bye = Bye\n-brand =",
            "English has no message bye",
        ),
        ("{ $who }", "Somebody", "in won: $who is missing"),
        ("{ $count } times", "often", "in won: $count is missing"),
        ("{ $who }", "{ $wer }", "$wer is not declared"),
        (
            "{ $who }",
            "{ $who } { $helped }",
            "$helped can only choose",
        ),
        ("[one]", "[eins]", "$count is never [eins]"),
        ("[high-low]", "[chess]", "$game is never [chess]"),
        (
            "{ -brand }",
            "{ -marke }",
            "it refers to -marke, which is missing",
        ),
        ("{ -brand }", "{ hello }", "it refers to itself"),
        ("{ -brand }", "{ NUMBER(1) }", "not supported"),
        ("{ -brand }", "{ \"{\" }", "can't show a brace"),
        ("-brand =", "hello = Hi\n-brand =", "hello stands twice"),
        ("hello =", "hello", "in locales/de/app.ftl: line 3"),
    ] {
        assert_refused(with_german(&ENGLISH.replace(from, to), COUNTRIES), cause);
    }
    assert_refused(with_german(ENGLISH, "code\tname\n"), "no name for DE");
}

#[test]
fn english_must_declare_exactly_the_arguments_that_it_uses() {
    let alone = |text| Catalogue::new(vec![language("en", text, COUNTRIES)?]);
    assert_refused(alone("hi = Hi, { $name }"), "$name is not declared");
    assert_refused(alone("# $name (String)\nhi = Hi"), "$name is missing");
}

#[test]
fn windows_line_endings_and_a_byte_order_mark_change_nothing() {
    let saved = format!("\u{feff}{}", ENGLISH.replace('\n', "\r\n"));
    let windows = language("en", &saved, &COUNTRIES.replace('\n', "\r\n")).unwrap();
    assert_eq!(
        windows.to_json(),
        language("en", ENGLISH, COUNTRIES).unwrap().to_json()
    );
}

#[test]
fn a_folder_must_be_named_by_a_language_tag() {
    let languages = ["en", "pt_BR"].map(|tag| language(tag, ENGLISH, COUNTRIES).unwrap());
    assert_refused(Catalogue::new(languages.into()), "must be named like");
}
