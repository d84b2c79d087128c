use super::*;
use crate::rules::countries::Lexicon;
use crate::table::test_tab::TODAY;

#[test]
fn an_untouched_round_follows_the_language_and_keeps_its_country() {
    for (_, mut tab) in [first_visit(FREE), first_visit(TODAY)] {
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
