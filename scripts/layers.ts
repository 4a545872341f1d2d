/** What the files of shared/ may import. Biome finds the cycles. */
import { posix } from 'node:path';

/** A folder imports only from those before it, and from the loose files of shared/, which import from no folder. */
const LAYERS = `config text reviews dataset learn encoder subjects recipes model evaluation training results insights
  experiments storage flow api`.split(/\s+/);

/** The packages that only some folders know of. */
const CONFINED = [
  { packages: /^(@aws-|aws-)/, folders: ['storage', 'flow'] },
  { packages: /^onnxruntime/, folders: ['encoder'] },
  { packages: /^@duckdb\//, folders: ['insights'] },
];

/** Static, lazy and type imports, exports from another file, and calls of `require` and `resolve`. */
const IMPORT = /(?:^import |^(?:import|export|\})[^'\n]* from |\b(?:import|require|meta\.resolve)\(\s*)'([^']+)'/gm;

const folderOf = (path: string): string => posix.dirname(path).split('/')[1] ?? '';

function faultOf(path: string, specifier: string): string | undefined {
  if (!specifier.startsWith('.')) {
    const folders = CONFINED.find(({ packages }) => packages.test(specifier))?.folders;
    return folders?.includes(folderOf(path)) === false ? `only ${folders.join('/ and ')}/ may` : undefined;
  }
  const target = posix.join(posix.dirname(path), specifier);
  if (target === 'package.json') return undefined;
  if (!target.startsWith('shared/')) return 'it lies outside shared/';
  const isLater = LAYERS.indexOf(folderOf(target)) > LAYERS.indexOf(folderOf(path));
  return isLater && path !== 'shared/index.ts' ? `${folderOf(target)}/ is a later layer` : undefined;
}

/** A line for each rule that a file breaks. `path` is from the repository's root. */
export function layerFaults(path: string, source: string): string[] {
  if (folderOf(path) && !LAYERS.includes(folderOf(path))) return [`${path}: add its folder to scripts/layers.ts`];
  return [...source.matchAll(IMPORT)].flatMap(([, specifier]) => {
    const fault = faultOf(path, specifier);
    return fault ? [`${path} must not import ${specifier}: ${fault}`] : [];
  });
}
