//! A rider is data from a later release about a finished round: extra fields, or a whole round in a
//! mode that we don't know. We never use it, but keep it through packing, export and import.

use std::fmt::Write;

use super::record::{LATEST, hexadecimal};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rider {
    /// `at` and `id` match those of the record that it belongs to.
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
