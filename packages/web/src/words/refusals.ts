// The room's own sentences come in English, with a key by which the catalogue has them: see tooling/room-sentences.js.
import type { Notice } from '@baize/protocol';
import type { Params } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { i18n } from './i18n.js';

interface Worded {
  key: string;
  params: Params;
  message: string;
}

const translated = (id: string, params: Params, english: string) =>
  Object.hasOwn(i18n.messages, id) ? i18n._(id, params) : english;

/** The fields that a person types into. Only a program meets a refusal of any other. */
const fieldNames = (): Record<string, string> => ({
  login: t({ message: 'login', context: 'a field in a refusal' }),
  password: t({ message: 'password', context: 'a field in a refusal' }),
  name: t({ message: 'name', context: 'a field in a refusal' }),
  email: t({ message: 'e-mail address', context: 'a field in a refusal' }),
  birthdate: t({ message: 'birthdate', context: 'a field in a refusal' }),
  text: t({ message: 'text', context: 'a field in a refusal' }),
  amount: t({ message: 'amount', context: 'a field in a refusal' }),
  chips: t({ message: 'chips', context: 'a field in a refusal' }),
  class: t({ message: 'class', context: 'a field in a refusal' }),
  code: t({ message: 'code', context: 'a field in a refusal' }),
});

export function refusalText({ key, params, message }: Worded): string {
  const path = String(params.field);
  const field = fieldNames()[path.slice(path.lastIndexOf('.') + 1)];
  return translated(`refusal:${key}`, field ? { ...params, field } : params, message);
}

export const noticeText = ({ kind, params, message }: Notice): string =>
  translated(`notice:${kind}`, params, message);
