export { appNameProblem, toAppName } from './app-name.ts';
export { type HoustonCategory, houstonCategories } from './categories.ts';
export { toHoustonDate } from './date.ts';
export { houstonDefaults } from './defaults.ts';
export { houstonErrors } from './errors.ts';
export { shortenUtf16 } from './length.ts';
export { lintHouston } from './lint.ts';
export { runtimeName, skillText } from './skill-text.ts';
