kind: pack
title: 'Lesson 2: Turn and flip'
part: questions
sheets:
  - kind: symmetry
    versions: 2
  - kind: hunt
  - kind: board
  - kind: counters
