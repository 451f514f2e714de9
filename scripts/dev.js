// `npm run dev [-- flags]`: the page from Vite and the server from its sources, each reloading on change.
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { binOf, inRoot, runNode, say } from './set-up/checkout.js';
import { setUp } from './set-up/index.js';

await setUp();
const { createServer } = await import('vite');

// The server must come back on the same port after each reload, so port 0 won't do.
const listener = createListener().listen(0, '127.0.0.1');
await once(listener, 'listening');
const serverPort = listener.address().port;
await once(listener.close(), 'close');

const target = `http://127.0.0.1:${serverPort}`;
const vite = await createServer({
  root: inRoot('packages/web'),
  clearScreen: false,
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT ?? 3000),
    proxy: {
      '/api': { target },
      '/healthz': { target },
      '/readyz': { target },
      '/socket.io': { target, ws: true },
    },
  },
});
await vite.listen();
const [pageUrl] = vite.resolvedUrls.local;
say(`The page that reloads on change is at ${pageUrl}`);

const watch = ['watch', '--clear-screen=false', '--include', 'packages/server/src/**/*.lua'];
const serve = ['serve', '--port', String(serverPort), '--public-url', pageUrl, ...process.argv.slice(2)];
process.exit(
  await runNode(
    [binOf('tsx'), ...watch, '--conditions=@baize/source', 'packages/cli/src/main.ts', ...serve],
    {
      stdio: ['ignore', 1, 2],
    },
  ),
);
