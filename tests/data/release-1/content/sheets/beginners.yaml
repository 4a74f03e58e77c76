kind: board
title: A board for beginners
points: 6
rules: one-each
