kind: pack
title: 'Lesson 3: Look ahead'
part: questions
two_sided: true
sheets:
  - { kind: puzzles, level: easy, count: 4, per_page: 4 }
  - { kind: puzzles, level: medium, count: 2, per_page: 2 }
  - { kind: puzzles, level: hard, count: 2, per_page: 2 }
  - kind: questions
    title: Find the two steps
    per_page: 1
    questions:
      - ask: '[[Black]] has the centre. On each board, try 2-1. Put the counter back, and try c-1. Which is better? What advice would you give about the centre?'
        position: [K, M]
        lines: 3
        answer: On both boards 2-1 wins at once, and c-1 does not. Stay in the centre.
      - ask: Here 1-c loses, but 5-c and 7-c are safe. For each of those three counters, go round the rim counting enemies, until you meet your own colour. Do the same the other way, and add.
        position: ~WBBBWWWB/.
        lines: 3
        answer: The counter on 1 has 4 enemies beside it, the one on 5 has 3, and the one on 7 has 1.
      - ask: Here 2-1 loses, and 8-1 wins. Count the enemies in the same way. What do you notice?
        position: I*
        lines: 3
        answer: The counter on 2 has 3, and the one on 8 has none. Both times, the move that loses is the one with the most.
      - ask: Write two steps for choosing a move. The first is about the centre, and the second about enemies.
        lines: 2
        answer: If you have the centre, stay there unless nothing else can move. Of the counters that may move, choose the one with the fewest enemies beside it.
      - ask: Test your steps in some games. How many did they win, draw and lose?
        lines: 1
        answer: Wins and draws will vary, but a player who keeps to the steps never loses.
  - kind: questions
    title: 'Before you go: look ahead'
    per_page: 2
    questions:
      - ask: '[[Black]] can play 2-1 or 8-1. Which do the two steps choose, and why? What could [[White]] do after the other move?'
        position: U*
        lines: 3
        answer: They choose 8-1, as that counter has 1 enemy beside it and the other has 2. After 2-1, [[White]] plays 3-2 and [[Black]] cannot move.
      - ask: A friend says, “My move wins, as long as the other player makes a mistake.” Have they solved a “Win!” puzzle? Why?
        lines: 2
        answer: No. A winning move must work against every reply, even the best one.
  - kind: board
  - kind: counters
