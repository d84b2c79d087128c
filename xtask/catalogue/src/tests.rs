use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::{Catalogue, English, Language};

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

fn language(tag: &str, text: &str) -> Result<Language> {
    Language::parse(tag, &[("app".into(), text.into())], Default::default())
}

fn with_german(text: &str) -> Result<Catalogue> {
    Catalogue::new(vec![language("en", ENGLISH)?, language("de", text)?])
}

#[track_caller]
fn assert_refused(catalogue: Result<Catalogue>, cause: &str) {
    let error = format!("{:#}", catalogue.err().expect("it should be refused"));
    assert!(error.contains(cause), "{error}");
}

#[test]
fn choices_multiply_out_with_exact_numbers_first_and_the_default_last() {
    let english = language("en", ENGLISH).unwrap();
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
    let rust = with_german(ENGLISH).unwrap().to_rust(English::InTheApp);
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
    let english = language("en", ENGLISH).unwrap();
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
    let catalogue = with_german(&german).unwrap();
    let json: serde_json::Value =
        serde_json::from_str(&catalogue.translations[0].to_json(|_| true)).unwrap();
    assert_eq!(json["alphabet"], "de");
    assert_eq!(
        json["messages"]["hello"],
        serde_json::json!([["", "Willkommen bei Parlour!"]])
    );
}

#[test]
fn a_missing_message_is_said_in_english_with_a_warning() {
    let catalogue = with_german("hello = Hallo!").unwrap();
    let text = |id, condition| {
        catalogue
            .text(&catalogue.translations[0], id, condition)
            .unwrap()
    };
    assert_eq!(
        [text("hello", ""), text("game", "game=hangman")],
        ["Hallo!", "Hangman"]
    );
    assert_eq!(
        catalogue.warnings(),
        ["locales/de falls back to English for: game, won"]
    );
}

#[test]
fn our_own_ten_languages_are_complete() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut catalogue = Catalogue::read(&checkout).unwrap();
    let ours = ["de", "es", "fr", "it", "nl", "pl", "pt-BR", "ru", "uk"];
    (catalogue.translations).retain(|language| ours.contains(&language.tag.as_str()));
    assert_eq!(catalogue.translations.len(), ours.len());
    assert_eq!(catalogue.warnings(), [""; 0]);
}

#[test]
fn a_translation_that_departs_from_english_is_refused() {
    for (from, to, cause) in [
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
        ("[one]", "[few]", "$count is never [few]"),
        ("[high-low] High/Low\n", "", "lacks the variant [high-low]"),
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
        assert_refused(with_german(&ENGLISH.replace(from, to)), cause);
    }
}

#[test]
fn english_must_declare_exactly_the_arguments_that_it_uses() {
    let alone = |text| Catalogue::new(vec![language("en", text)?]);
    assert_refused(alone("hi = Hi, { $name }"), "$name is not declared");
    assert_refused(alone("# $name (String)\nhi = Hi"), "$name is missing");
}

#[test]
fn windows_line_endings_and_a_byte_order_mark_change_nothing() {
    let saved = format!("\u{feff}{}", ENGLISH.replace('\n', "\r\n"));
    let windows = language("en", &saved).unwrap();
    assert_eq!(
        windows.to_json(|_| true),
        language("en", ENGLISH).unwrap().to_json(|_| true)
    );
}

#[test]
fn a_folder_must_be_named_by_a_language_tag() {
    let languages = ["en", "pt_BR"].map(|tag| language(tag, ENGLISH).unwrap());
    assert_refused(Catalogue::new(languages.into()), "must be named like");
}

#[test]
fn a_language_that_lists_one_plural_form_must_list_them_all() {
    let english = "# $n (Number)\ncats = { $n ->\n [one] A cat\n *[other] { $n } cats\n }";
    let with =
        |tag, text: &str| Catalogue::new(vec![language("en", english)?, language(tag, text)?]);
    let polish = "cats = { $n ->\n [one] Kot\n [few] { $n } koty\n *[many] { $n } kotów\n }";
    assert!(with("pl", polish).is_ok() && with("pl", "cats = Koty: { $n }").is_ok());
    assert_refused(
        with("pl", &polish.replace("[few]", "[2]")),
        "lacks the plural form [few]",
    );
    assert_refused(
        with("pl", &polish.replace("[many]", "[other]")),
        "lacks the plural form [many]",
    );
    assert_refused(with("ru", polish), "so it must show $n");
}

#[test]
fn shortcuts_must_be_different_small_letters() {
    let keys = |keys: [&str; 2]| {
        format!(
            "# $t (Throw)\nthrow-key = {{ $t ->\n *[rock] {}\n [paper] {}\n }}",
            keys[0], keys[1]
        )
    };
    let with = |german| {
        Catalogue::new(vec![
            language("en", &keys(["r", "p"]))?,
            language("de", &keys(german))?,
        ])
    };
    assert!(with(["s", "p"]).is_ok());
    for german in [["s", "s"], ["S", "p"], ["st", "p"], ["1", "p"]] {
        assert_refused(
            with(german),
            "throw-key must hold 2 different small letters",
        );
    }
}

#[test]
fn messages_are_read_from_sub_folders_too() -> Result<()> {
    let checkout = tempfile::tempdir()?;
    let write = |path: &str, text: &str| {
        let path = checkout.path().join("locales/en").join(path);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, text)
    };
    for table in ["countries.tsv", "learning.tsv", "starters.tsv"] {
        write(table, "")?;
    }
    write("../../site/name.txt", "Games")?;
    write("common.ftl", "yes = Yes")?;
    write("games/hangman.ftl", "won = { yes }, you won")?;
    write("games/.#hangman.ftl", "an editor's own file")?;
    write("app/page.ftl", "reload = Reload")?;

    let english = Catalogue::read(checkout.path())?.english;
    assert_eq!(english.text("won", "")?, "Yes, you won");
    assert_eq!(english.page_messages().collect::<Vec<_>>(), ["reload"]);

    write("features/daily.ftl", "no message")?;
    assert_refused(Catalogue::read(checkout.path()), "daily.ftl: line 1");
    Ok(())
}

#[test]
fn the_outline_follows_a_message_s_call_but_not_its_wording() {
    let outline = |text: &str| {
        let english = language("en", &format!("language-name = English{text}")).unwrap();
        Catalogue::new(vec![english]).unwrap().outline().unwrap()
    };
    let before = outline(ENGLISH);
    assert_eq!(before, outline(&ENGLISH.replace("Welcome", "Come in")));
    assert_eq!(before, outline(&ENGLISH.replace("[0] never", "[2] twice")));
    assert_ne!(before, outline(&ENGLISH.replace("hello", "welcome")));
    assert_ne!(before, outline(&ENGLISH.replace("[high-low]", "[rps]")));
}

#[test]
fn the_sites_name_is_one_short_line_however_it_was_saved() {
    use crate::catalogue::site_name;
    assert_eq!(site_name("\u{feff}Tom & Jo's\r\n").unwrap(), "Tom & Jo's");
    for name in ["", "One\nTwo", "{ $x }", &"a".repeat(31)] {
        assert!(
            site_name(name)
                .unwrap_err()
                .to_string()
                .starts_with("site/name.txt must")
        );
    }
}
