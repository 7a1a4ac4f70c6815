//! The app's table of routes, as the page needs it to start an address's downloads.

macro_rules! routes {
    ($($part:ident $data:tt {
        $($name:ident $(($field:ident: $kind:ty))? = $path:literal => $screen:expr,)+
    })+) => {
        /// Each part, and the data files that a visit to it needs first.
        pub const PARTS: &[(&str, &[&str])] = &[$((stringify!($part), &$data)),+];
        const PATHS: &[(&str, &str)] = &[$($(($path, stringify!($part)),)+)+];
    };
}

include!("../../../../../src/route/table.rs");

/// A regular expression for each path, with its part. The first to match is the right one.
pub fn patterns() -> Vec<(String, &'static str)> {
    let mut paths = PATHS.to_vec();
    paths.sort_by_key(|(path, _)| (path.contains('*'), usize::MAX - path.len()));
    let pattern = |(path, part): (&str, _)| (format!("^{}$", path.replace('*', ".*")), part);
    paths.into_iter().map(pattern).collect()
}
