import { fail, readJson } from './checkout.js';

const wanted = readJson('package.json').engines.node.replace('>=', '');

if (process.versions.node.localeCompare(wanted, 'en', { numeric: true }) < 0) {
  fail(`Baize needs Node.js ${wanted} or later, and this is ${process.versions.node}.`);
}

if (process.platform === 'win32' && process.env.npm_lifecycle_event === 'prestart') {
  fail('Redis has no Windows build, so run Baize inside WSL:\n    wsl --install');
}
