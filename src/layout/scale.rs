//! The sizes of type, and the spaces between things.

/// From one baseline of a paragraph to the next, in ems.
pub const LEADING: f64 = 1.3;

/// The range within which body text is fitted.
#[derive(Clone, Copy)]
pub struct BodySizes {
    /// Rather than go below this, go on to another page.
    pub comfortable: f64,
    pub largest: f64,
}

/// A space, in ems, that opens to fill a page.
#[derive(Clone, Copy)]
pub struct Gap {
    pub tight: f64,
    pub extra: f64,
}

/// In ems of the body text.
pub mod block {
    use super::Gap;

    pub const HEADING: f64 = 1.04;
    pub const CAPTION: f64 = 0.84;
    pub const HAND_LABEL: f64 = 0.9;
    pub const DISPLAY: f64 = 1.35;

    pub const BEFORE_SECTION: Gap = Gap { tight: 1.05, extra: 1.3 };
    pub const AFTER_HEADING: Gap = Gap { tight: 0.45, extra: 0.25 };
    pub const BETWEEN_ON_PAGE: Gap = Gap { tight: 0.5, extra: 0.5 };
    pub const BETWEEN_ON_CARD: Gap = Gap { tight: 0.35, extra: 0.5 };
    pub const BETWEEN_STEPS: Gap = Gap { tight: 0.2, extra: 0.35 };
    pub const RULED_LINE: Gap = Gap { tight: 2.0, extra: 0.6 };
    pub const UNDER_HEADING_TEXT: f64 = 0.15;
    pub const HEADING_RULE: f64 = 0.06;
    pub const STEP_INDENT: f64 = 1.3;
    pub const TWO_DIGIT_STEP_INDENT: f64 = 1.9;
    pub const COLUMN_GAP_ON_PAGE: f64 = 2.0;
    pub const COLUMN_GAP_ON_CARD: f64 = 0.8;
}

/// The little cards in diagrams, in their own ems.
pub mod mini {
    use crate::draw::Size;

    pub const CARD: Size = Size::new(2.9, 4.1);
    pub const CORNER_CARD: Size = Size::new(5.6, 3.7);
    pub const WINDOW_CARD: Size = Size::new(4.6, 4.6);
    pub const COUNTER: f64 = 2.5;

    pub const INDEX: f64 = 1.6;
    pub const CORNER_TEXT: f64 = 1.3;
    pub const COUNTER_TEXT: f64 = 1.2;
    pub const LEAST_LABEL: f64 = 1.15;
    /// So many letters of one em fit across a card.
    pub const LETTERS_ACROSS: f64 = 4.2;
}

/// In a card's units, which are millimetres on a poker card.
pub mod card {
    use super::BodySizes;

    pub const TITLE: f64 = 3.75;
    pub const FOOTER: f64 = 2.6;
    pub const LARGE_FOOTER: f64 = 3.4;
    pub const BODY: BodySizes = BodySizes { comfortable: 2.4, largest: 3.8 };
    pub const LARGE_BODY: BodySizes = BodySizes { comfortable: 2.4 * 1.3, largest: 3.8 * 1.3 };
    pub const NUMBERING: f64 = 2.1;
    /// Small enough to overlook, but the performer must read it across a table.
    pub const KEY: f64 = 2.9;
    pub const BADGES: f64 = 4.4;
    pub const COPY_LETTERS: f64 = 2.4;
    pub const WINDOW_QUESTION: f64 = 2.9;
    pub const INDEX: f64 = 8.2;
    pub const LARGE_INDEX: f64 = 10.5;
    pub const CENTER_NUMBER: f64 = 25.0;
    pub const BACK_TEXT: f64 = 3.9;
    pub const BOX_TITLE: u8 = 8;
    pub const BOX_SPINE: f64 = 4.6;

    pub const HEAD_HEIGHT: f64 = 6.6;
    pub const FOOT_HEIGHT: f64 = 4.6;
    pub const STRIP_PADDING: f64 = 0.9;
    pub const EMPTY_STRIP: f64 = 0.6;
    pub const BESIDE_TEXT: f64 = 2.6;
    pub const CORNER_INSET: f64 = 1.6;
}

/// In a page's units, which are points on A4.
pub mod page {
    use super::BodySizes;
    use crate::draw::MM;

    pub const TITLE: f64 = 27.0;
    pub const SUBTITLE: f64 = 12.5;
    pub const FOOTER: f64 = 7.5;
    pub const BODY: BodySizes = BodySizes { comfortable: 7.0, largest: 12.5 };
    pub const LARGE_BODY: BodySizes = BodySizes { comfortable: 14.0, largest: 18.0 };

    pub const MARGIN: f64 = 15.0 * MM;
    pub const UNDER_TITLE: f64 = -2.0;
    pub const UNDER_SUBTITLE: f64 = 7.0;
    pub const UNDER_HEADER: f64 = 13.0;
    pub const ABOVE_FOOTER: f64 = 10.0;
    pub const UNDER_FOOTER_RULE: f64 = 4.0;
}

/// In points.
pub mod small_print {
    pub const PACKAGE_LEGEND: f64 = 7.0;
    pub const TEST_SHEET: f64 = 8.6;
    pub const GAUGE_LABEL: f64 = 6.5;
}
