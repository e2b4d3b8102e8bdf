//! Keys that pass for ornament, cards that are filled alike, and playing cards as items.

use crate::support::{Built, Card, Shell, assert_says};
use itertools::Itertools;
use kurbo::{Point, Rect};
use trickpress::{Clue, Deck, NoFiles};

/// The place of the one shape among the dots on a line across the card, from 0 at the middle, on
/// its left and on its right. It is told from the ink alone.
fn ornament_places(built: &Built, card: &Card) -> Vec<[usize; 2]> {
    let on_card =
        built.pages[card.page - 1].marks.iter().filter(|mark| card.trim().contains_rect(mark.ink));
    let marks = on_card.map(|mark| card.upright().transform_rect_bbox(mark.ink)).collect_vec();
    let is_a_dot =
        |mark: &&Rect| (mark.width() - 0.72).abs() < 0.02 && (mark.height() - 0.72).abs() < 0.02;
    let middle = card.upright().transform_rect_bbox(card.trim()).center().x;
    let lines = marks
        .iter()
        .filter(is_a_dot)
        .map(Rect::center)
        .into_group_map_by(|dot| (dot.y * 5.0).round() as i64);
    let place = |dots: &[Point], side: f64| {
        let on_side = dots.iter().map(|dot| (dot.x - middle) * side).filter(|&reach| reach > 0.0);
        let reaches = on_side.sorted_by(f64::total_cmp).collect_vec();
        let is_shape_at = |reach: f64| {
            let at = Point::new(middle + side * reach, dots[0].y);
            marks.iter().any(|mark| mark.width() < 4.0 && mark.center().distance(at) < 1.0)
        };
        match reaches.iter().tuple_windows().position(|(a, b)| b - a > 4.0) {
            Some(before) => before + 1,
            None if is_shape_at(reaches[2] + 3.0) => 3,
            None => 0,
        }
    };
    lines
        .values()
        .filter(|dots| dots.len() == 6)
        .map(|dots| [place(dots, -1.0), place(dots, 1.0)])
        .collect()
}

#[test]
fn in_every_theme_the_ornament_gives_the_key_that_the_crib_says() {
    let shell = Shell::new();
    for theme in ["classic", "plain", "cracker", "playroom", "midnight", "large-print"] {
        for (key, side, lines) in [("ornament", "front", 1), ("back", "back", 2)] {
            let built = shell.build(&format!(
                "calculator --set calculator.range=1-15 --set calculator.order=shuffled --set calculator.key={key} --set card.theme={theme} --set print.sides=long-edge"
            ));
            assert_says(
                &built.text_on(built.fronts("cheat-card")[0]),
                &["✦ · · · +1", "· ✦ · · +2", "· · ✦ · +4", "· · · ✦ +8"],
            );
            let mut totals = [0; 16];
            for front in built.fronts("cards") {
                let is_marked = |card: &&Card| {
                    card.part == "cards" && card.index == front.index && card.side == side
                };
                let places = ornament_places(&built, built.cards.iter().find(is_marked).unwrap());
                assert_eq!(places, vec![[places[0][0]; 2]; lines], "{theme}, {key}");
                for number in built.words_on(front).iter().filter_map(|word| word.number()) {
                    totals[number as usize] += 1 << places[0][0];
                }
            }
            assert!(totals.into_iter().eq(0..16), "{theme}, {key}");
        }
    }
}

#[test]
fn a_shuffled_card_with_a_hidden_key_keeps_nothing_in_its_corner() {
    let built =
        Shell::new().build("classroom --copies 3 --set parts=cards --set calculator.key=ornament");
    let corner =
        |card: &&Card| built.above_foot(card).iter().find_map(|word| word.number()).unwrap();
    assert!(
        built.fronts("cards").iter().filter(|card| corner(card).to_string() == card.name).count()
            < 4
    );
}

#[test]
fn more_than_four_keys_have_a_table_and_too_many_are_refused() {
    let shell = Shell::new();
    let built = shell.build("hundred --set calculator.key=ornament");
    assert_says(&built.text_on(built.fronts("cheat-card")[0]), &["○", "+64"]);
    let too_many = "build calculator --set calculator.base=10 --set calculator.range=1-99 --set calculator.key=ornament";
    assert_says(&shell.refusal(too_many), &["18 cards", "key = \"number\""]);
    assert_says(
        &shell.refusal("build calculator --set calculator.key=back"),
        &["sides = \"long-edge\""],
    );
}

#[test]
fn an_even_fill_shows_as_many_on_every_card_and_the_crib_finds_each() {
    let shell = Shell::new();
    for count in [2, 3, 4, 8, 11, 12, 15, 16, 21] {
        let items = (0..count).map(|item| format!("n{item}")).collect_vec();
        let text = format!("[calculator]\nfill = 'even'\nitems = '{}'", items.join(","));
        shell.write("even.toml", &text);
        let built = shell.build("even");
        let deck = Deck::open("deck", text.as_bytes(), &[], &NoFiles).unwrap();
        let shows =
            |card: &Card, item: &String| built.words_on(card).iter().any(|word| word.text == *item);
        let cards = built.fronts("cards");
        assert_eq!(cards.len(), usize::ilog2(count) as usize + 1);
        for card in &cards {
            assert_eq!(items.iter().filter(|item| shows(card, item)).count(), count.div_ceil(2));
        }
        let crib = built.fronts("cheat-card").iter().map(|card| built.text_on(card)).join(" ");
        for item in &items {
            let keys =
                cards.iter().filter(|card| shows(card, item)).map(|card| &card.name).collect_vec();
            let total: i64 = keys.iter().map(|key| key.parse::<i64>().unwrap()).sum();
            assert!(
                crib.split_whitespace()
                    .tuple_windows()
                    .any(|(a, b)| a == total.to_string() && b == item),
                "{crib}"
            );
            assert_eq!(deck.reveal(&Clue::new(&keys.iter().join(" "))).unwrap().text, *item);
        }
    }
    assert_says(&shell.refusal("reveal zodiac 8"), &["no sign in this deck"]);
}

#[test]
fn playing_cards_are_items_in_their_own_colours_and_letters() {
    let shell = Shell::new();
    let built = shell.build("think-of-a-card --set text.courts='A V D R'");
    for card in built.fronts("cards") {
        let is_a_rank =
            |word: &str| "A 2 3 4 5 6 7 8 9 10 V D R".split(' ').any(|rank| rank == word);
        assert_eq!(built.words_on(card).iter().filter(|word| is_a_rank(&word.text)).count(), 26);
    }
    assert!(built.pages[0].marks.iter().any(|mark| mark.color == [0xb8, 0x1c, 0x2a]));
    assert_eq!(shell.first_line("reveal think-of-a-card 1 2 8"), "JC");
}
