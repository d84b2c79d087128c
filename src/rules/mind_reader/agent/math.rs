//! `exp` and `ln` from the four operations alone. The standard ones differ in their last bits
//! between platforms, and one bit can change a throw.

/// `e` to a power that is at most 0, within 0.003.
pub fn exp(power: f32) -> f32 {
    // (1 - x/n)^-n, with n = 2^7.
    let mut result = 1.0 / (1.0 - power.max(-40.0) / 128.0);
    for _ in 0..7 {
        result *= result;
    }
    result
}

/// The natural logarithm, within 2% from 1 to 1,000.
pub fn ln(number: f32) -> f32 {
    // Roots bring the number near 1, where ln x is close to 2(x - 1)/(x + 1).
    let root = number.sqrt().sqrt().sqrt().sqrt();
    32.0 * (root - 1.0) / (root + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_and_ln_are_as_close_as_promised() {
        for step in 1..=1000 {
            let number = step as f32;
            assert!((ln(number) - number.ln()).abs() <= 0.02 * number.ln());
            let power = (1.0 - number) / 10.0;
            assert!((exp(power) - power.exp()).abs() < 0.003);
        }
    }
}
