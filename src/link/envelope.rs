//! Wraps bytes in a code of letters and digits, the only characters that every chat app leaves
//! alone. Scrambling hides the answer and a checksum finds damage, but neither stops a cheat.

use crate::rules::rng::{Rng, digest};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Eight bytes make a block, written as this many digits in base 62.
const BLOCK: usize = 11;

/// In characters. The largest set of words makes a shorter code.
const MAX_CODE: usize = 64_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    CutOff,
    Altered,
    TooLong,
    /// Made by a later release.
    Newer,
}

/// The first character of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Version {
    /// The payload as it is.
    Plain = b'1',
    Deflated = b'2',
}

pub fn seal(version: Version, payload: &[u8]) -> String {
    let header = header(payload.len() as u16, digest(payload) as u32);
    let mut code = String::from(char::from(version as u8));
    write_block(&mut code, header);
    let mut mask = Rng::new(header);
    for bytes in payload.chunks(8) {
        let block = bytes
            .iter()
            .rfold(0, |block: u64, &byte| block << 8 | u64::from(byte));
        write_block(&mut code, block ^ mask.next_u64());
    }
    code
}

/// Checks a code and returns its bytes. Anything after its letters and digits is ignored.
pub fn open(code: &str) -> Result<(Version, Vec<u8>), LinkError> {
    let length = code
        .bytes()
        .take(MAX_CODE + 1)
        .take_while(u8::is_ascii_alphanumeric)
        .count();
    let (version, blocks) = match &code.as_bytes()[..length] {
        _ if length > MAX_CODE => return Err(LinkError::TooLong),
        [] => return Err(LinkError::CutOff),
        [b'1', blocks @ ..] => (Version::Plain, blocks),
        [b'2', blocks @ ..] => (Version::Deflated, blocks),
        [b'3'..=b'9', ..] => return Err(LinkError::Newer),
        _ => return Err(LinkError::Altered),
    };
    let (first, body) = blocks.split_at_checked(BLOCK).ok_or(LinkError::CutOff)?;
    let first = read_block(first);
    let size = (first >> 32) as u16;
    if first != header(size, first as u32) {
        return Err(LinkError::Altered);
    }
    if body.len() < usize::from(size).div_ceil(8) * BLOCK {
        return Err(LinkError::CutOff);
    }
    let mut mask = Rng::new(first);
    let mut payload = Vec::new();
    for digits in body.chunks(BLOCK) {
        payload.extend_from_slice(&(read_block(digits) ^ mask.next_u64()).to_le_bytes());
    }
    payload.truncate(size.into());
    // A payload has just one valid code, so this checks the checksum, the padding and the length.
    if seal(version, &payload).as_bytes() == &code.as_bytes()[..length] {
        Ok((version, payload))
    } else {
        Err(LinkError::Altered)
    }
}

/// The header has a check of its own, so that its size can be trusted to tell a code that was cut
/// off from one that was altered.
fn header(size: u16, checksum: u32) -> u64 {
    let fields = u64::from(size) << 32 | u64::from(checksum);
    Rng::new(fields).next_u64() << 48 | fields
}

fn write_block(code: &mut String, mut block: u64) {
    for _ in 0..BLOCK {
        code.push(DIGITS[(block % 62) as usize].into());
        block /= 62;
    }
}

fn read_block(digits: &[u8]) -> u64 {
    digits.iter().rfold(0, |block: u64, digit| {
        let value = DIGITS.iter().take_while(|&known| known != digit).count();
        block.wrapping_mul(62).wrapping_add(value as u64)
    })
}
