import { readdirSync, readFileSync } from 'node:fs';
import { layerFaults } from './layers.ts';

const faults = readdirSync('shared', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => `shared/${name.replaceAll('\\', '/')}`)
  .flatMap((path) => layerFaults(path, readFileSync(path, 'utf8')));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
