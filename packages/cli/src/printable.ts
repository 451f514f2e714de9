/** Control characters, and the marks that reorder or break the text around them. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Someone else's text, made safe for a terminal: it can no longer move the cursor, recolour or start a line. */
export const printable = (text: string): string => text.replace(UNSAFE, '\ufffd');
