//! The framing of a PDF that is written front to back: objects, then the table that finds them.
//! printpdf and lopdf can only write a document that is whole in memory.

use flate2::{Compress, Compression, CrcWriter, FlushCompress, Status};
use std::io::{self, Write};

/// Offsets in the table have ten digits.
const LARGEST_OFFSET: u64 = 9_999_999_999;

pub enum Stream {
    Plain(Vec<u8>),
    Deflated(Vec<u8>),
}

/// A compressor that is set up when it is first needed, and reused, since that costs more than packing a page.
pub struct Deflater {
    compressor: Option<Compress>,
    plain_below: usize,
}

impl Deflater {
    /// Streams shorter than `plain_below` are left as they are.
    pub fn new(plain_below: usize) -> Self {
        Self { compressor: None, plain_below }
    }

    pub fn pack(&mut self, bytes: Vec<u8>) -> Stream {
        if bytes.len() < self.plain_below {
            return Stream::Plain(bytes);
        }
        // A page is a few kilobytes, so a small window loses little.
        let compressor = self
            .compressor
            .get_or_insert_with(|| Compress::new_with_window_bits(Compression::new(2), true, 13));
        let mut packed = Vec::new();
        loop {
            packed.reserve(bytes.len() / 2 + 64);
            let unread = &bytes[compressor.total_in() as usize..];
            let status = compressor.compress_vec(unread, &mut packed, FlushCompress::Finish);
            if status.expect("compressing into memory cannot fail") == Status::StreamEnd {
                compressor.reset();
                return Stream::Deflated(packed);
            }
        }
    }
}

pub struct File<'a> {
    out: CrcWriter<&'a mut dyn Write>,
    length: u64,
    /// By object number, less one.
    offsets: Vec<u64>,
}

impl<'a> File<'a> {
    pub fn start(out: &'a mut dyn Write, version: &str, stamp: &str) -> io::Result<Self> {
        let mut file = Self { out: CrcWriter::new(out), length: 0, offsets: Vec::new() };
        // A comment of high bytes tells other programs that the file is binary.
        file.put(format!("%PDF-{version}\n%♣♥\n%{stamp}\n").as_bytes())?;
        Ok(file)
    }

    fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.length += bytes.len() as u64;
        if self.length > LARGEST_OFFSET {
            return Err(io::Error::other(
                "a PDF has a limit of 10 GB; build fewer copies at a time",
            ));
        }
        self.out.write_all(bytes)
    }

    pub fn next_id(&self) -> u32 {
        self.offsets.len() as u32 + 1
    }

    pub fn reserve(&mut self) -> u32 {
        self.offsets.push(0);
        self.offsets.len() as u32
    }

    fn framed(&mut self, id: u32, parts: &[&[u8]]) -> io::Result<()> {
        self.offsets[id as usize - 1] = self.length;
        self.put(format!("{id} 0 obj\n").as_bytes())?;
        parts.iter().try_for_each(|part| self.put(part))?;
        self.put(b"\nendobj\n")
    }

    pub fn dictionary(&mut self, id: u32, entries: &str) -> io::Result<()> {
        self.framed(id, &[b"<<", entries.as_bytes(), b">>"])
    }

    /// Writes a new object, and returns its number.
    pub fn stream(&mut self, entries: &str, stream: &Stream) -> io::Result<u32> {
        let (filter, bytes) = match stream {
            Stream::Plain(bytes) => ("", bytes),
            Stream::Deflated(bytes) => ("/Filter/FlateDecode", bytes),
        };
        let (id, head) =
            (self.reserve(), format!("<<{entries}{filter}/Length {}>>\nstream\n", bytes.len()));
        self.framed(id, &[head.as_bytes(), bytes, b"\nendstream"])?;
        Ok(id)
    }

    pub fn object(&mut self, id: u32, object: &lopdf::Object) -> io::Result<()> {
        let mut body = Vec::new();
        lopdf::Writer::write_object(&mut body, object).map_err(io::Error::other)?;
        self.offsets.resize(self.offsets.len().max(id as usize), 0);
        self.framed(id, &[&body])
    }

    pub fn finish(mut self, catalog: u32, info: u32) -> io::Result<()> {
        let (size, start) = (self.offsets.len() + 1, self.length);
        // The identifier follows from the content, so the same deck gives the same bytes.
        let id = format!("{:08x}{start:016x}{size:08x}", self.out.crc().sum());
        let out = self.out.get_mut();
        write!(out, "xref\n0 {size}\n0000000000 65535 f \n")?;
        self.offsets.iter().try_for_each(|offset| writeln!(out, "{offset:010} 00000 n "))?;
        write!(
            out,
            "trailer\n<</Size {size}/Root {catalog} 0 R/Info {info} 0 R/ID[<{id}><{id}>]>>\nstartxref\n{start}\n%%EOF\n"
        )
    }
}
