import iconv from 'iconv-lite';
import { refuseForeignText, refuseKnownFormats, UnreadableFile } from './foreign-files.js';
import { detectEncoding } from './lines.js';

/**
 * The text of another kind of sheet than a players file. It is null if the bytes are not Unicode and no `codePage` says
 * what they are. `wanted` names the kind in a refusal.
 */
export function decodeSheet(bytes: Buffer, wanted: string, codePage?: string): string | null {
  refuseKnownFormats(bytes, wanted);
  if (codePage !== undefined && !iconv.encodingExists(codePage))
    throw new UnreadableFile('There is no encoding of that name. They are named like windows-1250.');
  const { encoding } = detectEncoding(bytes);
  const isUnicode = encoding.startsWith('utf');
  const text = iconv.decode(bytes, isUnicode ? encoding : (codePage ?? encoding));
  refuseForeignText(text.slice(0, 8192), wanted);
  return isUnicode || codePage ? text : null;
}
