import type { Mapping } from '../convert/mapping.ts';
import { type Format, formats } from '../convert/types.ts';
import { quote } from '../internal/issues/index.ts';
import { a2a } from './a2a/index.ts';
import { claude } from './claude/index.ts';
import { cogitae } from './cogitae/index.ts';
import { houston } from './houston/index.ts';
import { houstonFolder } from './houston-folder/index.ts';
import { houstonPackage } from './houston-package/index.ts';
import { rizom } from './rizom/index.ts';
import { subagent } from './subagent/index.ts';

const mappings: Record<Format, Mapping> = {
  houston,
  rizom,
  cogitae,
  a2a,
  claude,
  'claude-subagent': subagent,
  'houston-folder': houstonFolder,
  'houston-package': houstonPackage,
};

export function mappingFor(format: Format): Mapping {
  if (formats.includes(format)) return mappings[format];
  throw new TypeError(`Unknown format ${quote(String(format))}. The formats are ${formats.join(', ')}.`);
}
