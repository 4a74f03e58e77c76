kind: pack
title: 'Lesson 1: Play the game'
part: questions
sheets:
  - kind: board
    style: star
  - kind: counters
  - kind: record
