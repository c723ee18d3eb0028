export { type EffectiveTools, effectiveTools, withoutDenied } from '../../../model/tool-lists.ts';
export { lintCogitae } from './lint.ts';
