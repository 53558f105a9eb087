// The shapes that pass between the page and the engine. web/requests.py and web/page.py are their source.

export type Value = string | number | boolean | null;
export type Side = "pupil" | "key";

export interface Status {
  stage: "loading" | "checking" | "ready" | "failed";
  done?: number;
  total?: number;
  /** The name of the words that say why it failed. */
  message?: string;
}

export interface Engine {
  call(request: object): Promise<any>;
}

export interface Problem {
  severity: "error" | "warning" | "note";
  kind: string;
  rows: number[];
  message: string;
  hint: string;
  fixes: { label: string; option: string; value: Value }[];
}

export interface Reply {
  problems: Problem[];
  refused?: boolean;
}

export interface Checked extends Reply {
  made?: Record<number, string[]>;
  checked?: number;
  marked?: Record<number, "right" | "wrong" | "doubtful" | "unchecked">;
  answers?: Record<number, string>;
}

export interface Previewed extends Reply {
  pictures?: string[];
  pages?: number;
  proof?: string;
}

export interface Option {
  name: string;
  kind: "choice" | "switch" | "number" | "text";
  default: Value;
  label: string;
  help: string;
  choices: [string | number, string][];
  placeholder: string;
  rare: boolean;
  required: boolean;
  least: number | null;
  most: number | null;
  /** Whether every activity has it, so that it keeps its value from one to the next. */
  shared: boolean;
  /** Whether it changes only how the sheet looks, and not the puzzle. */
  look: boolean;
}

export interface Activity {
  name: string;
  title: string;
  summary: string;
  use: string;
  picture: string;
  takes: "list" | "story";
  formats: string[];
  options: Option[];
}

export interface Catalogue {
  first: { activity: string; name: string; code: string };
  languages: Record<string, { name: string; file: string }>;
  uses: string[];
  words: Record<string, string>;
  activities: Activity[];
  examples: Record<string, string[][]>;
  /** The example story, by language. */
  stories: Record<string, string>;
  firstSheet: string;
  topics: TopicEntry[];
  diagrams: DiagramForm[];
  codeLetters: string;
  limits: { bytes: number; rows: number; wrong: number; pictures: number; pictureBytes: number };
}

/** One way of typing a diagram: `typed` has a `{name}` for each field. */
export interface DiagramForm {
  title: string;
  typed: string;
  fields: { name: string; label: string; example: string }[];
  picture?: string;
}

/** A diagram in a cell. It has a `picture`, or else the `cause` of having none. */
export interface FoundDiagram {
  before: string;
  typed: string;
  after: string;
  form: DiagramForm;
  values: Record<string, string>;
  picture?: string;
  seen?: string;
  cause?: string;
}

export interface Column {
  number: number;
  heading: string;
  example: string;
  role: "question" | "answer" | "wrong" | "also" | "";
}

export interface TopicEntry {
  name: string;
  title: string;
  ages: [number, number];
  strand: string;
  example: string;
  otherNames: string[];
  levels: Record<string, string>;
  tables: boolean;
}

export interface Topic {
  name: string;
  level: string;
  count: number | null;
  tables: string | null;
  up_to: number | null;
}

/** A row's cells by place, or its further right answers. */
export type Part = number | "also";

/** Something to read, and what the teacher has said of it. */
export interface Reading {
  source: object;
  said: { sheet?: string; header?: boolean; columns?: string; separator?: string };
  /** The columns that the teacher chose for wrong answers. */
  wrong: number[];
}

export interface List {
  name: string;
  /** A question, its answer, any wrong answers, and last any `also: …`. */
  rows: string[][];
  /** A question and its answer as a workbook showed them, and then as it held them. */
  stored: string[][];
  /** The rows as a topic drew them, once the list has been edited. */
  made: string[][];
  /** Where the rows came from, until they are edited. */
  example: boolean;
  topic: Topic | null;
  edited: boolean;
  /** Names the reading of a file or paste that gave the rows. */
  reading: string;
}

/** All that the teacher has typed and chosen. */
export interface State extends List {
  story: string;
  /** The teacher's own list or story, after something else has taken its place. */
  aside: Partial<State> | null;
  saved: string | null;
  /** Pasted text that has not been read yet. */
  draft: string;
  activity: string;
  /** By activity, with the shared ones under "". */
  options: Record<string, Record<string, Value>>;
  code: string;
}

/** What the engine has said of the present state. What is absent is still to come. */
export interface Results {
  check?: Checked;
  previews: Partial<Record<Side, Previewed>>;
  suits: Record<string, Reply>;
}
