kind: board
