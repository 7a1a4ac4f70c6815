//! Reading saved types from JSON, in little code.
//!
//! The text is parsed into one tree, and the types are read from that with an error that holds
//! nothing. `serde_json`'s reader would be repeated for each type, with float parsing and messages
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

/// Parsed JSON.
pub(crate) struct Json<'a>(Node<'a>);

impl<'a> Json<'a> {
    /// Text that is not JSON gives `null`.
    pub fn parse(text: &'a str) -> Self {
        let parse = |next, lexer: &mut _| parse_bounded(DEEPEST, next, lexer);
        let root = SliceLexer::new(text.as_bytes()).exactly_one(Lex::ws_peek, parse);
        Self(root.unwrap_or(Value::Null))
    }

    /// The whole, if it is a `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(Reader(&self.0)).ok()
    }

    /// One field of an object, if it is a `T`.
    pub fn field<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.find(name)?).ok()
    }

    fn find(&self, name: &str) -> Option<Reader<'_>> {
        let Value::Object(fields) = &self.0 else {
            return None;
        };
        let (_, value) = fields.iter().find(|(key, _)| key == name)?;
        Some(Reader(value))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the value is not of this type")]
struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

struct Reader<'a>(&'a Node<'a>);

impl<'de> IntoDeserializer<'de, Mismatch> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

fn entries<'a>(
    fields: &'a [(Cow<'a, str>, Node<'a>)],
) -> MapDeserializer<'a, impl Iterator<Item = (&'a str, Reader<'a>)>, Mismatch> {
    MapDeserializer::new(fields.iter().map(|(key, value)| (&**key, Reader(value))))
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            // No saved number is negative or has a fraction.
            Value::Number((digits, _)) => visitor.visit_u64(digits.parse().map_err(|_| Mismatch)?),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Reader)).deserialize_any(visitor)
            }
            Value::Object(fields) => visitor.visit_map(entries(fields)),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Object(fields) => visitor.visit_map(entries(fields)),
            _ => Err(Mismatch),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::String(name) => visitor.visit_enum((&**name).into_deserializer()),
            Value::Object(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(fields)))
            }
            _ => Err(Mismatch),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map identifier
    }
}
