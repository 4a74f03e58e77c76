//! Numbers and compresses the objects that a PDF is made of.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Chunk, Filter, Ref, Settings};

pub struct Objects {
    pub chunk: Chunk,
    next: Ref,
}

impl Default for Objects {
    fn default() -> Self {
        Self { chunk: Chunk::with_settings(Settings { pretty: false }), next: Ref::new(1) }
    }
}

impl Objects {
    /// A place for more objects, numbered on from these.
    pub fn numbered_after(&self) -> Self {
        Self { next: self.next, ..Self::default() }
    }

    pub fn ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next.bump())
    }

    pub fn stream(&mut self, bytes: &[u8]) -> Ref {
        let [id] = self.ids();
        self.chunk.stream(id, bytes);
        id
    }

    pub fn deflated_stream(&mut self, deflated: &[u8]) -> Ref {
        let [id] = self.ids();
        self.chunk.stream(id, deflated).filter(Filter::FlateDecode);
        id
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("this only writes to memory")
}
