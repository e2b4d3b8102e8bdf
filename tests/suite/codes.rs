//! The calculators beyond plain sums, performed from what is printed.

use crate::calculator::{deck, grid_on, numbers_on, perform};
use crate::printing::marks_on;
use crate::support::{Built, Card, Shell, assert_says, seeded};
use itertools::Itertools;
use proptest::prelude::*;
use std::collections::HashMap;

/// Each number on a card, with how many sides the shape round it has: 0 for none, 1 for a circle.
fn shapes_on(built: &Built, card: &Card) -> Vec<(i64, usize)> {
    let marks = marks_on(built, card);
    let shape = |word: &crate::support::pdf::Word| {
        let around = marks.iter().find(|mark| {
            mark.stroked
                && mark.ink.width() < 30.0
                && card.upright().transform_rect_bbox(mark.ink).contains_rect(word.ink)
        });
        let corners = around.map(|mark| mark.path.segments().collect_vec());
        let is_square = |mark: &&crate::support::pdf::Mark| {
            kurbo::Shape::area(&mark.path).abs() > 0.8 * mark.ink.area()
        };
        match corners.as_deref() {
            None => 0,
            Some([_, _, _]) => 4,
            Some([kurbo::PathSeg::Cubic(_), ..]) => 1,
            Some(_) => {
                if around.is_some_and(is_square) {
                    2
                } else {
                    3
                }
            }
        }
    };
    grid_on(built, card).iter().map(|word| (word.number().unwrap(), shape(word))).collect()
}

fn perform_with_shapes(built: &Built, high: i64, factor: fn(usize) -> i64) -> Vec<i64> {
    let cards = built.fronts("cards").into_iter().map(|card| shapes_on(built, card)).collect_vec();
    for number in 1..=high {
        let worth = |card: &Vec<(i64, usize)>| {
            card.iter()
                .find(|(shown, _)| *shown == number)
                .map(|&(_, shape)| card[0].0 * factor(shape))
        };
        assert_eq!(cards.iter().filter_map(worth).sum::<i64>(), number);
    }
    cards.iter().map(|card| card[0].0).collect()
}

#[test]
fn fibonacci_cards_add_up_and_never_use_neighbours() {
    let cards = deck(&Shell::new().build("fibonacci"), 1);
    assert_eq!(cards.iter().map(|card| card[0]).collect_vec(), [1, 2, 3, 5, 8, 13, 21, 34, 55, 89]);
    assert!(cards.iter().tuple_windows().all(|(a, b)| a.iter().all(|number| !b.contains(number))));
    perform(&cards, 1..=100);
}

#[test]
fn a_ring_means_subtract_and_a_shape_is_a_digit_even_in_black() {
    let shell = Shell::new();
    let balanced = "calculator --set calculator.base=balanced-ternary --set calculator.range=1-40";
    assert_eq!(
        perform_with_shapes(&shell.build(balanced), 40, |shape| if shape == 1 { -1 } else { 1 }),
        [1, 3, 9, 27]
    );
    assert_eq!(shell.ok(&format!("reveal {balanced} 27 -9 -1")), "17\n");
    for ((base, high), theme) in
        [(3, 80), (4, 63), (5, 24)].into_iter().cartesian_product(["classic", "plain"])
    {
        let colours = format!(
            "ternary --set calculator.digits=Colours --set calculator.base={base} --set calculator.range=1-{high} --set card.theme={theme}"
        );
        assert_eq!(
            perform_with_shapes(&shell.build(&colours), high, |shape| shape as i64)[..2],
            [1, base]
        );
    }
    assert_eq!(shell.ok("reveal ternary --set calculator.digits=colors 9x2 1"), "19\n");
    assert_says(
        &shell.refusal("reveal ternary --set calculator.digits=colors 9x3"),
        &["from 1 to 2"],
    );
    assert_says(
        &shell.refusal("check calculator --set calculator.digits=colors"),
        &["bases 3 to 5"],
    );
}

/// The small number at the bottom left of a card.
fn key_mark(built: &Built, card: &Card) -> Option<i64> {
    built.foot_of(card).first()?.number()
}

/// Follows the cheat card for every number and every lie. Returns how many cards there are.
fn catch_every_lie(low: i64, high: i64) -> usize {
    let built = Shell::new().build(&format!("liar --set calculator.range={low}-{high}"));
    let rule = built.text_on(built.fronts("cheat-card")[0]);
    let start: i64 = rule
        .split("Start from ")
        .nth(1)
        .map_or(0, |rest| rest.split('.').next().unwrap().parse().unwrap());
    let read = |card: &&Card| {
        let (text, numbers) = (built.text_on(card), numbers_on(&built, card));
        assert!(text.split(' ').any(|word| word == card.name), "the card is lettered");
        (
            text.chars().filter(|sign| "★✿♥❖☘".contains(*sign)).sorted().dedup().collect_vec(),
            key_mark(&built, card).unwrap_or(numbers[0]),
            numbers,
        )
    };
    let cards = built.fronts("cards").iter().map(read).collect_vec();
    for (number, lie) in (low..=high).cartesian_product(0..=cards.len()) {
        let said = |index: usize| cards[index].2.contains(&number) != (index == lie);
        let badges = (0..cards.len())
            .filter(|&index| said(index))
            .flat_map(|index| cards[index].0.clone())
            .counts();
        let odd = badges
            .into_iter()
            .filter(|(_, count)| count % 2 == 1)
            .map(|(badge, _)| badge)
            .sorted()
            .collect_vec();
        let caught = cards.iter().position(|card| card.0 == odd).unwrap_or(cards.len());
        let counted = (0..cards.len())
            .filter(|&index| said(index) != (index == caught) && cards[index].0.len() > 1);
        assert_eq!(
            (start + counted.map(|index| cards[index].1).sum::<i64>(), caught),
            (number, lie)
        );
    }
    assert_eq!(built.proof["cases"], (high - low + 1) * (cards.len() as i64 + 1));
    cards.len()
}

#[test]
fn one_lie_is_caught_on_the_fewest_cards() {
    assert_eq!(
        [(1, 15), (1, 63), (0, 7), (101, 115), (1, 100)]
            .map(|(low, high)| catch_every_lie(low, high)),
        [7, 10, 6, 7, 11]
    );
    let shell = Shell::new();
    let built = shell.build("liar");
    let truth = built
        .fronts("cards")
        .into_iter()
        .filter(|card| numbers_on(&built, card).contains(&11))
        .map(|card| &*card.name)
        .collect_vec();
    assert_eq!(shell.ok(&format!("reveal liar {}", truth.join(" "))), "11\nlie: none\n");
    assert_eq!(
        shell.ok(&format!("reveal liar {}", truth[1..].concat().to_lowercase())),
        format!("11\nlie: {}\n", truth[0])
    );
}

fn perform_items(built: &Built, names: &[String]) {
    let mut totals: HashMap<&String, i64> = HashMap::new();
    for card in built.fronts("cards") {
        let words = built.words_on(card);
        for name in names
            .iter()
            .filter(|name| words.iter().any(|word| name.split(' ').next() == Some(&word.text)))
        {
            *totals.entry(name).or_default() += key_mark(built, card).unwrap();
        }
    }
    // A long name may take two lines, so it is found by its first word: beside it is its total.
    let pocket =
        built.fronts("cheat-card").into_iter().map(|card| built.words_on(card)).collect_vec();
    for name in names {
        let first = name.split(' ').next().unwrap();
        let beside = pocket.iter().find_map(|words| {
            let word = words.iter().find(|word| word.text == first)?;
            let totals = words.iter().filter(|total| total.number().is_some());
            let in_row = totals.filter(|total| {
                (total.origin.y - word.origin.y).abs() < 0.8 * word.size * 25.4 / 72.0
            });
            let before = in_row.filter(|total| total.origin.x < word.origin.x);
            before.max_by(|a, b| a.origin.x.total_cmp(&b.origin.x))
        });
        assert_eq!(beside.unwrap().text, totals[name].to_string(), "{name}");
    }
}

#[test]
fn animals_are_found_and_each_picture_is_stored_once() {
    let shell = Shell::new();
    let names = "cat dog owl fish pig frog fox bear rabbit mouse lion bee duck snail whale"
        .split(' ')
        .map(String::from)
        .collect_vec();
    perform_items(&shell.build("animals --set calculator.key=number"), &names);
    assert_eq!(shell.ok("reveal animals 1 2"), "owl\n");
    shell.write(
        "decks/rex.png",
        crate::support::pictures::png(60, 40, |x, y| [(x * y) as u8, 0, 0, 200]),
    );
    shell.write("decks/pets.toml", "copies = 5\n[calculator]\norder = 'shuffled'\nitems = ['Tib', 'builtin:cat', { name = 'Rex', image = 'rex.png' }]");
    assert_eq!(
        shell.build("decks/pets").pages.iter().map(|page| page.images.len()).sum::<usize>(),
        10
    );
    assert_eq!(
        crate::formats::names_under(shell.read("output/pets.pdf"), &["ColorSpace"])
            .into_iter()
            .sorted()
            .collect_vec(),
        ["DeviceGray", "DeviceRGB"]
    );
}

#[test]
fn equal_items_are_refused() {
    let shell = Shell::new();
    for items in ["Sam,Ada,sam", "Zoë,Ada,Zoe\u{308}", "Ada  L,Bo,Ada L"] {
        assert_says(
            &shell.refusal(&format!(
                "check calculator --set 'calculator.items={items}' --set calculator.range=1-3"
            )),
            &["twice, as items 1 and 3"],
        );
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn any_class_list_can_be_performed_and_no_names_collide(
        names in proptest::collection::btree_map("Q[a-z]{2,11}", "( [A-P][a-z]{2,12})?", 2..32),
        settings in "base = (2|3|'fibonacci')\norder = '(ascending|shuffled)'",
    ) {
        let names = names.into_iter().map(|(first, last)| first + &last).collect_vec();
        let shell = Shell::new();
        shell.write("class.toml", format!("[calculator]\nitems = {names:?}\n{settings}"));
        let built = shell.build("class");
        perform_items(&built, &names);
        crate::everything::assert_well_printed(&built, 7.0);
    }

    #[test]
    fn any_range_survives_a_lie(low in 0..300_i64, span in 1..70_i64) {
        catch_every_lie(low, low + span);
    }
}

#[test]
fn a_register_with_one_name_a_line_keeps_its_commas() {
    let shell = Shell::new();
    shell.write(
        "class.toml",
        "[calculator]\nnoun = 'classmate'\nitems = '''\r\nAda\r\nSmith, Jo\r\nCleo\r\n'''",
    );
    assert_eq!(shell.ok("reveal class 2"), "Smith, Jo\n");
    assert_eq!(shell.ok("reveal class 1+2"), "Cleo\n");
    let built = shell.build("class");
    assert_says(&built.text_on(&built.cards[0]), &["Is your classmate on this card?"]);
}
