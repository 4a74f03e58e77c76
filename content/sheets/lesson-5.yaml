kind: pack
title: 'Lesson 5: Play at random'
part: questions
sheets:
  - kind: chance
  - kind: board
  - kind: counters
