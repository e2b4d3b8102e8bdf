// Written by a test in src/workbench/typescript.rs.

export type Calls = {
  catalog: { request: ListTemplates, response: Catalog },
  start: { request: StartDeck, response: string },
  open: { request: OpenDeck, response: OpenedDeck },
  inspect: { request: Inspect, response: Inspection },
  list: { request: ReadList, response: Array<ItemRow> },
  table: { request: ReadTable, response: Array<NameColumn> },
  draw: { request: Draw, response: Array<Preview | null> },
  practise: { request: Practise, response: DrillRound },
  stage: { request: Stage, response: Staging },
  reveal: { request: Reveal, response: Revelation },
  deal: { request: Deal, response: Dealt },
  cut: { request: Cut, response: Dealt },
  font: { request: FontFile, response: Blob },
  extract: { request: ExtractFile, response: Blob },
  save: { request: SaveDeck, response: Blob },
  download: { request: Download, response: Blob },
};

export type Act = { "kind": "questions", 
/**
 * The same for each.
 */
question: string, 
/**
 * In turn.
 */
cards: Array<AskedCard>, } | { "kind": "total", 
/**
 * Those to choose from.
 */
cards: Array<NamedCard>, 
/**
 * Whether they lie in a circle.
 */
isCircle: boolean, 
/**
 * Whether a total may be less than 0.
 */
hasMinus: boolean, 
/**
 * How many may have been taken, if it must be told that too.
 */
counts: Array<number>, } | { "kind": "hand", 
/**
 * Those to choose from.
 */
pack: Array<NamedCard>, 
/**
 * How many are chosen.
 */
size: number, 
/**
 * Whether each round depends on the one before.
 */
isASequence: boolean, } | { "kind": "cut", 
/**
 * How many cards there are.
 */
size: number, };

export type Arrangement = { 
/**
 * The setting that holds the order.
 */
key: string, 
/**
 * The cards, clockwise.
 */
seats: Array<Seat>, 
/**
 * Every way to take neighbours.
 */
ways: Array<Taken>, };

export type AskedCard = { 
/**
 * The name by which it is drawn.
 */
prop: string, 
/**
 * All that is on it, for a screen reader.
 */
shows: string, 
/**
 * What can be said of it.
 */
replies: Array<Reply>, };

export type BuiltInPicture = { 
/**
 * What it shows.
 */
name: string, 
/**
 * How a deck names it.
 */
path: string, 
/**
 * An SVG, as a `data:` address.
 */
image: string, };

export type Catalog = { 
/**
 * The ready-made decks.
 */
shelves: Array<Shelf>, 
/**
 * Those that a list's rows may have with no upload.
 */
pictures: Array<BuiltInPicture>, 
/**
 * What the name of a saved deck ends in.
 */
savedExtension: string, 
/**
 * What the names of files of names end in, with commas between.
 */
listExtensions: string, };

export type CatalogEntry = { 
/**
 * The name that commands take.
 */
name: string, 
/**
 * The name for people.
 */
title: string, 
/**
 * Who it is for.
 */
suits: string, 
/**
 * A sentence about it.
 */
summary: string, 
/**
 * Whether it joins other tricks, and so cannot be an act itself.
 */
isAShow: boolean, };

export type Choice = { 
/**
 * As it is typed. An empty one leaves the setting out.
 */
value: string, 
/**
 * Its name in plain words.
 */
label: string, 
/**
 * A few words more; often none.
 */
about: string, 
/**
 * How to show it, if it is a thing to be seen.
 */
sample: Sample | null, };

export type Control = { "kind": "line" } | { "kind": "lines" } | { "kind": "number" } | { "kind": "switch", 
/**
 * Which it is.
 */
isOn: boolean, 
/**
 * What to type for off, and for on.
 */
values: [string, string], } | { "kind": "choice", 
/**
 * Those on offer.
 */
choices: Array<Choice>, 
/**
 * What to call a value of the user's own; empty if there can be none.
 */
ownLabel: string, 
/**
 * The extensions of the file that such a value is; empty if it is typed.
 */
accepts: string, } | { "kind": "several", 
/**
 * Those on offer.
 */
choices: Array<Choice>, 
/**
 * The values of those that are chosen, in their order.
 */
chosen: Array<string>, } | { "kind": "rows", 
/**
 * In order.
 */
rows: Array<ItemRow>, 
/**
 * The extensions of the pictures; empty if there can be none.
 */
accepts: string, } | { "kind": "acts", 
/**
 * Each is a template's name or a file's, in order.
 */
acts: Array<string>, } | { "kind": "file", 
/**
 * Its extensions.
 */
accepts: string, };

export type Cut = { 
/**
 * The stack.
 */
deck: Draft, 
/**
 * How many cards have gone from the top to the bottom.
 */
depth: number, };

export type Deal = { 
/**
 * One of Cheney's tricks.
 */
deck: Draft, 
/**
 * The hand.
 */
cards: Array<string>, 
/**
 * [`Dealt::sequel`] of the round before.
 */
previous: string | null, };

export type Dealt = { 
/**
 * From left to right.
 */
row: Array<LaidCard>, 
/**
 * Any that lie apart from the row.
 */
apart: Array<LaidCard>, 
/**
 * What the next [`Deal`] is to be told of this one.
 */
sequel: string | null, };

export type Download = { 
/**
 * Whose.
 */
deck: Draft, 
/**
 * A shop's own format overrides this.
 */
format: Format, 
/**
 * As its offer says.
 */
isForAPhone: boolean, 
/**
 * What the user calls the deck, if not by its title.
 */
name: string | null, };

export type Draft = { 
/**
 * The deck file.
 */
text: string, 
/**
 * What [`Workbench::upload`] gave for each file, by the file's name.
 */
files: { [key in string]: string }, 
/**
 * One act of a show, counted from 1, to stand for the whole.
 */
act?: number, };

export type Draw = { 
/**
 * Whose.
 */
deck: Draft, 
/**
 * Of what.
 */
views: Array<View>, 
/**
 * About how long the longer side of each is to be.
 */
pixels: number, };

export type DrillRound = { 
/**
 * The parts that can be practised.
 */
roles: Array<Role>, 
/**
 * What to do.
 */
task: string, 
/**
 * What is told or shown.
 */
given: string, 
/**
 * The same as cards, where it is cards.
 */
shown: Array<ShownCard>, 
/**
 * How to answer without a keyboard.
 */
pad: ReplyPad, 
/**
 * If there was a reply.
 */
verdict: Verdict | null, };

export type Edit = { "kind": "typed", 
/**
 * Such as `print.paper`.
 */
key: string, 
/**
 * All that is in the field.
 */
typed: string, } | { "kind": "rows", 
/**
 * Such as `calculator.items`.
 */
key: string, 
/**
 * All of them.
 */
rows: Array<ItemRow>, } | { "kind": "whole", 
/**
 * The new file.
 */
text: string, };

export type ExtractFile = { 
/**
 * What [`Workbench::upload`] gave for the saved deck.
 */
upload: string, 
/**
 * One of [`OpenedDeck::files`].
 */
name: string, };

export type Fault = { 
/**
 * What is wrong.
 */
message: string, 
/**
 * How to mend it by hand.
 */
hint: string | null, 
/**
 * The setting at fault, such as `calculator.range`; or one row, such as `calculator.items.3`.
 */
key: string | null, 
/**
 * Where that is written.
 */
place: Place | null, 
/**
 * Ways to mend it at a touch, the best first.
 */
mends: Array<Mend>, };

export type FontFile = { 
/**
 * Its name in a theme.
 */
name: string, };

export type FormField = { 
/**
 * Such as `print.paper`.
 */
key: string, 
/**
 * Its name in plain words.
 */
label: string, 
/**
 * A sentence about it.
 */
help: string, 
/**
 * Whether other settings leave it with nothing to do.
 */
isIdle: boolean, 
/**
 * How it is entered.
 */
control: Control, 
/**
 * What the file says; empty if it says nothing.
 */
value: string, 
/**
 * What holds when the file says nothing.
 */
usual: string, };

export type FormGroup = { 
/**
 * What they are about.
 */
heading: string, 
/**
 * Whether most people will want them.
 */
isUsual: boolean, 
/**
 * Never none.
 */
fields: Array<FormField>, };

export type Format = "pdf" | "svg" | "png";

export type Inspect = { 
/**
 * Before the edits.
 */
deck: Draft, 
/**
 * In order.
 */
edits: Array<Edit>, 
/**
 * What the user calls the deck, if not by its title.
 */
name: string | null, 
/**
 * What to draw, if it prints.
 */
views: Array<View>, 
/**
 * About how long the longer side of each picture is to be.
 */
pixels: number, };

export type Inspection = { 
/**
 * The deck file, edited.
 */
text: string, 
/**
 * The name on its cards, as far as that is known.
 */
title: string, 
/**
 * What its files are named after.
 */
stem: string, 
/**
 * Its settings. There are none while the fault is in the file itself, and no field could mend it.
 */
form: Array<FormGroup>, 
/**
 * The names of the draft's files that it uses.
 */
usedFiles: Array<string>, 
/**
 * The paths that it names, and that the draft lacks.
 */
missingFiles: Array<string>, 
/**
 * The titles of its acts, if it is a show that opens.
 */
acts: Array<string>, 
/**
 * If its cards can be put in another order.
 */
arrangement: Arrangement | null, 
/**
 * Why it cannot be printed.
 */
fault: Fault | null, 
/**
 * If it can.
 */
printout: PrintoutView | null, };

export type ItemRow = { 
/**
 * What it is called.
 */
name: string, 
/**
 * The path of its picture.
 */
picture: string | null, };

export type LaidCard = { 
/**
 * Which it is.
 */
card: NamedCard, 
/**
 * Whether its face shows from the start.
 */
isUp: boolean, 
/**
 * Whether it lies on its side.
 */
isSideways: boolean, 
/**
 * What is said of it.
 */
caption: string | null, };

export type ListTemplates = Record<symbol, never>;

export type Mend = { 
/**
 * What its button says.
 */
label: string, 
/**
 * In order.
 */
edits: Array<Edit>, };

export type NameColumn = { 
/**
 * Its heading, or the headings that are joined.
 */
label: string, 
/**
 * Never none.
 */
names: Array<string>, 
/**
 * A name that is there twice.
 */
twice: string | null, };

export type NamedCard = { 
/**
 * How it looks.
 */
shown: ShownCard, 
/**
 * The word for it in a clue or a reply.
 */
typed: string, 
/**
 * The name by which its printed face is drawn.
 */
prop: string, };

export type Offer = { 
/**
 * What to ask for.
 */
format: Format, 
/**
 * Whether it is the phone crib alone, which no other offer includes.
 */
isForAPhone: boolean, 
/**
 * The kind of file that comes, such as `PDF` or `ZIP`.
 */
label: string, 
/**
 * What is in it, such as "2 pages".
 */
contents: string, 
/**
 * What to save it as.
 */
fileName: string, 
/**
 * Such as `application/pdf`.
 */
mediaType: string, };

export type OpenDeck = { 
/**
 * What [`Workbench::upload`] gave for it.
 */
upload: string, };

export type OpenedDeck = { 
/**
 * The deck file.
 */
text: string, 
/**
 * What the user called it, if not by its title.
 */
name: string | null, 
/**
 * The names to give to [`ExtractFile`].
 */
files: Array<string>, };

export type Place = { 
/**
 * The name of a deck or theme file, or `--set` for an override.
 */
file: string, 
/**
 * From 1.
 */
line: number, 
/**
 * In characters, from 1.
 */
column: number, };

export type Practise = { 
/**
 * The trick.
 */
deck: Draft, 
/**
 * Whose part; the first of the trick's if none is given.
 */
role: Role | null, 
/**
 * The same seed gives the same questions.
 */
seed: number, 
/**
 * From 0.
 */
round: number, 
/**
 * An answer to judge.
 */
reply: string | null, };

export type Preview = { 
/**
 * A PNG, as a `data:` address. A browser shows that several times sooner than an SVG of many glyphs.
 */
image: string, 
/**
 * Of the thing drawn, in points.
 */
width: number, 
/**
 * Of the thing drawn, in points.
 */
height: number, };

export type PrintoutView = { 
/**
 * What was played, such as "all 63 numbers".
 */
proved: string, 
/**
 * Warnings first, and then how to print it.
 */
tips: Array<Tip>, 
/**
 * How many pages there are.
 */
pages: number, 
/**
 * What to call each card of a copy.
 */
cards: Array<string>, 
/**
 * In points.
 */
cornerRadius: number, 
/**
 * What would print the backs, if there are cards that have none.
 */
addingBacks: Mend | null, 
/**
 * What can be downloaded.
 */
offers: Array<Offer>, 
/**
 * One for each view that was asked for.
 */
previews: Array<Preview | null>, };

export type ReadList = { 
/**
 * With any usual separators.
 */
pasted: string, };

export type ReadTable = { 
/**
 * What [`Workbench::upload`] gave for it.
 */
upload: string, 
/**
 * The file's name.
 */
name: string, };

export type Refusal = { "kind": "fault", "fault": Fault } | { "kind": "uploadMissing" } | { "kind": "cancelled" };

export type Reply = { 
/**
 * What its button says.
 */
label: string, 
/**
 * What it adds to the clue.
 */
clue: string | null, };

export type ReplyPad = { "kind": "digits" } | { "kind": "names", 
/**
 * In an order that gives nothing away.
 */
names: Array<ItemRow>, } | { "kind": "cards", 
/**
 * Those to choose from.
 */
cards: Array<NamedCard>, 
/**
 * How many a reply may have.
 */
most: number, 
/**
 * A card face down, which may come more than once.
 */
faceDown: NamedCard | null, 
/**
 * What follows a card that is laid sideways, if one can be.
 */
sideways: string | null, };

export type Reveal = { 
/**
 * The trick.
 */
deck: Draft, 
/**
 * What the replies gave, or a total.
 */
clue: Array<string>, 
/**
 * How many cards were taken, if that is told.
 */
count: number | null, };

export type Revelation = { 
/**
 * Its name.
 */
text: string, 
/**
 * The path of its picture.
 */
picture: string | null, 
/**
 * The same as cards, where it is cards.
 */
cards: Array<NamedCard>, 
/**
 * A last word, such as where they lied.
 */
aside: string | null, };

export type Role = "performer" | "assistant";

export type Sample = { "kind": "theme" } | { "kind": "outline", 
/**
 * In millimetres.
 */
width: number, 
/**
 * In millimetres.
 */
height: number, } | { "kind": "oneSided" } | { "kind": "turnedSideways" } | { "kind": "turnedUpwards" } | { "kind": "folded" };

export type SaveDeck = { 
/**
 * It need not be valid.
 */
deck: Draft, 
/**
 * What the user calls it, if not by its title.
 */
name: string | null, };

export type Seat = { 
/**
 * How it looks.
 */
shown: ShownCard, 
/**
 * As it is typed in the setting, with commas between it and the others.
 */
typed: string, };

export type Shelf = { 
/**
 * The kind.
 */
heading: string, 
/**
 * What the audience sees.
 */
about: string, 
/**
 * The easiest first.
 */
templates: Array<CatalogEntry>, };

export type ShownCard = { 
/**
 * Its rank or number; empty if it is face down.
 */
index: string, 
/**
 * Its suit's symbol, if it has one.
 */
suit: string | null, 
/**
 * Whether that suit is red.
 */
isRed: boolean, 
/**
 * Whether it lies on its side.
 */
isSideways: boolean, 
/**
 * For a screen reader, such as "8 of diamonds".
 */
spoken: string, };

export type Stage = { 
/**
 * The trick.
 */
deck: Draft, };

export type Staging = { 
/**
 * The name on the deck's cards.
 */
title: string, 
/**
 * For the performer, before the audience looks.
 */
briefing: Array<string>, 
/**
 * What the audience is asked to do.
 */
invitation: Array<string>, 
/**
 * What happens then.
 */
act: Act, };

export type StartDeck = { 
/**
 * Its name.
 */
template: string, 
/**
 * Where the user is, such as `US`. It decides the paper.
 */
region: string | null, };

export type Taken = { 
/**
 * The place of the first, from 0.
 */
first: number, 
/**
 * How many they are.
 */
size: number, 
/**
 * What they add up to.
 */
total: number, 
/**
 * Whether others would give the same clue.
 */
clashes: boolean, };

export type Tip = { 
/**
 * A sentence or two.
 */
text: string, 
/**
 * Whether it is of something that the user may not want.
 */
isWarning: boolean, 
/**
 * The setting beside which it belongs.
 */
key: string | null, 
/**
 * What to do about it.
 */
mend: Mend | null, };

export type Verdict = { "kind": "right" } | { "kind": "wrong", 
/**
 * One that is right.
 */
answer: string, 
/**
 * The steps that lead to that.
 */
working: Array<string>, } | { "kind": "unread", 
/**
 * Why.
 */
fault: Fault, };

export type View = { "kind": "page", 
/**
 * From 0. Any past the last is the last.
 */
index: number, } | { "kind": "card", 
/**
 * From 0, within a copy. Any past the last is the last.
 */
index: number, 
/**
 * Which side.
 */
isBack: boolean, } | { "kind": "prop", 
/**
 * Its name; or none for the back that they share.
 */
name: string | null, } | { "kind": "cover", 
/**
 * From 0.
 */
index: number, } | { "kind": "theme", 
/**
 * The theme's.
 */
name: string, 
/**
 * Which side.
 */
isBack: boolean, };
