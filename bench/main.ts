/** Measures the built package, and prints Markdown. docs/benchmarks.md gives the method. */
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../cli/whole-number.ts';
import { accuracy } from './accuracy/accuracy.ts';
import { encoderAccuracy } from './encoder/accuracy.ts';
import { encoderSpeed } from './encoder/speed.ts';
import { growth } from './growth.ts';
import { insights } from './insights/insights.ts';
import { store } from './insights/store.ts';
import { recipes } from './recipes.ts';
import type { Section } from './section.ts';
import { soak } from './soak/soak.ts';
import { speed } from './speed/speed.ts';
import { wide } from './wide/wide.ts';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

const SECTIONS = new Map<string, Section>(
  Object.entries({
    accuracy,
    insights,
    speed,
    growth,
    wide,
    store,
    soak,
    encoder: encoderAccuracy,
    'encoder-speed': encoderSpeed,
    recipes,
  }),
);
const NAMES = [...SECTIONS.keys()];
/** The others download the encoder, and take long. */
const USUAL = NAMES.filter((name) => !/^(encoder|recipes)/.test(name));

const program: Command = new Command('npm run bench --')
  .argument('<data>', 'the folder of evaluation data')
  .argument('[section...]', `any of ${NAMES.join(', ')} (default: ${USUAL.join(', ')})`)
  .option('--peers <command>', 'a command that trains and times other tools, for the speed section')
  .option('--python <command>', 'a Python with torch and transformers, for the encoder-speed section')
  .option('--seconds <n>', 'how long the soak lasts', wholeNumber, 300)
  .parse();
const [data, ...asked] = program.args;
const sections = (asked.length > 0 ? asked : USUAL).map(
  (name) => SECTIONS.get(name) ?? program.error(`There is no section "${name}". Choose from ${NAMES.join(', ')}.`),
);

console.log(`Node ${process.versions.node}, on ${cpus().length} cores of ${cpus()[0].model.trim()}.`);
for (const section of sections) {
  const scratch = await mkdtemp(join(tmpdir(), 'facetrate-bench-'));
  try {
    const setting = {
      ...program.opts<{ peers?: string; python?: string; seconds: number }>(),
      data: resolve(data),
      scratch,
    };
    for await (const block of section(setting)) console.log(`\n${block}`);
  } finally {
    await rm(scratch, { recursive: true });
  }
}
