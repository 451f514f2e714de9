// Fails unless every message of the source has a sound translation in each catalogue, or in those that are named.
import { fileURLToPath } from 'node:url';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { faultOf } from './translation-faults.js';

const MOST_SHOWN = 40;

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const config = getConfig();
const [catalogue] = await getCatalogs(config);
const messages = await catalogue.collect();
if (!messages) throw new Error('The messages could not be read from the source.');

for (const locale of process.argv.length > 2 ? process.argv.slice(2) : config.locales) {
  const translations = (await catalogue.read(locale)) ?? {};
  const faults = Object.entries(messages).flatMap(([id, { message }]) => {
    const entry = translations[id];
    const fault =
      entry && !entry.obsolete
        ? faultOf(message, entry.translation, locale)
        : 'it is not listed. Run "npm run extract"';
    return fault ? `locales/${locale}.po: ${JSON.stringify(message)}: ${fault}.` : [];
  });
  if (faults.length === 0) continue;
  for (const fault of faults.slice(0, MOST_SHOWN)) console.error(fault);
  console.error(
    `locales/${locale}.po: ${faults.length} of ${Object.keys(messages).length} messages need work.`,
  );
  process.exitCode = 1;
}
