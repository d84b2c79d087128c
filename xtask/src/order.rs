//! Puts similar functions next to each other in the wasm.
//!
//! gzip can refer back only 32 kB, and the linker's order scatters functions that look alike, such
//! as the copies of one generic. Renumbering them changes nothing that the app does.

use std::collections::{HashMap, HashSet, VecDeque};

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload};

/// Functions are alike by the runs of this many bytes that they share.
const RUN: usize = 6;
/// How far back a shared run still counts, in bytes.
const WINDOW: usize = 32_000;

pub fn by_similarity(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            // `imports::shorten` has checked that all of them are functions.
            Payload::ImportSection(section) => imports = section.into_imports().count(),
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut numbers: Vec<u32> = (0..(imports + order.len()) as u32).collect();
    for (new, &old) in order.iter().enumerate() {
        numbers[imports + old] = (imports + new) as u32;
    }
    let mut module = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    let reordered = module.finish();
    wasmparser::validate(&reordered)?;
    Ok(reordered)
}

/// Each next function is the one with the largest share of its runs in the window so far.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::over(bodies);
    let mut waiting: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    while let Some(place) = (0..waiting.len()).max_by_key(|&place| window.likeness(waiting[place]))
    {
        let next = waiting.remove(place);
        window.push(next);
        order.push(next);
    }
    order
}

/// The functions placed last, and how much every other has in common with them.
struct Window<'a> {
    bodies: &'a [&'a [u8]],
    /// For each function, its runs that some other function has too.
    runs: Vec<Vec<usize>>,
    /// For each run, the functions that have it.
    holders: Vec<Vec<usize>>,
    /// For each run, how many functions in the window have it.
    present: Vec<usize>,
    /// For each function, how many of its runs are in the window.
    shared: Vec<usize>,
    members: VecDeque<usize>,
    length: usize,
}

impl<'a> Window<'a> {
    fn over(bodies: &'a [&'a [u8]]) -> Self {
        let mut holders = HashMap::<&[u8], Vec<usize>>::new();
        for (function, body) in bodies.iter().enumerate() {
            for run in body.windows(RUN).collect::<HashSet<_>>() {
                holders.entry(run).or_default().push(function);
            }
        }
        let holders: Vec<_> = holders.into_values().filter(|all| all.len() > 1).collect();
        let mut runs = vec![Vec::new(); bodies.len()];
        for (run, functions) in holders.iter().enumerate() {
            functions
                .iter()
                .for_each(|&function| runs[function].push(run));
        }
        let (present, shared) = (vec![0; holders.len()], vec![0; bodies.len()]);
        Self {
            bodies,
            runs,
            holders,
            present,
            shared,
            members: VecDeque::new(),
            length: 0,
        }
    }

    fn likeness(&self, function: usize) -> usize {
        10_000 * self.shared[function] / (self.runs[function].len() + 1)
    }

    fn push(&mut self, function: usize) {
        self.members.push_back(function);
        self.length += self.bodies[function].len();
        for &run in &self.runs[function] {
            self.present[run] += 1;
            if self.present[run] == 1 {
                self.holders[run]
                    .iter()
                    .for_each(|&holder| self.shared[holder] += 1);
            }
        }
        while self.length > WINDOW
            && let Some(oldest) = self.members.pop_front()
        {
            self.length -= self.bodies[oldest].len();
            for &run in &self.runs[oldest] {
                self.present[run] -= 1;
                if self.present[run] == 0 {
                    self.holders[run]
                        .iter()
                        .for_each(|&holder| self.shared[holder] -= 1);
                }
            }
        }
    }
}

struct Renumbering {
    /// The old place of each function body, in the new order.
    order: Vec<usize>,
    /// The new number of each function, by its old one.
    numbers: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        output: &mut FunctionSection,
        input: FunctionSectionReader,
    ) -> Result<(), Error> {
        let signatures = input.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            output.function(signatures[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        output: &mut CodeSection,
        input: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = input.into_iter().collect::<Result<Vec<_>, _>>()?;
        for old in self.order.clone() {
            self.parse_function_body(output, bodies[old].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_alikes_end_up_side_by_side_and_none_is_lost() {
        let bodies: [&[u8]; 4] = [
            b"the first kind 1",
            b"ANOTHER SORT 1",
            b"the first kind 2",
            b"ANOTHER SORT 2",
        ];
        assert_eq!(chain(&bodies), [3, 1, 2, 0]);
    }
}
