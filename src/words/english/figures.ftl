## Figures of the network

# The title of the view with a node for each class and its complement together.
#   $game: game-name
network-compressed = { $game }: the compressed network

# The title of the view with a node for each board, up to turning and flipping.
#   $game: game-name
network-classes = { $game }: the network of classes

# The title of the view with a node for each class and side to move.
#   $game: game-name
network-states = { $game }: the network of states

# The title of the view with a node for each board and side to move.
#   $game: game-name
network-boards = { $game }: the network of boards

# The title of a tree of play.
#   $game: game-name
#   $name: the position at its root
network-tree = { $game }: play from { $name }

# The title of a figure that shows the solver part of the way through its work.
#   $title: one of the titles above
#   $round (number): which round, from 0
network-round = { $title }, after round { $round }

# Alternative text: the first sentence. The words under the title follow it.
#   $title: one of the titles above
network-alt = { $title }.

# Under the title of the compressed view.
#   $nodes (number): how many nodes are drawn
#   $points (number): the points on the rim
#   $rules: rules-name, rules-before-lapse or rules-after-lapse
network-compressed-size =
    { $nodes ->
        [one] { $nodes } basic position on { $points } points, { $rules }.
       *[other] { $nodes } basic positions on { $points } points, { $rules }.
    }

# Under the title of the classes view.
#   $nodes (number): how many nodes are drawn
#   $points (number): the points on the rim
#   $rules: rules-name, rules-before-lapse or rules-after-lapse
network-classes-size =
    { $nodes ->
        [one] { $nodes } class on { $points } points, { $rules }.
       *[other] { $nodes } classes on { $points } points, { $rules }.
    }

# Under the title of the states view.
#   $nodes (number): how many nodes are drawn
#   $points (number): the points on the rim
#   $rules: rules-name, rules-before-lapse or rules-after-lapse
network-states-size =
    { $nodes ->
        [one] { $nodes } state on { $points } points, { $rules }.
       *[other] { $nodes } states on { $points } points, { $rules }.
    }

# Under the title of the boards view.
#   $nodes (number): how many nodes are drawn
#   $points (number): the points on the rim
#   $rules: rules-name, rules-before-lapse or rules-after-lapse
network-boards-size =
    { $nodes ->
        [one] { $nodes } board with a side to move on { $points } points, { $rules }.
       *[other] { $nodes } boards with a side to move on { $points } points, { $rules }.
    }

# Under the title of the tree view.
#   $nodes (number): how many nodes are drawn
#   $points (number): the points on the rim
#   $rules: rules-name, rules-before-lapse or rules-after-lapse
network-tree-size =
    { $nodes ->
        [one] { $nodes } node on { $points } points, { $rules }.
       *[other] { $nodes } nodes on { $points } points, { $rules }.
    }

# Follows that, in a figure with "only: reachable".
network-only-reachable = Only the states that play can reach are shown.

# The same, with "only: drawn".
network-only-drawn = Only the drawn states are shown.

# The same, with "only: decided".
network-only-decided = Only the won and lost states are shown.

# The same, with "only: safe".
network-only-safe = Only play without a mistake is shown.

# The same, with "around".
#   $name: the node in the middle
#   $depth (number): how many lines or arrows away a node may be
network-around =
    { $depth ->
        [one] Only what lies within { $depth } step of { $name } is shown.
       *[other] Only what lies within { $depth } steps of { $name } is shown.
    }

# Follows those, if values are shown and the restriction lapses. A ply is one move by one player.
#   $ply (number): how many moves have been made when it lapses
#   $verdict: such as "a draw"
network-values-after-lapse = Values are for ply { $ply } or later. At ply 0 the start is { $verdict }.

# The same, with "only: safe".
network-values-first-met = Each value is for the ply at which play first meets its state.

# The same, in a tree that begins while the restriction holds.
#   $ply (number): how many moves have been made at its root
network-values-from-root = The root’s value is for ply { $ply }, and each arrow adds one ply.

# In a node, where +3 or −2 would be, if the side to move cannot. Nodes grow to fit it, so be brief.
mark-stalemate = lost

# The title of a PDF that has a page for each round of the solver.
rounds-title = { game-name }: the solver, round by round

# Above the first picture of the solver at work.
#   $round (number): which is 0
round-first = Round { $round }: the stalemates are lost

# Above the picture of a round that finds wins.
#   $round (number): which round, and so how many plies the wins take
round-wins =
    { $round ->
        [one] Round { $round }: won in { $round } ply
       *[other] Round { $round }: won in { $round } plies
    }

# Above the picture of a round that finds losses.
#   $round (number): which round, and so how many plies the losses take
round-losses =
    { $round ->
        [one] Round { $round }: lost in { $round } ply
       *[other] Round { $round }: lost in { $round } plies
    }

## The legend of a network. Each entry must make sense without its sample, as DOT has none

# Beside the pointer that marks the opening position.
#   $player: player-black
legend-start = The start, where { $player } moves first

# The same in DOT, which draws that node in the shape of a house.
#   $player: player-black
legend-start-house = House: the start, where { $player } moves first

# In place of legend-start, where the value shown is for that board after the restriction has lapsed.
legend-start-again = The opening board, valued as it is when it comes up again after the lapse

# The same in DOT.
legend-start-again-house = House: the opening board, valued as it is when it comes up again after the lapse

# Beside a thick line.
#   $player: player-black
legend-heavy = Heavy line: a move by { $player }

# Beside a thin line.
#   $player: player-white
legend-light = Light line: a move by { $player }

# Beside a dotted line, if the restriction lasts all game.
legend-dotted = Dotted line: a move into the centre, allowed only under rules that lift the restriction

# The same, if the restriction expires.
#   $plies (number): for how many moves the restriction holds, counting both players'
legend-dotted-later =
    { $plies ->
        [one] Dotted line: a move into the centre, allowed after the first move of the game
       *[other] Dotted line: a move into the centre, allowed after the first { $plies } moves of the game
    }

# The same, under the contact rules.
legend-dotted-contact = Dotted line: in one direction or both, a move allowed only under rules that need no contact

# Beside a line from a node to itself.
legend-loop = Loop: a move that stays within the class

# Beside a node that swapping the colours leaves unchanged.
legend-double = Double ring: its own complement

# The same, in the compressed view.
legend-double-compressed = Double ring: its own complement, where heavy and light may swap

# Beside a node where the game ends.
legend-thick = Thick ring: stalemate, lost for the side to move

# Beside a node that a tree has shown already.
legend-dashed = Dashed ring: a repetition, unfolded where it first appears

# Beside the sign ~.
#   $player: player-white
legend-tilde = A tilde before a name: { $player } to move

# Beside the black square on the rim of a node that has no name.
#   $player: player-black
legend-black-square = Black square: { $player } to move

# Beside the white one.
#   $player: player-white
legend-white-square = White square: { $player } to move

# Beside the two values that a class has.
#   $black: player-black
#   $white: player-white
legend-tags = Values: on the left with { $black } to move, on the right with { $white } to move

# Beside a value such as +3. A ply is one move by one player.
legend-win = Blue: won for the side to move (+3 is in 3 plies)

# Beside a value such as −2.
legend-loss = Orange: lost for the side to move (−2 is in 2 plies)

# Beside the value of a stalemate.
#   $mark: mark-stalemate
legend-stalemate = Orange, marked “{ $mark }”: stalemate, so the game is over

# Beside the value of a draw.
legend-draw = An equals sign: a draw

# In its place, where only the values that are not draws are written beside the nodes.
legend-unmarked-draw = No value: a draw

# Beside the sign ×.
legend-unreachable = A cross for a value: play never gets here

# Beside an empty value, in a figure of one round of the solver.
legend-undecided = No value: not decided yet

# Beside the shading that follows a line of play.
#   $names: its positions, such as A ~H I
legend-highlight = Highlighted: { $names }

# Beside the shading in a figure of one round.
legend-round = Highlighted: decided in this round

# The same, where there are arrows.
legend-round-moves = Highlighted: decided in this round, and the moves that show why

# Beside the shading in a figure of what lies around a position.
#   $name: the node in the middle
legend-centre = Highlighted: { $name }

# Beside the mirror line of the folded view.
legend-fold = Dashed line: the fold, which lays each faded class on its complement

## The table of symmetries

# Its last column: the column table-ways, times the sum of table-centre-empty and table-centre-taken.
table-ways-times-boards = Ways × (empty + taken)
