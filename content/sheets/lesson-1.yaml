kind: pack
title: 'Lesson 1: Play the game'
part: questions
sheets:
  - kind: board
    title: Play Mū Tōrere on the star
    style: star
  - kind: board
    title: Play Mū Tōrere on the ring
  - kind: counters
  - kind: record
