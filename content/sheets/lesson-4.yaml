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
    per_page: 2
    questions:
      - ask: Would a line join these two on the map? If so, is it thick or thin? Write the move.
        position: [WBBWW./B, WBBWWB/.]
        lines: 3
        answer: Yes, a thick line, because a black counter moves. The move is c-6, or 6-c the other way.
      - ask: On the map, only thick lines touch this position. What does that tell you?
        position: ~.BWWWB/B
        lines: 3
        answer: No white counter can move. It is [[White]]’s turn, so [[White]] has lost.
  # The counters of lesson 1, so that the whole unit has them once.
  - kind: counters
    points: 8
