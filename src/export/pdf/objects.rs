//! Numbers and compresses the objects that a PDF is made of.

use std::io::Write;

use flate2::write::ZlibEncoder;
use pdf_writer::{Chunk, Filter, Ref, Settings};

pub struct Objects {
    pub chunk: Chunk,
    pub next: Ref,
}

impl Objects {
    pub fn starting_at(next: Ref) -> Self {
        Self { chunk: Chunk::with_settings(Settings { pretty: false }), next }
    }

    pub fn ids<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next.bump())
    }

    pub fn stream(&mut self, bytes: &[u8]) -> Ref {
        let [id] = self.ids();
        self.chunk.stream(id, bytes);
        id
    }

    /// An encoder is slow to make, so one serves a whole document.
    pub fn deflated_stream(&mut self, bytes: &[u8], encoder: &mut ZlibEncoder<Vec<u8>>) -> Ref {
        let deflated = encoder.write_all(bytes).and_then(|()| encoder.reset(Vec::new()));
        let deflated = deflated.expect("this only writes to memory");
        let [id] = self.ids();
        self.chunk.stream(id, &deflated).filter(Filter::FlateDecode);
        id
    }
}
