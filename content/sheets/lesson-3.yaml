kind: pack
title: 'Lesson 3: Look ahead'
part: questions
sheets:
  - { kind: puzzles, level: easy, versions: 3 }
  - { kind: puzzles, level: medium, versions: 3 }
  - { kind: puzzles, level: hard, versions: 3, count: 4, per_page: 4 }
  - kind: board
  - kind: counters
