//! The one place that uses serde_yaml.
//!
//! Every scalar is kept as the text that was typed, so `N`, `007` and `null` stay what they look
//! like. serde_yaml hands over that text only when asked for a string, so each document is read
//! twice: once for its skeleton, and once for its scalars. Most scalars come back as slices of the
//! input, which gives their place.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Node, Value};
use crate::scan::span_of;

/// What is wrong with a document, and the byte at which that was found.
pub struct Fault(pub String, pub usize);

pub fn read(yaml: &str) -> Result<Node, Fault> {
    let reader = || serde_yaml::Deserializer::from_str(yaml);
    let fault = |error: serde_yaml::Error| {
        // serde_yaml counts lines from the start of the YAML, not of the file.
        let message = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
        Fault(message, error.location().map_or(0, |location| location.index()))
    };
    let skeleton = Skeleton::deserialize(reader()).map_err(fault)?;
    match Reader(&skeleton, yaml).deserialize(reader()) {
        Err(_) if matches!(skeleton, Skeleton::Scalar) => Ok(Node::text("", None)),
        node => node.map_err(fault),
    }
}

/// The first reading: which nodes are scalars, lists and maps.
enum Skeleton {
    Scalar,
    List(Vec<Skeleton>),
    Map(Vec<Skeleton>),
}

impl<'de> Deserialize<'de> for Skeleton {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SkeletonVisitor)
    }
}

struct SkeletonVisitor;

macro_rules! scalars {
    ($($visit:ident($($kind:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $kind)?) -> Result<Skeleton, E> {
            Ok(Skeleton::Scalar)
        })*
    };
}

impl<'de> Visitor<'de> for SkeletonVisitor {
    type Value = Skeleton;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text that does not start with `!`")
    }

    scalars!(visit_unit(), visit_none(), visit_bool(bool), visit_str(&str), visit_f64(f64));
    scalars!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Skeleton, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        items.collect::<Result<_, _>>().map(Skeleton::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Skeleton, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry::<de::IgnoredAny, _>().transpose());
        entries.map(|entry| Ok(entry?.1)).collect::<Result<_, _>>().map(Skeleton::Map)
    }
}

/// The second reading, guided by the skeleton.
#[derive(Clone, Copy)]
struct Reader<'a>(&'a Skeleton, &'a str);

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.0 {
            Skeleton::Scalar => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::text(text, span_of(text, self.1).filter(|span| !span.is_empty())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        for skeleton in self.children() {
            items.extend(list.next_element_seed(skeleton)?);
        }
        Ok(Node::new(Value::List(items), None))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries: Vec<(Node, Node)> = Vec::new();
        for skeleton in self.children() {
            entries.extend(map.next_entry_seed(Reader(&Skeleton::Scalar, self.1), skeleton)?);
        }
        let span = entries.first().and_then(|(key, _)| key.span.clone());
        Ok(Node::new(Value::Map(entries), span))
    }
}

impl Reader<'_> {
    fn children(self) -> impl Iterator<Item = Self> {
        let children = match self.0 {
            Skeleton::Scalar => &[][..],
            Skeleton::List(children) | Skeleton::Map(children) => children,
        };
        children.iter().map(move |child| Reader(child, self.1))
    }
}
