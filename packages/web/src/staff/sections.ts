import { t } from '@lingui/core/macro';
import type { ComponentType } from 'react';
import type { IconName } from '../design/icon.js';
import { BotsSection } from './bots/bots-section.js';
import { ClassesSection } from './classes/classes-section.js';
import { LogSection } from './log.js';
import { NowSection } from './now/now-section.js';
import { PeopleSection } from './people/people-section.js';
import { RoomSection } from './room/room-section.js';

interface ConsoleSection {
  /** What follows `/staff`. The section also gets every address below it. */
  path: string;
  label: string;
  icon: IconName;
  Content: ComponentType;
}

export const SECTIONS: ConsoleSection[] = [
  { path: '', label: t`Now`, icon: 'eye', Content: NowSection },
  { path: '/people', label: t`People`, icon: 'user', Content: PeopleSection },
  { path: '/classes', label: t`Classes`, icon: 'users', Content: ClassesSection },
  { path: '/bots', label: t`Bots`, icon: 'bot', Content: BotsSection },
  { path: '/room', label: t`The room`, icon: 'settings', Content: RoomSection },
  { path: '/log', label: t`Log`, icon: 'history', Content: LogSection },
];
