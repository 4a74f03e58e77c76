kind: cards
