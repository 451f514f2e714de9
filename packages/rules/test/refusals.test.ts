import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { refuse } from '../src/refusal.js';

const ts = createRequire(import.meta.url)('typescript');
const PACKAGES = fileURLToPath(new URL('../../', import.meta.url));

/** Every call of `refuse` in the source. A key or a sentence that is not a plain literal is undefined. */
function findRefusals() {
  const found = [];
  for (const name of readdirSync(PACKAGES)) {
    for (const file of readdirSync(`${PACKAGES}${name}/src`, { recursive: true })) {
      const place = `${name}/src/${file}`;
      const text = /\.tsx?$/.test(file) ? readFileSync(PACKAGES + place, 'utf8') : '';
      if (!text.includes('refuse(')) continue;
      const visit = (node) => {
        if (ts.isCallExpression(node) && node.expression.text === 'refuse') {
          const [key, template] = node.arguments.map((each) =>
            ts.isStringLiteralLike(each) ? each.text : undefined,
          );
          found.push({ place, key, template });
        }
        ts.forEachChild(node, visit);
      };
      visit(ts.createSourceFile(place, text, ts.ScriptTarget.Latest));
    }
  }
  return found;
}

describe('so that refusals can be translated', () => {
  const refusals = findRefusals();

  test('each is written whole, under a fixed key', () => {
    expect(refusals.length).toBeGreaterThan(50);
    expect(refusals.filter(({ key, template }) => !key || !template).map(({ place }) => place)).toEqual([]);
  });

  test('a key has one sentence', () => {
    const clashes = refusals.filter(({ key, template }) =>
      refusals.some((other) => other.key === key && other.template !== template),
    );
    expect(clashes.map(({ place, key }) => `${place} ${key}`)).toEqual([]);
  });
});

test.each([
  [{ name: 'Ann', n: 1 }, 'Ann has 1 chip.'],
  [{ name: 'Ann', n: 0 }, 'Ann has 0 chips.'],
  [{ name: '{n} $& #', n: 2 }, '{n} $& # has 2 chips.'],
])('a refusal with %j reads %s', (params, message) => {
  const key = 'not_enough_chips.own';
  expect(refuse(key, '{name} has {n, plural, one {# chip} other {# chips}}.', params)).toEqual({
    ...{ ok: false, code: 'not_enough_chips', key },
    ...{ params, message },
  });
});
