use super::*;
use crate::link::{Mark, Route, Shared};
use crate::rules::countries::Code;
use crate::rules::words::{Drawing, Entry, WordSet};
use crate::ui::table::Scene;
use crate::ui::table::test_tab::TODAY;

fn set() -> Source {
    let entry = |word: &str| Entry {
        word: word.into(),
        clue: String::new(),
    };
    let set = WordSet {
        title: String::new(),
        chances: 6,
        drawing: Drawing::Gallows,
        entries: vec![entry("owl"), entry("fox")],
    };
    Source::link(&Shared::Words(set).code()).unwrap()
}

fn challenge(answer: &str) -> Source {
    let shared = Shared::Hangman {
        answer: answer.into(),
        clue: String::new(),
        country: Code::parse("IT"),
        chances: 5,
        theirs: Mark {
            won: true,
            count: 2,
            helped: false,
        },
    };
    Source::link(&shared.code()).unwrap()
}

fn answer(tab: &Tab) -> String {
    tab.shown().round.puzzle().answer.clone()
}

#[track_caller]
fn summary(tab: &Tab) -> &[Option<u8>] {
    match &tab.sitting.scene {
        Scene::Summary(save) => &save.earlier,
        other => panic!("no summary: {other:?}"),
    }
}

#[test]
fn a_set_goes_word_by_word_to_a_summary_that_survives_a_reload() {
    let (storage, mut tab) = first_visit(set());
    miss(&mut tab);
    win(&mut tab);
    tab.command(Command::Again);
    assert_eq!(answer(&tab), "fox");
    assert_eq!(Tab::open(&storage, set()).shown(), tab.shown());

    lose(&mut tab);
    tab.command(Command::Again);
    assert_eq!(summary(&tab), [Some(1), None]);
    assert_eq!(summary(&Tab::open(&storage, set())), [Some(1), None]);

    tab.command(Command::StartSetAgain);
    assert_eq!(
        (answer(&tab).as_str(), tab.shown().earlier.len()),
        ("owl", 0)
    );
}

#[test]
fn the_next_word_is_the_one_that_another_tab_has_reached() {
    let (storage, mut first) = first_visit(set());
    win(&mut first);
    let mut second = Tab::open(&storage, set());
    second.command(Command::Again);
    miss(&mut second);
    first.command(Command::Again);
    assert_eq!(first.shown(), second.shown());
}

#[test]
fn a_challenge_keeps_its_result_and_leads_to_free_play() {
    let (storage, mut tab) = first_visit(challenge("Italy"));
    win(&mut tab);
    assert_eq!(Tab::open(&storage, challenge("Italy")).shown(), tab.shown());
    tab.command(Command::Again);
    assert_eq!(tab.sitting.onward, Some(Route::Hangman));
}

#[test]
fn a_link_cannot_pass_its_own_text_off_as_a_country() {
    let code = |answer| first_visit(challenge(answer)).1.shown().round.puzzle().code;
    assert_eq!(
        (code("Italy"), code("Spain"), code("bother")),
        (Code::parse("IT"), None, None)
    );
}

#[test]
fn a_set_reopens_the_word_before_and_no_word_for_the_next_player() {
    let (_, mut tab) = first_visit(set());
    win(&mut tab);
    tab.command(Command::Again);
    tab.command(Command::LookBack);
    assert_eq!(answer(&tab), "owl");
    tab.command(Command::Again);
    assert_eq!((answer(&tab), tab.shown().earlier.len()), ("fox".into(), 1));

    tab.command(Command::StartSetAgain);
    assert!(!tab.sitting.can_look_back);
}

#[test]
fn an_import_undoes_neither_a_fresh_start_nor_a_word_that_was_found() {
    let ((storage, mut tab), (_, mut other)) = (first_visit(set()), first_visit(set()));
    let import = |tab: &mut Tab, file: String| {
        tab.store.import(file.as_bytes(), TODAY).unwrap();
        assert_eq!(Tab::open(&storage, set()).shown(), tab.shown());
    };
    win(&mut tab);
    (0..3).for_each(|_| miss(&mut other));
    import(&mut tab, other.store.export());

    tab.command(Command::Again);
    let further = tab.store.export();
    tab.command(Command::StartSetAgain);
    import(&mut tab, further);
}
