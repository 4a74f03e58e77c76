kind: puzzles
rules: ascher
count: 12
