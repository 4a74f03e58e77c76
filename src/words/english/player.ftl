## The playable board and the other controls, as the page gives them

# Under the playable board, where it cannot be played: in Markdown, or without JavaScript.
#   $name: the first position's name, as a link to its page
play-by-links = Click through a game from { $name }.

# The same, for a board whose positions have no pages.
play-by-hand = To play, draw this board and put out counters as shown.

# The button that takes back a move, or a step of a walk through the network.
play-undo = Undo

# The button that starts again.
play-restart = New game

# The same button on a puzzle or a walk.
puzzle-restart = Start again

# The button that shows what each move is worth.
play-hints = Hints

# The button that goes back to the move that lost the game.
play-review = Go back to that move

# The button that brings back a game that another has replaced.
play-resume = Bring back the earlier game

# The button that copies the game's address.
play-share = Link to this game

# Under the network, on a computer with a keyboard.
play-keys = On a keyboard, tab to the board and type a counter’s number to move it, or c for the centre. In the network, use the left and right arrows.

# Above the network of the playable board.
play-network-follows = This network lights up as you play.

# Follows that, except on a puzzle.
play-network-choose = Choose a position to play from there, and again to let the other side move first.

# Under that network, above its key.
play-network-nodes = Each node is one position, however the board is turned or flipped.

# Before any network, for someone on a keyboard: a link that jumps past its nodes.
network-skip = Skip this network

# The label of the menu of opponents.
play-opponent = Opponent

# In that menu: a computer that gives the reader every chance to win.
play-opponent-gentle = Very easy computer

# In that menu: a computer that makes some mistakes, and is harder to beat than that one.
play-opponent-easy = Medium computer

# In that menu: a computer that makes none.
play-opponent-unbeatable = Unbeatable computer

# In that menu: two people at one screen.
play-opponent-friend = A friend

# The label of the menu of the players' names.
play-side = You play

# The label of the menu of board sizes.
play-size = Size

# In that menu.
#   $points (number): how many points the rim has
play-size-points =
    { $points ->
        [6] 6 points, for beginners
       *[other] { $points } points
    }

# The label of the menu of ways to draw the board.
play-style = Shape

# In that menu: a circle with spokes.
play-style-ring = Ring

# In that menu: a star with a point on each arm.
play-style-star = Star

# The label of the menu of rule sets. The chosen one is explained in full beneath it.
play-rules = Rules

# In that menu: the rule about entering the centre never ends.
#   $rules: the rule set's name, which is never translated
play-rules-always = Centre rule for the whole game ({ $rules })

# In that menu: the rule about entering the centre soon ends.
#   $rules: the rule set's name
#   $plies (number): for how many moves it holds, counting both players'
play-rules-early =
    { $plies ->
        [1] Centre rule for the first move ({ $rules })
        [2] Centre rule for one move each ({ $rules })
        [4] Centre rule for two moves each ({ $rules })
       *[other] Centre rule for { $plies } moves ({ $rules })
    }

# In that menu: there is no such rule.
#   $rules: the rule set's name
play-rules-free = No centre rule ({ $rules })

# In that menu: every counter that moves must be next to one of the other player's.
#   $rules: the rule set's name
play-rules-contact = Move only from beside a rival ({ $rules })

# Follows restriction-centre or restriction-contact, under that menu and when a move is refused.
play-rule-stays = This rule lasts for the whole game.

# The same, for a rule that will expire.
#   $plies (number): for how many more moves it holds, counting both players'
play-rule-ends =
    { $plies ->
        [1] This rule ends after this move.
       *[other] This rule ends after { $plies } more moves, counting both players’.
    }

# Follows restriction-none, once the rule has expired.
play-rule-ended = The centre rule was only for the start of the game, and has already ended.

# Why a move is refused: a player is stalemated.
refusal-over = The game is over.

# Why a move is refused: the reader chose the empty point first.
refusal-empty = That point is empty. Choose a counter first.

# Why a move is refused: it is the other side's turn. It follows status-turn.
refusal-enemy = That counter has to wait.

# Why a move is refused: it would be a jump.
refusal-far = That counter is not next to the empty point.

# Why a move is refused, on a puzzle.
refusal-reflex = Under reflex play, a side that can stalemate the other must do so.

# In place of the finder, in Markdown, in print and without JavaScript.
#   $diagrams: finder-diagrams, as a link
#   $second: the second player
finder-by-hand = To name a board, turn or flip it until it matches one of { $diagrams }. If none matches, swap the colours and add a star to the name. If { $second } is to move, put a tilde in front.

# The link in that sentence.
finder-diagrams = the diagrams

# Beside the finder's board.
finder-help = Drag the counters into place, or choose two points to swap what stands on them.

# The label of the finder's menu of the players' names.
finder-mover = To move

# The label of the box in which to type a position's name.
finder-name = Or type a name

# The button that opens the page of the position.
finder-go = Go

# Under the playable board, where scripts are turned off.
play-ignores-links = Without JavaScript the board stays as it is here, even if a link asked for another game.

## Random games

# The computed answer, in place of the games where they cannot be played.
#   $player: the first player
#   $share: that player's chance, such as 49.4%
#   $moves (number): the mean length of a game
random-answer = If both sides move at random, { $player } wins { $share } of the games, and they last { $moves } moves on average.

# A button.
random-watch = Watch a game

# The same button, while a game is being watched.
random-skip = Skip to the end

# A button that plays many at once.
#   $games (number): how many
random-play = Play { $games }

# The button that forgets those games.
random-clear = Start again

# Over a chart.
#   $player: the first player
random-shares = { $player }’s share of the wins

# Under that chart, along its foot.
random-games = Games played

# Over a chart of the share of games of each length.
random-lengths = How many moves did the games last?

# Over the lengths in that chart.
random-moves = Moves

# In both charts: the games that the page has played.
random-screen = On screen

# In both charts: the results that a teacher has typed in.
random-class = Our class

# In both charts: the exact answer.
random-computed = Computed

# Over the boxes for those results.
random-class-title = Add your class’s results

# Over the boxes for the bar chart on the class's sheet.
random-class-bars = Squares shaded in each bar of the chart

# Under the chart of the share of the wins.
#   $player: the first player
random-lines = The solid line follows { $player }’s share as more games are played on screen. The dashed line is the computed share.

# Beside the last row of the chart of lengths.
random-mean = Mean length
