/**
 * Runs the commands of the README and the tutorial and the library's example, and follows every link.
 * With `--update`, it writes today's output into the tutorial.
 */
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n([^\`]+)\`\`\``, 'g'))].map(([, code]) => code);

// A folder that has the package and its examples, as a clone does.
const folder = mkdtempSync(join(tmpdir(), 'facetrate-readme-'));
mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
symlinkSync(resolve('.'), join(folder, 'node_modules/facetrate'));
symlinkSync(resolve('dist/cli.js'), join(folder, 'node_modules/.bin/facetrate'));
symlinkSync(resolve('examples'), join(folder, 'examples'));

/** `npx` would only find the same program, and takes longer than most of the commands. */
async function run(command, variables = {}) {
  const PATH = join(folder, 'node_modules/.bin') + delimiter + process.env.PATH;
  const env = { ...process.env, CI: 'true', PATH, ...variables };
  return (await promisify(exec)(command.replace(/^npx /, ''), { cwd: folder, env })).stdout;
}

const commandsOf = (page) =>
  blocks(page, 'sh')
    .flatMap((block) => block.replaceAll('\\\n', '').trim().split('\n'))
    .filter((command) => !command.startsWith('npm '));

let server;
let firstLine;

beforeAll(() => {
  // What `npm start` runs once it has built, but on a free port. It trains while the tests on files run.
  const start = ['--import', 'tsx', 'scripts/start.ts', '--port', '0', '--data', join(folder, 'data')];
  server = spawn(process.execPath, start, { stdio: ['ignore', 'pipe', 'ignore'] });
  firstLine = once(createInterface(server.stdout), 'line');
});

afterAll(async () => {
  server.kill();
  await once(server, 'close');
  rmSync(folder, { recursive: true });
});

test('the tutorial shows what its commands print', async () => {
  const page = read('docs/tutorial.md');
  const session = /(?<=```console\n)\$ (.*)\n[^`]*/g;
  const outputs = [];
  for (const [, command] of page.matchAll(session)) outputs.push(`$ ${command}\n${await run(`${command} 2>&1`)}`);
  expect(outputs.at(-1), 'its prose says so too').toContain('Fix rooms first');
  await expect(page.replace(session, () => outputs.shift())).toMatchFileSnapshot('../docs/tutorial.md');
});

test("the README's commands on files succeed, in order", async () => {
  let output = '';
  for (const command of commandsOf('README.md')) if (!command.startsWith('curl')) output += await run(command);
  expect(output).toMatch(/^Fix \w+ first/m);
  expect(output, 'a pipe gets no colours').not.toContain('\x1b');
  expect(read(join(folder, 'rated.csv')).split('\n')[0]).toContain('service');
});

test("the library's example runs", async () => {
  writeFileSync(join(folder, 'program.mjs'), blocks('docs/library.md', 'js')[0]);
  const output = await run('node program.mjs', { NO_COLOR: '1', FORCE_COLOR: '0' });
  expect(output).toMatch(/^0\.\d+\n.*but the staff were rude.*\nrooms\n$/s);
});

test("the curl line that `npm start` prints, and the README's, tell the facets apart", async () => {
  const [printed] = await firstLine;
  const [url] = printed.match(/http:\/\/127\.0\.0\.1:\d+/);
  const shown = commandsOf('README.md').find((command) => command.startsWith('curl'));
  for (const line of [printed, shown.replace('http://127.0.0.1:8370', url)]) {
    const { cleanliness, service } = JSON.parse(await run(line)).results[0].facets;
    expect(cleanliness.rating).toBeGreaterThan(service.rating);
  }
});

test('every link between the pages leads to a file and a heading', () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w\- ]/g, '')
        .replaceAll(' ', '-'),
    );
  const pages = [
    'README.md',
    'CHANGELOG.md',
    'examples/README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
