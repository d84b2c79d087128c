use super::*;

const WORDS: &str = "cat|sea lion|emu";

#[test]
fn words_come_one_a_line_or_all_on_one() {
    let texts = [
        "cat\nsea lion\nemu",
        "\u{feff}cat\r\n\r\n  sea\u{a0} lion \r\ne\u{200b}m\u{200d}u\r\n",
        "cat\rsea lion\u{2028}emu",
        "cat\t\n\tsea lion\t\t\n\t\nemu",
        "cat,\nsea lion,\nemu",
        "cat, sea lion, emu",
        "cat,sea lion,,emu,\t\n",
        "cat; sea lion; emu;",
        "cat，sea lion、emu",
        "cat\tsea lion\temu",
        "“cat”, “sea lion”, ‘emu’",
    ];
    assert_all_read(&texts, WORDS);
}

#[test]
fn numbers_and_bullets_fall_away() {
    let texts = [
        "1. cat\n2) sea lion\n(3) emu",
        "1.cat\n2 - sea lion\n3: emu",
        "1 cat\n2 sea lion\n3 emu",
        "a) cat\nb. sea lion\nC) emu",
        "A. cat\nB. sea lion\nC. emu",
        "- cat\n* **sea lion**\n•emu",
        "\u{f0b7}\tcat\n◦\tsea lion\n3.\temu",
        "1\tcat\n2\tsea lion\n3\temu",
        "1,cat\n2,sea lion\n3,emu",
        "• “cat”\n- sea lion\n* emu",
        "1. cat, 2. sea lion, 3. \"emu\"",
    ];
    assert_all_read(&texts, WORDS);
}

#[test]
fn a_clue_follows_a_tab_a_colon_or_a_dash() {
    let texts = [
        "cat\tsmall, furry\nemu\nyak\tshaggy",
        "cat: small, furry\nemu\nyak:shaggy",
        "1. cat - small, furry\n2. emu\n3. yak—shaggy",
        "cat = small, furry\nemu:\nyak – shaggy",
        "\t1\tcat\tsmall, furry\n\t2\temu\t\n\t3\tyak\tshaggy\tan extra column",
        "cat\t\"small,\nfurry\"\nemu\nyak\tshaggy",
        "cat,\"small, furry\"\nemu,\nyak,shaggy",
        "cat;small, furry\nemu;\nyak;shaggy",
    ];
    assert_all_read(&texts, "cat=small, furry|emu|yak=shaggy");
    assert_eq!(
        read("cat,\"small;furry\"\nyak,shaggy"),
        "cat=small;furry|yak=shaggy"
    );
    assert_eq!(read("cat: small, furry"), "cat=small, furry");
    assert_eq!(read("cat: purrs; yak: shaggy"), "cat=purrs|yak=shaggy");
}

#[test]
fn a_header_names_the_columns_and_is_not_played() {
    let texts = [
        "Word\tClue\ncat\tpurrs",
        "\"WORD\",\"HINT\"\n\"cat\",\"purrs\"",
        "Week 3\n\nNo.\tDefinition\tTerm\n1\tpurrs\tcat",
    ];
    assert_all_read(&texts, "cat=purrs");
    assert_eq!(read("word, clue, hint"), "word|clue|hint");
}

#[test]
fn what_belongs_to_a_phrase_stays_in_it() {
    let phrases = "Washington, D.C.\n101 Dalmatians\nE. coli\n3.14 is pi\nGuinea-Bissau\np.m.\n\
        Eat, Pray, Love\n10,000 Maniacs\nat 10:30";
    assert_eq!(shown(&guessed(phrases)), phrases.replace('\n', "|"));
    assert_eq!(read("Washington, D.C.; Rome"), "Washington, D.C.|Rome");
    assert_eq!(read("\"Alien: Covenant\""), "Alien: Covenant");
}

#[test]
fn words_keep_their_accents_and_clues_their_typography() {
    assert_eq!(
        read("Côte d’Ivoire\tSay “oui” — 是"),
        "Côte d'Ivoire=Say “oui” — 是"
    );
    assert_eq!(read("\u{301}ｃａｔ\u{301}"), "cat");
}

#[test]
fn a_stray_quote_swallows_nothing() {
    assert_eq!(guessed("\"cat\ndog\nemu\"").items.len(), 3);
    assert_eq!(
        read("hi\t\"Salut\" in French\nho"),
        "hi=\"Salut\" in French|ho"
    );
}

#[test]
fn a_clean_list_gets_no_notice_and_no_question() {
    for text in [
        "cat\ndog\nowl",
        "cat\tpurrs\ndog\tbarks, loudly\nowl",
        "cat,purrs\ndog,\"barks, loudly\"",
        "cat;purrs\ndog;barks",
        "volcano: it erupts\nglacier\ncoral reef",
        "Cat - It purrs\nDog - It barks",
        "cat, dog, owl",
        "1. cat\n2. dog",
        "•\tcat\n•\tdog",
        "Paris\nWashington, D.C.\nRome",
        "word\ta unit of speech\nverb\ta doing word",
        "lava\tIt flows\nPeru\ncoral reef",
        "o gato\no cão",
    ] {
        let list = guessed(text);
        assert_eq!((list.notices, list.doubt), (vec![], vec![]), "{text:?}");
    }
}
