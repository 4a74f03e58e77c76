kind: positions
