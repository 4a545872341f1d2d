import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

async function licenceOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  // This package leaves out the notice of the library that it holds.
  if (name === 'libsvm-wasm') texts.push(await readFile(new URL('LIBSVM.txt', import.meta.url), 'utf8'));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licences of the packages that these files belong to, which must travel with any copy of their code. */
export async function licencesOf(files: string[]): Promise<string> {
  const folders = new Set(files.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return (await Promise.all([...folders].sort().map(licenceOf))).join(`\n${'='.repeat(80)}\n`);
}
