//! The text of a list's file.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::MAX_TEXT;

/// In bytes. A workbook may hold pictures and styles beside its words.
pub const LARGEST: usize = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileError {
    TooLarge,
    Empty,
    /// A spreadsheet or document in a format that we don't read.
    Workbook,
    NotText,
    Unreadable,
    /// The part that reads it couldn't be fetched.
    Offline,
}

/// What the author should check, once a file is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileCaution {
    /// It isn't Unicode, so its encoding is the library's guess.
    Encoding,
    /// Only the first sheet with any text was read.
    Sheets,
}

pub type Opened = Result<(String, Option<FileCaution>), FileError>;

/// Whether it begins as a zip file or an old Office file does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
}

pub fn decode(bytes: &[u8]) -> Opened {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let is_unicode = encoding.output_encoding() == encoding_rs::UTF_8;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    checked(text, (!is_unicode).then_some(FileCaution::Encoding))
}

pub fn checked(text: String, caution: Option<FileCaution>) -> Opened {
    match text {
        _ if text.contains(|c| matches!(c, '\0'..='\x08')) => Err(FileError::NotText),
        _ if text.len() > MAX_TEXT => Err(FileError::TooLarge),
        _ if text.trim().is_empty() => Err(FileError::Empty),
        _ => Ok((text, caution)),
    }
}
