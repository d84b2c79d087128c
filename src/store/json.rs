//! As much JSON as saves and exports need. `serde_json` would add 15 kB to every first visit.

use std::fmt::{self, Write};

#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    /// `null`, or a number that isn't whole. An object prints without its null fields.
    Null,
    Bool(bool),
    Int(i64),
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Malformed {
    /// It was JSON as far as it went.
    CutOff,
    AtByte(usize),
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, Malformed> {
        let mut reader = Reader { text, at: 0 };
        let value = reader.value(DEEPEST)?;
        match reader.peek() {
            Err(_) => Ok(value),
            Ok(_) => Err(Malformed::AtByte(reader.at)),
        }
    }

    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    /// An object with no fields yet, to build on with [`Self::with`].
    pub fn object() -> Self {
        Self::Object(Vec::new())
    }

    pub fn with(mut self, name: &str, value: Self) -> Self {
        if let Self::Object(fields) = &mut self
            && !matches!(value, Self::Null)
        {
            fields.push((name.into(), value));
        }
        self
    }

    /// A field of an object, or null.
    pub fn get(&self, name: &str) -> &Self {
        let field = self.fields().iter().find(|field| field.0 == name);
        field.map_or(&Self::Null, |field| &field.1)
    }

    pub fn fields(&self) -> &[(String, Self)] {
        match self {
            Self::Object(fields) => fields,
            _ => &[],
        }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_int<T: TryFrom<i64>>(&self) -> Option<T> {
        match self {
            Self::Int(number) => T::try_from(*number).ok(),
            _ => None,
        }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }
}

/// Prints one line of plain ASCII, which survives being saved again in any encoding.
impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { ", " };
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => value.fmt(out),
            Self::Int(number) => number.fmt(out),
            Self::Text(text) => write_quoted(text, out),
            Self::List(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", comma(index))?;
                }
                out.write_char(']')
            }
            Self::Object(fields) => {
                out.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    out.write_str(comma(index))?;
                    write_quoted(name, out)?;
                    write!(out, ": {value}")?;
                }
                out.write_char('}')
            }
        }
    }
}

fn write_quoted(text: &str, out: &mut fmt::Formatter) -> fmt::Result {
    out.write_char('"')?;
    for unit in text.encode_utf16() {
        match u8::try_from(unit) {
            Ok(plain @ b' '..=b'~') if plain != b'"' && plain != b'\\' => {
                out.write_char(plain.into())?
            }
            _ => write!(out, "\\u{unit:04x}")?,
        }
    }
    out.write_char('"')
}

/// Deeper nesting is refused, so that no file can overflow the stack.
const DEEPEST: u8 = 16;

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl Reader<'_> {
    /// The next byte that isn't white space.
    fn peek(&mut self) -> Result<u8, Malformed> {
        self.take_while(|byte| byte.is_ascii_whitespace());
        self.text
            .as_bytes()
            .get(self.at)
            .copied()
            .ok_or(Malformed::CutOff)
    }

    fn take_while(&mut self, wanted: fn(u8) -> bool) -> &str {
        let start = self.at;
        while self
            .text
            .as_bytes()
            .get(self.at)
            .is_some_and(|&byte| wanted(byte))
        {
            self.at += 1;
        }
        self.text.get(start..self.at).unwrap_or_default()
    }

    fn accept(&mut self, byte: u8) -> Result<bool, Malformed> {
        let found = self.peek()? == byte;
        self.at += usize::from(found);
        Ok(found)
    }

    fn expect(&mut self, byte: u8) -> Result<(), Malformed> {
        self.accept(byte)?
            .then_some(())
            .ok_or(Malformed::AtByte(self.at))
    }

    fn value(&mut self, depth: u8) -> Result<Json, Malformed> {
        let depth = depth.checked_sub(1).ok_or(Malformed::AtByte(self.at))?;
        if self.accept(b'[')? {
            let mut items = Vec::new();
            while !self.closes(b']', items.is_empty())? {
                items.push(self.value(depth)?);
            }
            Ok(Json::List(items))
        } else if self.accept(b'{')? {
            let mut fields = Vec::new();
            while !self.closes(b'}', fields.is_empty())? {
                let name = self.quoted()?;
                self.expect(b':')?;
                fields.push((name, self.value(depth)?));
            }
            Ok(Json::Object(fields))
        } else if self.peek()? == b'"' {
            self.quoted().map(Json::Text)
        } else {
            self.word()
        }
    }

    /// Reads the closing bracket, or else the comma before any item but the first.
    fn closes(&mut self, bracket: u8, first: bool) -> Result<bool, Malformed> {
        let closed = self.accept(bracket)?;
        if !closed && !first {
            self.expect(b',')?;
        }
        Ok(closed)
    }

    fn word(&mut self) -> Result<Json, Malformed> {
        let start = self.at;
        match self.take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte)) {
            "true" => Ok(Json::Bool(true)),
            "false" => Ok(Json::Bool(false)),
            "null" => Ok(Json::Null),
            number if matches!(number.as_bytes(), [b'-' | b'0'..=b'9', ..]) => {
                Ok(number.parse().map_or(Json::Null, Json::Int))
            }
            _ => self.peek().and(Err(Malformed::AtByte(start))),
        }
    }

    fn quoted(&mut self) -> Result<String, Malformed> {
        self.expect(b'"')?;
        let mut text = String::new();
        loop {
            text += self.take_while(|byte| byte != b'"' && byte != b'\\');
            if self.accept(b'"')? {
                return Ok(text);
            }
            // Escapes come in runs, because a character past U+FFFF takes two.
            let mut units = Vec::new();
            while self.text.as_bytes().get(self.at) == Some(&b'\\') {
                units.push(self.escape()?);
            }
            text += &String::from_utf16_lossy(&units);
        }
    }

    fn escape(&mut self) -> Result<u16, Malformed> {
        let wrong = Malformed::AtByte(self.at);
        let (unit, length) = match self.text.as_bytes().get(self.at + 1..).unwrap_or_default() {
            [b'u', _, _, _, _, ..] => {
                let digits = self.text.get(self.at + 2..self.at + 6).ok_or(wrong)?;
                (
                    u64::from_str_radix(digits, 16).map_err(|_| wrong)? as u16,
                    6,
                )
            }
            [] | [b'u', ..] => return Err(Malformed::CutOff),
            [letter, ..] => {
                let index = b"\"\\/bfnrt".iter().position(|known| known == letter);
                (b"\"\\/\x08\x0c\n\r\t"[index.ok_or(wrong)?].into(), 2)
            }
        };
        self.at += length;
        Ok(unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Json {
        Json::object()
            .with("text", Json::text("“São” \"Tomé\"\\\n😀 é"))
            .with(
                "list",
                Json::List(vec![
                    Json::Int(-7),
                    Json::Bool(true),
                    Json::Null,
                    Json::object(),
                ]),
            )
    }

    #[test]
    fn what_is_printed_is_ascii_and_reads_back() {
        let printed = sample().to_string();
        assert!(printed.is_ascii());
        assert_eq!(Json::parse(&printed), Ok(sample()));
    }

    #[test]
    fn other_writers_escapes_and_spacing_are_understood() {
        let read = Json::parse("\r\n{ \"a\" :\t\"é\\/\\n\\\"\" , \"b\":1.5e3 }\n").unwrap();
        assert_eq!(read.get("a").as_text(), Some("é/\n\""));
        assert_eq!(read.get("b"), &Json::Null);
    }

    #[test]
    fn every_beginning_of_a_document_is_called_cut_off() {
        let printed = sample().to_string();
        for end in 0..printed.len() {
            assert_eq!(
                Json::parse(&printed[..end]),
                Err(Malformed::CutOff),
                "{end}"
            );
        }
    }

    #[test]
    fn nonsense_and_endless_nesting_are_refused() {
        for text in [
            "{} x",
            "[1 2]",
            "{1: 2}",
            "\"\\x\"",
            "<html>",
            &"[".repeat(100_000),
        ] {
            assert!(
                matches!(Json::parse(text), Err(Malformed::AtByte(_))),
                "{text}"
            );
        }
    }
}
