//! The text of a list's file, in whichever encoding a spreadsheet saved it.

use super::MAX_TEXT;
use crate::rules::alphabet::by_likelihood;

/// In bytes. UTF-16 takes up to twice as many as the text that it holds.
pub const LARGEST: usize = 2 * MAX_TEXT + 2;

/// What Excel saves as "CSV" in Europe, and as "CSV (Macintosh)" and "CSV (MS-DOS)".
const CODE_PAGES: [&str; 8] = [
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "windows-1253",
    "windows-1254",
    "windows-1257",
    "macintosh",
    "ibm866",
];

/// The upper half of the western MS-DOS code page, 850, which no browser decodes.
const DOS: &str = "\
    ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileError {
    TooLarge,
    Empty,
    /// A spreadsheet or document in its program's own format.
    Workbook,
    NotText,
    Unreadable,
}

/// Decodes a file. If its encoding is unclear, returns several texts, the likeliest first. `decode`
/// reads bytes in the encoding of that name.
pub fn texts(
    bytes: &[u8],
    decode: impl Fn(&str, &[u8]) -> Option<String>,
) -> Result<Vec<String>, FileError> {
    let mut texts: Vec<String> = match (bytes, str::from_utf8(bytes)) {
        ([b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..], _) => {
            return Err(FileError::Workbook);
        }
        _ if bytes.len() > LARGEST => return Err(FileError::TooLarge),
        ([0xff, 0xfe, ..] | [_, 0, ..], _) => vec![utf_16(bytes, u16::from_le_bytes)],
        ([0xfe, 0xff, ..] | [0, ..], _) => vec![utf_16(bytes, u16::from_be_bytes)],
        (_, Ok(text)) => vec![text.into()],
        (_, Err(_)) => {
            let known = CODE_PAGES.iter().filter_map(|page| decode(page, bytes));
            by_likelihood(known.chain([dos(bytes)]).collect())
        }
    };
    for text in &mut texts {
        *text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches('\x1a')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
    }
    match texts.first() {
        Some(text) if text.contains(|c| matches!(c, '\0'..='\x08')) => Err(FileError::NotText),
        Some(text) if text.len() > MAX_TEXT => Err(FileError::TooLarge),
        Some(text) if !text.trim().is_empty() => Ok(texts),
        _ => Err(FileError::Empty),
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}

fn dos(bytes: &[u8]) -> String {
    let upper: Vec<char> = DOS.chars().collect();
    let character = |&byte: &u8| match byte.checked_sub(0x80) {
        Some(place) => upper[usize::from(place)],
        None => char::from(byte),
    };
    bytes.iter().map(character).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<String>, FileError> {
        let latin_1 = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect();
        texts(bytes, |page, bytes| {
            (page == "windows-1252").then(|| latin_1(bytes))
        })
    }

    #[test]
    fn unicode_has_one_reading_with_or_without_its_mark() {
        let wide =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        for text in ["año\tрік\r\nb", "\u{feff}año\tрік\rb"] {
            for bytes in [
                text.into(),
                wide(text, u16::to_le_bytes),
                wide(text, u16::to_be_bytes),
            ] {
                let bytes: Vec<u8> = bytes;
                assert_eq!(read(&bytes).unwrap(), ["año\tрік\nb"]);
            }
        }
    }

    #[test]
    fn a_code_page_is_told_by_its_letters() {
        assert_eq!(DOS.chars().count(), 128);
        assert_eq!(read(b"Gr\xf6\xdfe").unwrap()[0], "Größe");
        assert_eq!(read(b"Gr\x94\xe1e").unwrap()[0], "Größe");
    }

    #[test]
    fn what_is_no_list_is_named() {
        assert_eq!(read(b"PK\x03\x04\x14\0"), Err(FileError::Workbook));
        assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0"), Err(FileError::NotText));
        assert_eq!(read(b"\xef\xbb\xbf \r\n"), Err(FileError::Empty));
        assert_eq!(read(&[b'a'; MAX_TEXT + 1]), Err(FileError::TooLarge));
    }
}
