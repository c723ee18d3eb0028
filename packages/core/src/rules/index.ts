export { houstonErrors } from '../formats/houston/rules/errors.ts';
export { rizomErrors } from '../formats/rizom/rules/errors.ts';
