// Everything that the build and the module tell the sheet maker's script.

interface Window {
  /** `src/site/maker.rs` writes these two. Their bytes are compressed with gzip, and then in base 64. */
  MAKER_MODULE?: { bindings: string; bytes: string };
  MAKER_EDITION?: { settings: string; font: string | null };
}

/** The bindings, which exist only in the worker. */
declare const wasm_bindgen: {
  initSync(options: { module: Uint8Array }): void;
  Maker: new (settings: string, font?: Uint8Array) => MakerModule;
};

/** `src/maker/mod.rs` has these. `choices` is a JSON list of each control's `key` and `value`. */
interface MakerModule {
  /** A `Review`, as JSON. */
  review(choices: string, page: number): string;
  /** These two are of the sheet that was last reviewed. */
  preview(page: number): Uint8Array<ArrayBuffer>;
  pdf(): Uint8Array<ArrayBuffer>;
  /** A list of `BoardChoice`, as JSON. */
  boards(choices: string, key: string): string;
}

interface Review {
  /** The names of the controls to show. */
  offered: string[];
  chosenBoards: BoardChoice[];
  objections: Remark[];
  /** Nothing, if there are objections. */
  made: MadeSheet | null;
}

interface Remark {
  /** An index in the choices. */
  control: number;
  words: Phrase;
}

interface MadeSheet {
  sheetFile: string;
  /** The name for its files, without an extension. */
  stem: string;
  /** The page to preview, counting from 1. */
  page: number;
  pages: number;
  /** The first page of the answer key, if that is to be printed. */
  keyPage: number | null;
  /** How many pages will come out. */
  summary: Phrase;
  /** What a box stands for while it is empty, by its name. */
  defaults: Record<string, string>;
  /** Choices that work, but may disappoint. */
  cautions: Remark[];
  caption: Phrase;
  description: Phrase;
}

interface BoardChoice {
  name: string;
  svg: string;
  mover: "black" | "white";
  turn: Phrase;
}
