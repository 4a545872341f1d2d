/** Each is also the ending of a result file's name. */
export const RESULT_FORMATS = ['jsonl', 'csv', 'parquet'] as const;
export type ResultFormat = (typeof RESULT_FORMATS)[number];
