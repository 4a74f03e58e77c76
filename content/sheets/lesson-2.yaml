kind: pack
title: 'Lesson 2: Turn and flip'
part: questions
two_sided: true
sheets:
  - kind: symmetry
    versions: 2
  - kind: hunt
  - kind: questions
    title: 'Before you go: turn and flip'
    per_page: 2
    questions:
      - ask: Will a turn alone make these boards match, or do you need a flip? How do you know?
        position: [.BBWBWWW/B, .WWWBWBB/B]
        lines: 3
        answer: You need a flip. The crosses already match, so any turn would part them. The two black counters beside the cross are clockwise from it on one board, and anticlockwise on the other.
      - ask: Explain why no turn or flip can make these boards match.
        position: [BBBWBWWW/., BBWWBBWW/.]
        lines: 3
        answer: The first has a group of three black counters, and the second has none. A turn or a flip never changes the size of a group.
  - kind: board
  - kind: counters
