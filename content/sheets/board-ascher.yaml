kind: board
rules: ascher
