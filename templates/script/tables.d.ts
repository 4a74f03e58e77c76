/** Everything that the script knows about the game. The build writes it to `assets/tables.js`. */
declare const TABLES: {
  /** The names of Black and White. */
  players: [string, string];
  /** The spelling of the position in which play starts. */
  opening: string;
  states: State[];
  /** For each spelt position: its index in `states`, and its row in a table of `legality`. */
  positions: Record<string, [number, number]>;
  phases: Phase[];
  /** Tables that give each position an index in `patterns`. */
  legality: number[][];
  /** For each point, the index in `reasons` of why a move from it is refused. */
  patterns: number[][];
  /** The first is empty, and means that the move is legal. */
  reasons: string[];
  /** From worst to best. */
  verdicts: Verdict[];
};

interface State {
  name: string;
  /** The name of its node in the network of classes. */
  node: string;
  slug: string;
  /** As it is drawn in the diagrams. */
  spelling: string;
  /** The ways to type its name, in lower case. */
  aliases: string[];
}

/** A rule set, and how far it is through a restriction that expires. */
interface Phase {
  rules: string;
  /** Null once the ply no longer matters. */
  ply: number | null;
  /** The index of the phase after one more move. */
  next: number;
  /** Indices in `legality`, for ordinary play and for reflex play. */
  plain: number;
  reflex: number;
  /** For each state, the index in `verdicts` of the worth of a move that arrives there. */
  arrivals: number[];
}

interface Verdict {
  outcome: "win" | "draw" | "loss";
  text: string;
}
