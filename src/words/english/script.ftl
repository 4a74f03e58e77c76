## What the playable board and the other controls say as they are used

# Read aloud for a point on the rim of a board that can be touched.
#   $number (number): the point's number
#   $contents: touch-black, touch-white or touch-empty
touch-point = Point { $number }, { $contents }

# The same for the centre.
#   $contents: touch-black, touch-white or touch-empty
touch-centre = Centre, { $contents }

# What stands on a point.
touch-black = black counter

# What stands on a point.
touch-white = white counter

# What stands on a point.
touch-empty = empty

# Read aloud for a counter that can move.
#   $point: touch-point or touch-centre
touch-movable = { $point }, can move

# The same, when hints are on.
#   $point: touch-point or touch-centre
#   $value: value-win, value-draw or value-loss
touch-hinted = { $point }, can move: { $value }

# On a counter whose move wins, when hints are on. There is room for one short word.
hint-win = win

# On a counter whose move draws.
hint-draw = draw

# On a counter whose move loses.
hint-loss = loss

# In the list of hints.
#   $move: such as 4-c
#   $value: value-win, value-draw or value-loss
hint-move = { $move }: { $value }

# Above the board, against the computer.
#   $player: the reader's side
headline-your-turn = Your turn. You are { $player }.

# Above the board, while the computer moves.
headline-thinking = The computer is thinking…

# Above the board, when the reader has beaten the computer.
headline-you-win = You win!

# Above the board, when a friend or the computer has won.
#   $player: the winner
headline-wins = { $player } wins.

# Above the board, when a game has ended by repetition.
headline-draw = A draw.

# Above a puzzle that has been solved.
headline-solved = Solved!

# Under the board, before the first move.
status-how = Drag a counter to the cross, or choose the counter and then the cross.

# Under the settings, before the rule about the centre.
status-aim = If you cannot move, you lose.

# Under the board, when a counter has been picked up.
status-held = Now choose the cross, to slide the counter there.

# Under the board, when a counter is dropped on another.
status-occupied = A counter can move only to the empty point, which is marked with a cross.

# Under the board, before the rule that forbids a move.
status-refused = That move is not allowed.

# Under the board, when a counter of the side that is not to move is chosen.
#   $player: the side to move
status-turn = It is { $player }’s turn.

# Under the board, when the reader tries to move while the computer thinks.
status-wait = Wait for the computer’s move.

# Under the board, when the reader tries to move after the end.
status-over = The game is over.

# Under the board, after a move.
#   $player: who moved
#   $move: such as 4-c
status-played = { $player } played { $move }.

# Under the board, when a position has come up twice.
status-repeated = This position has come up before, perhaps turned or flipped. A third time makes the game a draw.

# Under the board, when it has come up three times.
status-drawn = This position has come up three times, counting turned and flipped boards as the same. Play could go round like this for ever, so the game is a draw.

# Under the board, at the end of a game.
#   $loser: who cannot move
#   $winner: the other player
status-stalemate = { $loser } cannot move, so { $winner } wins.

# Follows that, if the game was lost from the start.
#   $player: the loser
status-hopeless = No move could have saved { $player }.

# Follows it, if the loser could have won.
#   $number (number): the losing move's place in the game
#   $move: that move, such as 8-1
#   $better: the best move
status-lost-win = The losing move was move { $number }, { $move }; { $better } would have kept the win.

# Follows it, if the loser could have drawn.
#   $number (number): the losing move's place in the game
#   $move: that move
#   $better: the best move
status-lost-draw = The losing move was move { $number }, { $move }; { $better } would have kept the draw.

# Under the board, after going back to the losing move.
#   $number (number): that move's place in the game
status-review = You are back at move { $number }, with hints on.

# Follows that, if it was the computer's move.
#   $player: the side that the reader has taken over
status-side-changed = That move was the computer’s, so you now play { $player }.

# Under the board, after a change of rules.
status-new-rules = The rules have changed, so this is a new game.

# Under the board, after a change of size.
status-new-size = The board has changed, so this is a new game.

# Under the board, after a position is chosen in the network.
#   $name: its name, such as ~H*
status-new-start = This is a new game, from { $name }.

# The same, on a board whose positions have no letters for names.
status-new-start-unnamed = This is a new game, from the position that you chose.

# Under the board, when a game has been replaced.
status-set-aside = Your earlier game is kept.

# Under the board, when it has been brought back.
status-resumed = Here is your earlier game.

# Under the board, when the page's address is damaged.
#   $parts: a list of status-quoted
status-dropped = Part of the address made no sense, and was left out: { $parts }.

# One item in that list.
#   $text: a piece of the address
status-quoted = “{ $text }”

# Under the board, when a file that the game needs is missing.
#   $points (number): how many points the rim has
status-unloaded = The game on { $points } points could not be loaded.

# Above the network of the playable board.
#   $names: the names of the game's positions, in order
status-record = Positions so far: { $names }

# In its place, on a board whose positions have no letters for names.
#   $moves: the game's moves in order, such as 1-c 6-1
status-record-moves = Moves so far: { $moves }

# The same, before the first move.
status-record-empty = No moves so far.

# Beside the button "Link to this game", once it is pressed.
share-copied = The link is copied.

# In its place, above a box with the link in it, if the browser does not allow copying.
share-by-hand = Copy this link:

# Under a puzzle.
#   $name: the position on the board
#   $goal: the position to reach
puzzle-at = You are at { $name }, and the goal is { $goal }.

# Follows that, if the position has come up before.
puzzle-repeated = You have been here before.

# Under a puzzle, when a player is stalemated too soon.
#   $name: the position on the board
#   $goal: the position to reach
puzzle-failed = The game ends at { $name }, but the goal is { $goal }. Undo and try another way.

# Under a puzzle that has been solved in the fewest moves.
#   $plies (number): how many
puzzle-solved =
    { $plies ->
        [one] Solved in { $plies } ply, and there is no shorter way.
       *[other] Solved in { $plies } plies, and there is no shorter way.
    }

# Under a puzzle that has been solved by a longer way.
#   $plies (number): how many moves it took
#   $par (number): the fewest that it can take
puzzle-solved-slowly =
    { $plies ->
        [one] Solved in { $plies } ply. It can be done in { $par }.
       *[other] Solved in { $plies } plies. It can be done in { $par }.
    }

# Beside the finder's board.
#   $name: the position's name, as a link to its page
finder-found = This is { $name }.

# In its place, when a name is typed wrongly.
#   $text: what was typed
finder-unknown = There is no position named “{ $text }”. Names are A to Z, with an optional ~ before and * after.

# On the card that appears when a position's name or node is pointed at.
#   $rules: the rule set's name, which is never translated
glance-drawn = A draw with best play ({ $rules } rules)

# The same, if one side can force a win.
#   $player: that side
#   $plies (number): how many plies are left
#   $rules: the rule set's name
glance-won =
    { $plies ->
        [0] { $player } has won ({ $rules } rules)
        [one] { $player } can win in { $plies } ply ({ $rules } rules)
       *[other] { $player } can win in { $plies } plies ({ $rules } rules)
    }

# On that card, on a touch screen.
glance-tap-again = Tap again to go there.

# Above a walk through the compressed network: what a line means at present.
#   $player: whose move it is
walk-means-heavy = A heavy line is a move by { $player }.

# The same.
#   $player: whose move it is
walk-means-light = A light line is a move by { $player }.

# Follows those, while the lines have their first meanings.
walk-unswapped = Not swapped

# In its place, while they have each other's.
walk-swapped = Swapped

# A button that takes a line of the walk.
#   $name: the node that it leads to
walk-take-heavy = Heavy line to { $name }

# The same.
#   $name: the node that it leads to
walk-take-light = Light line to { $name }

# The button beside those, at a double ring.
walk-swap = Swap heavy and light

# Under the walk, after a line has been taken.
#   $player: who moved
#   $move: such as 4-c
walk-took-heavy = { $player } took a heavy line, which was the move { $move }.

# The same.
#   $player: who moved
#   $move: such as 4-c
walk-took-light = { $player } took a light line, which was the move { $move }.

# Under the walk, after a swap.
walk-did-swap = Every line has changed sides, and every name in a single ring has gained or lost a star. The board has not moved.

# Under the walk: what to do next.
#   $player: the side to move
#   $name: the node that the walk is at
walk-needs-heavy = { $player } needs a heavy line from { $name }.

# The same.
#   $player: the side to move
#   $name: the node that the walk is at
walk-needs-light = { $player } needs a light line from { $name }.

# Follows that, at a double ring.
walk-may-swap = This node has a double ring, so you may swap first.

# In its place, if there is no such line.
walk-must-swap = There is none, but this node has a double ring, so you can swap.

# In its place, at the end of the game.
#   $winner: the other player
walk-lost = There is none to take, so { $winner } wins.

# The button that fills the screen with a board, for a class to watch.
large-open = Fill the screen

# The same button, while the screen is filled.
large-close = Back to the page

# Over a random game that is being watched.
#   $moves (number): how many have been made
random-so-far = Moves so far: { $moves }

# Over the end of the last random game.
#   $player: the winner
#   $moves (number): how long it lasted
random-ended =
    { $moves ->
        [one] { $player } won in { $moves } move.
       *[other] { $player } won in { $moves } moves.
    }

# What all the random games have come to.
#   $games (number): how many there have been
#   $player: the first player
#   $wins (number): how many that player won
#   $mean (number): the mean number of moves
random-summary =
    { $games ->
        [one] { $player } has won { $wins } of { $games } game. Mean length: { $mean } moves.
       *[other] { $player } has won { $wins } of { $games } games. Mean length: { $mean } moves.
    }

# In the chart of lengths, at the bar that the mean falls in.
#   $mean (number): the mean number of moves, such as 48.4
random-computed-mean = The computed mean, { $mean }, falls here.

# Under a class's results, if some boxes are empty.
#   $boxes: a list of their labels
random-missing = Still to fill in: { $boxes }.

# The same, if one is mistyped.
#   $text: what was typed
random-not-a-number = “{ $text }” is not a whole number.

# The same, if they cannot be right.
random-too-many-wins = There are more wins than games.

# The same.
random-no-games = There must be at least one game.

# The same, and also while the bars are still being typed.
#   $squares (number): the sum of the bars
#   $games (number): how many games were played
random-squares = Each game has one square, but the bars add up to { $squares } and the games to { $games }.

# The same, if the total of moves cannot be right.
#   $moves (number): the least that it can be
random-too-few-moves = The moves in all these games must come to at least { $moves }.

# The same.
#   $moves (number): the most that it can be
random-too-many-moves = By the bars, the moves in all these games can come to at most { $moves }.
