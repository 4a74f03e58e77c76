kind: pack
title: 'Lesson 4: Map the game'
part: questions
sheets:
  - kind: cards
    set: network
  - kind: network
