import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licencesOf } from '../scripts/build/licences.ts';

/** Writes the console's page, script, style sheet, font, icon and notices into one flat folder. */
export async function buildConsole(outdir: string): Promise<void> {
  const source = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  const { metafile } = await build({
    entryPoints: [
      { in: source('main.tsx'), out: 'console' },
      { in: source('styles/console.css'), out: 'console' },
      { in: source('index.html'), out: 'index' },
      { in: source('icon.svg'), out: 'icon' },
    ],
    loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
    outdir,
    bundle: true,
    metafile: true,
    minify: true,
    format: 'esm',
    target: ['chrome111', 'firefox115', 'safari16.4'],
  });
  await writeFile(join(outdir, 'LICENCES.txt'), await licencesOf(Object.keys(metafile.inputs)));
}
