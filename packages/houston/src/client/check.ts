import { houstonErrors } from '@agentfmt/core/internal/houston';
import { issueAt } from '@agentfmt/core/internal/issues';
import { refuseSecrets } from '@agentfmt/core/internal/secrets';
import { fits } from '@agentfmt/core/internal/text';
import { AgentIR, type Issue, ValidationError } from '@agentfmt/core/validators';
import { INSTALL_TARGETS, REPORT_REASONS } from './choices.ts';
import type { AbuseReport, AgentChanges, InstallTarget, ProfileChanges } from './types.ts';

const CHANGES = ['ir', 'identity', 'publish', 'unpublish', 'visibility', 'requestPublic'];
export const IDENTITY_CHANGES = ['name', 'tagline', 'description', 'category', 'tags', 'creator'];
const AVATAR_TYPES = ['image/png', 'image/jpeg', 'image/webp'];
export const AVATAR_BYTES = 2_097_152;

function throwIfAny(issues: readonly Issue[]): void {
  if (issues.length > 0) throw new ValidationError(issues, 'Nothing was sent. The store would refuse this:');
}

/**
 * What the client does before each upload, for previews: scan for credentials, validate and lint.
 *
 * @throws {ValidationError} for a credential, a breach of the spec or a lint error.
 */
export function checkUpload(agent: unknown): void {
  refuseSecrets(agent);
  throwIfAny(houstonErrors(AgentIR.parse(agent)));
}

const unknownKeyIssues = (value: object, known: string[], parent: string[]): Issue[] =>
  Object.keys(value)
    .filter((key) => !known.includes(key))
    .map((key) => issueAt('unknown-key', [...parent, key], `an update takes only ${known.join(', ')}`));

export function checkChanges(changes: AgentChanges): void {
  const { ir, ...rest } = changes;
  const { identity } = rest;
  refuseSecrets(rest);
  throwIfAny([
    ...unknownKeyIssues(changes, CHANGES, []),
    ...unknownKeyIssues(identity ?? {}, IDENTITY_CHANGES, ['identity']),
  ]);
  if (rest.publish && rest.unpublish)
    throwIfAny([issueAt('conflict', ['unpublish'], 'cannot be used together with publish')]);
  if (rest.visibility !== undefined) checkChoice('visibility', rest.visibility, ['unlisted']);
  if (ir !== undefined) checkUpload(ir);
  if (!identity) return;
  // Part of an identity is checked inside the smallest valid agent, where its paths are the same.
  const minimal = {
    slug: 'a',
    name: 'a',
    description: 'a',
    category: 'other',
    creator: { displayName: 'a' },
  };
  checkUpload({
    irVersion: '2.0.0',
    identity: { ...minimal, ...identity },
    instructions: '',
    provenance: { createdVia: 'agent-post' },
  });
}

function checkChoice(key: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value))
    throwIfAny([issueAt('invalid-value', [key], `expected ${choices.join(' or ')}`)]);
}

function checkLength(key: string, text: string | undefined, max: number): void {
  if (text && !fits(text, max, 'codePoints'))
    throwIfAny([issueAt('too-long', [key], `expected at most ${max} characters`)]);
}

export function checkTarget(target: InstallTarget): void {
  checkChoice('target', target, INSTALL_TARGETS);
}

export function checkReport(report: AbuseReport): void {
  refuseSecrets(report);
  checkChoice('reason', report.reason, REPORT_REASONS);
  checkLength('details', report.details, 2000);
  checkLength('contact', report.contact, 320);
}

export function checkProfile(changes: ProfileChanges): void {
  refuseSecrets(changes);
  checkLength('bio', changes.bio, 500);
}

/** The store itself clamps the number to its range. */
export function checkDays(days: number | undefined): void {
  if (days !== undefined && !Number.isInteger(days))
    throwIfAny([issueAt('wrong-type', ['days'], 'expected a whole number')]);
}

export function checkAvatar({ type, size }: Blob): void {
  if (!AVATAR_TYPES.includes(type))
    throwIfAny([issueAt('wrong-type', ['type'], `expected ${AVATAR_TYPES.join(', ')}`)]);
  if (size > AVATAR_BYTES) throwIfAny([issueAt('too-large', ['size'], 'an avatar is at most 2 MiB')]);
}
