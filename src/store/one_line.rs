//! The layout of our JSON: one spaced line of plain ASCII, which people can read and which
//! survives being saved again in any encoding.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::{CharEscape, Formatter};

pub fn json(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    value
        .serialize(&mut Serializer::with_formatter(&mut bytes, OneLine))
        .expect("our types have only text for keys, and memory takes any write");
    // It is all ASCII.
    String::from_utf8_lossy(&bytes).into_owned()
}

struct OneLine;

impl Formatter for OneLine {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(b": ")
    }

    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, text: &str) -> Result<()> {
        text.encode_utf16()
            .try_for_each(|unit| match u8::try_from(unit) {
                Ok(plain @ b' '..=b'~') => out.write_all(&[plain]),
                _ => write_escaped(out, unit),
            })
    }

    fn write_char_escape<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        escape: CharEscape,
    ) -> Result<()> {
        let byte = match escape {
            CharEscape::Quote => b'"',
            CharEscape::ReverseSolidus => b'\\',
            CharEscape::Solidus => b'/',
            CharEscape::Backspace => 0x08,
            CharEscape::FormFeed => 0x0c,
            CharEscape::LineFeed => b'\n',
            CharEscape::CarriageReturn => b'\r',
            CharEscape::Tab => b'\t',
            CharEscape::AsciiControl(byte) => byte,
        };
        write_escaped(out, byte.into())
    }
}

fn write_escaped<W: Write + ?Sized>(out: &mut W, unit: u16) -> Result<()> {
    out.write_all(format!("\\u{unit:04x}").as_bytes())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    #[test]
    fn what_is_printed_is_ascii_and_reads_back() {
        let sample =
            json!({ "text": "“São” \"Tomé\"\\\n😀 é\0\u{7f}", "list": [-7, true, null, {}] });
        let printed = super::json(&sample);
        assert!(printed.bytes().all(|byte| matches!(byte, b' '..=b'~')));
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), sample);
    }
}
