//! How often luck alone would produce a count.

/// The exact chance of at least `times` hits in `tries`, when one try in `one_in` hits.
pub fn at_least(times: usize, tries: usize, one_in: u8) -> f64 {
    // `term` and `tail` are kept as shares of the sum so far, so a long match can't overflow them.
    let mut term = 1.0;
    let mut tail = if times == 0 { 1.0 } else { 0.0 };
    for hits in 1..=tries {
        let next = term * (tries - hits + 1) as f64 / (hits as f64 * f64::from(one_in - 1));
        if hits >= times {
            tail += next;
        }
        tail /= 1.0 + next;
        term = next / (1.0 + next);
    }
    tail
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_match_a_count_of_every_sequence() {
        for one_in in [2_u8, 3] {
            let base = usize::from(one_in);
            for tries in 0..=7 {
                let sequences = base.pow(tries);
                let hits = |code: usize| {
                    (0..tries)
                        .filter(|&i| (code / base.pow(i)).is_multiple_of(base))
                        .count()
                };
                for times in 0..=8 {
                    let enough = (0..sequences).filter(|&code| hits(code) >= times);
                    let counted = enough.count() as f64 / sequences as f64;
                    assert!((at_least(times, tries as usize, one_in) - counted).abs() < 1e-12);
                }
            }
        }
    }

    #[test]
    fn a_very_long_run_does_not_overflow() {
        assert!((at_least(50_001, 100_001, 2) - 0.5).abs() < 1e-9);
    }
}
