import { z } from 'zod';
import type { Season } from './boards.js';
import type { ClassListRow } from './class-list.js';
import * as field from './fields.js';
import { CLASS_LIST_MAX } from './lengths.js';

const ofClass = z.object({ class: field.className });
const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).min(1).max(CLASS_LIST_MAX.names);

/** The staff's routes for classes and the season. A class's name is never in a path, where `..` would be lost. */
export const classRouteSchemas = {
  'GET /api/staff/classes': z.object({}),
  'GET /api/staff/names': z.object({}),
  'GET /api/staff/class': ofClass,
  'GET /api/staff/class/results.csv': ofClass,
  'POST /api/staff/class/read-list': z.object({
    file: z.base64(),
    encoding: field.text(40).optional(),
    sheet: z.string().max(200).optional(),
  }),
  'POST /api/staff/class/enrol': ofClass.extend({
    names: listOf(z.string()),
    logins: listOf(z.string().nullable()).optional(),
    dryRun: z.boolean().optional(),
  }),
  'POST /api/staff/class/assign': z.object({ class: field.className.nullable(), login: field.knownLogin }),
  'POST /api/staff/class/new-term': ofClass,
  'POST /api/staff/season': z.object({}),
};

export interface ClassRouteOutput {
  'GET /api/staff/classes': { classes: ClassSummary[] };
  /** Each pupil's real name, by login. */
  'GET /api/staff/names': { names: Record<string, string> };
  'GET /api/staff/class': ClassResults;
  'GET /api/staff/class/results.csv': string;
  'POST /api/staff/class/read-list': ClassList;
  'POST /api/staff/class/enrol': Enrolment;
  'POST /api/staff/class/assign': null;
  'POST /api/staff/class/new-term': null;
  'POST /api/staff/season': Season;
}

/** The answers to a class list's questions. */
export type ListReading = Partial<Record<'encoding' | 'sheet', string | undefined>>;

export interface ClassList {
  /** None while there is a question. */
  rows: ClassListRow[];
  /** Each answer comes with a sample of what it would give. */
  question: { about: keyof ListReading; answers: { value: string; sample: string }[] } | null;
}

export interface ClassSummary {
  name: string;
  pupils: number;
}

export interface Pupil {
  id: string;
  login: string;
  name: string;
  /** With any stakes in unfinished hands. */
  chips: number;
  winnings: number;
  wins: number;
  losses: number;
  draws: number;
  /** In this season. */
  points: number;
  banned: boolean;
  lastLoginAt: string | null;
}

export interface ClassResults {
  name: string;
  pupils: Pupil[];
}

export interface Enrolment {
  /** A dry run makes no passwords. */
  added: { login: string; name: string; password: string | null }[];
  /** Those whom the class already has. */
  existing: { login: string; name: string }[];
  /** The account that each of the names has, in their order. */
  logins: string[];
}
