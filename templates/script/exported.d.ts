// Everything that the build tells the script. `src/page/script/` writes it.

/** The messages that the parts loaded so far say, by id. */
declare const MESSAGES: Record<string, Piece[]>;

/** The ids of those that an edition in another language has left in English. */
declare const UNTRANSLATED: string[];

/** How the edition's messages say a number, and how those that are still in English do. */
declare const NUMBER_STYLES: [NumberStyle, NumberStyle];

/** For each number of points that can be played, the file beside the script that has its tables. */
declare const TABLE_FILES: Record<number, string>;

interface Window {
  /** The tables that have been loaded, by their number of points. */
  TABLES?: Record<number, Tables>;
}

/** A message is a list of these. `src/words/message.rs` has the same types. */
type Piece = Operand | { by: Operand; variants: [string | number, Piece[]][]; default: number };

type Operand = string | { number: string } | { variable: string };

interface NumberStyle {
  groupMark: string;
  decimalMark: string;
  /** Each plural form but `other`, with its alternatives. All the relations of an alternative must hold. */
  plurals: [string, Relation[][]][];
}

/** Part of one of CLDR's plural rules, such as `n % 100 != 11..19`. */
interface Relation {
  operand: string;
  modulus?: number;
  isNegated?: boolean;
  ranges: [number, number][];
}

/** Words that the build has already put together. */
interface Phrase {
  text: string;
  isUntranslated?: boolean;
}

/** The game on one size of board. */
interface Tables {
  /** The names of Black and White. */
  players: [Phrase, Phrase];
  /** The spelling of the position in which play starts. */
  opening: string;
  /** That position as an SVG element. */
  board: string;
  states: State[];
  /** By name. The first is the default. */
  rules: Record<string, RuleSet>;
  /**
   * Tables with a row for each state, as it is drawn in the diagrams. A row has a character for each point: a dash
   * if a move can start there, or else an index in `reasons`, in base 36.
   */
  legality: string[][];
  reasons: Reason[];
}

interface State {
  name: string;
  /** The name of its node in the network of classes. */
  node: string;
  slug: string;
  /** As it is drawn in the diagrams. */
  spelling: string;
  /** Other ways to type its name, if it is its own complement. */
  aliases?: string[];
}

interface RuleSet {
  /** By ply. The last holds for the rest of the game. */
  phases: Phase[];
  /** For each state, the index in `phases` that it means when no ply is given. */
  defaults: number[];
}

/** A rule set, and how far it is through a restriction that expires. */
interface Phase {
  /** Indices in `legality`, for ordinary play and for reflex play. */
  plain: number;
  reflex: number;
  /** A character for each state: the plies that best play takes, in base 36, or a dash for a draw. */
  lengths: string;
  /** The restriction in force, and how long it lasts if there ever was one. */
  rule: Phrase[];
}

interface Reason {
  words: Phrase;
  /** `turn` is for a counter of the side that is not to move. */
  kind: "restriction" | "turn" | "other";
}
