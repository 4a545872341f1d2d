#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { exitWith } from './exit.ts';

const GROUPS: Record<string, Record<string, () => Promise<{ add(program: Command): void }>>> = {
  'On files:': {
    inspect: () => import('./commands/inspect.ts'),
    facets: () => import('./commands/facets.ts'),
    train: () => import('./commands/train.ts'),
    rate: () => import('./commands/rate.ts'),
    evaluate: () => import('./commands/evaluate.ts'),
    keywords: () => import('./commands/keywords.ts'),
    cache: () => import('./commands/cache.ts'),
    experiment: () => import('./commands/experiment.ts'),
  },
  'On files, or on a dataset:': {
    scorecard: () => import('./commands/scorecard.ts'),
    changes: () => import('./commands/changes.ts'),
    drivers: () => import('./commands/drivers.ts'),
    themes: () => import('./commands/themes.ts'),
    reviews: () => import('./commands/reviews.ts'),
  },
  'With local mode or a deployed stack:': {
    serve: () => import('./commands/serve.ts'),
    upload: () => import('./commands/upload.ts'),
    retrain: () => import('./commands/retrain.ts'),
    status: () => import('./commands/status.ts'),
    models: () => import('./commands/models.ts'),
    promote: () => import('./commands/promote.ts'),
    store: () => import('./commands/store.ts'),
    correct: () => import('./commands/correct.ts'),
    corrections: () => import('./commands/corrections.ts'),
    keys: () => import('./commands/keys.ts'),
    restore: () => import('./commands/restore.ts'),
    delete: () => import('./commands/delete.ts'),
  },
};

// The AWS SDK would otherwise warn, on Node 20, of what it will stop supporting.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

const program = new Command('facetrate')
  .description('Learns from rated reviews to give any review a rating for each facet.')
  .version(manifest.version)
  .showHelpAfterError('Add --help for the options and examples.');

// Only the command that is named is loaded, so that none pays for another's start-up.
const [, , named] = process.argv;
const isCommand = Object.values(GROUPS).some((commands) => Object.hasOwn(commands, named));
for (const [heading, commands] of Object.entries(GROUPS)) {
  program.commandsGroup(heading);
  for (const [name, load] of Object.entries(commands)) if (!isCommand || name === named) (await load()).add(program);
}

process.stdout.on('error', exitWith);
await program.parseAsync().catch(exitWith);
