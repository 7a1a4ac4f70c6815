//! Reading saved types from JSON, in little code.
//!
//! The text is parsed into one tree, and the types are read from that with an error that holds
//! no text. `serde_json`'s reader would be repeated for each type, with float parsing and messages
//! that no player sees: about 20 KB more in everyone's download.

use std::borrow::Cow;

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};
use serde::Deserializer;
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Visitor};

/// Far deeper than any saved type, and far from overflowing the stack.
const DEEPEST: usize = 64;

type Node<'a> = Value<&'a str, Cow<'a, str>>;

/// Why a stored value can't be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not what any release wrote.
    #[error("the stored value is damaged")]
    Damaged,
    /// A later release wrote it, so it must be left alone.
    #[error("the stored value is from a newer version")]
    Newer,
}

impl de::Error for ReadError {
    fn custom<T>(_: T) -> Self {
        Self::Damaged
    }

    /// Damage hardly ever leaves valid JSON with another name in it, but a later release does.
    fn unknown_variant(_: &str, _: &[&str]) -> Self {
        Self::Newer
    }
}

/// Parsed text.
pub(crate) struct Document<'a>(Node<'a>);

impl<'a> Document<'a> {
    /// Text that is not JSON gives `null`.
    pub fn parse(text: &'a str) -> Self {
        let parse = |next, lexer: &mut _| parse_bounded(DEEPEST, next, lexer);
        let root = SliceLexer::new(text.as_bytes()).exactly_one(Lex::ws_peek, parse);
        Self(root.unwrap_or(Value::Null))
    }

    /// The length of the value that `text` starts with, if it starts with one.
    pub fn length_of_first(text: &[u8]) -> Option<usize> {
        let mut lexer = SliceLexer::new(text);
        parse_bounded(DEEPEST, *text.first()?, &mut lexer).ok()?;
        Some(text.len() - lexer.as_slice().len())
    }

    pub fn root(&self) -> Json<'_> {
        Json(&self.0)
    }
}

/// One value in a [`Document`].
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a Node<'a>);

impl<'a> Json<'a> {
    pub const NULL: Self = Self(&Value::Null);

    pub fn read<T: DeserializeOwned>(self) -> Result<T, ReadError> {
        T::deserialize(self)
    }

    /// One field of an object.
    pub fn field(self, name: &str) -> Result<Self, ReadError> {
        let Value::Object(fields) = self.0 else {
            return Err(ReadError::Damaged);
        };
        let found = fields.iter().find(|(key, _)| key == name);
        found
            .map(|(_, value)| Self(value))
            .ok_or(ReadError::Damaged)
    }

    /// The items of an array.
    pub fn items(self) -> Result<impl Iterator<Item = Json<'a>>, ReadError> {
        match self.0 {
            Value::Array(items) => Ok(items.iter().map(Json)),
            _ => Err(ReadError::Damaged),
        }
    }
}

impl<'de> IntoDeserializer<'de, ReadError> for Json<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn entries<'a>(
    fields: &'a [(Cow<'a, str>, Node<'a>)],
) -> MapDeserializer<'a, impl Iterator<Item = (&'a str, Json<'a>)>, ReadError> {
    MapDeserializer::new(fields.iter().map(|(key, value)| (&**key, Json(value))))
}

impl<'de> Deserializer<'de> for Json<'de> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            // No saved number is negative or has a fraction.
            Value::Number((digits, _)) => {
                visitor.visit_u64(digits.parse().map_err(|_| ReadError::Damaged)?)
            }
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Json)).deserialize_any(visitor)
            }
            Value::Object(fields) => visitor.visit_map(entries(fields)),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        match self.0 {
            Value::Object(fields) => visitor.visit_map(entries(fields)),
            _ => Err(ReadError::Damaged),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        match self.0 {
            Value::String(name) => visitor.visit_enum((&**name).into_deserializer()),
            Value::Object(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(fields)))
            }
            _ => Err(ReadError::Damaged),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, ReadError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ReadError> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map identifier
    }
}
