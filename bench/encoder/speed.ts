import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { markdownTable } from '../../cli/views/markdown-table.ts';
import { withDefaults } from '../../shared/encoder/default-encoder.ts';
import { CONTRASTS } from '../../shared/recipes/encoder/contrasts.ts';
import { spansOf } from '../../shared/recipes/encoder/spans.ts';
import { Scanner } from '../../shared/text/scanner.ts';
import { onCore } from '../cores.ts';
import { dataFile, readLines } from '../data.ts';
import { times, whole } from '../figures.ts';
import { node, shell } from '../processes.ts';
import type { Setting } from '../section.ts';

const REVIEWS = 120;

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export async function* encoderSpeed({ data, scratch, python }: Setting): AsyncGenerator<string> {
  const reviews = (await readLines(dataFile(data, 'hotels/train'))).slice(0, REVIEWS);
  const scanner = new Scanner();
  const file = join(scratch, 'spans.json');
  await writeFile(file, JSON.stringify(reviews.flatMap(({ text }) => spansOf(text, 'en', scanner, CONTRASTS).texts)));
  const { model = '', revision = '' } = withDefaults({});
  const ours = () => node('--import=tsx', here('encode.ts'), file);
  const runs: { name: string; tokens: number; seconds: number }[] = [];
  const add = (name: string, { stdout }: { stdout: string }): number => runs.push({ name, ...JSON.parse(stdout) });
  if (python)
    add('PyTorch, one core', await onCore(0, () => shell(python, [here('pytorch.py'), model, revision, file])));
  add('facetrate, one core', await onCore(0, ours));
  add('facetrate, every core', await ours());
  yield '## Speed of the encoder';
  yield markdownTable(
    ['', 'Tokens a second', 'Hotel reviews a second', 'Against the first'],
    runs.map(({ name, tokens, seconds }) => [
      name,
      whole(tokens / seconds),
      (REVIEWS / seconds).toFixed(1),
      times(runs[0].seconds / seconds),
    ]),
  );
}
