import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, shell } from './machine.js';

let checkout;

beforeAll(() => {
  checkout = fs.mkdtempSync(join(tmpdir(), 'baize-set-up-'));
  for (const name of ['scripts', 'package.json', 'package-lock.json'])
    fs.cpSync(join(root, name), join(checkout, name), { recursive: true });
});

afterAll(() => fs.rmSync(checkout, { recursive: true }));

const node = (code) => shell(checkout, [process.execPath, '--input-type=module', '--eval', code]);

const checkAs = (version) =>
  node(`Object.defineProperty(process.versions, 'node', { value: '${version}' });
    await import('./scripts/set-up/check-system.js');`);

test.each(['20.19.0', '22.12.0', '23.0.0', '100.0.0'])('Node %s passes the check', (version) =>
  expect(checkAs(version)).resolves.toBe(''),
);

test.each(['18.20.8', '20.9.0', '21.7.3', '22.11.0'])('Node %s is refused by name', (version) =>
  expect(checkAs(version)).rejects.toThrow(
    `Baize needs Node.js 20 (from 20.19), or 22.12 or later, and this is ${version}.`,
  ),
);

test("an install that left out the bundler's native part is not taken for complete", async () => {
  const record = JSON.parse(fs.readFileSync(join(root, 'node_modules/.package-lock.json'), 'utf8'));
  for (const path of Object.keys(record.packages)) fs.mkdirSync(join(checkout, path), { recursive: true });
  function isInstalledWith(isKept) {
    const packages = Object.fromEntries(Object.entries(record.packages).filter(([path]) => isKept(path)));
    fs.writeFileSync(join(checkout, 'node_modules/.package-lock.json'), JSON.stringify({ packages }));
    return node(`process.stdout.write(String((await import('./scripts/set-up/install.js')).isInstalled()))`);
  }
  expect(await isInstalledWith(() => true)).toBe('true');
  expect(await isInstalledWith((path) => !path.includes('@rolldown/binding-'))).toBe('false');
});
