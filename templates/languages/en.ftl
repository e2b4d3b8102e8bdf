### Every word that Trickpress prints, in Fluent (projectfluent.org).
###
### <b>…</b> is strong, and <say>…</say> is spoken aloud. ~ is a space at which no line breaks.
### A line break within a message is a space. A yes-or-no argument is [yes] or [no].
### Every message may ask $has_red: whether hearts and diamonds are red, and not hollow.

## Numbers, lists and letters

count-word =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
thousands = ,
list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-and-so-on = { $first } and so on
# Each letter is asked for by the English one: ace, jack, queen and king.
court-letter =
    { $letter ->
        [A] A
        [J] J
        [Q] Q
       *[K] K
    }
# Small, middle and large.
size-letter =
    { $letter ->
        [S] S
        [M] M
       *[L] L
    }
# Black and red.
color-letter =
    { $letter ->
        [B] B
       *[R] R
    }
face-down-letter = X
rank-name =
    { $count ->
        [11] jack
        [12] queen
        [13] king
       *[other] { count-word }
    }
court-value =
    { $rank ->
        [1] ace~=~1
        [11] jack~=~11
        [12] queen~=~12
       *[13] king~=~13
    }

## Every trick

instructions-title = How to Play
crib-title = For Your Eyes Only
heading-effect = The effect
heading-set-up = Set up
heading-secret = The secret
heading-perform = Perform
heading-why = Why it works
checked = Checked for { $subject }.
proved-all =
    { $cases ->
        [numbers] all { $played } numbers
        [items] all { $played } items
        [lies] all { $played } choices, with each lie and with none
        [cuts] all { $played } cuts
        [hands]
            { $count ->
                [one] the one hand
               *[other] all { $played } hands
            }
       *[choices]
            { $count ->
                [one] the one choice
               *[other] all { $played } choices
            }
    }
proved-sample = a sample of { $played } of the { $possible } hands
worksheet-questions = Practice sheet
worksheet-answers = Answers
worksheet-performer = As the performer
worksheet-assistant = As the assistant
worksheet-other-ways = This is one way for each hand. Any row that the performer reads rightly is as good.

## Small print

ruler-metric = 50 mm
ruler-inches = 2 in
ruler-advice = Wrong length? Print again at actual size (100%).
tile-place = Row { $row } of { $rows }, column { $column } of { $columns }.
tile-join = Cut along any dashed line, lay it over its neighbour so that the targets are whole, and glue.
package-legend =
    { $scored ->
        [yes] Fold along the scored lines, with the print outside.
       *[no] Cut the solid line and fold the dashed ones, with the print outside.
    }
    { $envelope ->
        [yes] Put glue on the hatching; stick the tabs to the rear.
       *[no] Put glue on the hatching; stick the tab inside the far side, and tuck in the ends.
    }
    { $layers ->
        [one] It holds 1 layer of card, { $thickness } mm thick.
       *[other] It holds { $layers } layers of card, each { $thickness } mm thick.
    }

## The printer test sheet

test-title = Printer test sheet
test-print =
    { $short_edge ->
        [yes] Print on both sides, flipped on the <b>short edge</b>, at actual size, on the paper that you will use.
       *[no] Print on both sides, flipped on the <b>long edge</b>, at actual size, on the paper that you will use.
    }
test-scale = 1. Scale
test-scale-read =
    With a ruler, find the bar in each set that is <b>127~mm (5~in)</b> long.
    Type their two labels, across first, under { $table }:
test-turn = Then turn the sheet over.
test-offset = 2. Back offset
test-offset-look =
    Hold the sheet up to a light, with this side towards you.
    The cross on the front shows through the grid in the middle.
test-offset-read =
    Follow its upright line to a number marked “{ test-rightwards }”, and its level line to a number
    marked “{ test-downwards }”. Between two, take the half. Type them with their signs:
test-rotation = 3. Back rotation
test-rotation-look = Still against the light, look at the long lines. The ruled lines of the front show through them.
test-rotation-read = Find the line that stays the same distance from the ruling all the way across. Type its label:
test-across = ACROSS
test-down = DOWN
test-rightwards = right
test-downwards = down

## Calculators. Every message here may ask:
## $kind, what is thought of: number, letter, word, picture, or own, when it is the user's noun $own;
## $variant: plain, shapes, rings, liar or windows;
## $named, whether the cards show names; $low and $high, the ends of the range;
## $offset, what the sum starts from; $key_mark, where the key is: corner, foot or hidden; and
## $in_back, whether it is hidden in the back.

noun =
    { $kind ->
        [number] number
        [letter] letter
        [word] word
        [picture] picture
        [card] playing card

       *[own] { $own }
    }
# Nothing tells whether a user's noun takes "a" or "an", so it takes neither.
some-noun =
    { $kind ->
        [own] any { noun }
       *[other] a { noun }
    }
what-to-think-of =
    { $named ->
        [yes] any { noun } on these cards
       *[no] { some-noun } from { $low } to { $high }
    }
key-place =
    { $key_mark ->
        [foot] <b>tiny bottom-left number</b>
        [hidden] <b>secret number</b>
       *[corner] <b>top-left number</b>
    }
row-of-dots =
    { $in_back ->
        [yes] the dots on a card’s back
       *[no]
            { $variant ->
                [liar] the dots at a card’s foot
               *[plain] the dots at a card’s top
            }
    }
hidden-key-star = Find the <b>star</b> among { row-of-dots }. From the middle outwards, its place gives a secret number: { $keys }.
hidden-key-table = Find the <b>shape</b> among { row-of-dots }, right of the middle. The table gives its secret number.
calculator-title = The Mystery Calculator
calculator-subtitle = They think of { some-noun }. You name it.
calculator-question =
    { $kind ->
        [card] Is your card among these?
       *[other] Is your { noun } on this card?
    }
window-yes = Yes
window-no = No
calculator-think = Think of { what-to-think-of }. Keep it secret.
calculator-answer =
    { $variant ->
        [liar] Say which cards show your { noun }. You may lie about one of them.
        [shapes] Say which cards show your { noun }, and on each which shape it has.
        [rings] Say which cards show your { noun }, and on each whether it has a ring.
       *[plain] Look at each card, and say whether your { noun } is on it.
    }
calculator-concentrate = Concentrate. Your mind is about to be read.
calculator-instructions-footer = Take your time, and look carefully
calculator-crib-footer =
    { $variant ->
        [windows] The window gives their { noun }
       *[plain] The total gives their { noun }
    }
calculator-rule = Add the { key-place } of every card that shows their { noun }.
calculator-rule-zero = No card means 0.
shapes-rule = Multiply the { key-place } of each yes card by the shape round their choice: { $shapes }. Add them up.
rings-rule = Add the { key-place } of each yes card, but <b>subtract</b> it where they see a ring.
windows-rule-lay = Lay each card on the base card: <b>{ $yes }</b> at the top for yes, turned round for no.
windows-rule-sum = One number shows. It is the sum of each yes card's { key-place }.
liar-rule-pair = Pair off the <b>badges</b> on the yes cards. Any left over are the badges of the lie.
liar-rule-move = Move that card, if any, to the other pile.
liar-rule-add =
    { $offset ->
        [0] Add the { key-place } of each yes card with two or more badges.
       *[other] Start from <b>{ $offset }</b>, and add the { key-place } of each yes card with two or more badges.
    }
calculator-effect =
    A spectator thinks of { what-to-think-of }, and tells you only which cards show it.
    { $variant ->
        [liar] They may even lie once. You name the lie, and then what they thought of.
        [windows] You stack the cards, and their number appears in a window.
       *[plain] You name it at once.
    }
calculator-set-up =
    { $variant ->
        [windows]
            { $count ->
                [one] Cut out the window card and the base card.
               *[other] Cut out the { count-word } window cards and the base card.
            }
            Cut out the hatched windows with a craft knife.
        [liar] Cut out the { count-word } lettered cards, and find the badges at the top right of each.
       *[plain]
            { $count ->
                [one] Cut out the cards.
               *[other] Cut out the cards. The { count-word } that you show may be in any order.
            }
            Keep the cheat card out of sight.
    }
calculator-perform = Perform: think of { some-noun }
calculator-ask-think =
    { $variant ->
        [liar] <say>“Think of { what-to-think-of }. You may lie once.”</say>
       *[plain] <say>“Think of { what-to-think-of }. Don’t tell me.”</say>
    }
calculator-show =
    Show each card. <say>“{ calculator-question }”</say>
    { $variant ->
        [windows] Lay it on the base card, the way that they answer.
        [shapes] If so, ask which shape it has.
        [rings] If so, ask whether it has a ring.
       *[plain] Put the yes cards in a pile.
    }
calculator-finale =
    { $variant ->
        [windows] Square up the stack. <say>“Look in the window.”</say>
        [liar]
            { $named ->
                [yes] Find the lie, and add. Look up the total.
               *[no] Find the lie, and add.
            }
            <say>“You lied about that one. Your { noun } is { $choice }.”</say>
       *[plain]
            { $named ->
                [yes] Add as you go. Look up the total.
               *[no] Add as you go.
            }
            Pause, and then: <say>“Your { noun } is { $choice }.”</say>
    }
calculator-or-pick = Or: pick one from a card
calculator-pick = <say>“Take any card, and remember one { noun } on it.”</say>
take-card-back = Take that card back. <say>“Now give me all the others that show it.”</say>
calculator-pick-others =
    { $variant ->
        [shapes] { take-card-back } Ask which shape it has on each.
        [rings] { take-card-back } Ask whether it has a ring on each.
       *[plain] { take-card-back }
    }
calculator-pick-end =
    Those are the yes cards, <b>the first one included</b>.
    { $variant ->
        [windows] Stack them upright, and all the rest turned round.
       *[plain] End in the same way.
    }
calculator-example = Example: they think of { $choice }
example-yes = yes
example-no = no
liar-example =
    Left over: { $badges }.
    { $joins ->
        [yes] So the lie is card { $card }, which joins the yes pile.
       *[no] So the lie is card { $card }, which leaves the yes pile.
    }
windows-example-card =
    { $upright ->
        [yes] <b>yes: upright</b>
       *[no] no: turned
    }
windows-example-all = <b>all: { $choice }</b>
windows-example = The windows of each card as it is laid, in white. Only one place is open through them all.
liar-table = Each card, its badges and what it adds
calculator-index = From total to { noun }
calculator-sums =
    { $variant ->
        [windows] To know it early: add the yes cards’ corners
       *[plain] Every number, from its yes cards
    }
calculator-keys = What the cards add
every-sum =
    { $named ->
        [yes] Every total
       *[no] Every number
    }
binary-why =
    { $offset ->
        [0] { every-sum } can be made in just one way by adding some of { $keys }: that is binary.
       *[other]
            Every number from { $low } to { $high } can be made in just one way by starting from { $offset },
            and adding some of { $keys }: that is binary.
    }
base-why =
    { every-sum } can be made in just one way by adding some of { $keys },
    taking one for each digit that it has in base { $base }.
shapes-why =
    { every-sum } can be made in just one way by adding { $keys },
    each taken up to { count-word } times: that is base { $base }.
fibonacci-why =
    { every-sum } can be made in just one way by adding some of the Fibonacci numbers { $keys },
    with no two neighbours.
rings-why =
    { every-sum } can be made in just one way by adding and subtracting some of { $keys },
    like weights on the two pans of a balance.
calculator-why =
    A card shows each { noun } whose sum uses it.
    { $variant ->
        [liar] The cards with one badge make every badge pair off, so one false answer leaves just its own badges over.
        [windows] A card’s windows lie over just the numbers on that card; turned round, over all the others.
       *[plain] So the yes cards spell out the sum.
    }
calculator-credit = A traditional trick; its inventor is unknown
fibonacci-credit = A traditional trick, with the sums of Édouard Zeckendorf
liar-credit = Code: Richard Hamming. Trick: after Richard Ehrenborg and Todd Mateer
calculator-task =
    { $variant ->
        [liar] They say yes to these cards, and may have lied about any one. Name their { noun }.
       *[plain] They say yes to these cards. Name their { noun }.
    }
calculator-no-cards = none
calculator-item-is = Number { $total } in the list is { $choice }.
calculator-lie-is = Odd badges: { $badges }. Those are the badges of card { $card }, so reverse that answer.
calculator-no-lie = Every badge comes an even number of times, so there was no lie.
calculator-note-lie = lie: { $card }
calculator-note-no-lie = lie: none

## Bracelets and sets. Every message on their pages may ask:
## $bracelet, whether the cards taken are neighbours; $numbered, whether they are not playing cards;
## $taken: one, any, or some, when $take says how many; $ask_count, whether the performer is told that;
## $minus, whether red cards are subtracted; and $has_courts, with their values in $courts.

cards-taken =
    { $taken ->
        [one] one card
        [any]
            { $bracelet ->
                [yes] any number of neighbouring cards
               *[no] any number of cards
            }
       *[some]
            { $bracelet ->
                [yes] { $take } neighbouring cards
               *[no] { $take } cards
            }
    }
the-values =
    { $has_courts ->
        [yes] the values ({ $courts })
       *[no] the values
    }
bracelet-title = The Magic Bracelet
set-title = The Telltale Total
totals-subtitle =
    { $taken ->
        [one] They peek at one card. You hear its value, and name it.
       *[some] They peek at { cards-taken }. You hear one total, and name them all.
    }
totals-peek =
    { $taken ->
        [one] Peek at one card, and put it back in its place.
       *[some] Peek at { cards-taken }, and put each back in its place.
    }
totals-add =
    { $minus ->
        [yes]
            { $has_red ->
               *[yes] Add { the-values }, black cards plus and red cards minus.
                [no] Add { the-values }: solid clubs and spades plus, hollow hearts and diamonds minus.
            }
       *[no] Add { the-values }.
    }
totals-announce =
    { $ask_count ->
        [yes] Announce the total, and how many cards you took.
       *[no] Announce only the total.
    }
totals-instructions-footer = Remember what you saw
# $sizes is how many different numbers of cards may be taken.
totals-crib-footer =
    { $ask_count ->
        [yes] Find the total, with that many cards
       *[no]
            { $sizes ->
                [1] The total of { cards-taken }
                [2] The total of { cards-taken }
               *[other] Find the total, and name its cards
            }
    }
totals-set-up =
    { $bracelet ->
        [yes]
            { $numbered ->
                [yes] Stack these cards face down in this order.
               *[no] Stack these cards face down in this order, alone or on top of a deck with the same backs.
            }
       *[no]
            { $numbered ->
                [yes] Stack these cards face down in any order.
               *[no] Stack these cards face down in any order, alone or on top of a deck with the same backs.
            }
    }
totals-alphabetical = Their names are <b>alphabetical</b>: { $names }.
totals-sums-of-two = Each value is the sum of the two before.
totals-doubles = Each value is twice the one before.
totals-chased-by-place = From left to right, the suits run <b>CHaSeD</b>:~{ $suits }.
totals-chased-by-rank = From the ace up, the suits run <b>CHaSeD</b>:~{ $suits }.
bracelet-top = top
totals-table = From the total to the cards
bracelet-circle = The circle, seen face up
bracelet-no-ring = Clockwise from the top.
bracelet-one-ring = Each total is that of the { count-word } cards nearest to it.
bracelet-two-rings = The totals of the { $outer } nearest cards; further in, of the { $inner } nearest.
totals-deal =
    { $bracelet ->
        [yes]
            { $numbered ->
                [yes] Cut the packet as often as you like.
               *[no] Cut the packet as often as you like (on a deck, shuffle only the cards below it).
            }
       *[no]
            { $numbered ->
                [yes] Let them shuffle the packet.
               *[no] Let them shuffle the packet (on a deck, shuffle only the cards below it).
            }
    }
    Deal its { count-word } cards face down in a circle.
totals-ask-peek =
    Turn away.
    { $taken ->
        [one] <say>“Peek at one card, and put it back.”</say>
       *[some] <say>“Peek at { cards-taken }, and put them back.”</say>
    }
totals-ask-total =
    { $ask_count ->
        [yes] <say>“{ totals-add } Tell me the total, and how many cards you took.”</say>
       *[no] <say>“{ totals-add } Tell me only the total.”</say>
    }
totals-name =
    { $ask_count ->
        [yes] Find the row with that total and that many cards, and name the cards slowly, one by one.
       *[no] Find the total in the table, and name the cards slowly, one by one.
    }
    If it is not there, ask them to add again.
totals-why =
    { $count ->
        [one] There is one way to take { cards-taken }.
       *[other] There are { count-word } ways to take { cards-taken }.
    }
    { $ask_count ->
        [yes] No two with as many cards have the same total.
       *[no] Each has a total of its own.
    }
totals-example =
    { $ask_count ->
        [yes] Told <b>{ $total }</b>, from { count-word }?
       *[no] Told <b>{ $total }</b>?
    }
    Only <b>{ $addition }</b> makes that.
bracelet-credit = After the bracelets of Colm Mulcahy
g4g8-credit = The g4g8 bracelet: Colm Mulcahy, 2008
g4g10-credit = The g4g10 bracelet: Steve Butler, 2012
set-credit = After Colm Mulcahy; Neil Calkin brought in dissociated sets
totals-task = They tell you this total. Name the cards.
totals-given =
    { $count ->
        [one] { $total }, from 1 card
       *[other] { $total }, from { $count } cards
    }

## Stacks. $count is how many spectators take a card, where nothing else is said.

stack-title = The Stacked Deck
si-stebbins-title = The Si Stebbins Stack
eight-kings-title = The Eight Kings Stack
de-bruijn-title = { count-word } Minds at Once
chased-rule = The suits run in CHaSeD order: clubs, hearts, spades, diamonds.
si-stebbins-rule = Add 3 to the rank, round past the king. { chased-rule }
eight-kings-rule =
    The ranks follow the old rhyme: eight kings (8 K) threatened (3 10) to save (2 7) ninety-five (9 5)
    queens (Q) for one (4 A) sick knave (6 J). { chased-rule }
de-bruijn-rule =
    Five colours spell the first card, with black as 0 and red as 1. Two give the suit (00 clubs,
    01 spades, 10 diamonds, 11 hearts), and three the rank in binary (000 is 8).
stack-credit = A stack of your own
si-stebbins-credit = Made known by Si Stebbins
eight-kings-credit = A traditional stack; its inventor is unknown
de-bruijn-credit = Trick: Persi Diaconis and Ron Graham, on de Bruijn’s cycles
stack-cut = Cut the deck wherever you like, and complete the cut.
stack-take = Take the top card.
stack-think = Show it to nobody, and think hard of it.
stack-each-take = { count-word } of you each take the top card in turn.
stack-each-think = Think hard of your card.
stack-instructions-footer = Cut as often as you please
stack-crib-footer = Their card follows the one that you glimpse
# $count is the number of cards.
stack-set-up = Stack these { $count } cards face down, with number 1 on top. Cuts do no harm, but never shuffle.
stack-by-card = From a card to its number, and to the next card
stack-by-colors = From their colours to their cards
stack-head-card = card
stack-head-number = no.
stack-head-next = next
stack-glimpse-subtitle = They cut, and take a card. One glimpse, and you name it.
stack-glimpse-ask = <say>“Cut the deck, complete the cut, and take the top card.”</say>
stack-glimpse-look = As you put the deck aside, glimpse its bottom card.
stack-glimpse-name = Theirs is the card after it. Name its colour, its suit, and at last its rank. Put it back on top.
stack-glimpse-why =
    The order is a circle, and a cut only moves its start.
    If you glimpse <b>{ $card }</b>, they hold <b>{ $next }</b>.
stack-colors-subtitle =
    { $count ->
        [one] They cut, and take a card. Its colour names it.
       *[other] They cut, and take a card each. Their colours name them all.
    }
stack-colors-deal =
    <say>“Cut the deck as often as you like.”</say>
    { $count ->
        [one] Have one person take the top card.
       *[other] Have { count-word } people each take the top card in turn.
    }
stack-colors-ask =
    { $count ->
        [one]
            { $has_red ->
               *[yes] <say>“Your thoughts are faint. Would you stand up if your card is red?”</say>
                [no] <say>“Your thoughts are faint. Would you stand up if you have a heart or a diamond?”</say>
            }
       *[other]
            { $has_red ->
               *[yes] <say>“Your thoughts are mixing. Would those with red cards stand up?”</say>
                [no] <say>“Your thoughts are mixing. Would those with a heart or a diamond stand up?”</say>
            }
    }
stack-colors-name =
    { $has_red ->
       *[yes] Read their colours in order ({ $black } is black, { $red } is red).
        [no]
            Read their colours in order ({ $black } is a club or a spade, printed solid;
            { $red } is a heart or a diamond, printed hollow).
    }
    Look them up, and name each card.
stack-colors-why =
    A cut only moves the start of a circle, and no two places in it have the same colours.
    <b>{ $colors }</b> can only be <b>{ $cards }</b>.
stack-task-glimpse = You glimpse this card on the bottom. Name the top card.
stack-task-colors = The spectators hold these colours, black or red. Name their cards in order.
stack-position-is = Number { $number } is { $card }.
stack-next-is = { $card } is number { $number }. Number { $next_number } is { $next }.
stack-colors-are = Those colours come only from number { $number } on.

## Cheney's tricks. Every message on their pages may ask the $size of a hand; $hand is that as a word.

cheney-title = The { $hand }-Card Trick
kleber-title = { $hand } Cards from { $pack }
cheney-choose = Shuffle, and choose any { $hand } cards.
cheney-give = Give them to the assistant, who hands one back. Hide it.
cheney-call = Call the performer in.
cheney-instructions-footer = Let nobody see your card
performer-crib-title = The Performer
assistant-crib-title = The Assistant
performer-subtitle = For the performer, who names the card.
assistant-subtitle = For the assistant, who hides the card.
cheney-effect =
    While the performer is out of the room, a spectator chooses any { $hand } cards.
    { $count ->
        [one] The assistant hands one back, and lays down one card.
       *[other] The assistant hands one back, and lays down { count-word } cards.
    }
    The performer comes in, looks, and names the hidden card.
cheney-set-up =
    { $numbered ->
        [yes] You need the { $count } cards numbered from 1, and a partner.
       *[no] You need a deck of 52 with no jokers, and a partner.
    }
    Agree from which side of the table the row is read.
performer-patter = Say: <say>“Nobody can choose at random. These tell me what else you took.”</say>
assistant-patter = Say: <say>“Keep this one, and let nobody see it.”</say>
cheney-your-part = Your part
cheney-worked-hand = A worked hand
cheney-you-see = you see
cheney-you-name = you name
cheney-you-are-given = you are given
cheney-you-lay = you lay
# $turns is how cards may lie: none, down, or sideways as well.
how-rows-are-written =
    { $turns ->
        [sideways] { face-down-letter } is a card face down, and - marks one that lies sideways.
       *[down] { face-down-letter } is a card face down.
    }
cheney-task-performer =
    { $turns ->
        [none] These cards are shown, from left to right. Name the hidden card.
       *[other] These cards are shown, from left to right. { how-rows-are-written } Name the hidden card.
    }
cheney-task-assistant =
    { $turns ->
        [none] You are dealt this hand. Hide one card, and give the others in order.
       *[other] You are dealt this hand. Hide one card, and give the others in order. { how-rows-are-written }
    }
cheney-note-hidden = hidden: { $card }
stage-heading = With the studio as your assistant
stage-rule =
    All five cards are dealt face down. In round one, the hidden card is <b>fourth from the left</b>. After that, its
    place is the rank of the last hidden card, less 5 until it is from 1 to 5: after a queen (12) it is second. Turn
    up the other four in any order, and read them from the left.
stage-assistant = The computer is your assistant. Look away while they choose.
stage-read-the-row = It lays the row as your cheat sheet says. Name the hidden card, and then tap it.
stage-choose = Choose any { $hand } cards.
stage-hidden-card = The hidden card

## The five-, four- and three-card methods. Their steps may ask for the letters $small, $middle and
## $large; the $most steps; and the two scales, $first and $second, of which $suit_first tells the order.

how-to-compare =
    { $suit_first ->
        [yes] Compare cards by suit ({ $first }); if that is the same, by rank ({ $second }).
       *[no] Compare cards by rank ({ $first }); if that is the same, by suit ({ $second }).
    }
hale-anchor = The first card, on the left, is the <b>anchor</b>. The hidden card has its suit.
hale-sizes =
    The other three are small (<b>{ $small }</b>), middle (<b>{ $middle }</b>) and large (<b>{ $large }</b>).
    { how-to-compare }
hale-count = Find their order below. Count that many on from the anchor’s rank, round the clock. Name the card.
hale-hide =
    Find two cards of one suit. On the clock, one is 1 to { $most } steps on from the other.
    Hide that one; the other is the <b>anchor</b>.
hale-lay = Lay the anchor on the left, and then those three in the order below for your number of steps.
hale-performer-crib = The first card gives the suit. To its rank add:
hale-assistant-crib = Of two in a suit, hide the one 1 to { $most } on. Lay the other, then:
hale-orders = The six orders
hale-anchor-sign = ● is the anchor.
hale-clock = The clock
hale-why =
    Of five cards, two must share a suit. On a clock of 13, one of any two is at most { $most } steps
    after the other. And three cards have just six orders.
hale-credit = Trick: William Fitch Cheney. Conventions: William Hale
four-card-code =
    It is binary: face-up cards count 4, 2 and 1. If all are up, the last two rise
    (<b>{ $small }</b>~<b>{ $large }</b>) for 7 and fall for 8. { how-to-compare }
three-card-code =
    Left card up is 1, right card up is 5, both up is 9.
    Add 2 if the left one lies sideways, and 1 if the right one does.
ring-find-anchor =
    If every card is face down, it is { $loners }, as shown below.
    Otherwise the first face-up card is the <b>anchor</b>.
ring-find-signal = Find how the row lies, below.
ring-count = Count that many on from the anchor, clockwise round its ring. Name the card.
ring-choose-loner = With { $loners } in the hand, hide it and lay the rest face down, as shown below.
ring-choose-pair =
    Otherwise two cards share a ring, and one is 1 to { $most } steps clockwise from the other.
    Hide that one; the other is the <b>anchor</b>.
ring-lay = Lay the row for your number of steps, with the anchor as the first face-up card.
ring-performer-crib = Count on from the first face-up card ●, round its ring.
ring-assistant-crib = Of two in a ring, hide the one 1 to { $most } on. The other is ●.
ring-signals = The signals (● is the anchor)
ring-rings = The rings
ring-clockwise = clockwise
ring-why =
    With { count-word } rings, two of any { $hand } cards share one.
    In a ring of { $ring }, one of any two is at most { $most } steps after the other.
four-card-credit = After Fitch Cheney. Idea: Colm Mulcahy. Conventions: Trickpress
three-card-credit = After Fitch Cheney and Colm Mulcahy. Method: Trickpress

## Their working. A $reading is how a row lies, from one of the next three.

hale-reading = { $cards } is { $sizes }
four-card-reading =
    { $rising ->
        [yes] all up, with { $cards } rising
       *[no] all up, with { $cards } falling
    }
ring-lie =
    { $up ->
        [yes]
            { $sideways ->
                [yes] up sideways
               *[no] up
            }
       *[no]
            { $sideways ->
                [yes] down sideways
               *[no] down
            }
    }
ring-hide-loner = { $hidden } is in no ring, so hide it.
ring-loner-signal = Its signal is: { $reading }.
ring-hide =
    { $by_suit ->
        [yes] { $anchor } and { $hidden } share a suit, and { $hidden } is { $steps } on.
       *[no] { $anchor } and { $hidden } share a ring, and { $hidden } is { $steps } on.
    }
    Hide { $hidden }; { $anchor } is the anchor.
ring-signal = Signal { $steps }: { $reading }.
ring-means-loner = { $reading }: that is the signal for { $card }.
ring-means-steps = { $reading }: that means { $steps }.
ring-count-on = Count { $steps } on from the anchor, { $anchor }: { $cards }.

## Kleber's method

less-one = Work with each printed number <b>less 1</b>.
kleber-find-order = Call the lowest card A, the next B, and so on. Find the row’s <b>order number</b> below.
kleber-find-shortfall =
    { less-one } Add them up, and see how far short that is of a multiple of { $size } (from 0 to { $most }).
kleber-step-over =
    Start from { $size } times the order number, plus that shortfall. Go through the cards from the lowest,
    still less 1 each: whenever one is no more than your number so far, add 1.
kleber-name = Add 1 more, to get back to a printed number. Name it.
kleber-find-remainder = { less-one } Add them up, divide by { $size }, and keep the <b>remainder</b>.
kleber-pass-over = Pass over that many cards, from the lowest, and hide the next.
kleber-work-out-order =
    Subtract the remainder from the hidden card (less 1). Divide by { $size }, and drop any fraction.
    That is the <b>order number</b>.
kleber-lay-order =
    Call the lowest card that is left A, the next B, and so on. Find the order number below,
    and lay the cards from the left as its letters say.
kleber-crib-start =
    Take 1 from each card. Start from { $size } × order, plus what their sum lacks of a multiple of { $size }.
kleber-crib-step-over = From the lowest up, add 1 for each card (less 1) that is no more than your number. Then add 1.
kleber-crib-hide = Take 1 from each card. Their sum ÷ { $size } leaves r. Pass the r lowest, and hide the next.
kleber-crib-lay = The order is (hidden − r) ÷ { $size }, rounded down. Lay its letters; A is the lowest card.
kleber-find-row = Find the row. Name the card.
kleber-find-hand = Find the hand. Show these.
kleber-orders = The orders
kleber-rows = Or look it up: from the row to the hidden card
kleber-hands = Or look it up: from the hand to the row
every-nth =
    { $size ->
        [2] every second one
        [3] every third one
        [4] every fourth one
       *[5] every fifth one
    }
kleber-why =
    { $unseen ->
        [one] Only one card is not shown.
       *[other]
            Of the { $unseen } cards not shown, the choice of what to hide leaves the performer only { every-nth }.
            { $orders ->
                [one] That is a single card.
               *[other] The row has { $orders } orders to tell those apart.
            }
    }
kleber-credit =
    { $size ->
        [2] Puzzle: Eric Osman. Method: Elwyn Berlekamp, by way of Michael Kleber
        [3] Puzzle: Eric Osman. Method: Elwyn Berlekamp, by way of Michael Kleber
       *[other] After Fitch Cheney. Method: Elwyn Berlekamp, by way of Michael Kleber
    }
kleber-remainder = Less 1 each, they add up to { $addition } = { $sum }. Divided by { $size }, that leaves { $remainder }.
kleber-hide =
    { $remainder ->
        [one] Pass over 1 card from the lowest, and hide the next: the card printed { $card }.
       *[other] Pass over { $remainder } cards from the lowest, and hide the next: the card printed { $card }.
    }
kleber-lay =
    ({ $hidden } − { $remainder }) ÷ { $size } is { $order }, without its remainder.
    Order { $order } is { $letters }: { $row }.
kleber-order-is = The row is { $letters }, which is order { $order }.
kleber-shortfall =
    Less 1 each, they add up to { $addition } = { $sum }, which is { $shortfall } short of a multiple of { $size }.
# $count is how many cards are $passed.
kleber-card-is =
    { $size } × { $order } + { $shortfall } = { $start }.
    { $count ->
        [0] No card is { $start } or less, which gives { $hidden }.
        [one] Add 1 for the card { $passed }, which gives { $hidden }.
       *[other] Add 1 for each of the cards { $passed }, which gives { $hidden }.
    }
    Add 1 more: the card is { $card }.

## Hale's disguised page. Its three tables have the $topic rank, which is the real one, color and recency.

notes-title = Bias in Free Choice
notes-subtitle = Conditional probabilities for a sample of five, without replacement
notes-table =
    { $topic ->
        [rank] Rank drift
        [color] Colour bias
       *[recency] Recency
    }
notes-variable =
    { $topic ->
        [rank] k
        [color] j
       *[recency] t
    }
notes-column =
    { $topic ->
        [rank] run
        [color] class
       *[recency] lag
    }
notes-probability = P({ notes-variable })
# Three letters that are none of the sizes' letters.
notes-decoy-letters = UVW
notes-estimators = Estimators
notes-working = Working
notes-rule = r = r₁ + k (mod 13),  s = s₁
notes-first-prior = Prior I:  { $scale }
notes-second-prior = Prior II:  { $scale }
notes-bayes = P(H | E) = P(E | H) · P(H) / { $a }
notes-variance = σ² = Σ (x − μ)² / (n − 1) ≈ { $a }
notes-rate = λ = { $a } · ln(52 / 47) + { $b }
notes-score = z = (p − { $a }) / √(p · q / n)
notes-fit = χ² = Σ (O − E)² / E < 11.07,  α = { $a }
notes-entropy = H = −Σ p · log p ≥ { $a }
notes-interval = β = { $a } ± { $b } / √n

## The other tricks, performed on a screen.

stage-yes = Yes
stage-yes-plain = Yes, plain
stage-yes-marked = Yes, with { $sign }
stage-no = No
stage-lie = And you lied about card { $card }.
stage-no-lie = And you told the truth every time.
stage-think-of-cards = Think of { cards-taken }. Keep them secret.
stage-stack =
    { $by_colors ->
        [yes] They cut, and the top cards are dealt face down. From their colours alone, name each, and then tap it.
       *[no] They cut, and the bottom card shows. Name the top card, and then tap it.
    }
stage-cut = Cut the deck wherever you like.
stage-color =
    { $red ->
        [yes] Red
       *[no] Black
    }
stage-bottom-card = The bottom card
stage-top-card = Your card
