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
heading-set-up = Before anyone arrives
heading-secret = The secret
heading-routine = What to do, and what to say
heading-wrong = If it goes wrong
heading-again = To do it again
heading-why = Why it works
card-named-slowly =
    { $has_red ->
       *[yes]
            { $suit ->
                [clubs] a black card… a club… the~{ $card }
                [spades] a black card… a spade… the~{ $card }
                [hearts] a red card… a heart… the~{ $card }
               *[diamonds] a red card… a diamond… the~{ $card }
            }
        [no]
            { $suit ->
                [clubs] a club… the~{ $card }
                [spades] a spade… the~{ $card }
                [hearts] a heart… the~{ $card }
               *[diamonds] a diamond… the~{ $card }
            }
    }
number-named-slowly =
    { $odd ->
        [yes] an odd number… nearly there… { $number }
       *[no] an even number… nearly there… { $number }
    }
item-named-slowly = a blur… it is getting clearer… { $choice }
# In a speech bubble. There may be $more cards than it names.
scene-names =
    { $more ->
        [yes] { $names }…
       *[no] { $names }!
    }
checked =
    { $whole ->
        [yes] Proved for { $subject }.
       *[no] Tried with { $subject }.
    }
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
show-title = An Evening of Wonders
booklet-tagline =
    { $count ->
        [one] The secret, and how to perform it
       *[other] A show of { count-word } tricks, with their secrets
    }
booklet-order = The running order
booklet-page = page { $page }
booklet-notes = Notes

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
wallet-legend = Cut round the outside. Fold any long line first, with the print outside, and then the short ones, to and fro.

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
## $named, whether the cards show names, and $whole_pack, if those are all 52 playing cards;
## $low and $high, the ends of the range;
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
        [yes]
            { $whole_pack ->
                [yes] any { noun }
               *[no] any { noun } on these cards
            }
       *[no] { some-noun } from { $low } to { $high }
    }
key-place =
    { $key_mark ->
        [foot] <b>tiny bottom-left number</b>
        [hidden] <b>key</b>
       *[corner] <b>top-left number</b>
    }
row-of-dots =
    { $in_back ->
        [yes] right of the middle of each card’s back
       *[no]
            { $variant ->
                [liar] at the bottom right of each card
               *[plain] at the top right of each card
            }
    }
hidden-key-rule = The four marks { row-of-dots } give its <b>key</b>, as in the table. Those on the left only mirror them.
calculator-title = The Mystery Calculator
calculator-question =
    { $kind ->
        [card] Is your card among these?
       *[other] Is your { noun } on this card?
    }
window-yes = Yes
window-no = Not here
window-base = Base card: lay the others on top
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
slip-fold = Fold the secret back along this line
calculator-rule = Add up the { key-place } of every card that shows their { noun }.
calculator-rule-zero = No card means 0.
shapes-rule = Multiply the { key-place } of each yes card by the shape round their choice: { $shapes }. Add them up.
rings-rule = Add the { key-place } of each yes card, but <b>subtract</b> it where they see a ring.
windows-rule-lay =
    Lay each card face up on the base card. For yes, have <b>{ $yes }</b> at the same end as the base card’s title.
    For no, spin it until <b>{ $no }</b> is there.
windows-rule-sum = Line up the edges. Just one number shows through.
liar-rule-pair = The shapes among the dots at a card’s top right are its <b>badges</b>. On the yes cards, two of a kind cancel out.
liar-rule-move = If any are left, the card with exactly those badges is the <b>lie</b>, whichever pile it is in. Move it across.
liar-rule-add =
    { $offset ->
        [0] Add up the { key-place } of every yes card, but skip a card with only one badge.
       *[other] Start from <b>{ $offset }</b>. Add the { key-place } of every yes card, but skip a card with only one badge.
    }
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

## A calculator's sheet. Its messages may also ask the $premise of the patter:
## voice, warmth, garden, scales, eyes, invisible, detective or machine.

calculator-promise =
    { $variant ->
        [liar] They may lie to you. You catch the lie, and read their mind too.
        [windows] They think of { some-noun }. It appears in a window, by itself.
       *[plain] They think of { some-noun }. You name it.
    }
calculator-facts =
    { $variant ->
        [liar] Takes practice~~·~~3 minutes~~·~~one spectator~~·~~the cards and a table
        [windows] No sums~~·~~2 minutes~~·~~one spectator~~·~~the cards and a table
       *[plain]
            { $named ->
                [yes] Easy~~·~~2 minutes~~·~~one spectator~~·~~the cards and a notepad
               *[no] Quick sums~~·~~2 minutes~~·~~one spectator~~·~~the cards and a table
            }
    }
calculator-scene-think = They think of { some-noun }.
calculator-scene-answer =
    { $variant ->
        [liar] They answer, and may lie once.
        [windows] They answer; you stack the cards.
       *[plain] They say which cards show it.
    }
calculator-scene-name =
    { $variant ->
        [liar] You expose the lie, and the truth.
        [windows] Only their { noun } shows through.
       *[plain] You name it.
    }
calculator-scene-speech =
    { $variant ->
        [liar] A fib! It was { $choice }.
        [windows] { $choice }!
       *[plain] I see… { $choice }!
    }
calculator-pile =
    { $yes ->
        [yes] yes
       *[no] no
    }
calculator-secret =
    { $variant ->
        [liar] The ornaments at the top give the lie away. Then the yes cards add up to the truth.
        [windows] Each card covers the numbers that their answer rules out, until only theirs is left.
       *[plain]
            { $named ->
                [yes] Each card hides a number. Add those on the yes cards, and look the total up.
               *[no] Each card hides a number. Add those on the yes cards, and you have their { noun }.
            }
    }
calculator-set-up =
    { $variant ->
        [windows]
            Print on card that no light shows through. If the windows are not yet cut out, ask an adult to use a craft knife.
            Lay the base card, which has no windows, face up on the table.
        [liar]
            Cut out the cards; their order does not matter. Tuck the cheat card into a notepad: a detective may
            look at notes.
       *[plain]
            { $named ->
                [yes]
                    Cut out the cards, and learn to read them at a glance. Tuck the cheat card into a notepad, where you can
                    see it as you draw.
               *[no]
                    Cut out the cards; their order does not matter. Practise until you can add without moving your
                    lips, and leave the cheat card in your pocket.
            }
    }
calculator-reading =
    { $variant ->
        [windows] How the cards are laid
       *[plain] How to read the cards
    }
calculator-example =
    { $variant ->
        [windows] If they think of { $choice }
        [liar] If they think of { $choice }, and say yes to these
       *[plain] For { $choice }, they say yes to these
    }
liar-example =
    { $joins ->
        [yes] After cancelling, { $badges } is left. That is card { $card }, so it moves from the no pile to the yes pile:
       *[no] After cancelling, { $badges } is left. That is card { $card }, so it moves from the yes pile to the no pile:
    }
liar-example-skipped = skip
calculator-index = What the total means
calculator-do-open =
    { $premise ->
        [detective] Sit facing your spectator, with your notepad open.
        [machine] Point to the base card, and hold the others in your hand.
        [invisible] Spread an imaginary deck between your empty hands.
        [scales] Hold out your hands, like the pans of a balance.
       *[voice] Choose one spectator, and give them your whole attention.
    }
calculator-say-open =
    { $premise ->
       *[voice] “Nobody can keep a secret out of their voice. { $invitation }”
        [warmth] “Your eyes leave a warm spot on whatever they find. { $invitation }”
        [garden] “A thought is a seed, and I can watch it grow. { $invitation }”
        [scales] “Thoughts have weight, and I am going to weigh one of yours. { $invitation }”
        [eyes] “Whatever you imagine shows in your eyes, like a tiny film. { $invitation }”
        [invisible] “This deck is invisible, so I can’t possibly peek. { $invitation }”
        [detective] “I am a human lie detector, and you are my suspect. { $invitation }”
        [machine] “This machine reads minds. I only carry it about. { $invitation }”
    }
calculator-do-show =
    { $in_back ->
        [yes] Hold up each card in turn, with its face to them and its back to you. Give them time to search.
       *[no] Show each card in turn, and give them time to search.
    }
calculator-say-show =
    { $variant ->
        [liar] “{ $question } You may lie about one card, or about none. Keep a straight face!”
        [shapes] “{ $question } If so, which shape has it?”
        [rings] “{ $question } If so, has it a ring?”
       *[plain] “{ $question } Look carefully, and say only yes or no.”
    }
calculator-do-sort =
    { $variant ->
        [liar] Lay the cards face up in a yes pile and a no pile, overlapping so that the top of each shows. Find the lie.
        [windows] Lay each card on the base card, the way up that they answer. Leave the pile untidy.
       *[plain] Make a yes pile and a no pile. Keep a running total as each yes card goes down.
    }
calculator-say-sort =
    { $premise ->
       *[voice] “Say that again? Aha. There was a wobble in that one.”
        [warmth] “Cold… cold… ooh, this one is still warm.”
        [garden] “There’s a shoot. And there’s the first leaf.”
        [scales] “A little heavier… and now a little lighter…”
        [eyes] “These cards are only to help you picture it.”
        [invisible] “I’m only checking that you took a real card.”
        [detective] “Interesting. Somebody’s ears went pink just then.”
        [machine] “In it goes. Can you hear it thinking?”
    }
calculator-do-pause =
    { $variant ->
        [liar] Tap the lie, and move it to the other pile. If no badge is left over, they were honest.
        [windows] Tap the edges until the cards are exactly in line, with your hand over the windows.
       *[plain]
            { $named ->
                [yes] Push the cards aside. Open your notepad, look the total up, and pretend to draw.
               *[no] Push the cards aside, as if they no longer mattered. Let a silence fall.
            }
    }
calculator-say-pause =
    { $premise ->
       *[voice] “I have heard enough. Now shout it, but only inside your head.”
        [warmth] “Hold your hand just over mine, and think of it.”
        [garden] “Keep quite still. It is about to flower.”
        [scales] “Now drop the whole thought into my hand. Oof!”
        [eyes] “Look at me, and make the picture big and bright.”
        [invisible] “Hold your invisible card up, with its back to me.”
        [detective] “This is where you lied!” Or: “Not one lie. How sneaky!”
        [machine] “It has made up its mind. What were you thinking of?”
    }
calculator-do-name =
    { $variant ->
        [liar]
            { $named ->
                [yes] Add up the yes pile, skipping cards with one badge. Look the total up, and name it a little at a time.
               *[no] Add up the yes pile, skipping cards with one badge. Name the total a little at a time.
            }
        [windows] Let them say it aloud. Only then lift your hand.
       *[plain] Never blurt it out. Give it to them a little at a time.
    }
calculator-say-name =
    { $premise ->
       *[voice] “I can hear { $slowly }!”
        [warmth] “I can feel { $slowly }!”
        [garden] “Here it comes: { $slowly }!”
        [scales] “It weighs like { $slowly }!”
        [eyes] “I see { $slowly }!”
        [invisible] “I can see right through it: { $slowly }!”
        [detective] “And you were hiding { $slowly }!”
        [machine] “Look in the window. It knew all along.”
    }
calculator-wrong =
    { $variant ->
        [liar]
            A wrong answer, or a total that they could not have chosen, means that two answers were false. Say:
            <say>“Two lies! You have broken my detector.”</say> Then show the cards again, slowly.
        [windows]
            If no number shows, line the edges up again. If it is the wrong one, a card is the wrong way up. Say:
            <say>“It needs oiling,”</say> and have them check each card.
       *[plain]
            They overlooked it on a card. Say: <say>“Something is in the way,”</say> and have them search the no pile
            again. If they find it there, move that card to the yes pile, and add afresh.
    }
calculator-again =
    { $variant ->
        [liar] There is nothing to reset, and it bears repeating. Let the whole room agree on one { noun }, and on where to lie.
        [windows]
            Gather the cards in any order. Next time, add up the { key-place } of each yes card in secret, and write the
            total down before the window shows it.
       *[plain]
            There is nothing to reset. The second time, hand over all the cards:
            <say>“Take any card, and pick one { noun } on it. Now give me every card that shows it, that one too.”</say>
    }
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
    { $variant ->
        [liar] True answers always cancel, so a lie leaves just its own badges.
        [windows] One way up, a card’s windows show the numbers that are on it; the other way, all the rest.
       *[plain] The yes cards spell out that sum.
    }
calculator-credit = A traditional trick; its inventor is unknown
fibonacci-credit = A traditional trick, with the sums of Édouard Zeckendorf
liar-credit = Code: Richard Hamming. Trick: after Richard Ehrenborg and Todd Mateer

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
g4g10-title = The Ten Charms
set-title = The Telltale Total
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
        [yes] by total, and how many
       *[no]
            { $sizes ->
                [1] total of { $take }
                [2] total of { $take }
               *[other] by total
            }
    }
totals-promise =
    { $taken ->
        [one] They tell you one number. You name their hidden card.
       *[some] They tell you one total. You name every hidden card.
    }
totals-facts = Easy~~·~~2 minutes~~·~~one spectator or more~~·~~{ count-word } cards and a table
totals-scene-deal =
    { $bracelet ->
        [yes] You deal a circle, and turn away.
       *[no] They shuffle, while you turn away.
    }
totals-scene-peek =
    { $bracelet ->
        [yes] They peek, and add.
       *[no] They choose, and add.
    }
totals-scene-total =
    { $ask_count ->
        [yes] { $total }, from { count-word }
       *[no] { $total }
    }
totals-scene-name = You name what they saw.
totals-secret =
    { $ask_count ->
        [yes] No two choices of as many cards add up alike, so the total and the count tell you which they saw.
       *[no] No two choices add up alike, so the total tells you which cards they saw.
    }
totals-set-up =
    { $bracelet ->
        [yes] { totals-these-cards } Drop them face up, one on another, in this order, and turn the pile over.
       *[no] { totals-these-cards } Pile them face down, in any order.
    }
    Put the cheat card in your pocket.
totals-these-cards =
    { $numbered ->
        [yes] Print these cards on card that does not show through.
       *[no] Take these cards from a deck, or print them on card that does not show through.
    }
totals-alphabetical = To remember the order: the names are alphabetical. { $names }.
totals-sums-of-two = To remember the values: each is the sum of the two before.
totals-doubles = To remember the values: each is twice the one before.
totals-chased = To remember the suits: they repeat as in the word CHaSeD,~{ $suits }.
totals-table = Total and cards
totals-do-mix =
    { $bracelet ->
        [yes] Have the pile cut: they lift some cards off, and put the rest on top. Allow no shuffling.
       *[no] Hand over the pile, face down, and have it shuffled.
    }
totals-say-mix =
    { $bracelet ->
        [yes] “Each card is a charm on a magic bracelet. Cut anywhere, so that nobody knows where it starts.”
       *[no] “Welcome to my magic shop. Mix up the goods, so that even I don’t know what is where.”
    }
totals-do-deal =
    { $bracelet ->
        [yes] Deal the cards face down, one by one, round a circle. Turn your back.
       *[no] Turn your back, and stay that way.
    }
totals-say-peek =
    { $bracelet ->
        [yes] “{ totals-peek }”
       *[no]
            { $taken ->
                [any] “Take two cards or more, as many as you like, and hide the others away.”
               *[some] “Take { cards-taken }, and hide the others away.”
            }
    }
totals-do-wait = Wait until they are sure of the sum. Everything hangs on it.
totals-say-add =
    { $ask_count ->
        [yes] “{ totals-add } Check it twice. Tell me the total, and how many cards.”
       *[no] “{ totals-add } Check it twice, and tell me only the total.”
    }
totals-do-read =
    { $ask_count ->
        [yes] With your back still turned, find that total, with that many cards, on the cheat card. Put it away.
       *[no] With your back still turned, find the total on the cheat card. Put it away, and turn round.
    }
totals-say-read =
    { $bracelet ->
        [yes] “That number is the password. Hush now, and the charms will talk to me.”
       *[no] “So that is your bill. But a good shopkeeper knows a customer by their face.”
    }
totals-do-name = Name one card at a time, slowly. Have each shown before you go on.
totals-say-name =
    { $bracelet ->
        [yes] “I can hear { $slowly }! Who saw it? Turn it over.”
       *[no] “You look like someone who would buy { $slowly }! Show everyone.”
    }
totals-wrong =
    If the total is not in the table, or you name a wrong card, they slipped. Take the blame:
    <say>“I must have misheard. Add them once more.”</say> Turn away, and look again.
totals-again =
    { $bracelet ->
        [yes] Turn the cards face down in their places, and pick them up in order, round the circle.
       *[no] Gather all the cards, in any order.
    }
    Twice is enough, or they will notice the same cards coming back.
totals-why =
    { $count ->
        [one] There is one way to take { cards-taken }.
       *[other] There are { count-word } ways to take { cards-taken }.
    }
    { $ask_count ->
        [yes] No two with as many cards have the same total.
       *[no] Each has a total of its own.
    }
bracelet-credit = After the bracelets of Colm Mulcahy
g4g8-credit = Bracelet: Colm Mulcahy, 2008
g4g10-credit = Bracelet: Steve Butler, 2012, after Colm Mulcahy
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
mnemonica-title = Mnemonica
aronson-title = The Aronson Stack
de-bruijn-title = { count-word } Minds at Once
chased-rule = The next suit is the next in the word CHaSeD: clubs, hearts, spades, diamonds, and clubs again.
si-stebbins-rule = The next card is three ranks higher, and after the king comes the ace: a queen is followed by a 2. { chased-rule }
eight-kings-rule =
    The next rank is the next in an old rhyme: eight kings (8~K) threatened (3~10) to save (2~7) ninety-five (9~5)
    queens (Q) for one (4~A) sick knave (6~J), and round again. { chased-rule }
stack-credit = A stack of your own
si-stebbins-credit = Made known by Si Stebbins
eight-kings-credit = A traditional stack; its inventor is unknown
mnemonica-credit = Stack: Juan Tamariz. For its routines, read his book Mnemonica
aronson-credit = Stack: Simon Aronson. For its routines, read his book A Stack to Remember
de-bruijn-credit = Trick: Persi Diaconis and Ron Graham, on de Bruijn’s cycles
stack-cut = Cut the deck: lift some cards off, and put the rest on top of them.
stack-take = Take the top card.
stack-think = Show it to nobody, and think hard of it.
stack-each-take = { count-word } of you each take the top card in turn.
stack-each-think = Think hard of your card.
stack-instructions-footer = Cut as often as you please
stack-crib-footer =
    { $by_colors ->
        [yes] from the first card taken
       *[no] bottom card → their card
    }
stack-half-footer =
    { $stands ->
        [yes] first person stands
       *[no] first person sits
    }
stack-task-glimpse = You glimpse this card on the bottom. Name the top card.
stack-task-colors = The spectators hold these colours, black or red. Name their cards in order.
stack-task-position = Give this card’s position from the top.
stack-task-card = Name the card at this position from the top.
flashcard-position = Position
stack-position-is = Number { $number } is { $card }.
stack-next-is = { $card } is number { $number }. Number { $next_number } is { $next }.
stack-colors-are = Those colours come only from number { $number } on.

## A stack's sheet. Its messages may ask whether it works $by_colors, or from a glimpse; how many $cards it has, and
## whether their colour $alternates; how many $cribs; the letters $black and $red; and, of the example, the $bottom card, those that
## are $taken, and their $colors.

stack-promise =
    { $count ->
        [one] They cut anywhere, and take a card. You name it.
       *[other] They cut anywhere, and take a card each. You name all { count-word }.
    }
stack-facts =
    { $count ->
        [one] Easy~~·~~2 minutes~~·~~one spectator~~·~~{ $cards } cards and a notepad
       *[other] Easy~~·~~4 minutes~~·~~{ count-word } spectators~~·~~{ $cards } cards and a notepad
    }
stack-scene-cut = They cut wherever they like.
stack-scene-take =
    { $count ->
        [one] They take a card, and hide it.
       *[other] Each takes a card, and hides it.
    }
stack-scene-name =
    { $count ->
        [one] You name it.
       *[other] You name every one.
    }
stack-secret =
    { $by_colors ->
        [yes] The deck is in an order that cuts do not spoil, and the colours of the cards taken tell you where they cut.
       *[no] The deck is in an order that cuts do not spoil, so a peek at the bottom card tells you theirs.
    }
stack-set-up =
    Use only these { $cards } cards. Lay the first one <b>face up</b> on the table, drop the second face up on it, and
    so on to the last. Turn the whole pile over, so that the first is on top.
stack-keep =
    { $alternates ->
        [yes] Never shuffle it, and never spread the faces: the colours alternate, and people notice.
       *[no] Never shuffle it.
    }
    { $cribs ->
        [one] Tuck the cheat card into a notepad, where you can read it as you write.
       *[other] Tuck both cheat cards into a notepad, where you can read them as you write.
    }
stack-by-heart = To do without the cheat card
stack-memorise =
    There is no rule to find the next card. Learn each card with its number, five a day, until either calls up the other.
    Their card is then the one with the next number.
stack-table =
    { $by_colors ->
        [yes] Colours and cards
       *[no] From the bottom card to theirs
    }
stack-do-open = Put the deck face down on the table, and step back from it.
stack-say-open =
    { $by_colors ->
        [yes] “Every mind is a little radio station, and I am going to tune in.”
       *[no] “You can keep your face still, but never your pulse. It jumps when it hears a secret.”
    }
stack-do-cut = Have it cut, as often as they like. See that each cut is finished, so that there is one pile again.
stack-say-cut = “Lift off some cards, and put them on the table. Now put the rest on top of them.”
stack-do-take =
    { $count ->
        [one] Look away while they take the top card.
       *[other]
            Seat { count-word } people in a row, and have each take the top card in turn. With fewer people, deal the
            cards in a row, and ask about each in turn.
    }
stack-say-take = “Take the top card. Look at it, and hold it against your heart.”
stack-do-learn =
    { $by_colors ->
        [yes]
            { $has_red ->
               *[yes] Note the colours, from the first card taken: { $red } for each who stands, and { $black } for each who sits.
                [no] Note the colours, from the first card taken: { $red } for each who stands (a hollow suit), and { $black } for each who sits.
            }
       *[no] Pick the deck up, and tidy it by tapping its edge on the table, with the faces towards you. Peek at the bottom card, and put the deck aside.
    }
stack-say-learn =
    { $by_colors ->
        [yes]
            { $has_red ->
               *[yes] “So much crackle! Red cards are the loudest. Stand up, anyone who has one.”
                [no] “So much crackle! Hearts and diamonds are the loudest. Stand up, anyone who has one.”
            }
       *[no] “We won’t need these any more.”
    }
stack-do-read =
    { $by_colors ->
        [yes] Open your notepad, and look the colours up: <b>{ $colors }</b> is <b>{ $taken }</b>. Copy the cards down.
       *[no] Open your notepad, and look the bottom card up: <b>{ $bottom }</b> means that they hold <b>{ $taken }</b>.
    }
stack-say-read =
    { $by_colors ->
        [yes] “That’s much clearer.” If nobody stands: “No wonder it was so quiet!”
       *[no] “A doctor always makes notes. Now, may I take your pulse?”
    }
stack-do-name =
    { $by_colors ->
        [yes] Name the cards in the order in which they were taken, each faster than the last.
       *[no] If they agree, hold their wrist. Name the card a little at a time.
    }
stack-say-name =
    { $by_colors ->
        [yes] “I’m picking up { $slowly }! Show everyone.”
       *[no] “It jumps for { $slowly }! Show everyone.”
    }
stack-wrong =
    { $by_colors ->
        [yes]
            If the first card is wrong, someone mistook their colour. Say: <say>“Crossed wires!”</say> Have that card shown,
            and find the row that starts with it: it gives the rest.
       *[no]
            If you missed the peek, move the deck again. If the card is wrong, the order is broken. Say:
            <say>“What a calm pulse!”</say> Go on to another trick, and check the deck later.
    }
stack-again =
    { $count ->
        [one] Put their card face down under the deck, and it is ready. Do it twice at most: people start to watch your hands.
       *[other] Collect the cards in the order in which they were taken, and put each face down under the deck. It is ready again.
    }
stack-why =
    { $by_colors ->
        [yes] The order is a circle, and a cut only moves its start. No two places in it begin the same run of colours.
       *[no] The order is a circle, and a cut only moves its start. So the top card is always the one that follows the bottom card.
    }

## Cheney's tricks. Every message on their pages may ask the $size of a hand, which is $hand as a word; the size of
## the $pack; and the $method: hale, four, three or kleber.

cheney-title = The { $hand }-Card Trick
kleber-title = { $hand } Cards from { $pack }
cheney-choose = Shuffle, and choose any { $hand } cards.
cheney-give = Give them to the assistant, who hands one back. Hide it.
cheney-call = Call the performer in.
cheney-instructions-footer = Let nobody see your card
performer-crib-title = { $title }: performer
assistant-crib-title = { $title }: assistant
performer-subtitle = The performer’s page: how to name the card.
assistant-subtitle = The assistant’s page: which card to hide, and how to lay the rest.
cheney-promise = A card is hidden while you are outside. You walk in, and name it.
# A trick that $is_listed is looked up, and not worked out.
cheney-facts =
    { $is_listed ->
        [yes] Easy~~·~~3 minutes~~·~~you, a partner and an audience~~·~~{ $pack } cards
       *[no]
            { $method ->
                [kleber] Hard sums~~·~~5 minutes~~·~~you, a partner and an audience~~·~~{ $pack } cards
               *[hale] Takes practice~~·~~3 minutes~~·~~you, a partner and an audience~~·~~any deck
            }
    }
cheney-scene-choose = They choose any { $hand } cards.
cheney-scene-lay =
    { $method ->
        [four] One is hidden; some lie face down.
        [three] One is hidden; two seem just dropped.
       *[hale] One is hidden; the rest lie in view.
    }
cheney-scene-speech = You hid the { $card }!
cheney-scene-name = You come in, and name it.
cheney-secret =
    { $size ->
        [2] Your assistant decides which card is hidden, so the one that is left tells you which it is.
       *[other] Your assistant picks the card to hide, and lays the others so that they spell it out.
    }
cheney-set-up =
    { $method ->
        [kleber] Cut out the { $pack } numbered cards.
       *[hale] Use any deck of 52, with no jokers.
    }
    Decide who is the performer and who the assistant: each of you has a part to learn, after this page. Agree where the performer
    will stand, and always lay and read the row from the left as seen from there. Each of you carries a notepad,
    to “record the experiment”, with your own cheat card tucked inside.
cheney-do-leave = <b>Performer:</b> introduce the trick, and leave the room.
cheney-say-leave =
    { $method ->
       *[hale] “Everyone makes a face when they are hiding something. I’ll wait outside while you find something to hide.”
        [four] “I have X-ray eyes. They work on hands, but not on doors, so I’ll wait behind that one.”
        [three] “I have X-ray eyes. They work on hands, but not on doors, so I’ll wait behind that one.”
        [kleber] “We are holding a raffle, and I never lose a raffle. I’ll wait outside while the two of you settle on the winning ticket.”
    }
cheney-do-choose = <b>Assistant:</b> have the cards shuffled, and { $hand } chosen. Take those, and put any others away.
cheney-say-choose = “Mix them as much as you like, and give me any { $hand }.”
cheney-do-hide = <b>Assistant:</b> work out which card to hide, as your own part says. Hand it back as if any would do.
cheney-say-hide =
    { $method ->
        [kleber] “Here is the winner. Remember it, and hide it between your hands.”
       *[hale] “Let’s have this one. Remember it, and hide it between your hands.”
    }
cheney-do-lay = <b>Assistant:</b> lay what is left <b>exactly</b> as your part says, but look careless. Step back, and say no more.
cheney-say-lay = “That’s all that we need. You can come in now!”
cheney-do-read = <b>Performer:</b> stand by the table, but never stare at it. Copy what lies there into your notepad, and work the card out.
cheney-say-read =
    { $method ->
       *[hale] “Who has it? You? Hold still while I draw that face.”
        [four] “Who has it? Hold your hands very still, while I draw what I see.”
        [three] “Who has it? Hold your hands very still, while I draw what I see.”
        [kleber] “Who has the winner? Let me see which ticket I bought.”
    }
cheney-do-name = <b>Performer:</b> name it a little at a time. Then have it shown.
cheney-say-name =
    { $method ->
       *[hale] “That is the face of someone with { $slowly }!”
        [four] “I can just make out { $slowly }!”
        [three] “I can just make out { $slowly }!”
        [kleber] “Mine is number… oh, I can’t look… { $card }! Have I won?”
    }
cheney-wrong =
    One of you slipped. Never look at your partner. Say: <say>“That was only the warm-up,”</say> go out again, and
    play a new hand slowly. Practise until ten in a row come right.
cheney-again =
    { $method ->
        [hale]
            Shuffle the cards back in. Twice is enough: the first card always has the hidden card’s suit, and people
            soon notice.
       *[kleber] Shuffle the cards back in. Two or three rounds are plenty: after that, people start to study the table.
    }
partners-subtitle = How the card is hidden, and how it is named.
assistant-part = What the assistant does
performer-part = What the performer does
cheney-worked-hand = An example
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
stage-heading = With no partner
stage-on-the-sheet = Open this deck in the Trickpress studio, and choose Perform. The spectator taps five cards, and the screen deals them. { stage-rule }
stage-rule =
    All five lie face down. In round one, the hidden card is <b>fourth from the left</b>. After that, count along the
    five, over and over, to the rank of the last hidden card: after a queen (12) it is second. Turn up the other four,
    and read them from the left.
stage-assistant = The computer is your assistant. Look away while they choose.
stage-read-the-row = It lays the row as your cheat sheet says. Name the hidden card, and then tap it.
stage-choose = Choose any { $hand } cards.
stage-hidden-card = The hidden card

## The five-, four- and three-card methods. Their steps may ask for the letters $small, $middle and
## $large; the $count of rings, the size of a $ring, and the $most steps; and the two scales,
## $first and $second, of which $suit_first tells the order.

how-to-compare =
    { $suit_first ->
        [yes] Go by suit: { $first }. If two have the same suit, go by rank: { $second }.
       *[no] Go by rank: { $first }. If two have the same rank, go by suit: { $second }.
    }
compare-in-brief =
    { $suit_first ->
        [yes] by suit, then by rank
       *[no] by rank, then by suit
    }
hale-clock = The clock
hale-clock-is =
    Picture the 13 ranks round a clock. A <b>step</b> is a move clockwise, to the
    next rank. The <b>anchor</b> is the card that you count from.
hale-clock-example = From { $from } to { $to } is { $steps } steps
hale-sizes = Small, middle and large
hale-sizes-are =
    Of three cards, <b>{ $small }</b> is the smallest, <b>{ $middle }</b> the middle one, and <b>{ $large }</b> the
    largest. { how-to-compare }
hale-anchor = The card on the left is the anchor. The hidden card has the same suit.
hale-read = See which of the other three is { $small }, { $middle } and { $large }. Find their order below: it gives the steps.
hale-count = Count that many steps round the clock from the anchor’s rank. That is the hidden card’s rank.
hale-pair = Find two cards of the same suit. If you have a choice, any two will do.
hale-hide =
    Count the steps from one to the other. If it is more than { $most }, count from the other instead.
    The card that you start from is the anchor. <b>Hide the card that you land on.</b>
hale-lay = Lay the anchor face up on the left. Lay the other three face up beside it, in the order below for your steps.
hale-performer-crib = The left card gives the suit. The rest, as <b>small</b>, <b>middle</b> and <b>large</b> ({ compare-in-brief }), give the steps on from its rank.
hale-assistant-crib =
    Count up to { $most } steps from a card to another of its suit. Hide the end. Lay the start, and then the rest as
    <b>small</b>, <b>middle</b> and <b>large</b> ({ compare-in-brief }).
hale-orders = The six orders (● is the anchor)
hale-why =
    Of five cards, two must share a suit. On a clock of 13, one of any two is at most { $most } steps
    after the other. And three cards have just six orders.
hale-credit = Trick: William Fitch Cheney. Conventions: William Hale
# These may also ask for the $loners, which are in no ring, and for the $first_loner.
ring-rings = The rings
ring-rings-are =
    Picture the deck as { count-word } <b>rings</b> of { $ring } cards; no ring has { $loners }. A <b>step</b> is a move
    clockwise, to the next card. The <b>anchor</b> is the card that you count from.
ring-find-signal = Find the picture below that matches the row. If every card is face down, it names the hidden card.
ring-find-anchor = Otherwise it gives the steps. The anchor is the first face-up card, from the left.
ring-count = Find the anchor in its ring, and count that many steps on. You land on the hidden card.
ring-choose-loner =
    { $method ->
        [four] If you have { $loners }, hide it, and lay the rest face down. You are done.
       *[three] If you have { $loners }, hide it (with both, hide { $first_loner }). Lay the rest face down as its picture shows. You are done.
    }
ring-choose-pair =
    Otherwise, find two cards in one ring, and count the steps from one to the other. If it is more than { $most }, count
    from the other instead. The card that you start from is the anchor. <b>Hide the card that you land on.</b>
ring-lay = Lay the row as in the picture for your steps, with the anchor at ●.
ring-performer-crib =
    { $method ->
        [four] Count on from ●, the first face-up card, round its ring. { $small } is smaller than { $large }, { compare-in-brief }.
       *[three] Count on from ●, the first face-up card, round its ring.
    }
ring-assistant-crib =
    { $method ->
        [four] { ring-assistant-rule } { $small } is smaller than { $large }, { compare-in-brief }.
       *[three] { ring-assistant-rule }
    }
ring-assistant-rule = Hide { $loners } if you can. Else count up to { $most } steps from one card (●) to another in its ring, and hide that.
ring-signals = The signals
ring-signals-are =
    { $method ->
        [four]
            ● is the anchor, a blank is any other card face up, and a star is a card face down. <b>{ $small }</b> is
            the smaller of two cards, and <b>{ $large }</b> the larger. { how-to-compare }
            By heart: the three places are worth 4, 2 and 1. Add the face-up ones, and 1 more for { $large } before { $small }.
       *[three]
            ● is the anchor, a blank is the other card face up, and a star is a card face down. A wide card lies sideways.
            By heart: only the left card face up is 1, only the right is 5, and both is 9. Add 2 if the left one is
            sideways, and 1 if the right one is.
    }
ring-clockwise = clockwise
ring-why =
    With { count-word } rings, two of any { $hand } cards share one.
    In a ring of { $ring }, one of any two is at most { $most } steps after the other.
ring-credit =
    { $method ->
        [four] After Fitch Cheney, on an idea of Colm Mulcahy’s
       *[three] After Fitch Cheney and Colm Mulcahy, with a method of our own
    }

## Their working. A $reading is how a row lies, from one of the next three.

hale-reading = { $sizes } ({ $cards })
four-card-reading =
    { $rising ->
        [yes] all face up, with the smaller of { $cards } first
       *[no] all face up, with the larger of { $cards } first
    }
ring-lie =
    { $up ->
        [yes]
            { $sideways ->
                [yes] face up and sideways
               *[no] face up
            }
       *[no]
            { $sideways ->
                [yes] face down and sideways
               *[no] face down
            }
    }
ring-hide-loner = { $hidden } is in no ring, so hide it.
ring-loner-signal = Its signal is: { $reading }.
ring-hide =
    { $by_suit ->
        [yes] { $anchor } and { $hidden } share a suit.
       *[no] { $anchor } and { $hidden } share a ring.
    }
    { $steps ->
        [one] From { $anchor } to { $hidden } is 1 step,
       *[other] From { $anchor } to { $hidden } is { $steps } steps,
    }
    so { $anchor } is the anchor. Hide { $hidden }.
ring-signal = The signal for { $steps } is { $reading }.
ring-means-loner = The row shows { $reading }. That is the signal for { $card }.
ring-means-steps = The row shows { $reading }. That is the signal for { $steps }.
ring-count-on = Count { $steps } on from the anchor, { $anchor }: { $cards }.

## Kleber's method

kleber-letters = The letters of a row
kleber-letters-are =
    { $size ->
        [5] Call the lowest card in the row A, the next B, and so on. The row 30, 90, 10, 50 is then BDAC.
       *[other] Call the lowest card in the row A, the next B, and so on. The row 20, 25, 10 is then BCA.
    }
kleber-find-remainder = Add up all { count-word } cards. Divide by { $size }, and keep only the <b>remainder</b>.
kleber-find-start = Find the row’s letters in the grid, and point along to the column of your remainder. Start from that number.
kleber-step-over =
    Go through the cards from the lowest. Each time that a card is <b>equal to or below</b> your number so far, add 1 to your
    number. Where you end is the hidden card.
kleber-pass-over = Pass over that many cards, from the lowest, and <b>hide the next</b>. With no remainder, hide the lowest.
kleber-find-order = Subtract the remainder from the hidden card, and find the result anywhere in the grid.
kleber-lay-order = Point back along that line to its letters. Lay the other cards face up from the left, in that order.
kleber-grid = The grid
kleber-grid-head = remainder
kleber-grid-caption = The cheat cards have the same grid in brief.
kleber-crib-start = Look the row up (A is the lowest card). Divide the cards’ sum by { $size }, and subtract the remainder.
kleber-crib-step-over = From the lowest card up, add 1 for each that is equal to or below your number so far. That is the card.
kleber-crib-hide = Divide the cards’ sum by { $size }. Pass over as many as the remainder, from the lowest. Hide the next.
kleber-crib-lay = Subtract the remainder from it, and look that up. Lay the rest so (A is the lowest card).
kleber-read-row = Read what is on the table, from the left, and find it below.
kleber-name-listed = The hidden card is after the arrow.
kleber-read-hand = Sort your cards, from the lowest, and find them below.
kleber-lay-listed = <b>Hide the card that is not after the arrow.</b> Lay what is there face up, from the left.
kleber-find-row = You see → you name
kleber-find-hand = You hold → you lay
kleber-rows = From the table to the hidden card
kleber-hands = From your hand to the table
every-nth =
    { $size ->
        [3] every third one
        [4] every fourth one
       *[5] every fifth one
    }
kleber-why =
    { $unseen ->
        [one] Only one card is not shown.
       *[other]
            { $orders ->
                [one] There are as many hands as there are cards to show, so each card can stand for one hand.
               *[other]
                    Of the { $unseen } cards not shown, the choice of what to hide leaves the performer only { every-nth }.
                    The row has { $orders } orders to tell those apart.
            }
    }
kleber-credit =
    { $size ->
        [2] Puzzle: Eric Osman. Method: Elwyn Berlekamp, by way of Michael Kleber
        [3] Puzzle: Eric Osman. Method: Elwyn Berlekamp, by way of Michael Kleber
       *[other] After Fitch Cheney. Method: Elwyn Berlekamp, by way of Michael Kleber
    }
# The working may ask for the $remainder, the $start in the grid, the row's $letters and the hidden $card.
kleber-remainder = { $addition } = { $sum }. Divided by { $size }, that leaves { $remainder }.
kleber-hide =
    { $remainder ->
        [0] Hide the lowest card, { $card }.
        [one] Pass over the lowest card, and hide the next, { $card }.
       *[other] Pass over the lowest { $remainder } cards, and hide the next, { $card }.
    }
kleber-lay = { $card } − { $remainder } = { $start }, which is on the line { $letters }. So lay { $row }.
kleber-order-is = The row is { $letters }. With remainder { $remainder }, the grid gives { $start }.
# $count is how many cards are $passed.
kleber-card-is =
    { $count ->
        [0] Every card is above { $start }, so the hidden card is { $card }.
        [one] Add 1 for the card { $passed }. The hidden card is { $card }.
       *[other] Add 1 for each of the cards { $passed }. The hidden card is { $card }.
    }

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
