//! Stacks, performed from what is printed.

use crate::support::pdf::{Mark, Page};
use crate::support::pile::Pile;
use crate::support::{Shell, assert_says};
use crate::totals::card_name;
use itertools::Itertools;

/// The cards that are pictured, from number 1.
fn pictured_order(page: &Page) -> Vec<String> {
    let numbers = page.words.iter().enumerate().skip_while(|(_, word)| word.text != "top.");
    let mut cards = Vec::new();
    for (index, label) in numbers.skip(2).step_by(2) {
        if label.number() != Some(cards.len() as i64 + 1) {
            break;
        }
        let rank = &page.words[index - 1];
        let between = rank.ink.center().midpoint(label.ink.center());
        let is_pip = |mark: &&Mark| !mark.stroked && mark.color != [255; 3];
        let pips = page.marks.iter().filter(is_pip);
        let pip =
            pips.min_by_key(|mark| (mark.ink.center().distance(between) * 100.0) as u32).unwrap();
        cards.push((rank.text.clone(), pip.path.elements().len(), pip.color[0] > 150));
    }
    // Of each colour, the club and the heart take more curves to draw.
    let curves =
        |is_red| cards.iter().filter(|card| card.2 == is_red).map(|card| card.1).max().unwrap();
    let name = |(rank, count, is_red): &(String, usize, bool)| {
        let suits = if *is_red { ["D", "H"] } else { ["S", "C"] };
        format!("{rank}{}", suits[usize::from(*count == curves(*is_red))])
    };
    cards.iter().map(name).collect()
}

#[test]
fn a_stack_is_built_cut_performed_and_reset_as_its_sheet_says() {
    let known = [
        ("si-stebbins", "AC 4H 7S 10D KC 3H", 52, 1),
        ("eight-kings", "8C KH 3S 10D 2C 7H 9S 5D QC 4H AS 6D JC 8H", 52, 1),
        ("de-bruijn", "8C AC 2C 4C AS 2D", 32, 5),
    ];
    for (template, start, count, take) in known {
        let built = Shell::new().build(template);
        let pictured = pictured_order(&built.pages[1]);
        assert!(pictured.join(" ").starts_with(start) && pictured.iter().unique().count() == count);
        let sheet = built.pages[1..].iter().map(Page::text).join(" ");
        assert_says(
            &sheet,
            &["drop the second face up on it", "Turn the whole pile over", "under the deck"],
        );
        let cribs = built.cards.iter().map(|card| built.text_on(card)).join(" ");
        let mut deck = Pile::dropped_face_up(pictured).turned_over();
        for round in 0..2 * count {
            deck.cut(round * 7 % (count - 1) + 1);
            let taken = deck.take(take);
            let letter = |card: &String| if card.ends_with(['D', 'H']) { 'R' } else { 'B' };
            let clue = match take {
                1 => format!("{} →", deck.bottom()),
                _ => taken.iter().map(letter).collect(),
            };
            for printed in [&sheet, &cribs] {
                let printed =
                    printed.split(' ').map(|word| card_name(word).unwrap_or(word.into())).join(" ");
                assert_says(&printed, &[&format!(" {clue} {}", taken.join(" "))]);
            }
            taken.into_iter().for_each(|card| deck.put_under(card));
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
