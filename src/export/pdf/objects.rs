//! Numbers and compresses the objects that a PDF is made of.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Chunk, Filter, Ref, Settings};

#[derive(Clone)]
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
    pub fn ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next.bump())
    }

    pub fn stream(&mut self, bytes: &[u8]) -> Ref {
        let [id] = self.ids();
        self.chunk.stream(id, bytes);
        id
    }

    pub fn deflated_stream(&mut self, bytes: &[u8]) -> Ref {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        let deflated = encoder.write_all(bytes).and_then(|()| encoder.finish());
        let deflated = deflated.expect("this only writes to memory");
        let [id] = self.ids();
        self.chunk.stream(id, &deflated).filter(Filter::FlateDecode);
        id
    }
}
