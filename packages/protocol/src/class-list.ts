// What the console's preview and the command line make of a class list's rows, alike.
export { headingRowOf, nameColumnsOf } from './class-list/columns.js';
export { type LeftOut, type ListLine, sortLines } from './class-list/lines.js';
export { type ClassListRow, pupilKey } from './class-list/rows.js';
