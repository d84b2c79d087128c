use super::*;
use crate::link::{Link, Mark, Shared};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::{Code, Lexicon};
use crate::table::test_tab::TODAY;

fn spelling(tab: &Tab) -> (String, &'static str) {
    let puzzle = tab.shown().round.puzzle().clone();
    (puzzle.answer, puzzle.alphabet.language())
}

#[test]
fn an_untouched_round_follows_the_language_and_keeps_its_country() {
    for source in [FREE, Source::Daily(TODAY, Game::Hangman)] {
        let (_, mut tab) = first_visit(source);
        let country = tab.shown().round.puzzle().country().unwrap();
        tab.speak("uk");
        assert_eq!(
            spelling(&tab),
            (Lexicon::of("uk").name(country).into(), "uk")
        );
    }
}

#[test]
fn a_round_under_way_keeps_its_language_through_a_change_and_a_reload() {
    let (storage, mut tab) = first_visit(FREE);
    tab.speak("ru");
    tab.play(Action::Letter('ъ'));
    let dealt = spelling(&tab);
    tab.speak("de");
    assert_eq!(
        [spelling(&tab), spelling(&tab.revisited(&storage))],
        [dealt.clone(), dealt]
    );
    win(&mut tab);
    tab.command(Command::Again);
    assert_eq!(spelling(&tab).1, "de");
}

#[test]
fn two_tabs_in_different_languages_leave_each_others_round_alone() {
    let (storage, mut english) = first_visit(FREE);
    Tab::open(&storage, FREE).speak("fr");
    let before = storage.entries();
    english.follow();
    assert_eq!(storage.entries(), before);
}

#[test]
fn a_challenge_plays_in_its_senders_spelling() {
    let shared = Shared::Hangman {
        answer: "Österreich".into(),
        clue: String::new(),
        country: Code::parse("AT"),
        alphabet: Alphabet::of("de").unwrap(),
        chances: 5,
        theirs: Mark {
            won: true,
            count: 0,
            helped: false,
        },
    };
    let link = Link::read(&Link::challenge(shared, 1, 1).code).unwrap();
    let (_, mut tab) = first_visit(Source::Link(link.into()));
    tab.speak("ru");
    assert_eq!(spelling(&tab), ("Österreich".into(), "de"));
    assert_eq!(tab.shown().round.puzzle().code, Code::parse("AT"));
}
