//! Cheney's trick: the published hands, and the rule as the sheets teach it.

use crate::support::pdf::{Page, Word};
use crate::support::{Shell, assert_says, seeded};
use crate::totals::rank;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::subsequence;
use trickpress::{Clue, Deck, Effort, NoFiles};

fn deck(settings: &str) -> Deck {
    Deck::open("deck", format!("[cheney]\n{settings}").as_bytes(), &[], &NoFiles).unwrap()
}

pub fn pack() -> Vec<String> {
    "CDHS"
        .chars()
        .cartesian_product("A 2 3 4 5 6 7 8 9 10 J Q K".split(' '))
        .map(|(suit, rank)| format!("{rank}{suit}"))
        .collect()
}

/// The row that the assistant lays, and the hidden card.
fn encode(deck: &Deck, hand: &[String]) -> (Vec<String>, String) {
    let answer = deck.encode(&Clue::new(&hand.join(" "))).unwrap();
    let hidden = answer.note.unwrap().strip_prefix("hidden: ").unwrap().to_owned();
    assert_eq!(deck.reveal(&Clue::new(&answer.text)).unwrap().text, hidden);
    assert!(hand.contains(&hidden));
    (Clue::new(&answer.text).words, hidden)
}

/// The six orders as a sheet pictures them: the letters on the little cards above +1 to +6.
fn pictured_orders(page: &Page) -> Vec<String> {
    let order = |step| {
        let label =
            page.words.iter().find(|word| word.text == format!("+{step}")).unwrap().ink.center();
        let above =
            |word: &&Word| ["S", "M", "L"].contains(&&*word.text) && word.origin.y < label.y;
        let nearest = page
            .words
            .iter()
            .filter(above)
            .filter(|word| label.y - word.origin.y < 16.0 && word.origin.x > label.x - 9.0);
        nearest
            .sorted_by(|a, b| a.origin.x.total_cmp(&b.origin.x))
            .take(3)
            .map(|word| &*word.text)
            .collect()
    };
    (1..=6).map(order).collect()
}

#[test]
fn the_published_hands_come_out() {
    let shell = Shell::new();
    let rows = [
        ("five-card 8H 5S 5D 5C", "AH"),
        ("five-card KS 7C 9D 7H", "2S"),
        ("five-card QD AS KH AC", "3D"),
        ("five-card th 4♣ jd JS", "JH"),
        ("five-card-124 59 87 27 23", "93"),
        ("four-card 3C 5H X", "9C"),
        ("four-card X KH X", "7S"),
        ("four-card X X X", "AS"),
        ("three-card X X", "KS"),
        ("three-card X X-", "KD"),
        ("three-card QS- X", "3C"),
    ];
    for (row, hidden) in rows {
        assert_eq!(shell.ok(&format!("reveal {row}")), format!("{hidden}\n"));
    }
    assert_eq!(shell.ok("encode five-card AH 5C 5D 5S 8H"), "8H 5S 5D 5C\nhidden: AH\n");
    assert_eq!(shell.ok("encode five-card 2C 4C 9D 10D 9H"), "9D 2C 4C 9H\nhidden: 10D\n");
    assert_eq!(shell.ok("encode five-card-124 23 27 59 87 93"), "59 87 27 23\nhidden: 93\n");
    assert_says(
        &shell.ok("reveal five-card 8H 5S 5D 5C --explain"),
        &["LMS (5S 5D 5C)", "9H, 10H, JH, QH, KH, AH"],
    );
}

#[test]
fn every_hand_is_played() {
    let counts = [
        ("", 2_598_960),
        (
            "sort = 'suit'\nace = 'high'\nsuit_order = 'chased'\nsteps = 'LMS LSM MLS MSL SLM SML'",
            2_598_960,
        ),
        ("method = 'four-card'", 270_725),
        ("method = 'three-card'", 22_100),
        ("method = 'kleber'\nhand = 2", 3),
        ("method = 'kleber'\nhand = 3", 56),
        ("method = 'kleber'\nhand = 4", 17_550),
        ("method = 'kleber'\ndeck = 40", 658_008),
    ];
    for (settings, hands) in counts {
        let proof = deck(settings).prove(Effort::Full, &|_, _| {}).unwrap();
        assert_eq!((proof.cases, proof.exhaustive), (hands, true));
    }
}

#[test]
fn the_deck_of_124_is_printed_and_its_sample_is_called_one() {
    let shell = Shell::new();
    let built = shell.build("five-card-124");
    assert_eq!(built.proof["exhaustive"], false);
    assert_says(&built.pages.last().unwrap().text(), &["sample", "225,150,024"]);
    let cards = built.fronts("cards");
    assert_eq!(
        cards.iter().map(|card| built.text_on(card)).collect_vec(),
        (1..=124).map(|n| format!("{n} {n} {n}")).collect_vec()
    );
    let marks = |number: usize| {
        built.pages[cards[number - 1].page - 1]
            .marks
            .iter()
            .filter(|mark| cards[number - 1].trim().contains_rect(mark.ink))
            .count()
    };
    assert_eq!(
        [6, 9, 68, 86, 106, 8, 69, 10].map(|number| marks(number) - marks(7)),
        [3, 3, 3, 3, 3, 0, 0, 0],
        "underlines"
    );
}

#[test]
fn all_52_faces_have_their_pips_and_two_indices() {
    let built = Shell::new().build("five-card --set parts=cards");
    assert_eq!(built.cards.iter().map(|card| card.name.clone()).collect_vec(), pack());
    let mut courts = Vec::new();
    for card in &built.cards {
        let (words, index) = (built.words_on(card), &card.name[..card.name.len() - 1]);
        assert_eq!(
            words.iter().map(|word| (&*word.text, word.direction.x.round())).collect_vec(),
            [(index, 1.0), (index, -1.0)]
        );
        let marks = built.pages[card.page - 1]
            .marks
            .iter()
            .filter(|mark| card.trim().contains_rect(mark.ink))
            .collect_vec();
        match rank(&card.name) {
            pips @ ..=10 => {
                let large = marks
                    .iter()
                    .filter(|mark| !mark.stroked && mark.ink.width() > 8.0)
                    .collect_vec();
                assert_eq!(large.len() as i64, pips);
                assert!(
                    large.iter().all(|pip| (pip.color[0] > 150) == card.name.ends_with(['D', 'H']))
                );
            }
            court => courts
                .push((court, marks.iter().map(|mark| mark.path.elements().len()).sum::<usize>())),
        }
    }
    assert_eq!(courts[..3].iter().map(|(_, strokes)| strokes).unique().count(), 3);
}

#[test]
fn bad_rows_and_decks_are_explained() {
    let shell = Shell::new();
    let cases: [(&str, &[&str]); 10] = [
        ("reveal five-card 8H 5S 5S 5C", &["5S is given twice"]),
        ("reveal five-card 8H 5S 5D", &["4 cards", "not 3"]),
        ("reveal five-card 8H 9H 10C JC", &["9H, which is already shown"]),
        ("reveal five-card 8H X 5D 5C", &["not a signal"]),
        ("reveal three-card X- X", &["not a signal"]),
        ("reveal four-card AS 2C X", &["not a signal"]),
        ("reveal five-card-124 4 3 2 1 --set cheney.deck=60", &["outside the deck of 60"]),
        ("encode five-card-124 1 2 3 4 125", &["from 1 to 124"]),
        ("encode bracelet 8D", &["no assistant"]),
        ("check five-card-124 --set cheney.deck=125", &["5! + 5 − 1 = 124", "more hands than"]),
    ];
    for (line, phrases) in cases {
        assert_says(&shell.refusal(line), phrases);
    }
}

#[test]
fn each_role_has_one_page_in_the_same_type_and_one_card() {
    for template in ["five-card", "five-card-124", "three-of-eight", "four-card", "three-card"] {
        let built = Shell::new().build(&format!("{template} --set parts=cheat-card,cheat-sheet"));
        let [_, _, assistant, performer] = &built.pages[..] else { panic!("{template}") };
        assert_says(&assistant.text(), &["The assistant’s page", "An example"]);
        assert_says(&performer.text(), &["The performer’s page", "An example"]);
        let size = |page: &Page| page.words.iter().find(|word| word.text == "does").unwrap().size;
        assert_eq!(size(assistant), size(performer), "{template}");
        assert_eq!(
            built.cards.iter().map(|card| &*card.name).collect_vec(),
            ["performer", "assistant"]
        );
    }
}

/// Each line of the grid: its letters, and its numbers from the left.
fn grid_on(page: &Page) -> Vec<(String, Vec<usize>)> {
    let line = |words: &[Word]| {
        let numbers: Option<_> = words[1..].iter().map(|word| word.text.parse().ok()).collect();
        let is_an_order = words[0].text.chars().sorted().eq("ABCD".chars());
        Some((words[0].text.clone(), numbers.filter(|_| is_an_order)?))
    };
    page.words.windows(6).filter_map(line).collect()
}

#[test]
fn two_who_point_along_the_printed_grid_get_the_published_rows() {
    let built = Shell::new().build("five-card-124 --set parts=cheat-sheet");
    let [assistants, performers] = [1, 2].map(|page| grid_on(&built.pages[page]));
    assert_says(&built.pages[2].text(), &["remainder 4 3 2 1 0"]);
    let deck = deck("method = 'kleber'");
    for first in 0..200 {
        let hand =
            [0, 1, 3, 31, 77].map(|step| (first * 37 + step * (first % 3 * 2 + 1)) % 124 + 1);
        let mut rest = hand.into_iter().sorted().collect_vec();
        let remainder = rest.iter().sum::<usize>() % 5;
        let hidden = rest.remove(remainder);
        let (letters, _) =
            assistants.iter().find(|(_, line)| line.contains(&(hidden - remainder))).unwrap();
        let row = letters.bytes().map(|letter| rest[usize::from(letter - b'A')]).collect_vec();
        let typed = |cards: &[usize]| cards.iter().map(usize::to_string).collect_vec();
        assert_eq!(encode(&deck, &typed(&hand)), (typed(&row), hidden.to_string()));
        let (_, line) = performers.iter().find(|(other, _)| other == letters).unwrap();
        let start = line[4 - rest.iter().sum::<usize>() % 5];
        assert_eq!(
            rest.iter().fold(start, |so_far, &card| so_far + usize::from(card <= so_far)),
            hidden
        );
    }
}

#[test]
fn the_notes_hide_the_real_table_and_name_no_trick() {
    let shell = Shell::new();
    let notes = |seed: u8| {
        shell.build(&format!("five-card --set parts=notes --set seed={seed} --set cheney.steps=LMS,LSM,MLS,MSL,SLM,SML")).pages[0].text()
    };
    assert_says(&notes(1), &["1 LMS", "6 SML", "%", "mod 13"]);
    assert!(["Trick", "hidden", "Cheney", "Proved"].iter().all(|word| !notes(1).contains(word)));
    assert!(notes(1) == notes(1) && notes(1) != notes(2));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_performer_who_follows_the_sheet_is_right_under_any_conventions(
        suits in Just(vec!['C', 'D', 'H', 'S']).prop_shuffle(),
        steps in Just(vec!["SML", "SLM", "MSL", "MLS", "LSM", "LMS"]).prop_shuffle(),
        (sort, ace) in ("rank|suit", "low|high"),
        hands in proptest::collection::vec(subsequence(pack(), 5), 40),
    ) {
        let suits: String = suits.into_iter().collect();
        let settings = format!("suit_order = '{suits}'\nsteps = {steps:?}\nsort = '{sort}'\nace = '{ace}'");
        let shell = Shell::new();
        shell.write("deck.toml", format!("[cheney]\n{settings}"));
        let built = shell.build("deck");
        let (orders, text) = (pictured_orders(&built.pages[3]), built.pages[3].text());
        prop_assert_eq!(&orders, &pictured_orders(&built.pages[2]));
        let symbols = suits.chars().map(|suit| ["♣", "♦", "♥", "♠"]["CDHS".find(suit).unwrap()]).join(" < ");
        assert_says(&text, &[&symbols, &format!("Go by {sort}"), if ace == "low" { "A < 2 … < K" } else { "2 < 3 … < A" }]);
        let size = |card: &String| {
            let (rank, suit) = ((rank(card) + if ace == "high" { 11 } else { 12 }) % 13, suits.find(card.chars().last().unwrap()).unwrap() as i64);
            if sort == "rank" { (rank, suit) } else { (suit, rank) }
        };
        let deck = deck(&settings);
        for hand in hands {
            let (row, hidden) = encode(&deck, &hand);
            let order: String = row[1..].iter().map(|card| ["S", "M", "L"][row[1..].iter().filter(|other| size(other) < size(card)).count()]).collect();
            let step = orders.iter().position(|pictured| *pictured == order).unwrap() as i64 + 1;
            prop_assert_eq!((rank(&hidden), hidden.chars().last()), ((rank(&row[0]) + step - 1) % 13 + 1, row[0].chars().last()));
        }
    }
}

/// The card so many steps on from `anchor`, in rings given as runs of the pack.
fn onward(rings: &[[std::ops::Range<usize>; 2]], anchor: &str, steps: usize) -> String {
    let ring = |runs: &[std::ops::Range<usize>; 2]| {
        runs.iter().flat_map(|run| pack()[run.clone()].to_vec()).collect_vec()
    };
    let ring = rings.iter().map(ring).find(|ring| ring.iter().any(|card| card == anchor)).unwrap();
    ring.iter().cycle().skip_while(|card| *card != anchor).nth(steps).unwrap().clone()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn four_cards_follow_the_written_rule(hand in subsequence(pack(), 4)) {
        let (row, hidden) = encode(&deck("method = 'four-card'"), &hand);
        let binary = row.iter().fold(0, |bits, card| 2 * bits + usize::from(card != "X"));
        let size = |card: &String| (rank(card), card.chars().last());
        let steps = binary + usize::from(binary == 7 && size(&row[1]) > size(&row[2]));
        let named = row.iter().find(|card| *card != "X").map_or("AS".into(), |anchor| onward(&[[0..13, 40..44], [26..39, 44..48], [13..26, 48..52]], anchor, steps));
        prop_assert_eq!(named, hidden);
    }

    #[test]
    fn three_cards_follow_the_written_rule(hand in subsequence(pack(), 3)) {
        let (row, hidden) = encode(&deck("method = 'three-card'"), &hand);
        let turn = 2 * usize::from(row[0].ends_with('-')) + usize::from(row[1].ends_with('-'));
        let step = |anchor, first| onward(&[[0..13, 39..51], [26..39, 13..25]], anchor, turn + first);
        let named = match (row[0].trim_end_matches('-'), row[1].trim_end_matches('-')) {
            ("X", "X") => ["KS", "KD"][turn].into(),
            (left, "X") => step(left, 1),
            ("X", right) => step(right, 5),
            (left, _) => step(left, 9),
        };
        prop_assert_eq!(named, hidden);
    }

    #[test]
    fn kleber_follows_the_written_rule(hand in subsequence((0..124_usize).collect_vec(), 5)) {
        let printed = |cards: &[usize]| cards.iter().map(|card| (card + 1).to_string()).collect_vec();
        let (mut rest, place) = (hand.clone(), hand.iter().sum::<usize>() % 5);
        let hidden = rest.remove(place);
        let row = rest.into_iter().permutations(4).nth((hidden - place) / 5).unwrap();
        prop_assert_eq!(encode(&deck("method = 'kleber'"), &printed(&hand)), (printed(&row), (hidden + 1).to_string()));
    }
}
