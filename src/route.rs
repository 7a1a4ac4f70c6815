//! Addresses, parsed and printed. Static hosts have no rewrites, so everything is in the hash.

use std::fmt;

macro_rules! routes {
    ($($part:ident $files:tt {
        $($name:ident $(($field:ident: $kind:ty))? = $path:literal => $screen:expr,)+
    })+) => {
        /// A screen. It prints as its address, such as `#/lists/7`.
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub enum Route {
            $($($name $(($kind))?,)+)+
            NotFound,
        }

        impl Route {
            fn at(path: &str) -> Self {
                // A whole path comes first, so that `daily/calendar` is not taken for a date.
                $($(routes!(@whole path, $path, $name $($field)?);)+)+
                $($($(if let Some($field) = star($path, path).and_then(|text| text.parse().ok()) {
                    return Self::$name($field);
                })?)+)+
                Self::NotFound
            }
        }

        impl fmt::Display for Route {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                let (path, field): (&str, &dyn fmt::Display) = match self {
                    $($(Self::$name $(($field))? => ($path, routes!(@field $($field)?)),)+)+
                    Self::NotFound => ("not-found", &""),
                };
                let (before, after) = path.split_once('*').unwrap_or((path, ""));
                write!(out, "#/{before}{field}{after}")
            }
        }
    };
    (@whole $asked:ident, $path:literal, $name:ident) => {
        if $asked == $path {
            return Self::$name;
        }
    };
    (@whole $asked:ident, $path:literal, $name:ident $field:ident) => {};
    (@field) => { &"" };
    (@field $field:ident) => { $field };
}

include!("route/table.rs");

impl Route {
    /// Reads `location.hash`. Parameters are left to the screen that takes them.
    pub fn parse(hash: &str) -> Self {
        let path = hash.split_once('?').map_or(hash, |(path, _)| path);
        Self::at(path.trim_start_matches('#').trim_matches('/'))
    }
}

/// What the `*` of `pattern` stands for in `path`. It is empty if the path stops short of it.
fn star<'a>(pattern: &str, path: &'a str) -> Option<&'a str> {
    let (before, after) = pattern.split_once('*')?;
    if before.strip_suffix('/') == Some(path) {
        return Some("");
    }
    path.strip_prefix(before)?.strip_suffix(after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_reads_back_as_it_prints() {
        macro_rules! routes {
            ($($part:ident $files:tt {
                $($name:ident $(($field:ident: $kind:ty))? = $path:literal => $screen:expr,)+
            })+) => {
                [$($((Route::$name $(("7".parse::<$kind>().unwrap()))?, $path),)+)+]
            };
        }
        for (route, path) in include!("route/table.rs") {
            assert_eq!(route.to_string(), format!("#/{}", path.replace('*', "7")));
            assert_eq!(Route::parse(&route.to_string()), route);
        }
    }

    #[test]
    fn stray_slashes_and_parameters_name_the_same_screen() {
        for hash in ["", "#", "#//", "#/?utm_source=newsletter", "#?fbclid=x"] {
            assert_eq!(Route::parse(hash), Route::Menu);
        }
        assert_eq!(Route::parse("#lists/7/edit/?a=b/c"), Route::EditList(7));
    }

    #[test]
    fn a_cut_link_is_still_a_link_but_a_bad_id_is_no_list() {
        assert_eq!(Route::parse("#/shared/"), Route::Shared(String::new()));
        for hash in ["#/lists/x", "#/lists/7/x", "#/play/more", "#/not-found"] {
            assert_eq!(Route::parse(hash), Route::NotFound);
        }
    }
}
