//! Shares and averages, rounded so that they do not mislead.

use crate::browser::intl::NumberStyle;
use crate::text;

thread_local! {
    static ONE_DECIMAL: NumberStyle = NumberStyle::new(r#"{"minimumFractionDigits":1}"#);
}

/// "67%".
pub fn percent(part: u32, whole: u32) -> String {
    text::percent(hundredths(part, whole) as usize)
}

/// An average to one decimal place: "2.5".
pub fn average(total: u32, count: u32) -> String {
    ONE_DECIMAL.with(|style| style.format(scaled(total, count, 10) as f64 / 10.0))
}

/// Only none is 0 and only all is 100.
pub fn hundredths(part: u32, whole: u32) -> u64 {
    let rounded = scaled(part, whole, 100);
    if part == 0 || part >= whole {
        rounded
    } else {
        rounded.clamp(1, 99)
    }
}

/// `part / whole × scale`, rounded; 0 of nothing.
fn scaled(part: u32, whole: u32, scale: u64) -> u64 {
    let (part, whole) = (u64::from(part), u64::from(whole));
    (part * scale + whole / 2)
        .checked_div(whole)
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_rounded_without_misleading() {
        let shares = [(0, 0), (2, 3), (1, 1000), (999, 1000), (7, 7)];
        assert_eq!(
            shares.map(|(part, whole)| hundredths(part, whole)),
            [0, 67, 1, 99, 100]
        );
        let averages = [(0, 0), (5, 3), (u32::MAX, 1)];
        assert_eq!(
            averages.map(|(total, count)| scaled(total, count, 10)),
            [0, 17, 42_949_672_950]
        );
    }
}
