//! Compresses streams.

use flate2::{Compress, Compression, FlushCompress, Status};

pub struct Packed {
    pub bytes: Vec<u8>,
    is_deflated: bool,
}

impl Packed {
    pub fn put_into(self, stream: &mut lopdf::Stream) {
        stream.set_plain_content(self.bytes);
        if self.is_deflated {
            stream.dict.set("Filter", "FlateDecode");
        }
    }
}

/// Its compressor is set up when it is first needed, and reused, since that costs more than
/// packing a page.
pub struct Deflater {
    compressor: Option<Compress>,
    plain_below: usize,
}

impl Deflater {
    /// Streams shorter than `plain_below` are left as they are.
    pub fn new(plain_below: usize) -> Self {
        Self { compressor: None, plain_below }
    }

    pub fn pack(&mut self, bytes: Vec<u8>) -> Packed {
        if bytes.len() < self.plain_below {
            return Packed { bytes, is_deflated: false };
        }
        // A page is a few kilobytes, so a small window loses little, and the quickest level, which builds
        // no code for each page, saves a fifth of a long job's time for a quarter more bytes.
        let compressor = self
            .compressor
            .get_or_insert_with(|| Compress::new_with_window_bits(Compression::new(1), true, 13));
        let mut packed = Vec::new();
        loop {
            packed.reserve(bytes.len() / 2 + 64);
            let unread = &bytes[compressor.total_in() as usize..];
            let status = compressor.compress_vec(unread, &mut packed, FlushCompress::Finish);
            if status.expect("compressing into memory cannot fail") == Status::StreamEnd {
                compressor.reset();
                packed.shrink_to_fit();
                return Packed { bytes: packed, is_deflated: true };
            }
        }
    }
}
