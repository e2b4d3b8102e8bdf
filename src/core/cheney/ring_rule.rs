//! The arithmetic that the five-, four- and three-card methods share.
//!
//! It has no branches and looks nothing up by a card, so that the proof, which every build runs,
//! can play eight hands in each instruction.

/// A card's number in its high byte, so that cards compare as the method compares them, and its
/// seat in the low byte.
pub type Code = i16;

/// A seat is a ring's number times this, plus the place in the ring. Rings are so far apart that
/// seats in different ones never seem near.
pub const RING_PITCH: i16 = 64;
/// The seats of cards in no ring start here, in the order of their signals.
pub const LONERS: i16 = 3 * RING_PITCH;
/// What decoding gives for a row that is no signal.
pub const NO_SEAT: i16 = -1;

/// The most cards in a row.
pub const PLACES: usize = 4;

/// Cards on the table. `lie` has a bit for each that is face down, and then for each that is sideways.
#[derive(Clone, Copy)]
pub struct Laid {
    pub cards: [Code; PLACES],
    pub lie: i16,
}

/// For hands of `N` and `S` signals: first one for each loner, and then one for each step.
#[derive(Clone, Copy)]
pub struct Rule<const N: usize, const S: usize> {
    ring_size: i16,
    loners: i16,
    /// Two bits a place: 0 for the anchor, and the others from the lowest.
    orders: [i16; S],
    lies: [i16; S],
    appearances: [i16; S],
}

#[inline(always)]
fn seat(card: Code) -> i16 {
    card & 0xff
}

#[inline(always)]
fn pick(condition: bool, yes: i16, no: i16) -> i16 {
    std::hint::select_unpredictable(condition, yes, no)
}

/// Ascending cards, with the gap closed where `card` was.
#[inline(always)]
fn without<const N: usize>(mut cards: [Code; N], card: Code) -> [Code; N] {
    for place in 0..N - 1 {
        cards[place] = pick(cards[place] < card, cards[place], cards[place + 1]);
    }
    cards
}

impl<const N: usize, const S: usize> Rule<N, S> {
    /// In each pattern, the cards are 0 for the anchor and then the others from the lowest.
    pub fn new(ring_size: usize, patterns: [Laid; S]) -> Self {
        Self {
            ring_size: ring_size as i16,
            loners: (S - ring_size / 2) as i16,
            orders: patterns
                .map(|pattern| pattern.cards.iter().rfold(0, |order, card| order << 2 | card)),
            lies: patterns.map(|pattern| pattern.lie),
            appearances: patterns.map(Self::appearance),
        }
    }

    /// All that a performer can see besides which cards are shown: how each lies and, where all
    /// are face up, the order of those after the anchor.
    #[inline(always)]
    fn appearance(Laid { cards, lie }: Laid) -> i16 {
        let descent = |earlier: usize, later: usize, bit: i16| {
            pick((later < N - 1) & (cards[earlier] > cards[later]), bit, 0)
        };
        lie | pick(
            lie & 15 == 0,
            descent(1, 2, 1 << 8) | descent(1, 3, 1 << 9) | descent(2, 3, 1 << 10),
            0,
        )
    }

    /// The seat that a signal means, counting from an anchor's.
    #[inline(always)]
    fn target(&self, anchor: Code, signal: i16) -> i16 {
        let onward = seat(anchor) + signal + 1 - self.loners;
        let wrapped =
            pick(onward & (RING_PITCH - 1) >= self.ring_size, onward - self.ring_size, onward);
        pick(
            signal < self.loners,
            LONERS + signal,
            pick(seat(anchor) < self.rings_end(), wrapped, NO_SEAT),
        )
    }

    #[inline(always)]
    fn rings_end(&self) -> i16 {
        (N as i16 - 1) * RING_PITCH
    }

    /// The row and the hidden card, for a hand in ascending order. It takes the first signal that
    /// will do, and then the lowest anchor.
    #[inline(always)]
    pub fn encode(&self, hand: [Code; N]) -> (Laid, Code) {
        let mut best = i16::MAX;
        for low in 0..N {
            let (one, number) = (seat(hand[low]), hand[low] >> 8);
            best = best.min(pick(one >= self.rings_end(), (one - LONERS) << 8 | number, i16::MAX));
            for &high in &hand[low + 1..] {
                let gap = seat(high) - one;
                let (straight, is_near) = (gap.abs(), 2 * gap.abs() < self.ring_size);
                let steps = straight.min(self.ring_size - straight);
                let anchor = pick(is_near == (gap > 0), number, high >> 8);
                best = best.min(pick(
                    straight < self.ring_size,
                    (steps - 1 + self.loners) << 8 | anchor,
                    i16::MAX,
                ));
            }
        }
        let signal = best >> 8;
        let anchor =
            hand.iter().fold(0, |found, &card| pick(card >> 8 == best & 0xff, card, found));
        let target = self.target(anchor, signal);
        let hidden = hand.iter().fold(0, |found, &card| pick(seat(card) == target, card, found));
        let shown = without(hand, hidden);
        // A loner has no anchor, so the lowest card takes that number.
        let anchor = pick(signal < self.loners, shown[0], anchor);
        let others = without(shown, anchor);
        let (mut order, mut lie, mut cards) = (0, 0, [0; PLACES]);
        for index in 0..S {
            order = pick(signal == index as i16, self.orders[index], order);
            lie = pick(signal == index as i16, self.lies[index], lie);
        }
        for (place, card) in cards.iter_mut().enumerate().take(N - 1) {
            *card = (0..N - 2).fold(anchor, |card, other| {
                pick(order >> (2 * place) & 3 == other as i16 + 1, others[other], card)
            });
        }
        (Laid { cards, lie }, hidden)
    }

    /// Which signal a row is, or -1.
    #[inline(always)]
    pub fn signal(&self, row: Laid) -> i16 {
        let appearance = Self::appearance(row);
        (0..S).fold(-1, |found, index| {
            pick(self.appearances[index] == appearance, index as i16, found)
        })
    }

    /// The seat of the hidden card, or [`NO_SEAT`]. A card that is face down is never looked at.
    #[inline(always)]
    pub fn decode(&self, row: Laid) -> i16 {
        let anchor = (0..N - 1)
            .rfold(0, |found, place| pick(row.lie >> place & 1 == 0, row.cards[place], found));
        let signal = self.signal(row);
        pick(signal < 0, NO_SEAT, self.target(anchor, signal))
    }

    /// The row, the hidden card, and whether the performer names it.
    #[inline(always)]
    pub fn play(&self, hand: [Code; N]) -> ([Code; PLACES], Code, bool) {
        let (row, hidden) = self.encode(hand);
        let seen =
            std::array::from_fn(|place| pick(row.lie >> place & 1 == 0, row.cards[place], 0));
        (row.cards, hidden, self.decode(Laid { cards: seen, ..row }) == seat(hidden))
    }
}
