//! Values that may be written in more than one way.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use toml::Spanned;

/// A Schläfli type: `[4, 3]` or `"{4,3}"`.
#[derive(Debug)]
pub(crate) struct Schlafli(pub(crate) Vec<u32>);

/// A list of strings, or one string that holds the whole list.
#[derive(Debug)]
pub(crate) enum Texts {
    One(String),
    Many(Vec<Spanned<String>>),
}

/// A vertex's label. The integer `1` and the string `"1"` are the same vertex.
#[derive(Debug)]
pub(crate) struct Vertex(pub(crate) String);

/// A table's keys and values, in the order in which they were written.
#[derive(Debug)]
pub(crate) struct Ordered<T>(pub(crate) Vec<(Spanned<String>, T)>);

/// Reads a `T` from whichever kinds of TOML value may spell it.
struct Reader<T>(PhantomData<T>);

/// One entry of a Schläfli type.
fn entry(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|&entry| entry >= 2)
}

fn not_schlafli<E: de::Error>(text: &str) -> E {
    E::custom(format!(
        "`{}` cannot stand in `schlafli`, expected only whole numbers from 2 to {}, as in [4, 3] or \
         \"{{4,3}}\", and any quotient under `relations`",
        text.escape_debug(),
        u32::MAX
    ))
}

impl<'de> Visitor<'de> for Reader<Schlafli> {
    type Value = Schlafli;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a Schläfli type such as [4, 3] or \"{4,3}\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Schlafli, E> {
        let text = text.trim();
        let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
        let list = [('{', '}'), ('[', ']')].into_iter().find_map(inside).unwrap_or(text);
        let entries: Option<_> = match list.contains(',') {
            true => list.split(',').map(entry).collect(),
            false => list.split_whitespace().map(entry).collect(),
        };
        entries.map(Schlafli).ok_or_else(|| not_schlafli(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Schlafli, A::Error> {
        let mut entries = Vec::new();
        while let Some(Vertex(text)) = list.next_element()? {
            entries.push(entry(&text).ok_or_else(|| not_schlafli(&text))?);
        }
        Ok(Schlafli(entries))
    }
}

impl<'de> Visitor<'de> for Reader<Texts> {
    type Value = Texts;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of strings, or one string with commas between its items")
    }

    fn visit_str<E>(self, text: &str) -> Result<Texts, E> {
        Ok(Texts::One(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Texts, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Texts::Many)
    }
}

impl Visitor<'_> for Reader<Vertex> {
    type Value = Vertex;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an integer or a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<Vertex, E> {
        Ok(Vertex(text.to_owned()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Vertex, E> {
        Ok(Vertex(number.to_string()))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Reader<Ordered<T>> {
    type Value = Ordered<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a table with a line `name = …` for each entry")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Ordered<T>, A::Error> {
        let mut entries: Vec<(Spanned<String>, T)> = Vec::new();
        while let Some(entry) = table.next_entry()? {
            entries.push(entry);
        }
        entries.sort_by_key(|(key, _)| key.span().start);
        Ok(Ordered(entries))
    }
}

macro_rules! deserialize_with_reader {
    ($($name:ident $(<$item:ident>)?),*) => {$(
        impl<'de $(, $item: Deserialize<'de>)?> Deserialize<'de> for $name $(<$item>)? {
            fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
                value.deserialize_any(Reader::<Self>(PhantomData))
            }
        }
    )*};
}

deserialize_with_reader!(Schlafli, Texts, Vertex, Ordered<T>);
