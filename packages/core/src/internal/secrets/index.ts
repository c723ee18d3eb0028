export { maskSecrets } from './mask.ts';
export { findKeys, findSecrets, isCertain, lintKeys, refuseSecrets, type SecretFinding } from './scan.ts';
