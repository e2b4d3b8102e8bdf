//! The things that a deck can print.

use crate::input::choices;

choices! {
    /// Something that a deck prints.
    Part {
        /// The trick's own cards.
        Cards = "cards",
        /// A card for the audience, which gives nothing away.
        Instructions = "instructions",
        /// The method, at pocket size.
        CheatCard = "cheat-card",
        /// The cheat card as one tall picture, for a phone's screen.
        PhoneCrib = "phone-crib",
        /// The pages to learn from.
        CheatSheet = "cheat-sheet",
        /// Those pages at half the size, with a cover, to fold.
        Booklet = "booklet",
        /// A card with a logo, a few lines and a QR code.
        Contact = "contact",
        /// A whole calculator on one piece.
        Slip = "slip",
        /// A stack's cards, each with its position on the back.
        Flashcards = "flashcards",
        /// The method, disguised as calculations.
        Notes = "notes",
        /// A circle to deal onto.
        Mat = "mat",
        /// Practice questions, and their answers.
        Worksheet = "worksheet",
        /// A tuck box or an envelope.
        Box = "box",
    }
}
