## Pages

# The button that shows the step before, under a line of play or the rounds of the solver.
step-back = Back

# The button that shows the next step.
step-forward = Forward
