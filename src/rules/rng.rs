//! A seeded generator of our own, so that a seed means the same on every platform and in every
//! release. The daily schedule and shared links depend on that: its output is frozen.

/// SplitMix64 (Steele, Lea and Flood, 2014).
#[derive(Clone, Debug, PartialEq)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// Each of `0..count` is equally likely. A count of 0 gives 0.
    pub fn below(&mut self, count: usize) -> usize {
        loop {
            if let Some(pick) = fair_pick(self.next_u64() as u32, count.max(1) as u32) {
                return pick as usize;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Refuses the draws past the last whole multiple of `count`, which would favour low picks.
fn fair_pick(draw: u32, count: u32) -> Option<u32> {
    (draw < u32::MAX - u32::MAX % count).then_some(draw % count)
}

/// A frozen 64-bit digest (FNV-1a, then one step of the generator). It is no secret.
pub fn digest(bytes: &[u8]) -> u64 {
    let folded = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    Rng::new(folded).next_u64()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_frozen() {
        let mut rng = Rng::new(0);
        assert_eq!(rng.next_u64(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(rng.next_u64(), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn picks_have_no_modulo_bias() {
        for count in [3, 101, 197, 1001] {
            let refused = (0..=u32::MAX)
                .rev()
                .take_while(|&draw| fair_pick(draw, count).is_none())
                .count() as u64;
            assert_eq!(((1 << 32) - refused) % u64::from(count), 0);
        }
        // With plain modulo, half of these would land in the lowest third.
        let mut rng = Rng::new(1);
        let low = (0..30_000).filter(|_| rng.below(3 << 30) < 1 << 30).count();
        assert!((9_700..10_300).contains(&low), "{low}");
    }
}
