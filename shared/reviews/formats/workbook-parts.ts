/** An xlsx file is a zip archive of XML parts (ECMA-376). This opens it, and walks a part's elements. */
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import yauzl from 'yauzl';
import { FacetrateError } from '../../errors.ts';
import { formatCount } from '../../wording.ts';

/** A workbook is read whole, so it has lower limits than the formats that stream. */
export const WORKBOOK_BYTES = 128 * 1024 ** 2;
export const WORKBOOK_CELLS = 20_000_000;

export const tooLarge = (): FacetrateError =>
  new FacetrateError(
    'file-too-large',
    `a workbook may hold ${WORKBOOK_BYTES / 1024 ** 2} MiB once unzipped, and span ${formatCount(WORKBOOK_CELLS)} cells. Save it as CSV.`,
  );

/** Elements go by their names without a prefix. */
export interface Visitor {
  open?(name: string, attributes: () => Record<string, string>): void;
  /** For a cell or a shared string, `text` is its value, without any phonetic guide. */
  close?(name: string, text: string): void;
}

/** Visits a part's elements, if the workbook has that part. */
export type ReadPart = (path: string, visitor: Visitor) => Promise<void>;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function parserFor({ open, close }: Visitor): Parser {
  const parser = new Parser();
  let [text, inValue, inPhonetics] = ['', false, false];
  parser.on('openTag', (tag, attributes) => {
    const name = localName(tag);
    if (name === 'c' || name === 'si') text = '';
    inPhonetics ||= name === 'rPh';
    inValue = (name === 't' || name === 'v') && !inPhonetics;
    open?.(name, attributes);
  });
  parser.on('text', (piece) => {
    if (inValue) text += decodeXML(piece.replace(/\r\n?/g, '\n'));
  });
  parser.on('cdata', (piece) => {
    if (inValue) text += piece;
  });
  parser.on('closeTag', (tag) => {
    const name = localName(tag);
    inValue = false;
    inPhonetics &&= name !== 'rPh';
    close?.(name, text);
  });
  return parser;
}

export async function gather(bytes: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let zipped = 0;
  for await (const chunk of bytes) {
    zipped += chunk.length;
    if (zipped > WORKBOOK_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function openWorkbook(archive: Buffer): Promise<ReadPart> {
  // The library stops an entry that outgrows the size it declares.
  const zip = await yauzl.fromBufferPromise(archive);
  let unzipped = 0;
  const entries = new Map<string, yauzl.Entry>();
  for await (const entry of zip.eachEntry()) {
    entries.set(entry.fileName.toLowerCase(), entry);
    unzipped += entry.uncompressedSize;
    if (unzipped > WORKBOOK_BYTES) throw tooLarge();
  }
  return async (path, visitor) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    // Many sheets could name the one part.
    entries.delete(path.toLowerCase());
    const parser = parserFor(visitor);
    const decoder = new TextDecoder();
    for await (const chunk of await zip.openReadStreamPromise(entry))
      parser.write(decoder.decode(chunk, { stream: true }));
    parser.end();
  };
}
