export { maskSecrets } from './mask.ts';
export { findKeys, findKnownKeys, findSecrets, lintKeys, refuseSecrets, type SecretFinding } from './scan.ts';
