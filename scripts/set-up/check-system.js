import { fail, readJson } from './checkout.js';

// No library is installed yet, so this reads just the two kinds of range that `engines` has: ^X.Y and >=X.Y.
const ranges = readJson('package.json').engines.node.split(' || ');
const { node } = process.versions;

function isMet(range) {
  const least = range.replace(/^\D+/, '');
  const isNewEnough = node.localeCompare(least, 'en', { numeric: true }) >= 0;
  return isNewEnough && (range.startsWith('>=') || parseInt(node) === parseInt(least));
}

if (!ranges.some(isMet)) {
  const inWords = ranges.map((range) =>
    range.replace(/^\^((\d+).*)/, '$2 (from $1)').replace(/^>=(.*)/, '$1 or later'),
  );
  fail(`Baize needs Node.js ${inWords.join(', or ')}, and this is ${node}.`);
}

if (process.platform === 'win32' && process.env.npm_lifecycle_event === 'prestart') {
  fail('Redis has no Windows build, so run Baize inside WSL:\n    wsl --install');
}
