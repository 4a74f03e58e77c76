kind: symmetry
