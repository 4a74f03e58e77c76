## Figures of the network
