kind: pack
title: 'Lesson 3: Look ahead'
part: questions
two_sided: true
sheets:
  - { kind: puzzles, level: easy, versions: 3 }
  - { kind: puzzles, level: medium, versions: 3 }
  - { kind: puzzles, level: hard, versions: 3, count: 4, per_page: 4 }
  - kind: questions
    title: 'Before you go: look ahead'
    questions:
      - ask: '[[Black]] can play 2-1 or c-1. Which is better? Say what [[White]] can do after each.'
        position: K
        lines: 5
        answer: 2-1 is better. After it [[White]] cannot move, so [[Black]] wins. After c-1 the centre is empty, and [[White]] can go into it.
      - ask: A friend says, “My move wins, as long as the other player makes a mistake.” Have they solved a “Win!” puzzle? Why?
        lines: 4
        answer: No. A winning move must work against every reply, even the best one.
  - kind: board
  - kind: counters
