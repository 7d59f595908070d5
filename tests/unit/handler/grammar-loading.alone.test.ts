import { expect, test, vi } from 'vitest';
import { diagnose, verify } from '../../../src/index.ts';

const loaded = vi.hoisted(() => ({ names: [], isOffline: false }));
vi.mock('#grammars', async (original) => {
  const { loadWasm } = await original();
  return {
    loadWasm(name) {
      loaded.names.push(name);
      return loaded.isOffline ? Promise.reject(new Error('offline')) : loadWasm(name);
    },
  };
});

const secrets = ['a-made-up-secret-for-tests'];
const REQUEST = `POST /hook HTTP/1.1\nX-Hub-Signature-256: sha256=${'ab'.repeat(32)}\n\n{"a": 1}`;
const SOUND = `app.post('/hook', express.raw({ type: '*/*' }), (req, res) => {
  const mine = crypto.createHmac('sha256', process.env.SECRET).update(req.body).digest('hex');
  if ('sha256=' + mine !== req.get('X-Hub-Signature-256')) return res.sendStatus(401);
  res.sendStatus(204);
});`;
const ask = (request: string) => diagnose({ request, secrets });

test('a grammar loads only for code in its language, and a failure to load is said and not kept', async () => {
  await verify({ scheme: 'github', headers: {}, body: '', secrets });
  await ask(REQUEST);
  expect(loaded.names).toEqual([]);

  loaded.isOffline = true;
  const offline = await ask(SOUND);
  expect(offline.summary).toContain('the grammar for JavaScript could not be loaded');
  expect(offline.handler).toBeUndefined();

  Object.assign(loaded, { names: [], isOffline: false });
  expect((await ask(SOUND)).handler.language).toBe('javascript');
  expect(loaded.names.sort()).toEqual(['javascript', 'runtime']);
});
