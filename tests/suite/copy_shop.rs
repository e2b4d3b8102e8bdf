//! Sheets that are cut as one pile.

use crate::support::{Built, Card, Shell, assert_near, assert_says, seeded};
use itertools::Itertools;
use proptest::prelude::*;

/// The fronts at each place on the sheets, from the top of the pile.
fn guillotined(built: &Built) -> Vec<Vec<&Card>> {
    let place =
        |card: &&Card| [card.trim().x0, card.trim().y0].map(|mm| (mm * 10.0).round() as i64);
    let fronts = built.cards.iter().filter(|card| card.side == "front");
    fronts.sorted_by_key(|card| card.page).into_group_map_by(place).into_values().collect()
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn every_pile_is_whole_decks_in_order_with_each_back_behind_its_front(
        copies in 1..50_usize,
        paper in prop::sample::select(vec!["sra3", "12x18", "a4"]),
        sides in prop::sample::select(vec!["long-edge", "short-edge"]),
    ) {
        let shell = Shell::new();
        let names = (1..=copies).map(|copy| format!("N{copy}x")).collect_vec();
        shell.write("deck.toml", format!(
            "names = {names:?}\nparts = ['cards']\n[calculator]\nrange = [1, 7]\n\
             [text]\nquestion = '{{name}}'\n[card]\nback_text = '{{name}}'\n\
             [print]\npaper = '{paper}'\nsides = '{sides}'\norder = 'cut-and-stack'"
        ));
        let built = shell.build("deck.toml");
        let mut dealt = Vec::new();
        for deck in guillotined(&built).iter().flat_map(|pile| pile.chunks(3)) {
            let name = &names[deck[0].copy - 1];
            let keys = deck.iter().map(|card| built.words_on(card).iter().find_map(|word| word.number()));
            prop_assert_eq!(keys.flatten().collect_vec(), [1, 2, 4]);
            for front in deck {
                assert_says(&built.text_on(front), &[name]);
                let (size, trim) = (built.pages[0].size, front.trim());
                let is_turned_sideways = (sides == "long-edge") == (size.height > size.width);
                let behind = match is_turned_sideways {
                    true => (size.width - trim.center().x, trim.center().y),
                    false => (trim.center().x, size.height - trim.center().y),
                };
                let is_behind = |card: &&Card| card.page == front.page + 1 && card.trim().center().distance(behind.into()) < 0.01;
                let back = built.cards.iter().find(is_behind).unwrap();
                assert_says(&built.text_on(back).to_lowercase(), &[&name.to_lowercase()]);
            }
            dealt.push(deck[0].copy);
        }
        prop_assert_eq!(dealt.into_iter().sorted().collect_vec(), (1..=copies).collect_vec());
    }
}

#[test]
fn the_shop_is_told_what_to_do_and_the_other_parts_stay_at_home() {
    let shell = Shell::new();
    let line = "calculator --copies 40 --set print.order=cut-and-stack --paper";
    let said = shell.ok(&format!("build {line} sra3"));
    assert_says(&said, &["Tell the shop", "SRA3", "nothing to collate", "-sheets file on A4"]);
    for (paper, width, height) in [("sra3", 320.0, 450.0), ("12x18", 304.8, 457.2)] {
        let size = shell.build(&format!("{line} {paper}")).pages[0].size;
        assert_near(size.min_side(), width, 0.01);
        assert_near(size.max_side(), height, 0.01);
        let slips = shell.build(&format!("{line} {paper} --set parts=slip -o slips.pdf"));
        assert_near(slips.pages[0].size.min_side(), width, 0.01);
    }
}
