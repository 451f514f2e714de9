// A certificate authority on loopback: Pebble, with a name server that sends every name to this machine.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { launch, run } from '@baize/programs';
import { eventually } from '../support/eventually.js';
import { findPebble, freePort } from '../support/programs.js';
import { root, shell, userEnv } from './machine.js';

export const DOMAIN = 'cards.baize.test';

/** Every name leads to this machine, and only `ca` is trusted. */
export const fetchTrusting = (ca, url, headers = {}) =>
  new Promise((resolve, reject) => {
    const { hostname, host, port, pathname } = new URL(url);
    const options = {
      ca,
      host: '127.0.0.1',
      port,
      path: pathname,
      headers: { host, ...headers },
      agent: false,
    };
    get({ ...options, servername: hostname === '127.0.0.1' ? '' : hostname }, async (response) => {
      const { serialNumber } = response.socket.getPeerCertificate();
      resolve({
        status: response.statusCode,
        headers: response.headers,
        serialNumber,
        body: await text(response),
      });
    }).on('error', reject);
  });

/** It checks a name by calling these two ports. */
export async function startAuthority({ httpPort, httpsPort }) {
  const folder = await mkdtemp(join(tmpdir(), 'baize-authority-'));
  const [certificate, privateKey, rootFile] = ['own.pem', 'own.key', 'root.pem'].map((name) =>
    join(folder, name),
  );
  const selfSigned =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=pebble -addext subjectAltName=IP:127.0.0.1';
  await run('openssl', [...selfSigned.split(' '), '-keyout', privateKey, '-out', certificate]);
  const addresses = [];
  while (addresses.length < 4) addresses.push(`127.0.0.1:${await freePort()}`);
  const [listenAddress, managementListenAddress, dns, dnsManagement] = addresses;
  const pebble = {
    listenAddress,
    managementListenAddress,
    certificate,
    privateKey,
    httpPort,
    tlsPort: httpsPort,
  };
  await writeFile(join(folder, 'pebble.json'), JSON.stringify({ pebble }));

  const { command, env } = await findPebble();
  const unused = ['-http01', '-https01', '-tlsalpn01', '-defaultIPv6'].map((flag) => `${flag}=`);
  const start = (name, args) =>
    launch(
      { command: name, env: { ...env, PEBBLE_VA_NOSLEEP: '1', PEBBLE_WFE_NONCEREJECT: '0' } },
      args,
      folder,
      () => '',
    );
  const programs = [
    start(`${command}-challtestsrv`, ['-dns01', dns, '-management', dnsManagement, ...unused]),
    start(command, ['-config', 'pebble.json', '-dnsserver', dns]),
  ];
  const own = await readFile(certificate);
  const { body: ca } = await eventually(() =>
    fetchTrusting(own, `https://${managementListenAddress}/roots/0`),
  );
  await writeFile(rootFile, ca);

  return {
    ca,
    url: `https://${listenAddress}/dir`,
    /** For Caddy: it trusts only this authority, and any request beyond loopback goes to a proxy that isn't there. */
    env: {
      SSL_CERT_FILE: certificate,
      SSL_CERT_DIR: folder,
      HTTPS_PROXY: 'http://127.0.0.1:9',
      NO_PROXY: '',
    },
    /** Two guests play a hand at `url`, in a process that trusts this authority. */
    async playHand(url) {
      const script = [
        '--conditions=@baize/source',
        '--import',
        'tsx',
        'test/deployment/play-over-tls.ts',
        url,
      ];
      return JSON.parse(
        await shell(root, [process.execPath, ...script], userEnv({ NODE_EXTRA_CA_CERTS: rootFile })),
      );
    },
    async stop() {
      await Promise.all(programs.map((program) => program.stop()));
      await rm(folder, { recursive: true, force: true });
    },
  };
}
