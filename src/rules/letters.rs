//! Which of the 26 keys stands for a character.

/// The base letter of each character from U+00C0, or `.` where it has none (ß, Æ, Þ).
/// It follows Unicode's canonical decompositions, plus the stroked letters (Ø, Đ, Ł) and ı.
const LATIN: &[u8] = b"\
    aaaaaa.ceeeeiiii.nooooo.ouuuuy..aaaaaa.ceeeeiiii.nooooo.ouuuuy.y\
    aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkk.lllllll\
    lllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz.\
    ................................oo.............uu...............\
    .............aaiioouuuuuuuuuu.aaaa....ggkkoooo..j...gg..nnaa....\
    aaaaeeeeiiiioooorrrruuuusstt..hh......aaeeooooooooyy";

/// The same table from U+1E00, for Vietnamese, Welsh and transliterations.
const LATIN_ADDITIONAL: &[u8] = b"\
    aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmm\
    mmmmnnnnnnnnoooooooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvv\
    wwwwwwwwwwxxxxyyzzzzzzhtwy......aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeee\
    eeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy";

/// The lower-case letter from `a` to `z` that reveals this character: `É` gives `e`.
pub fn base_letter(character: char) -> Option<char> {
    let code = character as usize;
    let base = match code {
        0..0x80 => code as u8,
        0xc0..0x1e00 => *LATIN.get(code - 0xc0)?,
        0x1e00..0x1f00 => *LATIN_ADDITIONAL.get(code - 0x1e00)?,
        // The full-width letters that East Asian keyboards type.
        0xff21..=0xff5a => (code - 0xfee0) as u8,
        _ => return None,
    };
    base.is_ascii_alphabetic()
        .then(|| char::from(base.to_ascii_lowercase()))
}

// These two go by Unicode's blocks. `is_alphabetic` would add 2 kB to every game.

pub fn is_latin_letter(character: char) -> bool {
    matches!(character, 'A'..='Z' | 'a'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ʯ' | 'Ḁ'..='ỿ' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ')
}

/// Whether it belongs to a script other than Latin, such as Greek or Cyrillic.
pub fn is_of_another_script(character: char) -> bool {
    matches!(character, '\u{370}'..='\u{1cff}' | '\u{1f00}'..='\u{1fff}' | '\u{3040}'..='\u{d7af}')
}

/// An accent that is stored after its letter instead of within it.
pub fn is_combining_mark(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_case_fall_away() {
        let bases: Option<String> = "AzÉôãíÜçñØłșệİıＱ".chars().map(base_letter).collect();
        assert_eq!(bases.as_deref(), Some("azeoaiucnolseiiq"));
    }

    #[test]
    fn latin_letters_and_common_signs_are_of_no_other_script() {
        assert!("жЯλאع中".chars().all(is_of_another_script));
        assert!(!"aßÆệＱ7№😀".chars().any(is_of_another_script));
    }

    #[test]
    fn other_characters_have_no_key() {
        for character in "1 -'×ßÆжλ中😀\u{301}［".chars() {
            assert_eq!(base_letter(character), None, "{character}");
        }
    }
}
