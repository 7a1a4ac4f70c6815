//! Small enums that are named in addresses, files and storage.

/// Declares a `Copy` enum whose variants each have one stable lower-case name.
///
/// A name that is added to a stored enum says in which version: `Polish = "pl" since 2`.
macro_rules! slug_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $slug:literal $(since $added:literal)?,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$variant_meta])* $variant,)+ }

        $crate::versioned::versioned!(enum $name { $($variant $(since $added)?),+ });

        impl $name {
            /// Every value, in the order to offer them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            const SLUGS: &[&str] = &[$($slug),+];

            /// The name used in addresses, files and storage.
            pub fn slug(self) -> &'static str {
                Self::SLUGS[self as usize]
            }

            /// The value with this name.
            pub fn from_slug(slug: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.slug() == slug)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.slug())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let slug = String::deserialize(deserializer)?;
                Self::from_slug(&slug)
                    .ok_or_else(|| serde::de::Error::unknown_variant(&slug, Self::SLUGS))
            }
        }
    };
}

pub(crate) use slug_enum;
