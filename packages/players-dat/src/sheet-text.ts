import type { Delimiter } from './cells.js';
import { refuseForeignText, refuseKnownFormats, UnreadableFile } from './foreign-files.js';
import { decode, detectEncoding, partLineEnd, splitLines } from './lines.js';
import { detectDelimiter } from './records.js';

/** Decodes another kind of sheet as a players file is decoded. Lines end in LF. `wanted` names the kind in a refusal. */
export function decodeSheet(bytes: Buffer, wanted: string): { text: string; delimiter: Delimiter } {
  refuseKnownFormats(bytes, wanted);
  const { mark, encoding } = detectEncoding(bytes);
  const body = bytes.subarray(mark.length);
  refuseForeignText(decode({ bytes: body.subarray(0, 8192), encoding }), wanted);
  const lines = [...splitLines(body, encoding)];
  const line = lines.findIndex((each) => each.encoding === 'latin1') + 1;
  if (line > 0)
    throw new UnreadableFile(`Line ${line} is in an unknown encoding. Save the sheet as CSV UTF-8.`, line);
  const text = lines.map((each) => partLineEnd(decode(each))[0]).join('\n');
  return { text, delimiter: detectDelimiter(lines, 2) };
}
