use crate::link::envelope::{open, seal};
use crate::link::{LinkError, Mark, Route, Shared};
use crate::rules::countries::Code;
use crate::rules::high_low::{Host, Puzzle, Range};
use crate::rules::rng::Rng;
use crate::rules::words::{Drawing, Entry, MAX_CLUE, MAX_TITLE, MAX_WORD, MAX_WORDS, WordSet};

fn entry(word: &str, clue: &str) -> Entry {
    Entry {
        word: word.into(),
        clue: clue.into(),
    }
}

fn set(title: &str, entries: Vec<Entry>) -> Shared {
    Shared::Words(WordSet {
        title: title.into(),
        chances: 8,
        drawing: Drawing::Balloons,
        entries,
    })
}

fn samples() -> [Shared; 3] {
    let theirs = Mark {
        won: true,
        count: 2,
        helped: false,
    };
    let puzzle = Puzzle::new(Range::Hundred, 42, Host::Liar { lie_at: Some(3) }).unwrap();
    let (answer, clue, country) = ("Italy".into(), String::new(), Code::parse("IT"));
    [
        Shared::Hangman {
            answer,
            clue,
            country,
            chances: 5,
            theirs,
        },
        Shared::HighLow {
            puzzle,
            theirs: Mark {
                won: false,
                count: 10,
                helped: true,
            },
        },
        set(
            "Week 3",
            vec![entry("café", "Has tables ☕"), entry("sea lion", "")],
        ),
    ]
}

#[test]
fn links_already_sent_keep_their_meaning() {
    let codes = [
        "1zrozDrvjNIADtqKBqW6X87Ck7N30McCkJ",
        "1iznC2WLemI2hppr6bKBl3J",
        "1pXhs74TeJY2047f4NvrL6LPvnfjgGWRrDSO1ZjHVSUA6lbPdOylaxg7hOZmVXC3VE8gJnatAO7TG4",
    ];
    assert_eq!(samples().map(|shared| shared.code()), codes);
    assert_eq!(codes.map(Shared::read), samples().map(Ok));
}

#[test]
fn every_high_low_puzzle_survives_a_link() {
    let liars = (0..10)
        .map(Some)
        .chain([None])
        .map(|lie_at| Host::Liar { lie_at });
    for host in liars.chain([Host::Honest]) {
        for range in Range::ALL {
            for puzzle in (0..=1000).filter_map(|secret| Puzzle::new(range, secret, host)) {
                let theirs = Mark {
                    won: true,
                    count: puzzle.chances(),
                    helped: true,
                };
                let shared = Shared::HighLow { puzzle, theirs };
                assert_eq!(Shared::read(&shared.code()), Ok(shared));
            }
        }
    }
}

#[test]
fn the_largest_set_fits_a_link() {
    let largest = entry(&"ệ".repeat(MAX_WORD), &"😀".repeat(MAX_CLUE));
    let shared = set(&"😀".repeat(MAX_TITLE), vec![largest; MAX_WORDS]);
    assert_eq!(Shared::read(&shared.code()), Ok(shared));
}

#[test]
fn an_untidy_title_still_makes_a_good_link() {
    let titled = |title: &str| set(title, vec![entry("cat", "")]);
    assert_eq!(titled(" Week\n\u{202e}3 ").code(), titled("Week 3").code());
    let too_long = titled(&"a ".repeat(50));
    assert_eq!(
        Shared::read(&too_long.code()),
        Ok(titled("a ".repeat(30).trim_end()))
    );
}

#[test]
fn similar_answers_give_unlike_codes() {
    let [cat, cot] = ["cat", "cot"].map(|word| set("", vec![entry(word, "")]).code());
    let alike = cat
        .bytes()
        .zip(cot.bytes())
        .filter(|(one, other)| one == other)
        .count();
    assert!(alike < cat.len() / 4, "{cat} {cot}");
}

#[test]
fn a_link_survives_chat_apps() {
    for shared in samples() {
        let href = Route::Play(shared.code()).href();
        for tail in [
            "",
            ".",
            ")!",
            "_",
            "-",
            "/",
            "”",
            "%22%3E",
            "%20see",
            "?utm_id=1",
            "&s=2",
        ] {
            let Route::Play(code) = Route::parse(&format!("{href}{tail}")) else {
                panic!("{href}{tail}");
            };
            assert_eq!(Shared::read(&code).as_ref(), Ok(&shared));
            let message = format!("Try this: https://example.org/parlour/?a=1{href}{tail}\nBye");
            let escaped = message.replace('#', "%23").replace('/', "%2F");
            assert_eq!(Shared::find(&message), Some(Ok(shared.clone())));
            assert_eq!(Shared::find(&escaped), Some(Ok(shared.clone())));
        }
    }
}

#[test]
fn a_list_of_words_is_not_a_link() {
    assert_eq!(
        Shared::find("work/play/rest\nhttps://example.org/#/daily"),
        None
    );
}

#[test]
fn a_link_cut_off_anywhere_says_so() {
    for code in samples().map(|shared| shared.code()) {
        for end in 0..code.len() {
            assert_eq!(Shared::read(&code[..end]), Err(LinkError::CutOff));
        }
    }
}

#[test]
fn a_link_with_any_character_changed_or_added_says_so() {
    for code in samples().map(|shared| shared.code()) {
        for at in 1..=code.len() {
            for other in ('0'..='9').chain('A'..='Z').chain('a'..='z') {
                let (before, after) = (&code[..at], code.get(at + 1..).unwrap_or(""));
                let changed = format!("{before}{other}{after}");
                assert!(changed == code || Shared::read(&changed) == Err(LinkError::Altered));
            }
        }
    }
}

#[test]
fn a_later_version_or_kind_asks_for_an_update() {
    assert_eq!(Shared::read("2anything"), Err(LinkError::Newer));
    assert_eq!(Shared::read(&seal(&[3])), Err(LinkError::Newer));
}

#[test]
fn an_oversized_link_is_refused() {
    assert_eq!(
        Shared::read(&"1".repeat(1_000_000)),
        Err(LinkError::TooLong)
    );
}

#[test]
fn a_well_sealed_link_must_still_keep_the_rules() {
    let too_many = [b"\x02\x05\x00\n", &b"cat\n\n".repeat(101)[..]].concat();
    let payloads: [&[u8]; 12] = [
        b"",
        b"\x00\x02\x00\x00\ncat\n\n",
        b"\x00\x05\x00\x06\ncat\n\n",
        b"\x00\x05\x00\x00it\ncat\n\n",
        b"\x00\x05\x00\x00\ncat\n\ndog\n\n",
        b"\x01\xff\x00\x00\x14\x00\x15\x00",
        b"\x01\xff\x01\x00\x14\x00\x05\x00",
        b"\x02\x05\x00No words\n",
        b"\x02\x05\x00\n<b>\n\n",
        b"\x02\x05\x00\ncat\n\xff\n",
        "\x02\x05\x00\u{202e}\ncat\n\n".as_bytes(),
        &too_many,
    ];
    for payload in payloads {
        assert_eq!(
            Shared::read(&seal(payload)),
            Err(LinkError::Altered),
            "{payload:?}"
        );
    }
}

#[test]
fn whatever_is_accepted_is_exactly_what_was_sent() {
    let mut rng = Rng::new(9);
    let mut accepted = 0;
    for shared in samples() {
        for _ in 0..4000 {
            let mut payload = open(&shared.code()).unwrap();
            let (at, byte) = (
                rng.below(payload.len()),
                rng.below(256) as u8 >> rng.below(8),
            );
            match rng.below(3) {
                0 => payload[at] = byte,
                1 => payload.insert(at, byte),
                _ => payload.truncate(at),
            }
            let code = seal(&payload);
            if let Ok(read) = Shared::read(&code) {
                assert_eq!(read.code(), code);
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100, "{accepted}");
}
