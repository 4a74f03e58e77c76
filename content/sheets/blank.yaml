kind: blank
