//! The `[text]` table, which replaces the words on cards.

use super::remark::Remark;
use crate::core::Settings;
use crate::document::Part;
use crate::error::Result;
use crate::input::likeness::{first_alike, is_blank};
use crate::input::{Field, Group, Holds, Key, KeyInfo, Section};
use crate::prose::series;
use crate::words::{Language, LetterSet, Rich, Wording, Words, say};
use itertools::Itertools;

/// A key that holds words to print.
pub const fn passage(name: &'static str) -> Key<Rich> {
    Key::new(name, Holds::Text, "", read_passage)
}

pub const fn steps(name: &'static str) -> Key<Vec<Rich>> {
    Key::new(name, Holds::Lines, "", read_steps)
}

const QUESTION: Key<Rich> = passage("question").about(
    Group::Wording,
    "Question",
    "The line at the foot of each calculator card.",
);
const INSTRUCTIONS_TITLE: Key<Rich> = passage("instructions_title").about(
    Group::Wording,
    "Instructions: title",
    "The heading of the instructions card.",
);
const INSTRUCTIONS: Key<Vec<Rich>> = steps("instructions").about(
    Group::Wording,
    "Instructions",
    "The steps on the instructions card, one to a line.",
);
const INSTRUCTIONS_FOOTER: Key<Rich> = passage("instructions_footer").about(
    Group::Wording,
    "Instructions: foot",
    "The line at the foot of the instructions card.",
);
const CHEAT_TITLE: Key<Rich> = passage("cheat_title").about(
    Group::Wording,
    "Cheat card: title",
    "The heading of the performer's cheat card.",
);
const CHEAT_RULE: Key<Vec<Rich>> = steps("cheat_rule").about(
    Group::Wording,
    "Cheat card: rule",
    "The rule on the performer's cheat card, one step to a line.",
);
const CHEAT_FOOTER: Key<Rich> = passage("cheat_footer").about(
    Group::Wording,
    "Cheat card: note",
    "The small line beside the heading of the cheat card.",
);
const ASSISTANT_TITLE: Key<Rich> = passage("assistant_title").about(
    Group::Wording,
    "Assistant's card: title",
    "The heading of the assistant's cheat card.",
);
const ASSISTANT_RULE: Key<Vec<Rich>> = steps("assistant_rule").about(
    Group::Wording,
    "Assistant's card: rule",
    "The rule on the assistant's card, one step to a line.",
);
const YES: Key<Rich> = passage("yes").about(
    Group::Wording,
    "Yes",
    "The word that is upright when a window card says yes.",
);
const NO: Key<Rich> = passage("no").about(
    Group::Wording,
    "No",
    "The word that is upright when a window card says no.",
);
const BASE_CARD: Key<Rich> = passage("base_card").about(
    Group::Wording,
    "Base card",
    "The label of the card that the window cards are laid on.",
);
const COURTS: Key<Vec<Rich>> =
    Key::new("courts", Holds::Text, "", |field| read_letters(field, LetterSet::Courts)).about(
        Group::Wording,
        "Card letters",
        "The letters of the ace, jack, queen and king, such as \"A V D R\".",
    );
const SIZES: Key<Vec<Rich>> =
    Key::new("sizes", Holds::Text, "", |field| read_letters(field, LetterSet::Sizes)).about(
        Group::Wording,
        "Size letters",
        "The letters for small, middle and large, such as \"P M G\".",
    );
const COLORS: Key<Vec<Rich>> =
    Key::new("colors", Holds::Text, "", |field| read_letters(field, LetterSet::Colors)).about(
        Group::Wording,
        "Colour letters",
        "The letters for black and red, such as \"N R\".",
    );

pub const KEYS: &[KeyInfo] = &[
    QUESTION.info,
    INSTRUCTIONS_TITLE.info,
    INSTRUCTIONS.info,
    INSTRUCTIONS_FOOTER.info,
    CHEAT_TITLE.info,
    CHEAT_RULE.info,
    CHEAT_FOOTER.info,
    ASSISTANT_TITLE.info,
    ASSISTANT_RULE.info,
    YES.info,
    NO.info,
    BASE_CARD.info,
    COURTS.info,
    SIZES.info,
    COLORS.info,
];

pub fn idle_keys(settings: &Settings) -> Vec<&'static str> {
    let (is_calculator, has_windows) = match settings {
        Settings::Calculator(calculator) => (true, calculator.has_windows),
        Settings::Totals(_) | Settings::Cheney(_) | Settings::Stack(_) => (false, false),
    };
    let is_cheney = matches!(settings, Settings::Cheney(_));
    let used = [
        (QUESTION.info, is_calculator),
        (YES.info, has_windows),
        (NO.info, has_windows),
        (BASE_CARD.info, has_windows),
        (ASSISTANT_TITLE.info, is_cheney),
        (ASSISTANT_RULE.info, is_cheney),
        (SIZES.info, is_cheney),
        (COURTS.info, !is_calculator),
        (COLORS.info, matches!(settings, Settings::Stack(_))),
    ];
    used.into_iter().filter_map(|(key, is_used)| (!is_used).then_some(key.name)).collect()
}

/// A list is its lines.
fn read_passage(field: &Field) -> Result<Rich> {
    let lines: Vec<String> = field.members().iter().map(Field::passage).collect::<Result<_>>()?;
    Ok(Rich::authored(lines.join("\n"), field.path()))
}

fn read_steps(field: &Field) -> Result<Vec<Rich>> {
    if field.is_list() {
        let step = |member: &Field| Ok(Rich::authored(member.passage()?, member.path()));
        return field.members().iter().map(step).collect();
    }
    Ok(field.lines()?.into_iter().map(|line| Rich::authored(line, field.path())).collect())
}

fn read_letters(field: &Field, set: LetterSet) -> Result<Vec<Rich>> {
    let letters: Vec<String> = field.words().iter().map(Field::text).collect::<Result<_>>()?;
    let is_a_letter = |word: &String| {
        let is_another_rank = word.parse::<u8>().is_ok_and(|number| number >= 2);
        (1..=2).contains(&word.chars().count()) && !is_blank(word) && !is_another_rank
    };
    let english = set.english();
    if letters.len() != english.len()
        || !letters.iter().all(is_a_letter)
        || first_alike(letters.iter().map(String::as_str)).is_some()
    {
        let message =
            format!("this needs {} different letters, or pairs of letters", english.len());
        return Err(field.error(message, format!("in English they are \"{}\"", english.join(" "))));
    }
    Ok(letters.into_iter().map(|letter| Rich::authored(letter, field.path())).collect())
}

pub fn read(table: &Section, fill: &dyn Fn(Rich) -> Result<Rich>) -> Result<Wording> {
    let passage = |key| table.optional(key)?.map(fill).transpose();
    let steps = |key: &Key<Vec<Rich>>| {
        table
            .optional(key)?
            .map(|steps| steps.into_iter().map(fill).collect::<Result<_>>())
            .transpose()
    };
    let wording = Wording {
        question: passage(&QUESTION)?,
        instructions_title: passage(&INSTRUCTIONS_TITLE)?,
        instructions: steps(&INSTRUCTIONS)?,
        instructions_footer: passage(&INSTRUCTIONS_FOOTER)?,
        cheat_title: passage(&CHEAT_TITLE)?,
        cheat_rule: steps(&CHEAT_RULE)?,
        cheat_footer: passage(&CHEAT_FOOTER)?,
        assistant_title: passage(&ASSISTANT_TITLE)?,
        assistant_rule: steps(&ASSISTANT_RULE)?,
        yes: passage(&YES)?,
        no: passage(&NO)?,
        base_card: passage(&BASE_CARD)?,
        letters: [table.optional(&COURTS)?, table.optional(&SIZES)?, table.optional(&COLORS)?],
        ..Wording::default()
    };
    check_yes_and_no(table, &wording)?;
    Ok(wording)
}

fn check_yes_and_no(table: &Section, wording: &Wording) -> Result<()> {
    let Some(blamed) = table.given(&NO).or(table.given(&YES)) else { return Ok(()) };
    let english = Words::new(Language::english(), Default::default(), true);
    let yes = wording.yes.clone().unwrap_or_else(|| say!(english, "window-yes")).to_string();
    let no = wording.no.clone().unwrap_or_else(|| say!(english, "window-no")).to_string();
    match first_alike([&*yes, &*no]) {
        Some(_) => Err(blamed.error(
            format!("yes and no both read `{no}`"),
            "give two words that can be told apart",
        )),
        None => Ok(()),
    }
}

/// Says which of the rules that are printed are the user's own.
pub fn unproved_note(wording: &Wording, parts: &[Part], has_assistant: bool) -> Option<Remark> {
    let has_crib =
        [Part::CheatCard, Part::PhoneCrib, Part::Slip].iter().any(|part| parts.contains(part));
    let rules = [
        (INSTRUCTIONS, &wording.instructions, parts.contains(&Part::Instructions)),
        (CHEAT_RULE, &wording.cheat_rule, has_crib),
        (ASSISTANT_RULE, &wording.assistant_rule, has_crib && has_assistant),
    ];
    let replaced = rules.iter().filter(|(_, given, is_printed)| given.is_some() && *is_printed);
    let keys = replaced.map(|(key, ..)| format!("`{}`", key.info.name)).collect_vec();
    (!keys.is_empty()).then(|| {
        Remark::in_two_wordings(
            format!(
                "The words of {} in [text] are your own, and are not proved.",
                series(keys, "and")
            ),
            "The steps that you worded yourself are not proved.",
        )
    })
}
