## Around every page

# The link to the menu on a narrow screen, and the menu's name for a screen reader.
menu-chapters = Chapters

# The link, under the menu, to the whole text on one page.
menu-book = The whole book, to print

# Above the link to the chapter before.
page-previous = Previous

# Above the link to the chapter after.
page-next = Next

# A screen reader's name for those two links together.
page-neighbours = Previous and next

# At the top of a draft, which only the preview shows.
page-draft = Draft: this page is not published.

# The title of the page that lists every chapter, when there are too many for the menu.
page-all-title = All pages

# The heading of the list of chapters in the book.
book-contents = Contents

# Above the book, on screen only.
book-hint = This is the whole text on one page. Print it from your browser, or save it as a PDF.

# In the book, before a figure's caption.
#   $number (number): which figure this is
book-figure = Figure { $number }.

# The same for a table.
#   $number (number): which table this is
book-table = Table { $number }.

# In the book, after a link to another chapter.
#   $number (number): that chapter's
book-see-chapter = (chapter { $number })

## How to cite an edition, if site.yaml gives its author, date, licence or address

# The title of the page that says how.
cite-title = How to cite

# Its summary in the list of chapters.
cite-summary = A reference to this edition, as text and as BibTeX.

# Above the reference.
cite-introduction = To refer to this edition, or to credit a figure from it:

# On that page, and on the book's title page.
#   $licence: as site.yaml gives it
cite-licence = Licence: { $licence }

# A link to the reference as a file.
cite-download = Download it for BibTeX

## Lines of play and other groups of boards

# The button that shows the step before, under a line of play or the rounds of the solver.
step-back = Back

# The button that shows the next step.
step-forward = Forward

# Under the first board of a line of play.
#   $name: the position, such as A
step-start = Start: { $name }

# The same, where the line does not name its positions.
step-start-unnamed = Start

# Under each later board.
#   $number (number): which move this is
#   $move: such as 4-c
#   $name: the position that it makes
step-move = { $number }. { $move } to { $name }

# The same, where the line does not name its positions.
#   $number (number): which move this is
#   $move: such as 4-c
step-move-unnamed = { $number }. { $move }

# Under a board of a recorded game, where neither side can force a win.
step-drawn = A draw, with best play.

# The same, where one side can.
#   $player: that side
#   $plies (number): how many plies are left, which is 0 if the game is over
step-won =
    { $plies ->
        [0] { $player } has won.
        [one] { $player } can win in { $plies } ply.
       *[other] { $player } can win in { $plies } plies.
    }

# Above the moves from a position that win.
#   $player: who makes them
moves-win = A win for { $player }

# Above the moves that draw.
#   $player: who makes them
moves-draw = A draw for { $player }

# Above the moves that lose.
#   $player: who makes them
moves-loss = A loss for { $player }

# Under the board that one of those moves makes.
#   $move: such as 4-c
#   $name: the position that it makes
moves-label = { $move } to { $name }

# Under a move that wins or loses.
#   $plies (number): how long the game then lasts
moves-length =
    { $plies ->
        [one] This move ends the game.
       *[other] Over in { $plies } plies, counting this move.
    }

# Under a move whose board lies another way up on its own page.
moves-turned = Its page shows this board turned.

# The same, where it is a mirror image.
moves-flipped = Its page shows this board flipped.

# Under a board whose right moves are ticked.
#   $moves: a list such as "4-c or 4-5"
answer-right = Play { $moves }.

# Follows that, for a move whose counter has a question mark.
#   $move: such as 4-c
answer-loses = { $move } loses.

# The same, for a move that lets a win slip.
#   $move: such as 4-c
answer-only-draws = { $move } only draws.

# Under a set of boards, in place of saying so under each.
#   $player: whose move it is
boards-one-mover = In every diagram { $player } is to move.

## What makes a figure or a table true, in a file of its own

# The game that it is about.
#   $points (number): the points on the rim
#   $rules: rules-name, rules-before-lapse or rules-after-lapse
premises-game = { $points } points, { $rules }.

# The same, where it covers every rule set.
#   $points (number): the points on the rim
premises-size = { $points } points.

# The same, where it covers several sizes.
#   $rules: rules-name
premises-rules = Under { $rules }.

# The same, where it covers every length of the restriction.
premises-first-n = Best play from the start, under first-N rules: the restriction holds for N plies.

# For a line of play that is under reflex play.
premises-reflex = Reflex play: a side that can stalemate must.

# For a line of best play.
premises-best-play = Both sides play their best.

# For the table of random play.
premises-random = Both sides move at random.

# For the table of rule sets.
premises-counts = States are counted for the side to move, after any restriction has lapsed.

# For the table of one position's values.
#   $name: such as ~H*
premises-position = The position is { $name }.

# For the moves from a position.
#   $name: such as ~H*
premises-moves = Every move from { $name }.

# In CSV, the heading of the column that holds those sentences.
premises-heading = Holds for

## The plate of lettered diagrams

# Under a diagram: where its moves lead.
#   $names: a list of positions
plate-leads-to = to { $names }

# In its place, where there is no move.
plate-stalemate = no move

# Under a diagram that no game can reach.
plate-unreachable = never comes up

# The title of the plate as one picture, and its alternative text.
#   $count (number): how many diagrams there are
plate-title =
    { $count ->
        [one] { game-name }: { $count } lettered position
       *[other] { game-name }: the { $count } lettered positions
    }

# Above the diagrams, on their page and in that picture.
#   $first: the first player
#   $second: the second player
#   $rules: the rule set's name
plate-shared = In every diagram { $first } is to move, under the { $rules } rules, and a cross marks the empty point. Under each is what best play gives { $first }, and where the moves lead. A tilde (~) means that { $second } is to move, and a star (*) that the colours are swapped.

# Under a plate that the figure command has made.
#   $player: whose move it is
#   $rules: rules-name, rules-before-lapse or rules-after-lapse
plate-key = In every diagram { $player } is to move ({ $rules }). Under each is the result of best play, and where the moves lead.

# Under a plate of positions from before the restriction lapses.
#   $ply (number): how many moves have been made
plate-values-at = Values are for ply { $ply }.

# The credit in the picture of the whole plate.
plate-credit = The letters are George Jelliss’s.

## Downloads

# Under a figure or a table that is also a set of files.
#   $links: such as "PDF · SVG · TikZ"
figure-downloads = For a paper or a talk: { $links }

# One of those links. This and the next three are names of formats, which most languages keep.
format-pdf = PDF

# A picture for LaTeX.
format-tikz = TikZ

# A table for LaTeX.
format-tex = LaTeX

# A network for graph libraries.
format-graphml = GraphML

## Networks on a page

# The box to tick for a larger picture.
network-enlarge = Enlarge

# Appears when that box is ticked.
network-scroll = ← Scroll to see the rest →

# Under a network that is also a set of files.
#   $links: such as "DOT · SVG · CSV · JSON"
network-downloads = Download: { $links }

# Under the picture of one round of the solver.
#   $names: a list of positions
round-decides = This round decides { $names }.

## The chart of how long the restriction must last

# Its title.
chart-title = { game-name }: who wins, by how long the restriction lasts

# Under that.
chart-subtitle = Each bar gives the result of best play from the start.

# Above the sizes of board, which run down the side.
chart-points = Points on the rim

# Under the numbers that run along the bottom. A ply is one move by one player.
chart-plies = N, the plies for which the restriction holds

# In the legend.
#   $player: player-black
chart-win = Blue, with a plus: { $player }, who moves first, wins

# The same.
#   $player: player-white
chart-loss = Orange, with a minus: { $player } wins

# The same.
chart-draw = No colour: a draw, from the N that is written in the bar

# Alternative text, after the title.
#   $list: a list of chart-alt-least
chart-alt = The least restriction that gives a draw is { $list }.

# One item in that list.
#   $plies (number): how long the restriction lasts
#   $points (number): the points on the rim
chart-alt-least =
    { $plies ->
        [one] { $plies } ply on { $points } points
       *[other] { $plies } plies on { $points } points
    }

## Tables

# A column of positions from which moves are made.
table-from = From

# A column of the positions that those moves make.
table-to = To

# In LaTeX, the title of those columns, set out briefly as "B: I, J, K".
#   $player: who makes the moves
table-digest = Moves by { $player }, with every ~ left out

# In the column table-to, where there is no move, and in the column of values.
table-stalemate = stalemate

# A column of the results of best play.
table-value = Value

# The first heading of a table of positions, if the restriction lapses.
#   $heading: table-from, table-value or table-at
#   $ply (number): how many moves have been made when it lapses
table-after-lapse = { $heading } (ply { $ply } or later)

# A position that no game can reach, in the table of values.
#   $name: the position
table-unreachable = ({ $name })

# Under a table that has such positions.
table-unreachable-note = A position in brackets never comes up in play.

# A column of rule sets.
table-rules = Rules

# In that column, for the opening board when it comes up again after the restriction has expired.
#   $rules: the rule set's name
table-rules-later = { $rules }, later in the game

# A column that says how long the restriction lasts. The next four are its cells.
table-holds = The restriction holds

# It never expires.
table-holds-always = for the whole game

# It expires.
#   $plies (number): after how many moves, counting both players'
table-holds-for =
    { $plies ->
        [1] for the first move only
        [2] for each player’s first move
        [4] for each player’s first two moves
       *[other] for the first { $plies } plies
    }

# There is none.
table-holds-never = at no time

# Under the contact rules.
table-holds-every-move = all game, for every kind of move

# A column of verdicts on the opening position, such as "a draw".
table-start-is = The start is

# A column of verdicts on one position under each rule set.
table-best-play = Best play gives

# Beside a verdict that is not the one under the page's own rules.
#   $verdict: such as "a draw"
table-differs = { $verdict } (different)

# A column that counts the states that are won.
table-count-won = Won

# The same for those that are lost.
table-count-lost = Lost

# The same for those that are drawn.
table-count-drawn = Drawn

# A column of board sizes.
table-points = Points

# A column of the opening's values, such as "draw".
table-start = The start

# A column that counts boards up to turning and flipping.
table-classes = Classes

# A column of the share of states that are drawn.
table-drawn = Drawn states

# A column of the plies in the longest forced win.
table-longest-win = Longest win

# In place of "The start", where the restriction lapses. A ply is one move by one player.
table-start-at-first = The start, at ply 0

# In place of "Drawn states", likewise.
table-drawn-later = Drawn states after the lapse

# In place of "Longest win", likewise.
table-longest-win-later = Longest win after the lapse

# A column of how many counters each player has.
table-counters = Counters a side

# A column of the fewest plies that the restriction must last.
table-least-plies = Least N for a draw

# In that column, where no restriction that was tried is long enough.
#   $plies (number): the longest that was tried
table-more-than = more than { $plies }

# A column of how many plies the restriction lasts.
table-restricted-plies = Restricted plies

# A column of the opening's values on one size of board.
#   $points (number): the points on the rim
table-on-points = { $points } points

# A column of lines of play.
table-line = Line

# A column that says whether each line is possible when a side that can stalemate must.
table-reflex = Under reflex play

# In that column, where it is.
table-reflex-allowed = allowed

# In that column, where it is not.
#   $from: where the line is cut short
#   $to: the stalemate that is forced
table-reflex-forced = { $from } must go to { $to }

# A column of positions in which a draw can be thrown away.
table-at = At

# A column of the positions that their safe moves make.
table-play-to = Play to

# A column of the positions that their losing moves make.
table-never-to = Never to

# A column of the chances that a player wins when both move at random.
#   $player: that player
table-random-wins = { $player } wins

# A column of the mean lengths of those games.
table-random-plies = Mean plies

# In those columns, where random play may go on for ever.
table-random-endless = no end

# A column of the ways to lay the board down. The next four are its cells.
table-symmetry = Symmetry

# The board stays as it is.
table-symmetry-none = Leave it alone

# The board is turned, either way.
#   $steps (number): by how many points
table-symmetry-turn =
    { $steps ->
        [one] Turn it { $steps } step
       *[other] Turn it { $steps } steps
    }

# The board is mirrored, and two points stay put.
table-symmetry-flip-through = Flip it on a line through two points

# The board is mirrored, and no point of the rim stays put.
table-symmetry-flip-between = Flip it on a line between points

# A column of how many symmetries are of each kind.
table-ways = Ways

# A column of the boards with an empty centre that a symmetry leaves unchanged.
table-centre-empty = Centre empty

# The same, with a counter in the centre.
table-centre-taken = Centre taken

# The row that sums the ways, and the last column.
table-total = Total over every way

# The row that averages them.
#   $count (number): how many symmetries there are
table-divided = Divided by { $count }

## The page of all positions

# Its title.
positions-title = The positions

# Its summary in the list of chapters.
positions-summary = Every lettered diagram on one page, and a way to name any board.

# Its first sentence.
#   $count (number): how many diagrams there are
positions-intro =
    { $count ->
        [one] This diagram covers the whole game.
       *[other] These { $count } diagrams cover the whole game.
    }

# The heading of the first group of diagrams.
positions-centre-empty = Centre empty

# The heading of the second.
positions-centre-black = A black counter in the centre

# After the diagrams.
positions-credit = The letters are George Jelliss’s. Our copy of his article has no diagrams, so these were reconstructed from his table of transitions, which no other lettering fits.

# A link to all the diagrams as one file.
positions-download = Download the plate, with all the diagrams in one picture

# The heading of the part that names a board.
positions-finder = Which position is this?

# The heading of the table of values.
positions-values = Every state, by value

# Above that table.
#   $rules: the rule set's name
positions-values-help = This is the result of best play for the side to move, under the { $rules } rules.

## The page of one position

# Its title.
#   $name: such as ~H*
position-title = Position { $name }

# Its first sentence.
#   $verdict: such as "a draw"
position-value = With best play this is { $verdict }.

# The same, where the game is over.
#   $verdict: such as "a win for White"
position-stalemate = This is a stalemate. The side to move has no legal move, so the game ends in { $verdict }.

# Follows that, if other rule sets give another value.
#   $rules: a list of rule sets
position-differs = The value is different under { $rules }.

# Follows those, if other rule sets give the same value but not by the same moves.
#   $rules: a list of rule sets
position-moves-differ = Under { $rules } the value is the same, but the moves differ.

# A link to the playable board.
position-play = Play from here

# The heading of the way to it.
position-route = How play gets here

# Under that heading, for the opening.
position-route-start = The game starts here.

# The same, for any other position that can come up.
#   $plies (number): the length of the shortest way
#   $line: the positions along it
position-route-line =
    { $plies ->
        [one] It takes { $plies } ply from the start: { $line }.
       *[other] It takes at least { $plies } plies from the start, as in { $line }.
    }

# Follows either.
#   $names: a list of positions
position-route-sources = The last move can come from { $names }.

# In their place, for a position that cannot come up.
position-route-none = It never does. Every point next to the empty one holds a counter of the side to move, so the other side cannot have just moved.

# The heading of the picture of the network.
position-network = In the network

# Above that picture.
#   $node: the name of the position's node, such as H*
position-network-node = This board is the node { $node }, whichever side is to move.

# A link from there to a picture of every class.
position-network-whole = See the whole network

# Under that part of the network.
#   $links: such as "DOT · SVG"
position-network-downloads = Download the whole network: { $links }

# The heading of the table of its value under each rule set.
position-rules = Under each rule set

# Above that table, if the values differ.
position-rules-differ = The value depends on the rules. Where the restriction lasts only a few moves, the table shows play after it has lapsed.

# The same, if they do not.
position-rules-same = The value is the same under every rule set, once any opening restriction has lapsed.

# The same, if the values are all alike but a move is not.
position-rules-other-moves = Every rule set gives the same value, but they disagree about the moves. Choose your own rules at the top of this page.

# The same, for the opening position.
position-rules-opening = Where the restriction lasts only a few moves, this board has one value at the start and another if it comes up later.

# Above its value and moves: links to the same under each rule set.
#   $rules: those links
position-switch = Rules: { $rules }

# The heading of its value and moves under one rule set.
#   $rules: the rule set's name
position-under = Under { $rules }

# The same, early in a game whose restriction will lapse.
#   $rules: the rule set's name
#   $ply (number): how many moves have been made
position-under-early =
    { $ply ->
        [0] Under { $rules }, at the start of the game
        [one] Under { $rules }, after the first ply
       *[other] Under { $rules }, after the first { $ply } plies
    }

# Under the first of those headings, if the rule set has a restriction that lapses.
position-under-lapsed = This is play after any opening restriction has lapsed.

# The heading of the two closest relatives of the position.
position-relatives = Related positions

# Under that heading.
#   $name: the same board with the other side to move
#   $verdict: its value
position-other-mover = With the other side to move, the same board is { $name }, which is { $verdict }.

# Follows that.
#   $name: the position with the colours and the mover swapped
position-complement = Swapping the colours as well gives the complement, { $name }, which has the same value as this position for the player whose turn it is.

# The heading of the last part.
position-reference = For reference

# Under that heading.
#   $name: such as ~H*
#   $spelling: such as ~.WWWBBBB/W
#   $rules: the rule set's name
position-spelling = Spelt out, { $name } is { $spelling }, and this page follows the { $rules } rules.

# A link to its diagram as a file.
position-download = Download this diagram

# A link to the page of all positions.
position-all = See all the positions

# A link from those pages to glossary.md, if the edition has one.
position-glossary = What the terms mean

## The page of the whole network

# Its title.
whole-network-title = The whole network

# Above its picture.
whole-network-help = Each node is a board, however it is turned or flipped, and leads to its page. If you came from one of those pages, its node is marked.
