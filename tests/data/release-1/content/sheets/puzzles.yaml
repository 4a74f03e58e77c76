kind: puzzles
count: 11
