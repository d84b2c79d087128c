//! Our own `exp`, from basic arithmetic alone. The standard one differs in its last bits between
//! platforms, and one bit can change a throw.

/// `e` to a power that is at most 0, within 0.003.
pub fn exp(power: f32) -> f32 {
    // (1 - x/n)^-n, with n = 2^7.
    let mut result = 1.0 / (1.0 - power.max(-40.0) / 128.0);
    for _ in 0..7 {
        result *= result;
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_is_as_close_as_promised() {
        for step in 0..1000 {
            let power = step as f32 / -10.0;
            assert!((exp(power) - power.exp()).abs() < 0.003);
        }
    }
}
