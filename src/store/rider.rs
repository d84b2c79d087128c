//! What a later release says of a finished round: more fields, or the whole of a round in a mode
//! that is unknown here. It is carried through packing, export and import, and never read.

use std::fmt::Write;

use super::record::{LATEST, hexadecimal};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rider {
    /// With `id`, which copy of which round it belongs to.
    pub at: u64,
    pub id: u64,
    /// A JSON object on one line.
    pub fields: String,
}

impl Rider {
    /// Appends `id time {fields}`.
    pub fn write_line(&self, out: &mut String) {
        _ = writeln!(out, "{:x} {:x} {}", self.id, self.at, self.fields);
    }

    /// `line` ends with its line feed, unless it was cut off.
    pub fn read_line(line: &[u8]) -> Option<Self> {
        let (id, rest) = hexadecimal(line, b' ')?;
        let (at @ ..LATEST, [b'{', .., b'}', b'\n']) = hexadecimal(rest, b' ')? else {
            return None;
        };
        let start = line.iter().position(|&byte| byte == b'{')?;
        let fields = str::from_utf8(&line[start..line.len() - 1]).ok()?.into();
        Some(Self { at, id, fields })
    }
}
