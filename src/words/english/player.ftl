## The playable board and the other controls, as the page gives them
