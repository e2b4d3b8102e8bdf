//! Fills a space with blocks: as large as fits on one page, or else over several.

use super::flow::Flow;
use crate::document::{Block, Table};
use crate::draw::{MIN_TEXT, Size};
use crate::layout::designer::Drawing;
use crate::layout::scale::BodySizes;
use std::ops::Range;

/// The greatest value in the range, to within `range / 2^steps`, for which `attempt` succeeds.
/// It must succeed at the range's start.
fn greatest<T>(
    mut range: Range<f64>,
    steps: u8,
    attempt: impl Fn(f64) -> Option<T>,
) -> Option<(f64, T)> {
    let mut best = (range.start, attempt(range.start)?);
    if let Some(found) = attempt(range.end) {
        return Some((range.end, found));
    }
    for _ in 0..steps {
        let middle = range.start.midpoint(range.end);
        match attempt(middle) {
            Some(found) => {
                best = (middle, found);
                range.start = middle;
            }
            None => range.end = middle,
        }
    }
    Some(best)
}

impl Flow<'_> {
    /// `None` if some block cannot fit at any legible size.
    pub fn fill(self, blocks: &[Block], space: Size, sizes: BodySizes) -> Option<Vec<Drawing>> {
        let comfortable = sizes.comfortable.max(MIN_TEXT);
        let largest = sizes.largest.max(comfortable);
        let at = |em| Flow { em, ..self };
        if let Some((em, _)) = greatest(comfortable..largest, 5, |em| at(em).within(blocks, space))
        {
            return Some(vec![at(em).loosened(blocks, space)?]);
        }
        let blocks = unfolded(blocks);
        let (em, pages) = [comfortable, MIN_TEXT]
            .into_iter()
            .find_map(|em| Some((em, at(em).paginate(&blocks, space)?)))?;
        // With only a few pages, larger text evens them out.
        let evened =
            |em| at(em).paginate(&blocks, space).filter(|other| other.len() <= pages.len());
        let (em, pages) =
            if pages.len() <= 4 { greatest(em..largest, 4, evened)? } else { (em, pages) };
        pages.iter().map(|page| at(em).loosened(page, space)).collect()
    }

    fn within(&self, blocks: &[Block], space: Size) -> Option<Drawing> {
        self.stack(blocks, space.width).filter(|drawing| drawing.height <= space.height)
    }

    fn loosened(self, blocks: &[Block], space: Size) -> Option<Drawing> {
        let (looseness, drawing) =
            greatest(0.0..1.0, 4, |looseness| Flow { looseness, ..self }.within(blocks, space))?;
        Some(
            Flow { looseness, ..self }
                .grown(blocks, space.width, space.height - drawing.height)
                .unwrap_or(drawing),
        )
    }

    fn paginate(&self, blocks: &[Block], space: Size) -> Option<Vec<Vec<Block>>> {
        let total: usize = blocks.iter().map(atoms).sum();
        let mut pages = Vec::new();
        let mut start = 0;
        while start < total {
            let fits = |count: usize| {
                start + count <= total
                    && self.within(&slice(blocks, start..start + count), space).is_some()
            };
            let mut step = (0..).map(|power| 1 << power).take_while(|&count| fits(count)).last()?;
            let mut count = step;
            while step > 1 {
                step /= 2;
                count += if fits(count + step) { step } else { 0 };
            }
            let mut page = slice(blocks, start..start + count);
            if count > 1 && page.pop_if(|last| matches!(last, Block::Heading(_))).is_some() {
                count -= 1;
            }
            pages.push(page);
            start += count;
        }
        Some(pages)
    }
}

/// Columns cannot be parted between pages, so they are set one after another.
fn unfolded(blocks: &[Block]) -> Vec<Block> {
    let unfold = |block: &Block| match &block.columns()[..] {
        [] => vec![block.clone()],
        columns => columns.iter().flat_map(|blocks| unfolded(blocks)).collect(),
    };
    blocks.iter().flat_map(unfold).collect()
}

/// How many pieces a block may be parted into.
fn atoms(block: &Block) -> usize {
    match block {
        Block::Table(table) => table.rows.len(),
        Block::Hands(hands) => hands.len(),
        _ => 1,
    }
}

fn slice(blocks: &[Block], wanted: Range<usize>) -> Vec<Block> {
    let mut end = 0;
    let part = |block: &Block| {
        let start = end;
        end += atoms(block);
        let own = wanted.start.clamp(start, end) - start..wanted.end.clamp(start, end) - start;
        (!own.is_empty()).then(|| match block {
            Block::Table(table) => Block::Table(Table {
                head: table.head.clone(),
                rows: table.rows[own].to_vec(),
                ..*table
            }),
            Block::Hands(hands) => Block::Hands(hands[own].to_vec()),
            other => other.clone(),
        })
    };
    blocks.iter().filter_map(part).collect()
}
