import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { makePng } from '../support/decode.js';
import { startPreview } from '../support/preview.js';
import { project, sceneFile } from '../support/project.js';

const SCENE = sceneFile(
  "frames: 4, keys: { up: '' }, params: { art: { image: './a.png' }, n: { default: 1 } }, draw(screen, { params }) { lib.drawSprite(screen, params.art, params.n, 0); }",
);
const FILES = {
  'a.ts': SCENE,
  'a.png': makePng([[0xff0000]]),
  'other.png': makePng([[0x00ff00]]),
  'other.keys': '0:up',
};

async function send(url, path, { body, headers } = {}) {
  const sent = request(url, { path, method: body === undefined ? 'GET' : 'POST', headers }).end(body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, text: await text(response) };
}

/** Listens as a page does, and gives a function that waits for the next build or error. */
async function buildsAt(url) {
  const input = Readable.fromWeb((await fetch(`${url}builds?scene=scene`)).body);
  const reader = createInterface({ input }).on('error', () => {});
  const lines = reader[Symbol.asyncIterator]();
  return async () => {
    for (;;) {
      const { value } = await lines.next();
      if (/^data: \{"(value|error)/.test(value)) return JSON.parse(value.slice('data: '.length));
    }
  };
}

/** The script of the next build that succeeds. */
async function nextScript(next) {
  return (await next()).value?.script ?? nextScript(next);
}

test('it answers its own page on this machine, and no other', async () => {
  const { url } = await startPreview(project(FILES), 'a.ts');
  const { hostname, port, origin } = new URL(url);
  const statusWith = async (headers) => (await send(url, '/card?scene=scene', { body: '{}', headers })).status;
  expect(hostname).toBe('127.0.0.1');
  for (const headers of [{}, { origin }, { host: `localhost:${port}`, origin: `http://localhost:${port}` }]) {
    expect(await statusWith(headers)).toBe(200);
  }
  for (const headers of [
    { host: `other.test:${port}` },
    { host: 'localhost.other.test' },
    { origin: 'http://other.test' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'cross-site' },
  ]) {
    expect(await statusWith(headers)).toBe(403);
  }
});

test('it serves no file and no scene but its own, and writes nothing', async () => {
  const here = project({ ...FILES, 'b.ts': SCENE });
  const { url } = await startPreview(here, 'a.ts');
  for (const path of ['/a.ts', '/other.png', '/../a.ts', '/render?scene=scene'])
    expect((await send(url, path)).status).toBe(404);
  const render = (run, id = 'scene') => send(url, `/render?scene=${id}`, { body: JSON.stringify(run) });
  expect(await render({ changes: { n: 2 }, keys: '1:up', out: 'x.gif' })).toMatchObject({
    status: 200,
    text: expect.stringMatching(/^GIF89a/),
  });
  for (const [run, id] of [
    [{}, './b.ts'],
    [{}, 'kart'],
    [{ changes: { art: 'other.png' } }],
    [{ keys: 'other.keys' }],
    [{ frame: -1 }],
  ]) {
    expect((await render(run, id)).status).toBe(422);
  }
  expect((await send(url, '/render?scene=scene', { body: '{' })).status).toBe(400);
  expect(here.files()).toEqual(['a.png', 'a.ts', 'b.ts', 'other.keys', 'other.png']);
});

test('a saved image is built again, and a save ends a build that hangs', async () => {
  const here = project({
    ...FILES,
    'a.ts': "import { writeFileSync } from 'node:fs'; writeFileSync('hangs', ''); for (;;);",
  });
  const { url } = await startPreview(here, 'a.ts');
  const next = await buildsAt(url);
  await expect.poll(() => here.files(), { timeout: 60_000 }).toContain('hangs');
  here.write('a.ts', SCENE);
  const first = await nextScript(next);
  here.write('a.png', FILES['other.png']);
  let second;
  do second = await nextScript(next);
  while (second === first);
  here.write('a.png', FILES['a.png']);
  let third;
  do third = await nextScript(next);
  while (third === second);
  expect(third).toBe(first);
});

test('a load that is only slow is reported, and still arrives', async () => {
  const here = project({ ...FILES, 'a.ts': `await new Promise((done) => setTimeout(done, 3500));\n${SCENE}` });
  const next = await buildsAt((await startPreview(here, 'a.ts')).url);
  expect([await next(), await next()]).toMatchObject([{ error: expect.any(String) }, { value: { name: 'a' } }]);
});

test.runIf(process.platform === 'linux')('saves leave no threads or processes behind, even if they hang', async () => {
  const here = project(FILES);
  const { url, pid } = await startPreview(here, 'a.ts');
  const next = await buildsAt(url);
  const threads = () => readdirSync(`/proc/${pid}/task`);
  const children = () =>
    threads().flatMap((id) => readFileSync(`/proc/${pid}/task/${id}/children`, 'utf8').match(/\d+/g) ?? []);
  await nextScript(next);
  const before = threads().length;
  for (let save = 0; save < 6; save++) {
    here.write('a.ts', SCENE.replace('lib.drawSprite', `for (;;) 'save ${save}'.at(0); $&`));
    while (!(await nextScript(next)).includes(`save ${save}`));
  }
  await expect.poll(() => threads().length, { timeout: 20_000 }).toBeLessThanOrEqual(before + 2);
  await expect.poll(children).toHaveLength(1);
});

test('a scene that needs Node, and a broken config, are named in the terminal', async () => {
  const here = project({
    'a.ts': `import 'node:os';\n${sceneFile('draw() {}')}`,
    'putpixel.config.json': '{ "renders": 1 }',
  });
  const [one, gallery] = [await startPreview(here, 'a.ts'), await startPreview(here)];
  await expect
    .poll(one.stderr, { timeout: 60_000 })
    .toContain('a.ts:1:8: The scene imports "node:os", which only Node has');
  await expect.poll(gallery.stderr, { timeout: 60_000 }).toContain('"renders" must be a list');
  expect(JSON.parse((await send(gallery.url, '/gallery', { body: '{}' })).text).listings.map(({ id }) => id)).toContain(
    'orbit',
  );
});

test('a port that is taken, and other slips, end it with a message', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const { port } = taken.address();
  for (const [args, message] of [
    [`orbit --port ${port}`, `Port ${port} is taken by another program. Give another with --port`],
    ['orbit --port x', '--port must be a whole number from 0 to 65535'],
    ['orbt', 'Did you mean "orbit"?'],
    ['gone.ts', 'gone.ts'],
    ['-c gone.json', 'gone.json'],
    ['--seed 2', '--seed is for one scene'],
  ]) {
    expect(await project().finish(`preview ${args}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
});
