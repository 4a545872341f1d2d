import { parseConfig } from '../../shared/config/config.ts';
import { inspectDataset, readDataset } from '../../shared/dataset/read-dataset.ts';
import { openReviews } from '../../shared/reviews/review-reader.ts';

/** A file in memory, which arrives in chunks of `chunkBytes`. */
export function fileOf(content, name = 'reviews', chunkBytes = 1 << 20) {
  const bytes = Buffer.from(content);
  return {
    name,
    async *open() {
      for (let start = 0; start < bytes.length; start += chunkBytes) yield bytes.subarray(start, start + chunkBytes);
    },
  };
}

const asFiles = (contents) =>
  [contents].flat().map((content, index) => (content.open ? content : fileOf(content, `file-${index + 1}`)));

export const inspect = (contents, config = {}) => inspectDataset(asFiles(contents), parseConfig(config));

/** All that training would get from some files, with the texts in the order of their rows. */
export async function trainingData(contents, config = {}) {
  const { set, shards } = await readDataset(asFiles(contents), parseConfig(config));
  const texts = [];
  for (const shard of shards) for (const [index, row] of shard.rows.entries()) texts[row] = shard.texts[index];
  return { set, texts };
}

export async function rowsOf(content, options) {
  const rows = [];
  for await (const chunk of (await openReviews(asFiles(content)[0], options)).chunks) rows.push(...chunk);
  return rows;
}

export const textsOf = async (content, options) => (await rowsOf(content, options)).map(({ text }) => text);

export function csv(rows, { delimiter = ',', newline = '\n', quoteAll = false } = {}) {
  const quote = (cell) => {
    const text = String(cell ?? '');
    return quoteAll || /["\r\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => row.map(quote).join(delimiter) + newline).join('');
}

export const jsonLines = (records, newline = '\n') =>
  records.map((record) => JSON.stringify(record) + newline).join('');

export const reviewText = (index) => `The room was good and the staff were nice, says guest ${index}.`;

/** A CSV file of `length` rows. Each column is a function of the row's index, or a list of cells to go round. */
export function tableOf(columns, length = 60) {
  const cell = (column, index) => (Array.isArray(column) ? column[index % column.length] : column(index));
  const rows = Array.from({ length }, (_, index) => Object.values(columns).map((column) => cell(column, index)));
  return csv([Object.keys(columns), ...rows]);
}

export const STARS = [1, 2, 3, 4, 5];
export const star = (index) => STARS[index % 5];
export const day = (index) => `2025-03-${10 + (index % 9)}`;
export const times = (make, length = 40) => Array.from({ length }, (_, index) => make(index));

const WINDOWS_1252 = { '’': 0x92, '“': 0x93, '”': 0x94, '€': 0x80 };

export const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from([...text].map((letter) => WINDOWS_1252[letter] ?? letter.charCodeAt(0))),
};
