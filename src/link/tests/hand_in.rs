use crate::link::envelope::open;
use crate::link::hand_in::{code, read};
use crate::link::packing::{inflate, pack};
use crate::link::{LinkError, Route};
use crate::rules::rng::Rng;
use crate::rules::sets::{Activity, Grade, HandIn, MAX_WORD, MAX_WORDS, Pupil};

fn sample() -> HandIn {
    HandIn {
        set: 0x0123_4567_89ab_cdef,
        title: "Semana 3".into(),
        words: ["año", "niño", "sol"].map(String::from).into(),
        pupil: Pupil {
            name: "Zoë".into(),
            attempt: 7,
            grades: vec![Grade::Found(2), Grade::FoundOnRetry, Grade::Missed],
            activity: Activity::Hangman,
            typed: Vec::new(),
        },
    }
}

fn tested() -> HandIn {
    let mut hand_in = sample();
    hand_in.pupil.activity = Activity::Test;
    hand_in.pupil.typed = ["", "nino", "s o l"].map(String::from).into();
    hand_in
}

#[test]
fn a_tests_result_carries_what_was_typed_and_keeps_its_meaning() {
    let sent = "2SPDw62zGGM8KhP8FJXNCP1donmBfTMnS91TJbSwMNtE11TpyrIAw3qK4pvYihhXEUBQMaX3n7XUT4XwRv4SiqC3656Rye1irEZES42eLTtV07K";
    assert_eq!(read(sent), Ok(tested()));
    let mut practised = tested();
    (practised.pupil.activity, practised.pupil.grades[0]) = (Activity::Practise, Grade::NotAsked);
    assert_eq!(read(&code(&practised)), Ok(practised));
}

#[test]
fn a_result_already_sent_keeps_its_meaning() {
    assert_eq!(
        read(
            "2gnDz6Ux7Su53rYIMgQji5ALT0SRc5viXAzVfBwsv86gHTFvTb1hzGO6fi7EA5CSX55sI0dwDINAMIoutKqQQ27zA"
        ),
        Ok(sample())
    );
    assert_eq!(sample().pupil.id(), 0x6c21_f199_aa61_663f);
}

#[test]
fn a_result_survives_a_chat_app_and_says_when_it_is_cut_off() {
    let code = code(&sample());
    let route = Route::Results(code.clone());
    assert_eq!(Route::parse(&format!("{}).", route.href())), route);
    assert_eq!(read(&code[..code.len() - 1]), Err(LinkError::CutOff));
}

#[test]
fn the_longest_set_is_handed_in_without_its_words() {
    let mut rng = Rng::new(5);
    let mut word = || {
        (0..MAX_WORD)
            .map(|_| char::from(b'a' + rng.below(26) as u8))
            .collect()
    };
    let mut hand_in = sample();
    hand_in.words = (0..MAX_WORDS).map(|_| word()).collect();
    hand_in.pupil.grades = vec![Grade::Missed; MAX_WORDS];
    assert_eq!(
        read(&code(&hand_in)),
        Ok(HandIn {
            words: Vec::new(),
            ..hand_in
        })
    );
}

#[test]
fn whatever_is_accepted_is_exactly_what_was_sent() {
    let (mut rng, mut accepted) = (Rng::new(6), 0);
    let sound = [sample(), tested()].map(|it| inflate(&open(&code(&it)).unwrap().1).unwrap());
    for sound in sound.iter().cycle().take(2_000) {
        let (mut payload, at, byte) = (sound.clone(), rng.below(sound.len()), rng.below(256) as u8);
        match rng.below(3) {
            0 => payload[at] = byte,
            1 => payload.insert(at, byte),
            _ => payload.truncate(at),
        }
        if let Ok(hand_in) = read(&pack(&payload)) {
            assert_eq!(code(&hand_in), pack(&payload));
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}
