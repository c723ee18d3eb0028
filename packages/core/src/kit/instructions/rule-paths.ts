import type { Fields } from '../../internal/values/index.ts';
import { isYes } from '../../model/permissions/settings.ts';
import { wordsOf } from '../../model/skills/skill-file.ts';

/** The key that limits a rule to some files. `applyTo` is Copilot's, and `globs` Cursor's, which its `alwaysApply` overrides. */
export function pathsKeyOf(data: Fields): 'paths' | 'globs' | 'applyTo' {
  if (data.paths !== undefined) return 'paths';
  if (data.applyTo !== undefined) return 'applyTo';
  return data.globs !== undefined && !isYes(data.alwaysApply) ? 'globs' : 'paths';
}

/** Copilot's name for a file of rules. It takes their paths as one text. */
export const APPLY_TO_FILE = /\.instructions\.md$/i;

export const pathsHeader = (key: string, paths: readonly string[]): Fields => ({
  [key]: key === 'applyTo' ? paths.join(',') : paths,
});

/** The files that a rule is for. In a text, a comma parts two globs, unless it is between braces. */
export function globsOf(data: Fields): string[] {
  const value = data[pathsKeyOf(data)];
  const globs = wordsOf(typeof value === 'string' ? value.split(/,(?![^{}]{0,500}\})/) : (value ?? []));
  // It is how Copilot says that a rule always applies.
  return data.applyTo === value && globs.includes('**') ? [] : globs;
}

/** Whether frontmatter says when a rule applies, and so is no part of its text. */
export const isRuleHeader = (data: Fields): boolean =>
  ['paths', 'globs', 'applyTo', 'alwaysApply'].some((key) => Object.hasOwn(data, key));
