//! Blanks the source positions that Rust stores for panic messages.
//!
//! They weigh 2 kB gzipped and name folders on the machine that built the site. Every check still
//! runs and a panic still gives its message. A debug build keeps them. Nightly Rust has a flag for
//! this, `-Zlocation-detail=none`; once that is stable, this file can go.

use std::ops::Range;

use anyhow::{Result, bail};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{ConstExpr, DataSection, Module};
use wasmparser::{DataKind, DataSectionReader, Operator, Parser, Payload};

/// A position is four words: the address and length of its path, a line and a column.
const POSITION: usize = 16;
const LONGEST_PATH: usize = 400;

pub fn blank(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut memory, segments) = initial_memory(wasm)?;
    blank_in(&mut memory);
    let mut module = Module::new();
    NewData { memory, segments }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// What the data segments put in memory, and where each of them lies.
fn initial_memory(wasm: &[u8]) -> Result<(Vec<u8>, Vec<Range<usize>>)> {
    let (mut memory, mut segments) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else {
            continue;
        };
        for segment in section {
            let segment = segment?;
            let DataKind::Active { offset_expr, .. } = segment.kind else {
                bail!("a data segment has no address")
            };
            let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
                bail!("a data segment has no fixed address")
            };
            let place = value as usize..value as usize + segment.data.len();
            // wasm-opt leaves out the zeros that may end a last position.
            memory.resize(memory.len().max(place.end + POSITION), 0);
            memory[place.clone()].copy_from_slice(segment.data);
            segments.push(place);
        }
    }
    Ok((memory, segments))
}

/// Leaves each position with an empty path at line 0, and wipes the paths themselves.
fn blank_in(memory: &mut [u8]) {
    let places = (0..memory.len().saturating_sub(POSITION - 1)).step_by(4);
    let found: Vec<_> = places
        .filter_map(|at| Some((at, path_of(memory, at)?)))
        .collect();
    for (at, path) in found {
        // An empty string still needs an address other than 0.
        memory[at..at + POSITION].copy_from_slice(&1_u128.to_le_bytes());
        memory[path].fill(0);
    }
}

/// Where the path is, if these words are a position. Unlike the app's own text, the path of one
/// ends in `.rs` and a zero byte.
fn path_of(memory: &[u8], at: usize) -> Option<Range<usize>> {
    let word =
        |index: usize| Some(u32::from_le_bytes(*memory[at + 4 * index..].first_chunk()?) as usize);
    let (start, length, line, column) = (word(0)?, word(1)?, word(2)?, word(3)?);
    let path = memory
        .get(start..=start + length)
        .filter(|_| length <= LONGEST_PATH)?;
    let is_path =
        path.ends_with(b".rs\0") && str::from_utf8(path).is_ok() && !path[..length].contains(&0);
    (is_path && (1..100_000).contains(&line) && (1..1_000).contains(&column))
        .then_some(start..start + length)
}

struct NewData {
    memory: Vec<u8>,
    segments: Vec<Range<usize>>,
}

impl Reencode for NewData {
    type Error = std::convert::Infallible;

    fn parse_data_section(
        &mut self,
        output: &mut DataSection,
        _: DataSectionReader,
    ) -> Result<(), Error> {
        for place in &self.segments {
            let address = ConstExpr::i32_const(place.start as i32);
            output.active(0, &address, self.memory[place.clone()].iter().copied());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn memory(text: &[u8; 12]) -> Vec<u8> {
        let words = [4, 8, 12, 9].map(u32::to_le_bytes);
        [b"keep", &text[..], words.as_flattened()].concat()
    }

    #[test]
    fn a_position_and_its_path_are_blanked_and_nothing_else() {
        let mut memory = memory(b"src/a.rs\0too");
        blank_in(&mut memory);
        assert_eq!(
            memory,
            [b"keep\0\0\0\0\0\0\0\0\0too", &1_u128.to_le_bytes()[..]].concat()
        );
    }

    #[test]
    fn other_text_with_its_length_is_left_alone() {
        for text in [b"src/a.rs too", b"Scissors\0too"] {
            let mut blanked = memory(text);
            blank_in(&mut blanked);
            assert_eq!(blanked, memory(text));
        }
    }
}
