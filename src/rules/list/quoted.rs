//! A cell in a spreadsheet's quotes.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub struct Quotes {
    reader: Reader,
    unquoted: Vec<u8>,
}

impl Quotes {
    /// For cells of up to `longest` bytes.
    pub fn new(separator: char, longest: usize) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(separator as u8).build(),
            unquoted: vec![0; longest + 1],
        }
    }

    /// The text of the first cell, and how many bytes come before its separator. `None` unless
    /// quotes enclose all of it: those of `"Hello" in French` are the text's own.
    pub fn read(&mut self, text: &str) -> Option<(String, usize)> {
        let from_quote = Some(text.trim_start_matches(' ')).filter(|rest| rest.starts_with('"'))?;
        self.reader.reset();
        let (result, read, written) = self
            .reader
            .read_field(from_quote.as_bytes(), &mut self.unquoted);
        let length = read - usize::from(matches!(result, ReadFieldResult::Field { .. }));
        let cell = from_quote.get(..length)?.trim_end();
        let inside = self
            .unquoted
            .get(..written.checked_sub(length - cell.len())?)?;
        let inside = str::from_utf8(inside).ok()?;
        (cell == quoted(inside)).then(|| (inside.into(), text.len() - from_quote.len() + length))
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
