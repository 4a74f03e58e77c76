kind: pack
title: 'Lesson 5: Play at random'
part: questions
two_sided: true
sheets:
  - kind: chance
  - kind: questions
    title: 'Before you go: chance'
    questions:
      - ask: One pair played three games with the die, and [[Black]] won all three. They say that the game is unfair. Do you agree? Why?
        lines: 4
        answer: No. Three games are too few to tell. Even a fair coin lands heads three times running about one time in eight.
      - ask: A class played 40 games, and [[Black]] won 22 of them. How many wins is that out of 100? Show your working.
        lines: 3
        answer: 22 ÷ 40 × 100 = 55 wins out of 100.
      - ask: Would the class next door get exactly the same result? How could you get closer to the computer’s answer?
        lines: 4
        answer: Probably not, because results vary by luck. Play more games, or put both classes’ games together.
  - kind: board
  - kind: counters
