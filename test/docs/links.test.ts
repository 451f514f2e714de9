import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder)).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : [])),
);

const proseOf = (page) => readFileSync(join(ROOT, page), 'utf8').replace(/^```[^]*?^```$/gm, '');

/** As GitHub names headings: in lower case, without punctuation, and with dashes for spaces. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves({ page, link }) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test('every relative link, picture and anchor in the docs leads somewhere', () => {
  const links = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/(?:\]\(|\b(?:src|href)=")(?![a-z]+:)([^\s)"]+)/g)].map(([, link]) => ({
      page,
      link,
    })),
  );
  expect(links).toContainEqual({ page: 'README.md', link: 'docs/protocol.md' });
  expect(links.filter((link) => !resolves(link)).map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});
