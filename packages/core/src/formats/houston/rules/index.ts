export { type HoustonCategory, houstonCategories } from './categories.ts';
export { toHoustonDate } from './date.ts';
export { houstonDefaults } from './defaults.ts';
export { houstonErrors } from './errors.ts';
export { lintHouston, skillText } from './lint.ts';
