//! What a column's heading says is under it.

use super::likeness::{folded, without_accents};

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    FirstNames,
    Names,
    Surnames,
    Other,
}

/// Headings, as [`plain`] gives them, in English and in the languages that schools' systems most often use.
const FIRST_NAMES: &[&str] = &[
    "first",
    "firstname",
    "forename",
    "givenname",
    "preferredname",
    "knownas",
    "prenom",
    "vorname",
    "primeironome",
    "nombre",
    "имя",
];
const NAMES: &[&str] = &[
    "name",
    "fullname",
    "pupil",
    "pupilname",
    "student",
    "studentname",
    "child",
    "children",
    "guest",
    "guestname",
    "attendee",
    "invitee",
    "participant",
    "player",
    "member",
    "person",
    "people",
    "item",
    "word",
    "nom",
    "eleve",
    "schuler",
    "alumno",
    "nome",
    "aluno",
    "фио",
];
const SURNAMES: &[&str] = &[
    "last",
    "lastname",
    "surname",
    "familyname",
    "nachname",
    "apellido",
    "apellidos",
    "sobrenome",
    "фамилия",
];
const OTHER_HEADINGS: &[&str] = &[
    "id",
    "no",
    "number",
    "class",
    "form",
    "year",
    "group",
    "email",
    "dob",
    "dateofbirth",
    "gender",
];

/// Nobody is called any of these, so they make a heading of whatever they are in.
const NAME_WORDS: &[&str] = &["name", "forename", "firstname", "surname", "lastname", "fullname"];
const FIRST_WORDS: &[&str] = &["first", "firstname", "forename", "given", "preferred"];
const LAST_WORDS: &[&str] = &["last", "lastname", "surname", "family"];
/// With these, the names are not the ones that are wanted.
const OTHER_WORDS: &[&str] = &[
    "parent", "guardian", "carer", "teacher", "tutor", "contact", "school", "class", "team",
    "user", "middle",
];
const FILLERS: &[&str] = &["list", "of", "the", "s"];

pub fn plain(heading: &str) -> String {
    without_accents(&folded(heading)).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

fn is_among(known: &[&str], word: &str) -> bool {
    known.contains(&word)
        || word.strip_suffix('s').is_some_and(|singular| known.contains(&singular))
}

impl Heading {
    /// `None` for a cell that could as well be somebody's name.
    pub fn of(cell: &str) -> Option<Self> {
        let words = cell.split(|letter: char| letter.is_whitespace() || "_-'’./,".contains(letter));
        let words: Vec<_> = words.map(plain).filter(|word| !FILLERS.contains(&&**word)).collect();
        let whole = words.concat();
        let kinds = [
            (FIRST_NAMES, Self::FirstNames),
            (NAMES, Self::Names),
            (SURNAMES, Self::Surnames),
            (OTHER_HEADINGS, Self::Other),
        ];
        let known =
            |(known, _): &(&[&str], Self)| is_among(known, &whole) || is_among(known, &plain(cell));
        if let Some((_, kind)) = kinds.into_iter().find(known) {
            return Some(kind);
        }
        let has = |known| words.iter().any(|word| is_among(known, word));
        has(NAME_WORDS).then(|| match (has(FIRST_WORDS), has(LAST_WORDS)) {
            _ if has(OTHER_WORDS) => Self::Other,
            (true, false) => Self::FirstNames,
            (false, true) => Self::Surnames,
            _ => Self::Names,
        })
    }
}
