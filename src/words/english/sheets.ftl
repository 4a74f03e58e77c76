## Sheets: what every page has. Children of about ten read these, so keep the words plain.

# At the top of a worksheet, before a line to write on.
sheet-name = Name

# The same.
sheet-date = Date

# At the top of a page of answers.
sheet-answer-key = Answer key

# At the top of one of several different sheets, and over its answers.
#   $number (number): which one
sheet-version = Version { $number }

# Over a worked example.
sheet-example = Example

# In the footer: whose game this is.
sheet-credit = { game-name } is a Māori game

# In the footer: the rule about the centre, if it lasts all game.
sheet-rule-always = Go into the centre only from beside the other colour

# The same, if it expires.
#   $plies (number): for how many moves it holds, counting both players'
sheet-rule-at-first =
    { $plies ->
        [1] On the game’s first move, go into the centre only from beside the other colour
        [2] On your first move, go into the centre only from beside the other colour
        [4] On your first two moves, go into the centre only from beside the other colour
       *[other] In the game’s first { $plies } moves, go into the centre only from beside the other colour
    }

# The same, if there is no such rule.
sheet-rule-none = Any counter may go into the centre

# The same, if every counter that moves must be next to one of the other player's.
sheet-rule-contact = Move only a counter that is beside the other colour

# What a rule set is called in the sheet maker's menu, in a list of sheets and in a footer.
maker-rules-always = Centre rule for the whole game

# Another.
#   $moves (number): for how many moves it holds, counting both players'
maker-rules-early =
    { $moves ->
        [1] Centre rule for the first move
        [2] Centre rule for one move each
        [4] Centre rule for two moves each
       *[other] Centre rule for { $moves } moves
    }

# Another.
maker-rules-free = No centre rule

# Another.
maker-rules-contact = Move only from beside the other colour

# In the footer of a sheet whose exercises are set after that rule has ended.
#   $rule: maker-rules-early
sheet-rule-over = { $rule } (now over)

# In the footer's last line, which is for the teacher.
#   $settings: sheet-kind, sheet-points and any others that decide the exercises
sheet-reprint = For the teacher, to reprint: { $settings }

# In the middle of a page that is otherwise empty.
sheet-blank-back = This side is blank, so that you can print on both sides of the paper.

# In the footer: the kind of sheet, in a word.
#   $kind: what a sheet file calls it
sheet-kind =
    { $kind ->
        [board] board
        [positions] positions
        [cards] cards
        [blank] blank
        [symmetry] symmetry
        [puzzles] puzzles
        [network] network
        [counters] counters
        [record] record
        [hunt] hunt
        [chance] chance
        [map] map
       *[questions] questions
    }

# In the footer, if the boards are those of the poster.
sheet-set-network = those on the poster

# In the footer: how many exercises were asked for.
#   $count (number): how many
sheet-count = how many: { $count }

# In the footer: how many different sheets the class has.
#   $count (number): how many
sheet-versions =
    { $count ->
        [one] { $count } version
       *[other] { $count } versions
    }

# In the footer: how many moves have been made.
#   $ply (number): how many, counting both players'
sheet-ply = after move { $ply }

# In the footer: the positions that a teacher chose.
#   $positions: their letters
sheet-positions = positions { $positions }

# The same, if they are too many to list or have no letters.
#   $count (number): how many
#   $check: six digits that tell them from any others
sheet-own-positions =
    { $count ->
        [one] { $count } own position (check { $check })
       *[other] { $count } own positions (check { $check })
    }

# In the footer: a teacher's own questions.
#   $count (number): how many
#   $check: six digits that tell them from any others
sheet-own-questions =
    { $count ->
        [one] { $count } own question (check { $check })
       *[other] { $count } own questions (check { $check })
    }

# In the footer: the size of the board.
#   $points (number): how many points are on the rim
sheet-points = { $points } points

# In the footer: the number that makes the same exercises again.
#   $seed: the number
sheet-seed = set number { $seed }

# In the footer of a sheet that names positions by letter.
sheet-notation = notation by George Jelliss

# In the footer.
#   $page (number): this page
#   $pages (number): how many there are
sheet-page = Page { $page } of { $pages }

# Before a step of a numbered list, or on a numbered exercise.
#   $number (number): its number
sheet-item = { $number }.

# Alternative text for a board to play on or to draw on.
#   $points (number): how many points are on the rim
sheet-blank-alt = An empty board, with { $points } points round a centre.

## Sheets: the board to play on

# The title.
sheet-board-title = Play { game-name }

# The title, if the board does not have eight points.
#   $points: number-in-words
sheet-board-title-sized = Play { game-name } on { $points } points

# Under the title.
sheet-board-credit = { game-name } is a Māori game, played by Ngāti Porou on the East Cape of Aotearoa New Zealand.

# Over the rules.
sheet-board-rules = How to play

# The first rule.
#   $count (number): how many counters each player has
#   $counters: the same, as number-in-words
#   $black: the first player
#   $white: the second player
sheet-board-setup = Each player has { $counters } counters (perepere). { $black } starts on points 1 to { $count }, and { $white } on the rest of the rim. The one cross that you can still see marks the empty point.

# The second rule.
#   $player: the first player
sheet-board-turns = Take turns. { $player } goes first.

# The third rule. The rule about the centre follows it.
sheet-board-moving = Slide one of your counters to the empty point. It can go to the next point on the rim (the kēwai), into the centre (the pūtahi) or out of the centre. No jumping!

# The last rule.
sheet-board-ending = If it is your turn and you cannot move, you lose. If neither of you can find a way to win, you may agree to a draw.

# How to write a move: under the rules, and on the sheet for recording games.
#   $move: such as 4-c
#   $point: the point that it starts from
sheet-write-moves = To write down a move, say where it starts and ends: { $move } goes from point { $point } to the centre.

# Over a small picture of the first position.
sheet-board-start = Start like this

## Sheets: counters, and a record of games

# The title.
sheet-counters-title = Counters

# Under the title.
sheet-counters-task = Cut along the lines. Each strip has all the counters (perepere) for one game.

# Follows that.
sheet-counters-spots = The counters with a spot are the black ones. You can colour them in.

# Alternative text for a strip of counters.
#   $count (number): how many of each colour
sheet-counters-alt = { $count } black counters and { $count } white counters, to cut out.

# The title.
sheet-record-title = Record your games

# Under the title, before sheet-write-moves.
sheet-record-task = Write each move as you play it. Then swap sheets, and play another pair’s game from their record.

# Over a table of moves, and at the start of a row of results.
#   $number (number): which game
sheet-game = Game { $number }

# Before a line to write on, and over a column of results.
sheet-winner = Winner

## Sheets: positions, cards and blank boards

# A title.
sheet-positions-title = The positions

# Under that title.
sheet-positions-note = A board that is turned or flipped keeps its name. A cross marks the empty point.

# A title.
sheet-cards-title = Position cards

# Under that title.
sheet-cards-task = Cut along the lines, then sort the cards. What do the cards in each pile share? A cross marks the empty point.

# The title of the cards that match the poster.
sheet-network-cards-title = Cards for the network

# Under that title, before the rule about the centre.
sheet-network-cards-task = Cut out the cards. Join two cards with string if one move changes one board into the other. You may turn or flip a board to make it match. If a black counter moves, make a heavy line with thick string. If a white one moves, make a light line with thin string. If the move cannot be made both ways, mark it as a dotted line. A cross marks the empty point.

# Follows the rule about the centre on those cards.
sheet-network-cards-swap = From a card marked “{ sheet-network-card-swap }”, a move may match a card only if you swap black and white. That move needs no string.

# On a card from which some moves lead to no other.
sheet-network-card-swap = colours may swap

# Added to those notes if a name has a star.
sheet-name-star = A star (*) in a name means that the colours are swapped.

# Added if a name has a tilde.
#   $player: the second player
sheet-name-tilde = The sign ~ means that it is { $player }’s turn.

# Added if the players' names are too long to go under every board.
#   $black: the first player
#   $white: the second player
sheet-teams = { $black } has the black counters, and { $white } has the white ones.

# A title.
sheet-blank-title = Blank boards

# Under that title.
#   $count (number): how many different positions there are
sheet-blank-task = Shade the black counters, leave the white ones clear, and put a cross on the empty point. Record a game, and circle the colour that moves next. Or hunt for all { $count } different positions. A board that is only turned or flipped is not a new one.

# Under a blank board, before a black counter and a white one to choose between.
sheet-blank-turn = To move:

## Sheets: the hunt for positions

# The title.
sheet-hunt-title = Hunt for positions

# Under the title.
#   $count (number): how many counters each player has
#   $counters: the same, as number-in-words
sheet-hunt-task = Find every position that has the centre empty, as the cross shows. Shade { $counters } points for the black counters, and leave the rest white. A board that is only turned (a rotation) or flipped (a reflection) is not a new position, but swapping the colours may make one. There are more boards here than you need.

# Under the boards, before a line to write on.
sheet-hunt-total = How many different positions did you find?

# The same.
sheet-hunt-reason = How do you know that none is missing?

# At the top of the key.
#   $count (number): how many positions there are
sheet-hunt-key = There are { $count } positions. An answer is right if it can be turned or flipped to match one of these. To find the match, read its groups in order round the rim, one way and then the other. The order matters: two positions can have groups of the same sizes. The boards go from the fewest groups to the most. To show that none is missing, try every size and every order for each number of groups.

# Under a board in the key, in a list of its groups as they come round the rim.
#   $count (number): how many black counters stand together
sheet-hunt-black-group = { $count } black

# The same.
#   $count (number): how many white counters stand together
sheet-hunt-white-group = { $count } white

## Sheets: same or different?

# The title.
sheet-symmetry-title = Same or different?

# Under the title.
sheet-symmetry-task = Two boards are the same if you can turn one (a rotation), or flip it over (a reflection), to match the other. The colours must match too, and so must the cross that marks the empty point. Circle your answer.

# Beside the example, which is a pair that is the same.
#   $steps (number): how far the first board must be turned
sheet-symmetry-example =
    { $steps ->
        [one] Turn the left board clockwise by one point, and it matches the right board. So they are the same.
       *[other] Turn the left board clockwise by { $steps } points, and it matches the right board. So they are the same.
    }

# Follows that.
sheet-symmetry-tip = If no turn works, try a flip: trace the board, and turn the tracing over.

# One of two answers to circle.
sheet-symmetry-same = same

# The other.
sheet-symmetry-different = different

# At the top of the key.
sheet-symmetry-key = A turn (rotation) is clockwise, and a flip (reflection) swaps left and right.

# Follows that, if the key shows the boards.
sheet-symmetry-key-squares = Where boards differ, squares mark the points that are still wrong after the closest match.

# An answer in the key.
#   $steps (number): by how many points to turn the board
sheet-symmetry-turned =
    { $steps ->
        [one] Same: turn the left board by { $steps } point.
       *[other] Same: turn the left board by { $steps } points.
    }

# An answer in the key.
#   $steps (number): by how many points to turn the board after flipping it
sheet-symmetry-flipped =
    { $steps ->
        [0] Same: flip the left board.
        [one] Same: flip the left board, then turn it by { $steps } point.
       *[other] Same: flip the left board, then turn it by { $steps } points.
    }

# An answer in the key.
sheet-symmetry-unlike = Different.

## Sheets: puzzles

# The title.
sheet-puzzles-title = Find the right move

# The title, if all the puzzles are of one level.
#   $level: one of the next three
sheet-puzzles-title-level = Find the right move: { $level }

# On a puzzle that needs a look one or two moves ahead.
sheet-level-easy = easy

# On one that needs three or four.
sheet-level-medium = medium

# On one that needs five or more.
sheet-level-hard = hard

# Under the title, before the rule about the centre.
sheet-puzzles-task = It is your turn. Write your move, and say why it works: what can the other player do next? “Win!” means that you can win, however well the other player plays. “Don’t lose!” means that there is a trap, so find a safe move. A player who cannot move loses.

# With the example, which shows a board for each move of a win.
#   $player: whose turn it is
#   $from: a point's number, or c
#   $to: a point's number
#   $move: such as 2-1
sheet-puzzles-example = It is { $player }’s turn, and the cross marks the empty point. Slide from { $from } to { $to }, and write { $move }. (For the centre, write c.) To say why it wins, give every move until the other player is stuck. For “Don’t lose!”, show how the wrong move loses.

# Follows that, if every such win on the sheet's own board is one of its puzzles.
sheet-puzzles-example-larger = This board is larger, to give no puzzle away.

# Over a puzzle.
#   $number (number): its number
sheet-puzzle-win = { $number }. Win!

# Over a puzzle.
#   $number (number): its number
sheet-puzzle-survive = { $number }. Don’t lose!

# Under a puzzle, before a line to write on.
sheet-puzzle-move = Move

# Under that, before lines to write on.
sheet-puzzle-why = Why?

# At the top of the key.
sheet-puzzles-key = The answer comes first, and any move in it is right. The reasons follow. After “then” comes the best play by each side in turn, until the loser cannot move.

# In the key.
#   $moves: the right moves, such as "4-c or 2-3"
sheet-puzzle-answer = Answer: { $moves }

# In the key: why a move is right.
#   $move: the move
sheet-move-wins-now = { $move } wins at once.

# The same.
#   $move: the move
#   $line: the moves that follow
sheet-move-wins = { $move } wins: then { $line }.

# The same.
#   $move: the move
sheet-move-safe = { $move } is safe.

# In the key: why a move is wrong.
#   $move: the move
sheet-move-draws = { $move } only draws.

# The same.
#   $move: the move
#   $line: the moves that follow
sheet-move-loses = { $move } loses: then { $line }.

# Those moves, if there are too many to print.
#   $moves: the first few
sheet-line-cut = { $moves } and so on

# In the key, between sheet-puzzle-why and a game that a wrong move loses.
sheet-why-trap = Here is the trap.

# One move of a game, in the key's reason and under a board of the example.
#   $player: who moves
#   $move: the move
sheet-line-plays = { $player } plays { $move }.

# The same, if the loser has no other.
#   $player: who moves
#   $move: the move
sheet-line-forced = { $player } can only play { $move }.

# In place of the rest of a long game.
sheet-line-goes-on = And so on.

# After the last move.
#   $player: the loser
sheet-line-end = Now { $player } cannot move.

## Sheets: a teacher's own questions

# The title.
sheet-questions-title = Questions

# At the top of their key.
sheet-questions-key = Each question is followed by its answer, in bold.

## Sheets: the map of the six-point game

# The title.
sheet-map-title = Map the six-point game

# Under the title.
#   $count (number): how many boards the map has
sheet-map-task = This game has only { $count } positions, and they are all here. Join them with their moves. A cross marks the empty point.

# The first step.
sheet-map-step-move = Set up a position on your board. Make one move, with either colour. Find the new position close by on the map. It may be turned (a rotation) or flipped (a reflection).

# The second step.
sheet-map-step-join = Join the two: a thick line if a black counter moved, or a thin line if a white one did. If you get the same position again, draw a loop. An arrow shows a move that cannot be taken back.

# The third step.
#   $start (number): the number of the starting position
#   $count (number): how many lines and loops are missing
sheet-map-step-finish = Try every move from every position. The game starts at position { $start }, and its lines are done for you. A move and the move back share one line. There are { $count } more to find, counting loops, and none of them cross.

# At the top of the key.
sheet-map-key = A thick line is a black counter’s move, and a thin line is a white counter’s. A line can be followed either way, unless it has an arrow.

# Follows that, for each board at which a game can end.
#   $number (number): the board's number
#   $player: the player who cannot move
sheet-map-ending = A game ends at position { $number } if it is { $player }’s turn.

# Alternative text: the lines that are drawn.
#   $heavy: a list of sheet-network-alt-line
#   $light: the same
sheet-map-alt = Thick lines: { $heavy }. Thin lines: { $light }.

## Sheets: the network

# The title.
sheet-network-title = The network of moves

# Under the title of the poster.
sheet-network-reading = Each line is one move. Begin at the start, and follow heavy and light lines in turn. A board may be turned or flipped on the way. A cross marks the empty point.

# Under the title of the copy with gaps.
sheet-network-task = Fill in the empty boards. Make one move from a board that is joined to the gap, and check that your board fits its other lines too. You may turn or flip a board. No board appears twice. Shade the black counters, and put a cross on the empty point.

# In the key.
#   $names: a list of the positions that were left out
sheet-network-gaps = The gaps are { $names }.

# At the top of the key.
sheet-network-key = An answer that is turned or flipped is right too.

# Alternative text for the poster: the first sentence.
#   $count (number): how many boards it has
sheet-network-alt = A network of { $count } boards.

# Alternative text: its lines.
#   $heavy: a list of sheet-network-alt-line
#   $light: the same
#   $dotted: the same
sheet-network-alt-lines = Heavy lines: { $heavy }. Light lines: { $light }. Dotted lines: { $dotted }.

# Alternative text: one line in those lists.
#   $from: a board's name or number
#   $to: another's
sheet-network-alt-line = { $from } to { $to }

# Alternative text: one of its boards.
#   $name: its name or number
#   $counters: board-alt-counters
sheet-network-alt-board = Board { $name }: { $counters }

# Alternative text: a board that is left to fill in.
#   $name: its name or number
sheet-network-alt-gap = Board { $name } is a gap.

# In the poster's legend.
sheet-legend-start = The game starts here.

# The same.
sheet-legend-heavy = Heavy line: a black counter moves.

# The same.
sheet-legend-light = Light line: a white counter moves.

# The same, if the rule about the centre lasts all game.
sheet-legend-dotted = Dotted line: a move into the centre that is not allowed. It can only be made the other way.

# The same, if that rule is only for the first moves.
sheet-legend-dotted-early = Dotted line: a move into the centre that is not allowed at the very start of a game.

# The same, if every counter that moves must be next to one of the other player's.
sheet-legend-dotted-contact = Dotted line: a move that is not allowed one way, or either way.

# In the poster's legend.
sheet-legend-loop = Loop: the move gives the same board again, flipped.

# The same.
sheet-legend-double = Double ring: you may swap black and white here, on every board and line.

## Sheets: random games

# The title.
sheet-chance-title = Leave it to chance

# Under the title.
sheet-chance-task = Play with a partner, but let a die choose every move. Is the game fair when nobody thinks?

# Over the first section.
sheet-chance-guess = Guess first

# Before a line to write on.
#   $player: the first player
sheet-chance-guess-wins = Out of 100 games, how many will { $player } win?

# The same.
sheet-chance-guess-length = How many moves will a game last, counting both players’?

# Over the second section.
sheet-chance-play = Play

# The first step.
sheet-chance-step-list = On your turn, find each of your counters that is allowed to move. Put them in order by their points, from the lowest number up, with the centre last.

# The second step.
sheet-chance-step-roll = If there is only one, move it. If there are more, roll the die once and use this table, even if you can see a better move.

# The third step.
sheet-chance-step-tally = Make a tally mark for every move. Keep going until a player cannot move, and so loses. You have no need to agree to a draw, as the die will always find a winner in the end.

# The fourth step.
sheet-chance-step-again = Play up to four games. When you hear “no new games”, finish the one that you are in.

# Over the first column of the table for the die. The other columns are the numbers on a die.
sheet-chance-choices = Counters that can move

# In that table: which counter to move.
#   $number (number): its place in the order
sheet-chance-counter =
    { $number ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    }

# In that table.
sheet-chance-again = roll again

# Over a column of that table.
#   $number (number): the number on the die
sheet-chance-roll = Die shows { $number }

# Over a column of results.
sheet-chance-tally = Tally of moves

# The same.
sheet-chance-moves = Moves

# Under the title of the second page.
sheet-chance-class-task = Write each pair’s results in the table. Then add up the results from both halves.

# Over a column of that table.
sheet-chance-pair = Pair

# Over a chart, and over its answers in the key.
sheet-chance-chart = How many moves did the games last?

# Under that.
sheet-chance-chart-task = Make a bar chart. For each of the class’s games, shade one square beside its number of moves.

# Beside the last bar of the chart.
#   $moves (number): the most moves that the other bars cover
sheet-chance-longer = more than { $moves }

# Over a column of the chart's answers.
sheet-chance-key-games = Games out of 100, on average

# Over the third section.
sheet-chance-class = Put the class’s games together

# Before a line to write on.
sheet-chance-games = Games played

# The same.
#   $player: the first player
sheet-chance-wins = Games won by { $player }

# The same.
sheet-chance-share = Wins out of 100 (wins ÷ games × 100)

# The same.
sheet-chance-total = Moves in all the games

# The same.
sheet-chance-mean = Mean length (moves ÷ games)

# The same.
sheet-chance-computed = The computer’s wins out of 100

# The same.
sheet-chance-computed-mean = The computer’s mean length

# The same.
sheet-chance-why = Why might the class and the computer differ?

# At the top of the key.
sheet-chance-key = The computer did not play sample games. It worked out these answers from the chance of every move in every position.

# In the key.
#   $player: either player
#   $wins (number): how many games, such as 49.4
sheet-chance-key-wins = On average, { $player } wins { $wins } games out of 100.

# In the key.
#   $moves (number): the mean length, such as 48.4
sheet-chance-key-length = The mean length is { $moves } moves, counting both players’.

# In the key, over a table.
sheet-chance-key-spread = The class will differ from the computer by luck alone. At least nine classes in ten will land within the range below. More games bring the share closer. A few very long games can pull the mean length a long way.

# Over a column of that table.
sheet-chance-key-share = Wins out of 100

# A range in that table.
#   $least (number): the bottom
#   $most (number): the top
sheet-chance-range = { $least } to { $most }

## Sheets: a unit of lessons, and their notes

# In the footer of a page of notes.
sheet-notes-footer = Notes for the teacher

# A heading in the overview.
sheet-unit-what-to-copy = What to copy

# Under that, over a table.
#   $pages: a page number, or sheet-unit-range
sheet-unit-where = The lessons’ notes come next (pages { $pages }). You can print this file on both sides. Copy the sheets below on one side, and keep the boards and counters from lesson to lesson. The last column says where the answers are.

# In a lesson's notes, where they name a sheet.
#   $title: the sheet's title, in its quotation marks
#   $pages: a page number, or sheet-unit-range
sheet-unit-with-page = { $title } (p. { $pages })

# The title of the page that has the answers to every sheet of questions.
sheet-unit-answers = Answer key: the short tasks

# Over a column of the table of what to copy.
sheet-unit-lesson = Lesson

# The same.
sheet-unit-pages = Pages

# The same.
sheet-unit-copies = Copies

# In that table: a run of pages.
#   $first (number): the first page
#   $last (number): the last page
sheet-unit-range = { $first }–{ $last }

# In that table: how many copies to make.
sheet-unit-each-pupil = One each

# The same, for a sheet in several versions.
sheet-unit-version-each = One version each

# The same.
sheet-unit-each-pair = One for each pair

# The same, for a page that holds several copies.
#   $count (number): how many
sheet-unit-slips = One for { $count } pupils, cut up

# The same, for counters.
sheet-unit-strip-each-pair = A strip for each pair

## The list of sheets on a page of the site

# The title of several sheets in one file, unless the sheet file gives one.
sheet-pack-title = { game-name } sheets

# What a board sheet holds.
sheet-board-about = A board for real counters, with the rules.

# What a positions sheet holds.
sheet-positions-about = Diagrams with their names, for reference.

# What a cards sheet holds.
sheet-cards-about = Positions to cut out and sort.

# What a blank sheet holds.
sheet-blank-about = Empty boards, to record a game or hunt for positions.

# What a symmetry sheet holds.
sheet-symmetry-about = Pairs to compare, with an answer key.

# What a puzzles sheet holds.
sheet-puzzles-about = Win or don’t lose, with an answer key.

# What a network sheet holds.
sheet-network-about = A poster, a copy with gaps and its key.

# What a counters sheet holds.
sheet-counters-about = Counters to cut out.

# What a record sheet holds.
sheet-record-about = Tables for the moves of three games.

# What a hunt sheet holds.
sheet-hunt-about = Every position with the centre empty, to find.

# What a chance sheet holds.
sheet-chance-about = Random games with a die, and the computed answer.

# What a map sheet holds.
sheet-map-about = The six-point game’s positions, to join with their moves.

# What a questions sheet holds.
sheet-questions-about = Questions, with room to write.

# What the whole unit holds.
#   $pages (number): how long it is
sheet-unit-about = The overview, every lesson’s notes, the sheets to copy and the answer keys, in { $pages } pages.

# Follows one of those, or a line of a pack's contents.
#   $count (number): how many
sheet-list-versions = There are { $count } versions.

# A line of a pack's contents.
#   $page (number): where the sheet is
#   $title: its title
sheet-list-page = Page { $page }: { $title }

# The same.
#   $first (number): its first page
#   $last (number): its last page
#   $title: its title
sheet-list-pages = Pages { $first }–{ $last }: { $title }

# The same, for a sheet in several versions.
#   $first (number): its first page
#   $last (number): its last page
#   $title: its title
#   $count (number): how many versions
sheet-list-pages-versions = Pages { $first }–{ $last }: { $title } ({ $count } versions)

# Alternative text for a small picture of a sheet, which is a link to it.
#   $title: the sheet's title
sheet-list-preview = The first page of { $title }

# A link that saves a sheet.
sheet-list-a4 = A4 PDF

# The same.
sheet-list-letter = Letter PDF

# A link that saves its answer key.
sheet-list-a4-key = A4 key

# The same.
sheet-list-letter-key = Letter key

# A link that saves a sheet on large paper.
sheet-list-a3 = A3 PDF

# The same.
sheet-list-tabloid = Tabloid PDF

# A link that saves its answer key.
sheet-list-a3-key = A3 key

# The same.
sheet-list-tabloid-key = Tabloid key

# A link that saves a lesson's notes.
sheet-list-a4-notes = A4 notes

# The same.
sheet-list-letter-notes = Letter notes

# A link that saves the whole unit, with every board drawn as a star.
sheet-list-a4-star = A4, on the star

# The same.
sheet-list-letter-star = Letter, on the star

# Over the first column of the list in the Markdown edition.
sheet-list-head-preview = Preview

# Over the second.
sheet-list-head-sheet = Sheet

# Over the third.
sheet-list-head-download = Download
