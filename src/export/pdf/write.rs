//! Draws and encodes the pages, a batch at a time, and then writes the file.

use super::content;
use super::deflate::{Deflater, Packed};
use super::document::{PageBoxes, Shell};
use super::options::Options;
use super::resources::Resources;
use crate::draw::Page;
use crate::work::{Cancelled, Monitor, parallel};
use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Pages whose drawings are held in memory at once.
const BATCH: usize = 1024;
/// Pages that one thread takes at a time. A file of no more than this starts no thread.
const SHARE: usize = 16;
/// In a file of few pages, streams below this are not worth compressing: that would be a sixth of
/// the time that one deck takes, to save some tens of kilobytes.
const SMALL_STREAM: usize = 16 << 10;

pub fn write(
    count: usize,
    page: &(dyn Fn(usize) -> Page + Sync),
    options: &Options,
    monitor: Monitor,
) -> io::Result<Vec<u8>> {
    let encoder = Encoder { count, options, monitor, done: AtomicU64::new(0) };
    let mut resources = Resources::default();
    let mut boxes = Vec::new();
    let mut contents = Vec::new();
    let mut drawn: Vec<Vec<Page>> = Vec::new();
    let numbers: Vec<usize> = (0..count).collect();
    // The short batch comes first, so that the last is long enough to build the document beside.
    for batch in numbers.rchunks(BATCH).rev() {
        contents.extend(encoder.encode(&drawn, &resources)?);
        drawn.clear();
        let shares: Vec<&[usize]> = batch.chunks(SHARE).collect();
        drawn = parallel::map(shares.len(), |share| {
            shares[share].iter().map(|&number| page(number)).collect()
        });
        for page in drawn.iter().flatten() {
            resources.register(&page.frame);
            boxes.push(PageBoxes { size: page.size, trim: page.trim });
        }
    }
    let build = || Shell::new(&boxes, &resources, encoder.deflater(), options);
    let resources = &resources;
    let encode_the_last = || encoder.encode(&{ drawn }, resources);
    let (last, shell) = match count > SHARE {
        true => parallel::both(encode_the_last, build),
        false => (encode_the_last(), build()),
    };
    contents.extend(last?);
    shell.map_err(io::Error::other)?.write(contents)
}

struct Encoder<'a> {
    /// Of all the file's pages.
    count: usize,
    options: &'a Options<'a>,
    monitor: Monitor<'a>,
    done: AtomicU64,
}

impl Encoder<'_> {
    fn deflater(&self) -> Deflater {
        Deflater::new(if self.count >= SHARE { 0 } else { SMALL_STREAM })
    }

    fn encode(
        &self,
        shares: &[Vec<Page>],
        resources: &Resources,
    ) -> Result<Vec<Packed>, Cancelled> {
        let encoded = parallel::map(shares.len(), |share| {
            self.monitor.check()?;
            let mut deflater = self.deflater();
            let encode = |page| deflater.pack(content::of_page(page, resources, self.options.inks));
            let packed: Vec<Packed> = shares[share].iter().map(encode).collect();
            let length = packed.len() as u64;
            self.monitor
                .report(self.done.fetch_add(length, Relaxed) + length, self.count as u64)?;
            Ok(packed)
        });
        Ok(encoded.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }
}
