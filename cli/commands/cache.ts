import type { Command } from 'commander';
import { CacheFolder, MOST_VECTOR_BYTES } from '../../shared/encoder/cache-folder.ts';
import { sum } from '../../shared/learn/metrics.ts';
import { examples, printable, printJson } from '../terminal.ts';

const mebibytes = (bytes: number): string => `${Math.ceil(bytes / 2 ** 20)} MiB`;
const sizeOf = async (cache: CacheFolder, prefix: string): Promise<number> =>
  sum((await cache.list(prefix)).map(({ size }) => size));

async function show({ json }: { json?: boolean }): Promise<void> {
  const cache = new CacheFolder();
  const [encoderBytes, vectorBytes] = [await sizeOf(cache, 'encoders/'), await sizeOf(cache, 'vectors/')];
  if (json) return printJson({ path: cache.path, encoderBytes, vectorBytes });
  console.log(printable(cache.path));
  console.log(`Encoders: ${mebibytes(encoderBytes)}`);
  console.log(`Vectors: ${mebibytes(vectorBytes)}, of at most ${mebibytes(MOST_VECTOR_BYTES)}`);
}

async function clear({ encoders }: { encoders?: boolean }): Promise<void> {
  const cache = new CacheFolder();
  for (const kind of encoders ? ['vectors', 'encoders'] : ['vectors']) {
    const bytes = await sizeOf(cache, `${kind}/`);
    await cache.remove(kind);
    console.log(`Deleted ${mebibytes(bytes)} of ${kind}.`);
  }
}

export function add(program: Command): void {
  const cache = program
    .command('cache')
    .description('Show or clear what the encoder recipe keeps on this machine')
    .addHelpText('after', examples('facetrate cache', 'facetrate cache clear', 'facetrate cache clear --encoders'));
  cache
    .command('show', { isDefault: true })
    .description('Show where the cache is, and its size.')
    .option('--json', 'print JSON')
    .action(show);
  cache
    .command('clear')
    .description("Delete the reviews' vectors.")
    .option('--encoders', 'delete the downloaded encoders too')
    .action(clear);
}
