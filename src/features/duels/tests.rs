use super::source::ChallengeRound;
use crate::games::hangman::tests::*;
use crate::games::high_low;
use crate::link::{Link, Mark, Route, Shared};
use crate::rules::alphabet::Alphabet;
use crate::rules::countries::Code;
use crate::rules::game::Variant;
use crate::rules::high_low::{Puzzle, Range};
use crate::store::Slot;
use crate::table::Scene;
use crate::table::test_tab;

fn opened(link: Link) -> ChallengeRound {
    ChallengeRound {
        slot: Slot::Link(link.id),
        link: link.into(),
    }
}

fn challenge(answer: &str) -> ChallengeRound {
    opened(Link::new(shared(answer)))
}

/// With its round's id. Each sender's link differs.
fn signed(id: u64, sender: u32) -> ChallengeRound {
    opened(Link::challenge(shared("Italy"), id, sender))
}

fn shared(answer: &str) -> Shared {
    Shared::Hangman {
        answer: answer.into(),
        clue: String::new(),
        country: Code::parse("IT"),
        alphabet: Alphabet::ENGLISH,
        chances: 5,
        theirs: Mark {
            won: true,
            count: 2,
            helped: false,
        },
    }
}

#[test]
fn a_challenge_keeps_its_result_and_leads_to_free_play() {
    let (storage, mut tab) = first_visit(challenge("Italy"));
    win(&mut tab);
    assert_eq!(Tab::open(&storage, challenge("Italy")).shown(), tab.shown());
    tab.command(Command::Again);
    assert_eq!(tab.sitting.onward, Some(Route::Game(Game::Hangman)));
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
fn a_reply_to_a_round_that_was_played_here_is_not_dealt() {
    let (storage, mut first) = first_visit(FREE);
    win(&mut first);
    let played = first.store.history().records()[0];
    let reply = Tab::open(&storage, signed(played.id, 2));
    assert_eq!(reply.sitting.scene, Scene::AlreadyPlayed(played));
    assert_eq!(reply.store.history().records(), [played]);
}

#[test]
fn all_links_to_one_round_share_it_here_and_after_merging() {
    let (storage, mut tab) = first_visit(signed(9, 1));
    miss(&mut tab);
    let mut other = Tab::open(&storage, signed(9, 2));
    assert_eq!(other.shown(), tab.shown());
    win(&mut other);

    let (storage, mut tablet) = first_visit(signed(9, 3));
    miss(&mut tablet);
    tablet.store.import(&other.store.export()).unwrap();
    let played = other.store.history().records()[0];
    assert_eq!(
        Tab::open(&storage, signed(9, 3)).sitting.scene,
        Scene::AlreadyPlayed(played)
    );
}

#[test]
fn a_reply_to_a_link_of_the_first_release_is_known_to_whoever_played_that() {
    let (storage, mut tab) = first_visit(challenge("Italy"));
    win(&mut tab);
    let reply = signed(Link::new(shared("Italy")).id, 2);
    assert_eq!(Tab::open(&storage, reply).shown(), tab.shown());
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
    let (_, mut tab) = first_visit(opened(link));
    tab.speak("ru");
    assert_eq!(spelling(&tab), ("Österreich".into(), "de"));
    assert_eq!(tab.shown().round.puzzle().code, Code::parse("AT"));
}

#[test]
fn a_challenge_leads_to_free_play_against_the_same_kind_of_host() {
    for (puzzle, route) in [
        (Puzzle::deal(Range::Hundred, 1), Route::Game(Game::HighLow)),
        (Puzzle::deal_liar(1), Route::Variant(Variant::Liar)),
    ] {
        let theirs = Mark {
            won: true,
            count: 3,
            helped: false,
        };
        let source = opened(Link::new(Shared::HighLow { puzzle, theirs }));
        let mut tab = test_tab::Tab::<high_low::State>::open(&InMemory::default(), source);
        tab.play(high_low::Action::Point(puzzle.secret()));
        tab.play(high_low::Action::Guess);
        tab.command(Command::Again);
        assert_eq!(tab.sitting.onward, Some(route));
    }
}
