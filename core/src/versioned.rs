//! Which format version a stored value needs. The steps to follow are in `docs/storage.md`.
//!
//! Versions are numbered in one sequence, because one name can turn up under many keys. Each key
//! has only the numbers of what it can hold.

use std::num::NonZeroU32;

/// The version of everything that the first release could read.
pub(crate) const FIRST: u32 = 1;

/// A type that is stored, alone or inside another. Implement it with [`versioned!`].
pub(crate) trait Versioned {
    /// The highest version that any value needs.
    const NEWEST: u32;

    /// The lowest version that holds this value whole.
    fn version(&self) -> u32 {
        // Decided when compiling, so a type with nothing new costs no code and no time.
        if const { Self::NEWEST == FIRST } {
            FIRST
        } else {
            self.version_of_parts()
        }
    }

    /// The highest version among this value's names, fields and items.
    fn version_of_parts(&self) -> u32 {
        FIRST
    }

    /// Adds every name and field that a value can hold.
    #[cfg(test)]
    fn list_names(_: &mut Names) {}
}

/// Names such as `Language::Greek` and `Record.days`, each after its version.
#[cfg(test)]
pub(crate) type Names = std::collections::BTreeSet<(u32, &'static str)>;

/// Implements [`Versioned`]. It does not compile unless every field or variant is listed.
///
/// - `since 2` after a variant: the variant is new in version 2.
/// - `since 2` after a field: the field is new, and is stored only when it is not the default.
/// - `without { … }`: these fields are not stored.
/// - `since 2 if method` after a struct: earlier versions refuse the values that `method` accepts.
/// - `since 2` after a struct: its shape changed, so every value needs version 2.
macro_rules! versioned {
    (
        struct $name:ident { $($field:ident $(since $added:literal)?),+ $(,)? }
        $(without { $($unstored:ident),+ })?
        $(since $changed:literal $(if $applies:ident)?)*
    ) => {
        impl $crate::versioned::Versioned for $name {
            const NEWEST: u32 = $crate::versioned::highest(&[
                $($crate::versioned::newest_of_field(|whole: &Self| &whole.$field), $($added,)?)+
                $($changed,)*
            ]);

            fn version_of_parts(&self) -> u32 {
                let Self { $($field,)+ $($($unstored: _,)+)? } = self;
                $crate::versioned::FIRST
                    $(
                        .max($crate::versioned::Versioned::version($field))
                        $(.max($added * u32::from(!$crate::versioned::is_default($field))))?
                    )+
                    $(.max($changed $(* u32::from(self.$applies()))?))*
            }

            #[cfg(test)]
            fn list_names(names: &mut $crate::versioned::Names) {
                $(
                    let name = concat!(stringify!($name), ".", stringify!($field));
                    names.insert(($crate::versioned::highest(&[$($added)?]), name));
                    $crate::versioned::list_field(|whole: &Self| &whole.$field, names);
                )+
                $(
                    let name = concat!(stringify!($name) $(, " if ", stringify!($applies))?);
                    names.insert(($changed, name));
                )*
            }
        }
    };
    (struct $name:ident($inner:ident) $(since $changed:literal $(if $applies:ident)?)*) => {
        impl $crate::versioned::Versioned for $name {
            const NEWEST: u32 = $crate::versioned::highest(&[
                $crate::versioned::newest_of_payload(Self),
                $($changed,)*
            ]);

            fn version_of_parts(&self) -> u32 {
                let Self($inner) = self;
                $crate::versioned::Versioned::version($inner)
                    $(.max($changed $(* u32::from(self.$applies()))?))*
            }

            #[cfg(test)]
            fn list_names(names: &mut $crate::versioned::Names) {
                $crate::versioned::list_payload(Self, names);
                $(
                    let name = concat!(stringify!($name) $(, " if ", stringify!($applies))?);
                    names.insert(($changed, name));
                )*
            }
        }
    };
    (
        enum $name:ident { $($variant:ident $(($payload:ident))? $(since $added:literal)?),+ $(,)? }
    ) => {
        impl $crate::versioned::Versioned for $name {
            const NEWEST: u32 = $crate::versioned::highest(&[$(
                $({
                    let $payload = Self::$variant;
                    $crate::versioned::newest_of_payload($payload)
                },)?
                $($added,)?
            )+]);

            fn version_of_parts(&self) -> u32 {
                match self {$(
                    Self::$variant $(($payload))? => $crate::versioned::FIRST
                        $(.max($crate::versioned::Versioned::version($payload)))?
                        $(.max($added))?,
                )+}
            }

            #[cfg(test)]
            fn list_names(names: &mut $crate::versioned::Names) {
                $(
                    let name = concat!(stringify!($name), "::", stringify!($variant));
                    names.insert(($crate::versioned::highest(&[$($added)?]), name));
                    $(
                        let $payload = Self::$variant;
                        $crate::versioned::list_payload($payload, names);
                    )?
                )+
            }
        }
    };
}

pub(crate) use versioned;

/// For `skip_serializing_if`: whether a field can be left out of what is stored.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) const fn highest(mut versions: &[u32]) -> u32 {
    let mut highest = FIRST;
    while let [version, rest @ ..] = versions {
        if *version > highest {
            highest = *version;
        }
        versions = rest;
    }
    highest
}

// These take a function only to learn a type, which spares the macro from being told it.

pub(crate) const fn newest_of_field<Whole, Field: Versioned>(_: fn(&Whole) -> &Field) -> u32 {
    Field::NEWEST
}

pub(crate) const fn newest_of_payload<Whole, Payload: Versioned>(_: fn(Payload) -> Whole) -> u32 {
    Payload::NEWEST
}

#[cfg(test)]
pub(crate) fn list_field<Whole, Field: Versioned>(_: fn(&Whole) -> &Field, names: &mut Names) {
    Field::list_names(names);
}

#[cfg(test)]
pub(crate) fn list_payload<Whole, Payload: Versioned>(_: fn(Payload) -> Whole, names: &mut Names) {
    Payload::list_names(names);
}

macro_rules! never_new {
    ($($plain:ty),+) => {$(
        impl Versioned for $plain {
            const NEWEST: u32 = FIRST;
        }
    )+};
}

never_new!(bool, char, u8, u32, usize, NonZeroU32, String);

macro_rules! as_new_as_its_items {
    ($([$($generics:tt)*] $collection:ty),+) => {$(
        impl<T: Versioned, $($generics)*> Versioned for $collection {
            const NEWEST: u32 = T::NEWEST;

            fn version_of_parts(&self) -> u32 {
                self.iter().map(T::version).fold(FIRST, u32::max)
            }

            #[cfg(test)]
            fn list_names(names: &mut Names) {
                T::list_names(names);
            }
        }
    )+};
}

as_new_as_its_items!([] Option<T>, [] Vec<T>, [const N: usize] [T; N]);

impl<A: Versioned, B: Versioned> Versioned for (A, B) {
    const NEWEST: u32 = highest(&[A::NEWEST, B::NEWEST]);

    fn version_of_parts(&self) -> u32 {
        self.0.version().max(self.1.version())
    }

    #[cfg(test)]
    fn list_names(names: &mut Names) {
        A::list_names(names);
        B::list_names(names);
    }
}
