//! The small print round boxes, tiles and sheets of cards.

use crate::document::{Captions, PackageFacts, TilePlace};
use crate::prose::short;
use crate::words::{Rich, Words, say};

impl Captions for Words {
    fn how_to_fold(&self, package: PackageFacts) -> Rich {
        say!(
            self,
            "package-legend",
            scored = package.is_scored,
            envelope = package.is_envelope,
            layers = package.layers,
            thickness = Rich::plain(short(package.layer_mm)),
        )
    }

    fn how_to_fold_the_crib(&self) -> Rich {
        say!(self, "wallet-legend")
    }

    fn on_page(&self, page: usize) -> Rich {
        say!(self, "booklet-page", page = page)
    }

    fn tile_place(&self, place: TilePlace) -> Rich {
        say!(
            self,
            "tile-place",
            row = place.row,
            rows = place.rows,
            column = place.column,
            columns = place.columns
        )
    }

    fn how_to_join(&self, place: TilePlace) -> Rich {
        self.tile_place(place) + " " + say!(self, "tile-join")
    }

    fn ruler(&self) -> [Rich; 3] {
        [say!(self, "ruler-metric"), say!(self, "ruler-inches"), say!(self, "ruler-advice")]
    }
}
