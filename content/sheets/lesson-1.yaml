kind: pack
title: 'Lesson 1: Play the game'
part: questions
two_sided: true
sheets:
  - kind: board
    title: Play Mū Tōrere on the star
    style: star
  - kind: board
    title: Play Mū Tōrere on the ring
  - kind: counters
  - kind: record
  - kind: questions
    title: 'Before you go: the rules'
    per_page: 2
    questions:
      - ask: The cross marks the empty point. Why may the counter on 2 not go there? Write a move that [[Black]] may make, with c for the centre.
        position: A
        lines: 3
        answer: The counter on 2 stands between two of its own, so it is not next to a white counter. [[Black]] may play 1-c or 4-c.
      - ask: Whose game is Mū Tōrere? What is its word for the centre?
        lines: 3
        answer: It is a Māori game, played by Ngāti Porou. The centre is the pūtahi.
