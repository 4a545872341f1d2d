export interface Setting {
  /** The folder of evaluation data. */
  data: string;
  /** An empty folder, which is removed afterwards. */
  scratch: string;
  /** A shell command: see speed/peers.ts. */
  peers?: string;
  /** A Python that has torch and transformers: see encoder/pytorch.py. */
  python?: string;
  /** How long the soak lasts. */
  seconds: number;
}

/** Gives each block of Markdown as soon as it is measured. */
export type Section = (setting: Setting) => AsyncGenerator<string>;
