// The page's sentences, as its own components show them.
import { I18nProvider } from '@lingui/react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { ChipCount } from '../src/design/chips.js';
import { nameParts } from '../src/design/name-parts.js';
import { i18n } from '../src/words/i18n.js';
import { Trans } from '../src/words/trans.js';

const html = (component, props) =>
  renderToStaticMarkup(createElement(I18nProvider, { i18n }, createElement(component, props)));
const message = JSON.stringify(['Hello <0>', ['name'], '</0>, at ', ['name']]);

test.each([
  [1, '1 chip'],
  [1200, '1,200 chips'],
])('a plural needs no catalogue: %d', (value, text) => {
  expect(html(ChipCount, { value }).replace(/<[^>]*>/g, '')).toBe(text);
});

test.each(['<0>x</0>', '<b/>', '\\u202e', '\\x41\\', '{name}', '#'])('the name %s stays text', (name) => {
  const escaped = name.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  expect(i18n._({ id: 'any', message, values: { name } })).toBe(`Hello <0>${name}</0>, at ${name}`);
  expect(html(Trans, { id: 'any', message, values: { name }, components: [createElement('b')] })).toBe(
    `<text-run>Hello </text-run><b>${escaped}</b><text-run>, at ${escaped}</text-run>`,
  );
});

test.each([
  ['Christopher Adams', [], 'Christopher| Adams|'],
  ['Christopher Adams', ['Christopher Baker'], 'Christopher| Adams|'],
  ['Christopher Adams', ['Christopher Adams', 'Christopher Allen'], 'Christopher| Adams|'],
  ['Christopher Adamson', ['Christopher Adamsen'], 'Christopher Adams|on|'],
  ['Christopherson', ['Christophersen', 'Chloe'], 'Christophers|on|'],
  ['Christopher', ['Christopher Baker'], 'Christopher||'],
  ['Mary_Jane_Watson (bot) (2)', [], 'Mary_Jane|_Watson| (bot) (2)'],
  ['ChristopherBaker12', [], 'Christopher|Baker|12'],
  ['Rene\u0301e Long', ['Rene\u0300e Long'], 'Ren|e\u0301e Long|'],
])('%s among %j keeps %s in sight', (name, among, parts) => {
  const { head, tail, ending } = nameParts(name, among);
  expect([head, tail, ending].join('|')).toBe(parts);
});
