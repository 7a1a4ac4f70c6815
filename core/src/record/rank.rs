//! One sort for all of a merge. The library's is compiled again for each key, at 1.5 KB of download.

/// Sorts by up to seven numbers, the first deciding first. Items with equal numbers keep their order.
pub(super) fn sort_by_rank<T, const N: usize>(items: &mut [T], rank: impl Fn(&T) -> [u32; N]) {
    items.sort_by_cached_key(|item| {
        let mut numbers = [0; 7];
        numbers[..N].copy_from_slice(&rank(item));
        numbers
    });
}

/// In a rank, puts the largest first.
pub(super) fn most(number: u32) -> u32 {
    u32::MAX - number
}
