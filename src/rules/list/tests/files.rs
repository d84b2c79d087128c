use super::file::{FileCaution, FileError, decode, is_workbook};
use super::*;
use crate::rules::workbook;

/// Saved by LibreOffice 7.4. The table begins at B2, and the second sheet has notes.
const WORKBOOKS: [&[u8]; 2] = [
    include_bytes!("../../../../tests/fixtures/lists/animals.xlsx"),
    include_bytes!("../../../../tests/fixtures/lists/animals.ods"),
];

#[test]
fn unicode_is_read_with_any_line_ends() {
    let text = "\u{feff}año\tрік\r\nb\rc";
    let wide = |unit: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(unit));
    for bytes in [
        text.into(),
        text[3..].into(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
    ] {
        assert_eq!(decode(&bytes), Ok(("año\tрік\nb\nc".into(), None)));
    }
}

#[test]
fn a_code_page_is_read_with_a_caution() {
    for (bytes, text) in [
        (
            &b"Gr\xf6\xdfe;size\nK\xe4se;cheese"[..],
            "Größe;size\nKäse;cheese",
        ),
        (
            b"\xbf\xf3\xb3w;turtle\nr\xeaka;hand",
            "żółw;turtle\nręka;hand",
        ),
        (
            b"\xea\xee\xf8\xea\xe0;cat\n\xf1\xee\xe1\xe0\xea\xe0;dog",
            "кошка;cat\nсобака;dog",
        ),
    ] {
        assert_eq!(
            decode(bytes),
            Ok((text.into(), Some(FileCaution::Encoding)))
        );
    }
}

#[test]
fn what_is_no_list_is_named() {
    assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0"), Err(FileError::NotText));
    assert_eq!(decode(b"\xef\xbb\xbf \r\n"), Err(FileError::Empty));
    assert_eq!(decode(&vec![b'a'; MAX_TEXT + 1]), Err(FileError::TooLarge));
}

#[test]
fn a_workbooks_first_sheet_is_read_with_its_row_numbers() {
    for bytes in WORKBOOKS {
        let (text, caution) = workbook::read(bytes).unwrap();
        assert!(is_workbook(bytes) && caution == Some(FileCaution::Sheets));
        assert_eq!(
            read(&text),
            "Bär=big, brown|Möwe=\"Mine!\" it cries|Spinne=8|Igel"
        );
        assert_eq!(guessed(&text).items[0].line, 4);
    }
}

#[test]
fn a_damaged_workbook_is_refused_or_read_and_never_panics() {
    for bytes in WORKBOOKS {
        assert_eq!(
            workbook::read(&bytes[..bytes.len() / 2]),
            Err(FileError::Workbook)
        );
        for place in (0..bytes.len()).step_by(97) {
            let mut damaged = bytes.to_vec();
            damaged[place] ^= 0x55;
            _ = workbook::read(&damaged);
        }
    }
}

#[test]
fn an_ods_sheet_with_text_far_from_its_corner_is_refused() {
    let bytes = include_bytes!("../../../../tests/fixtures/lists/far-off-cell.ods");
    assert_eq!(workbook::read(bytes), Err(FileError::TooLarge));
}
