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
    questions:
      - ask: Why may the counter on 2 not go into the centre?
        position: A
        lines: 4
        answer: It stands between two of its own. It is not next to a white counter.
      - ask: Write down every move that [[Black]] can make. Use c for the centre.
        position: H
        lines: 4
        answer: 2-1 and c-1.
      - ask: Whose game is Mū Tōrere? What is its word for the centre?
        answer: It is a Māori game, played by Ngāti Porou. The centre is the pūtahi.
