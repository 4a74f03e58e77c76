kind: pack
title: 'Lesson 4: Map the game'
part: questions
two_sided: true
points: 6
sheets:
  - kind: map
  - kind: board
  - kind: questions
    title: 'Before you go: the map'
    questions:
      - ask: Would a line join these two positions on the map? If so, is it thick or thin? Write the move.
        position: [.BBWWW/B, WBBWW./B]
        lines: 3
        answer: Yes, a thin line, because a white counter moves. The move is 6-1.
      - ask: On the map, this position has thick lines but no thin ones. What does that tell you about the game?
        position: ~.BWWWB/B
        lines: 4
        answer: No white counter can move. It is [[White]]’s turn, so [[White]] has lost.
  # The counters of lesson 1, so that the whole unit has them once.
  - kind: counters
    points: 8
