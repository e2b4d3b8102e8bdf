// Written by a test in src/workbench/typescript.rs.

export type Answer = { 
/**
 * The answer alone.
 */
text: string, 
/**
 * What else there is to tell, such as the hidden card.
 */
note: string | null, 
/**
 * The steps that lead to it.
 */
working: Array<string>, };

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
windows: Array<Window>, };

export type Catalog = { 
/**
 * The ready-made decks.
 */
templates: Array<CatalogEntry>, 
/**
 * What the performer must know when the computer deals, besides the cheat sheet.
 */
stageRule: string, };

export type CatalogEntry = { 
/**
 * The name that commands take.
 */
name: string, 
/**
 * Its trick table.
 */
table: string, 
/**
 * A line about it.
 */
summary: string, 
/**
 * The deck file.
 */
text: string, 
/**
 * The name on its cards.
 */
title: string, };

export type Change = { 
/**
 * Such as `print.paper`.
 */
key: string, 
/**
 * As TOML.
 */
value: string, };

export type Control = "line" | "lines" | "number" | "flag" | "choice" | "open-choice" | "several" | "items" | "file";

export type DealtRow = { 
/**
 * From left to right.
 */
row: Array<string>, 
/**
 * The card that the performer is to name.
 */
hidden: string, };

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
 * What is told or shown, as it would be typed.
 */
given: string, 
/**
 * The same as cards, where it is cards.
 */
shown: Array<Shown>, 
/**
 * If there was a reply.
 */
verdict: Verdict | null, };

export type Fault = { 
/**
 * What is wrong.
 */
message: string, 
/**
 * How to mend it.
 */
hint: string | null, 
/**
 * The setting at fault, such as `calculator.range`.
 */
key: string | null, 
/**
 * Where that is written.
 */
place: Place | null, 
/**
 * Settings that together make the fault go; none if it is the user's to choose them.
 */
mend: Array<Change>, };

export type Format = "pdf" | "svg" | "png";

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
 * Whether a short form shows it.
 */
basic: boolean, 
/**
 * How it is entered.
 */
control: Control, 
/**
 * For a control that has choices. An empty one means that the setting is left out.
 */
choices: Array<string>, 
/**
 * The extensions of the files that it can name, if any.
 */
accepts: string, 
/**
 * What the file says; empty if it says nothing.
 */
value: string, 
/**
 * What holds when the file says nothing.
 */
default: string, };

export type Inspection = { 
/**
 * The deck file, edited.
 */
text: string, 
/**
 * Its settings.
 */
form: Array<FormField>, 
/**
 * If its cards can be put in another order.
 */
arrangement: Arrangement | null, 
/**
 * Why it cannot be printed.
 */
error: Fault | null, 
/**
 * If it can.
 */
printout: PrintoutView | null, };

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

export type Preview = { 
/**
 * Its place among all the pages, from 0.
 */
page: number, 
/**
 * A PNG, as a `data:` address. A browser shows that several times sooner than an SVG of many glyphs.
 */
image: string, 
/**
 * The names of the cards on it.
 */
cards: Array<string>, };

export type PrintoutView = { 
/**
 * The name on its cards.
 */
title: string, 
/**
 * What was played, such as "all 63 numbers".
 */
proved: string, 
/**
 * How the cards fit, and how to print them.
 */
notes: Array<string>, 
/**
 * Things that will print, but that the user may not want.
 */
warnings: Array<string>, 
/**
 * How many pages there are.
 */
total: number, 
/**
 * Those in view.
 */
pages: Array<Preview>, };

export type Role = "performer" | "assistant";

export type Seat = { 
/**
 * As it is printed.
 */
label: string, 
/**
 * Whether it is red.
 */
red: boolean, 
/**
 * The card as a TOML value.
 */
setting: string, };

export type Shown = { 
/**
 * Its rank or number; empty if it is face down.
 */
index: string, 
/**
 * Its suit's symbol, if it has one.
 */
suit: string | null, 
/**
 * Whether it lies on its side.
 */
sideways: boolean, };

export type Verdict = { 
/**
 * Whether it is right.
 */
right: boolean, 
/**
 * Why it is no answer at all.
 */
fault: Fault | null, 
/**
 * A right answer, with its working.
 */
answer: Answer, };

export type Window = { 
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
