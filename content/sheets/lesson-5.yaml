kind: pack
title: 'Lesson 5: Play at random'
part: questions
two_sided: true
sheets:
  - kind: chance
  - kind: questions
    title: 'Before you go: chance'
    per_page: 2
    questions:
      - ask: One pair played three games with the die, and [[Black]] won all three. They say that the game is unfair. Do you agree? Why?
        lines: 2
        answer: No. Three games are too few to tell. Even a fair coin lands heads three times running about one time in eight.
      - ask: A class played 20 games, and [[Black]] won 11. How many wins is that out of 100?
        lines: 1
        answer: 100 games is 5 times as many, and 5 × 11 = 55 wins.
      - ask: Would the class next door get exactly the same result? How could you get closer to the computer’s answer?
        lines: 2
        answer: Probably not, because results vary by luck. Play more games, or put both classes’ games together.
  - kind: board
  - kind: counters
