import { sentence } from '@baize/rules';

type Nothing = Record<string, never>;
/** A contest's name is its host's words, which a ban or a removal must be able to take down, so no notice keeps it. */
type OfContest = { code: string };

/** Each kind of notice, with its parameters. */
interface NoticeParams {
  chipsGiven: { amount: number };
  chipsTaken: { amount: number };
  newTerm: Nothing;
  passwordReset: Nothing;
  muted: Nothing;
  unmuted: Nothing;
  unbanned: Nothing;
  /** The name that others see. */
  renamed: { name: string };
  loginChanged: { login: string };
  /** The real name, the e-mail address or the birthdate. */
  detailsChanged: Nothing;
  madeStaff: Nothing;
  noLongerStaff: Nothing;
  joinedClass: { class: string };
  leftClass: { class: string };
  removedFromContest: OfContest;
  contestEndedEarly: OfContest;
  contestCalledOff: OfContest;
}

export type NoticeKind = keyof NoticeParams;

/** Something that someone else did to an account. */
export type Happening = { [Kind in NoticeKind]: { kind: Kind; params: NoticeParams[Kind] } }[NoticeKind];

/** It stays with the account until its owner has read it. `at` is ISO 8601, and `message` says it in English. */
export type Notice = Happening & { id: string; at: string; message: string };

/** An account keeps its latest notices, up to this many. */
export const MAX_NOTICES = 20;

/** The page's catalogues take these up by this name. */
const NOTICE_SENTENCES: Record<NoticeKind, string> = {
  chipsGiven: 'Staff have given you {amount, plural, one {# chip} other {# chips}}.',
  chipsTaken: 'Staff have taken {amount, plural, one {# chip} other {# chips}} from you.',
  newTerm: 'A new term has begun. Your chips have been reset, and your winnings and hands count from now.',
  passwordReset: 'Staff have reset your password.',
  muted: 'Staff have muted you. You can play, but you can’t chat or choose names.',
  unmuted: 'You are no longer muted.',
  unbanned: 'Staff have lifted your ban.',
  renamed: 'Your name has been changed to {name}.',
  loginChanged: 'Staff have changed your login to {login}. Use that from now on.',
  detailsChanged: 'Staff have corrected the details of your account.',
  madeStaff: 'You are now one of the staff.',
  noLongerStaff: 'You are no longer one of the staff.',
  joinedClass: 'Staff have put you in the class {class}.',
  leftClass: 'Staff have taken you out of the class {class}.',
  removedFromContest: 'You have been removed from the contest with the code {code}.',
  contestEndedEarly: 'The contest with the code {code} was ended early.',
  contestCalledOff: 'The contest with the code {code} was called off.',
};

export const noticeMessage = ({ kind, params }: Happening): string =>
  sentence(NOTICE_SENTENCES[kind], params);
