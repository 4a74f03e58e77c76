kind: network
