//! The seal by which a file is known as our own, and unchanged.
//!
//! A writer puts [`BLANK`] near the start or the end of its file. [`seal`] then fills in a number
//! for the job that the file belongs to, and a checksum of the whole.

use std::ops::Range;

pub const BLANK: &str = "Trickpress job 00000000 sum 00000000";
const PREFIX: &[u8] = b"Trickpress job ";
/// A seal is within this many bytes of one end of its file.
const REACH: usize = 256;
const PNG_KEYWORD: &[u8] = b"tEXtSoftware\0";

/// Seals a file of ours for a job. Any other file is left as it is.
pub fn seal(file: &mut [u8], job: u32) {
    let places = places(file);
    fill(file, &places, job, 0);
    let sum = checksum(file);
    fill(file, &places, job, sum);
}

/// The job that a file was sealed for, if Trickpress wrote it and it has not changed since.
pub fn sealed_job(mut file: Vec<u8>) -> Option<u32> {
    let digits = places(&file).first()?.start + PREFIX.len();
    let job = u32::from_str_radix(str::from_utf8(&file[digits..digits + 8]).ok()?, 16).ok()?;
    let before = checksum(&file);
    seal(&mut file, job);
    (checksum(&file) == before).then_some(job)
}

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// A PDF has its seal twice, as the two identifiers at its end. Other files have one, at the start.
fn places(file: &[u8]) -> Vec<Range<usize>> {
    let Some(last) = file.len().checked_sub(BLANK.len()) else { return Vec::new() };
    let (starts, count) = match file.starts_with(b"%PDF") {
        true => (last.saturating_sub(REACH)..last, 2),
        false => (0..last.min(REACH), 1),
    };
    let seals = starts.filter(|&start| file[start..].starts_with(PREFIX)).take(count);
    seals.map(|start| start..start + BLANK.len()).collect()
}

fn fill(file: &mut [u8], places: &[Range<usize>], job: u32, sum: u32) {
    for place in places {
        let text = format!("Trickpress job {job:08x} sum {sum:08x}");
        file[place.clone()].copy_from_slice(text.as_bytes());
        // A PNG chunk ends with a checksum of its own.
        if file[..place.start].ends_with(PNG_KEYWORD) {
            let own = checksum(&file[place.start - PNG_KEYWORD.len()..place.end]);
            file[place.end..].iter_mut().zip(own.to_be_bytes()).for_each(|(old, new)| *old = new);
        }
    }
}
