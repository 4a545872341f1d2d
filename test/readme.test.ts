/** Runs the README's commands and the docs' programs as they are written, and follows every link. */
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
import { dirname, join, resolve } from 'node:path';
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

let server;
let printed;
let url;
const run = async (command) =>
  (
    await promisify(exec)(command, {
      cwd: folder,
      env: { ...process.env, CI: 'true', FACETRATE_URL: url, npm_config_offline: 'true' },
    })
  ).stdout;

beforeAll(async () => {
  // What `npm start` runs once it has built, but on a free port.
  const start = ['--import', 'tsx', 'scripts/start.ts', '--port', '0', '--data', join(folder, 'data')];
  server = spawn(process.execPath, start, { stdio: ['ignore', 'pipe', 'ignore'] });
  [printed] = await once(createInterface(server.stdout), 'line');
  [url] = printed.match(/http:\/\/127\.0\.0\.1:\d+/);
});

afterAll(async () => {
  server.kill();
  await once(server, 'close');
  rmSync(folder, { recursive: true });
});

const commands = blocks('README.md', 'sh')
  .flatMap((block) => block.replaceAll('\\\n', '').trim().split('\n'))
  .filter((command) => !command.startsWith('npm '));

test("the curl line that `npm start` prints, and the README's, tell the facets apart", async () => {
  for (const line of [printed, commands[0].replace('http://127.0.0.1:8370', url)]) {
    const { cleanliness, service } = JSON.parse(await run(line)).results[0].facets;
    expect(cleanliness.rating).toBeGreaterThan(service.rating);
  }
});

test("the README's other commands succeed, in order", async () => {
  const outputs = [];
  for (const command of commands.slice(1)) outputs.push(await run(command));
  expect(outputs.join('')).toMatch(/facet stars.*Micro MAE.*Figment House.*service\* +★.*version 1/is);
  expect(outputs.join(''), 'a pipe gets no colours').not.toContain('\x1b');
  expect(read(join(folder, 'rated.csv')).split('\n')[0]).toContain('service');
});

test.each([
  ['README.md', /^[12]\n$/],
  ['docs/library.md', /^0\.\d+\n.*but the staff were rude/s],
])('the program in %s runs', async (page, expected) => {
  writeFileSync(join(folder, 'program.mjs'), blocks(page, 'js')[0]);
  expect(await run('NO_COLOR=1 FORCE_COLOR=0 node program.mjs')).toMatch(expected);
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
