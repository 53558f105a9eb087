// What build.py tells the scripts, what they tell each other, and as much of Pyodide as they use.

import type { Status } from "../static/types";

export interface Plan {
  /** Pyodide's loader, then its runtime. */
  scripts: string[];
  lock: object;
  parts: Record<string, { path: string; size: number }>;
  first: string[];
  second: string[];
  /** The parts that supply each module or file that Python may find missing. */
  needs: Record<string, string[]>;
  /** The part that words the engine's messages in each language but English. */
  spoken: Record<string, string>;
}

export type Order = { plan: Plan; store: string } | { id: number; request: string };

/** An empty report says only that a download is still moving. */
export interface Report {
  status?: Status;
  /** Set once every file needed to start has arrived. */
  arrived?: boolean;
  id?: number;
  reply?: string;
  fault?: string;
}

export interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void;
  };
  mountNodeFS(inside: string, outside: string): void;
  runPython(source: string): any;
}

export interface PyodideModule {
  loadPyodide(options: object): Promise<Pyodide>;
}

declare global {
  /** build.py writes this at the top of engine.js. */
  const PLAN: Plan;
  /** build.py writes this at the top of the service worker. */
  const SITE: {
    hashes: Record<string, string>;
    /** More hashes, for a page in each language but English. */
    spoken: Record<string, Record<string, string>>;
    lazy: string[];
  };
  /** Node's. */
  const process: { exitCode: number };
}
