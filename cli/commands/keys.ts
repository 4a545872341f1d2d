import { Argument, type Command, Option } from 'commander';
import { formatTime } from '../../shared/api/client/wording.ts';
import type { Keys, Scope } from '../../shared/api/keys.ts';
import { SCOPES } from '../../shared/storage/key-record.ts';
import { connect, misuse, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { examples, formatTable } from '../terminal.ts';

interface KeysOptions extends StackOptions {
  scope: Scope;
  dataset?: string;
  name?: string;
  stack?: string;
  table?: string;
}

type KeyActions = Pick<Keys, 'create' | 'list' | 'revoke'>;

function throughApi(options: StackOptions): KeyActions {
  const client = connect(options);
  return {
    create: (request) => client.createKey(request),
    list: async () => (await client.listKeys()).keys,
    revoke: (id) => client.revokeKey(id),
  };
}

async function act(keys: KeyActions, action: string, id: string | undefined, options: KeysOptions): Promise<void> {
  if (id !== undefined) {
    await keys.revoke(id);
    printResult(options, { revoked: id }, `Revoked ${id}.`);
  } else if (action === 'create') {
    const made = await keys.create({ name: options.name ?? '', scope: options.scope, dataset: options.dataset });
    console.error(`Made the ${made.scope} key ${made.id}. Keep it now: it cannot be shown again.`);
    printResult(options, made, made.key);
  } else {
    const all = await keys.list();
    const rows = all.map((key) => [key.id, key.scope, key.dataset ?? 'all', formatTime(key.createdAt), key.name]);
    const table = formatTable(['Id', 'Scope', 'Dataset', 'Made', 'Name'], rows);
    printResult(options, { keys: all }, all.length > 0 ? table : 'No keys yet. `facetrate keys create` makes one.');
  }
}

async function keys(action: string, id: string | undefined, options: KeysOptions): Promise<void> {
  if ((action === 'revoke') !== (id !== undefined)) {
    throw misuse('Give an id to `keys revoke`, and only to it. A new key is named with --name.');
  }
  if (options.stack === undefined && options.table === undefined) return act(throughApi(options), action, id, options);
  const { withTableKeys } = await import('../stack/table-keys.ts');
  return withTableKeys(options, (inTable) => act(inTable, action, id, options));
}

export function add(program: Command): void {
  stackCommand(program, 'keys', 'List, make and revoke API keys')
    .addArgument(new Argument('[action]', 'what to do').choices(['list', 'create', 'revoke']).default('list'))
    .argument('[id]', 'the id of the key to revoke')
    .addOption(new Option('--scope <scope>', 'what a new key may do').choices(SCOPES).default('rate'))
    .option('--dataset <name>', 'the one dataset that a new key reaches')
    .option('--name <name>', 'who or what a new key is for')
    .option('--stack <name>', "use your AWS credentials on this CloudFormation stack's table, and need no key")
    .addOption(new Option('--table <name>', 'the same, on this DynamoDB table').conflicts('stack'))
    .addHelpText(
      'after',
      examples(
        'export FACETRATE_KEY=$(facetrate keys create --stack Facetrate --scope admin)',
        'facetrate keys create --name website',
        'facetrate keys create --name colleague --scope read --dataset hotels',
        'facetrate keys',
        'facetrate keys revoke 3f9a1c07b2de',
      ),
    )
    .action(keys);
}
