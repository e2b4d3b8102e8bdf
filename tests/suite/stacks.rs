//! Stacks, performed from what is printed.

use crate::support::{Shell, assert_says};
use crate::totals::{card_name, rows};
use itertools::Itertools;

#[test]
fn named_stacks_have_their_known_orders_and_tables() {
    let known = [
        ("si-stebbins", "AC 4H 7S 10D KC 3H", 52),
        ("eight-kings", "8C KH 3S 10D 2C 7H 9S 5D QC 4H AS 6D JC 8H", 52),
        ("de-bruijn", "8C AC 2C 4C AS 2D", 32),
    ];
    for (template, start, count) in known {
        let built = Shell::new().build(&format!("{template} --set parts=cards,cheat-sheet"));
        let cards = built.cards.iter().map(|card| card.name.clone()).collect_vec();
        assert!(cards.join(" ").starts_with(start) && cards.iter().unique().count() == count);
        assert_eq!(built.pages.len(), built.cards[count - 1].page + 1);
        let sheet = built.pages.last().unwrap();
        let text = sheet
            .words
            .iter()
            .map(|word| card_name(&word.text).unwrap_or(word.text.clone()))
            .join(" ");
        for (place, (card, next)) in cards.iter().circular_tuple_windows().enumerate() {
            assert_says(&text, &[&format!(" {card} {} {next} ", place + 1)]);
        }
        let by_colors = rows(sheet.words.clone());
        for cut in (0..count).filter(|_| template == "de-bruijn") {
            let taken = cards.iter().cycle().skip(cut).take(5).cloned().collect_vec();
            let colors: String = taken
                .iter()
                .map(|card| if card.ends_with(['D', 'H']) { 'R' } else { 'B' })
                .collect();
            assert_eq!(
                by_colors
                    .iter()
                    .filter(|(key, _)| *key == colors)
                    .map(|(_, cards)| cards)
                    .collect_vec(),
                [&taken]
            );
        }
    }
}

#[test]
fn reveal_takes_a_glimpse_a_position_or_colours() {
    let shell = Shell::new();
    let answers = [
        ("si-stebbins 10D", "KC"),
        ("si-stebbins JD", "AC"),
        ("eight-kings 3", "3S"),
        ("de-bruijn BBBBR", "AC 2C 4C AS 2D"),
        ("de-bruijn b b black b Red", "AC 2C 4C AS 2D"),
    ];
    for (clue, answer) in answers {
        assert_eq!(shell.ok(&format!("reveal {clue}")), format!("{answer}\n"));
    }
    assert_says(&shell.refusal("reveal de-bruijn BBR"), &["5 colours, not 3"]);
    assert_says(&shell.refusal("reveal de-bruijn KS"), &["not in this stack"]);
}

#[test]
fn a_users_own_order_is_proved_for_its_colours() {
    let shell = Shell::new();
    shell.write("own.toml", "[stack]\norder = ['AC', '2C', 'AH', '2H']\ntake = 2");
    assert_eq!(shell.ok("reveal own RB"), "2H AC\n");
    assert_says(
        &shell.refusal("check own --set stack.take=1"),
        &["B are A♣, and also 2♣", "take = 2 works"],
    );
    assert_says(
        &shell.refusal("check si-stebbins --set stack.take=6"),
        &["cannot work", "de-bruijn"],
    );
    assert_says(&shell.refusal("check own --set stack.order=AC,2C,ac"), &["AC is there twice"]);
}
