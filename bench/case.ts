/** What a child process prints as its last line, when it times itself. */
export interface Runs {
  seconds: number[];
  /** A short account of the result, shown so that a fast wrong answer stands out. */
  outcome?: string;
  /** It was stopped, so its time is a lower bound. */
  unfinished?: boolean;
  peakMebibytes?: number;
}

export interface Case {
  /** With `data`, it names the case's row in the table of results. */
  work: string;
  data: string;
  ours(): Promise<Runs>;
  peer?: { name: string; run(): Promise<Runs> };
  /** The least ratio of the peer's time to ours or, without a peer, the most seconds. */
  target?: number;
}

/** Each file in `suites/` exports one as its default. Its title is a heading in docs/benchmarks.md. */
export interface Suite {
  title: string;
  cases: Case[];
}
