//! Each day's puzzles. Everything here is frozen: a change would give friends on different
//! releases different answers.

use super::Day;
use crate::rules::countries::Code;
use crate::rules::high_low::{Puzzle, Range};
use crate::rules::rng::{Rng, digest};

/// The countries' two-letter codes. This is a separate list, so that editing the country table
/// cannot change the schedule.
const CODES: &str = "\
    ADAEAFAGALAMAOARATAUAZBABBBDBEBFBGBHBIBJBNBOBRBSBTBWBYBZCACDCFCGCHCICLCMCNCOCRCU\
    CVCYCZDEDJDKDMDODZECEEEGERESETFIFJFMFRGAGBGDGEGHGMGNGQGRGTGWGYHNHRHTHUIDIEILINIQ\
    IRISITJMJOJPKEKGKHKIKMKNKPKRKWKZLALBLCLILKLRLSLTLULVLYMAMCMDMEMGMHMKMLMMMNMRMTMU\
    MVMWMXMYMZNANENGNINLNONPNRNZOMPAPEPGPHPKPLPSPTPWPYQARORSRURWSASBSCSDSESGSISKSLSM\
    SNSOSRSSSTSVSYSZTDTGTHTJTLTMTNTOTRTTTVTWTZUAUGUSUYUZVAVCVEVNVUWSXKYEZAZMZW";

/// Every country comes up once in this many days.
const CYCLE: usize = CODES.len() / 2;

/// A cycle reshuffles countries only within blocks of this many days. None can move further, so
/// none returns in fewer than `CYCLE - BLOCK + 1` days, which is 158.
const BLOCK: usize = 40;

impl Day {
    pub fn country(self) -> Code {
        let days = i64::from(self.0) - 1;
        let place = days.rem_euclid(CYCLE as i64) as usize;
        let mut order: [usize; CYCLE] = std::array::from_fn(|index| index);
        // This shuffle is the same in every cycle. It decides which countries share a block.
        Rng::new(seed(b'b', 0)).shuffle(&mut order);
        let mut rng = Rng::new(seed(b'c', days.div_euclid(CYCLE as i64) as i32));
        for block in order.chunks_mut(BLOCK) {
            rng.shuffle(block);
        }
        let start = 2 * order[place];
        match CODES.get(start..start + 2).and_then(Code::parse) {
            Some(code) => code,
            None => unreachable!("the list is all capital letters"),
        }
    }

    pub fn high_low(self) -> Puzzle {
        Puzzle::deal(Range::Hundred, seed(b'n', self.0))
    }

    pub fn rps_seed(self) -> u64 {
        seed(b'r', self.0)
    }
}

/// Each purpose has its own letter, so that one of the day's puzzles says nothing of another.
fn seed(purpose: u8, number: i32) -> u64 {
    let [a, b, c, d] = number.to_le_bytes();
    digest(&[purpose, a, b, c, d])
}
