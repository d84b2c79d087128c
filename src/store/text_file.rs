//! The text of a file, in whichever encoding an editor saved it.

/// Reads UTF-8, UTF-16 and UTF-32 with or without a byte-order mark, and else Latin-1. The file
/// must start with an ASCII character, as JSON does: its zero bytes tell the encodings apart.
pub fn decode(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [_, 0, 0, 0, ..] => from_units(bytes, 4, false),
        [0, 0, ..] => from_units(bytes, 4, true),
        [0xff, 0xfe, ..] | [_, 0, ..] => from_units(bytes, 2, false),
        [0xfe, 0xff, ..] | [0, ..] => from_units(bytes, 2, true),
        _ => str::from_utf8(bytes).map_or_else(|_| from_units(bytes, 1, true), String::from),
    };
    match text.strip_prefix("\u{feff}") {
        Some(rest) => rest.into(),
        None => text,
    }
}

fn from_units(bytes: &[u8], width: usize, big_endian: bool) -> String {
    let mut utf16 = Vec::new();
    for chunk in bytes.chunks_exact(width) {
        let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        let unit = if big_endian {
            chunk.iter().fold(0, append)
        } else {
            chunk.iter().rfold(0, append)
        };
        match char::from_u32(unit) {
            Some(character) => utf16.extend_from_slice(character.encode_utf16(&mut [0; 2])),
            // Half of a UTF-16 pair.
            None => utf16.push(unit as u16),
        }
    }
    String::from_utf16_lossy(&utf16)
}
