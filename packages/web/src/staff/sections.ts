import type { ComponentType } from 'react';
import type { IconName } from '../design/icon.js';
import { LogSection } from './log.js';

interface ConsoleSection {
  /** What follows `/staff`. The section also gets every address below it. */
  path: string;
  label: string;
  icon: IconName;
  Content: ComponentType;
}

export const SECTIONS: ConsoleSection[] = [
  { path: '/log', label: 'Log', icon: 'history', Content: LogSection },
];
