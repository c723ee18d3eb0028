import { listWords } from '../../internal/text/index.ts';
import type { AgentHook } from '../parts.ts';
import type { Sourced } from '../sourced.ts';
import type { Permission } from './permission.ts';
import { allowsEveryTool } from './tool-lists.ts';

interface ToolList {
  readonly tools: readonly string[];
  /** For the tools that it denies, but for some patterns. Other apps get them denied whole. */
  readonly partly?: readonly Permission[];
}

/**
 * Whatever stops an agent, or one of its parts, from acting. Tools have the names of the format that holds them.
 * `could` follows "the agent could". `setting` tells two of a kind apart, and is never printed.
 */
export type Restriction =
  /** Only these tools. An empty list is none. */
  | ({ readonly kind: 'tools' } & ToolList)
  | ({ readonly kind: 'denied-tools' } & ToolList)
  /** It may look, but not act. */
  | { readonly kind: 'read-only' }
  /** Limits that no list of tools can say: on some commands or paths, or a question first. */
  | {
      readonly kind: 'rules';
      readonly could: string;
      readonly setting?: unknown;
      readonly permissions: readonly Permission[];
    }
  /** Only a person may start this part. */
  | { readonly kind: 'manual-only' }
  | { readonly kind: 'switched-off' }
  /** Hooks that can block a tool, or else a prompt. Those that the agent holds as its own parts are the `guards`. */
  | {
      readonly kind: 'hooks';
      readonly setting?: unknown;
      readonly guards?: readonly AgentHook[];
      readonly isForPrompts?: true;
    }
  /** Any other. What `isUnknown` only looks like a limit, so adding it may be a gain too. */
  | { readonly kind: 'other'; readonly could: string; readonly setting?: unknown; readonly isUnknown?: true };

/** What `role.expresses` lists. */
export type RestrictionKind = Restriction['kind'];

type Restrictions = readonly Sourced<Restriction>[];

/** The first restriction of a kind. */
export function findRestriction<Kind extends RestrictionKind>(
  restrictions: Restrictions,
  kind: Kind,
): Sourced<Extract<Restriction, { kind: Kind }>> | undefined {
  return restrictions.find(({ value }) => value.kind === kind) as never;
}

/** A restriction at the place of `field`, in a list to spread. Empty where there is no such field. */
export function restrictionAt(
  field: Sourced<unknown> | undefined | false,
  value: Restriction,
): Sourced<Restriction>[] {
  return field ? [{ path: field.path, value }] : [];
}

/** Only a real restriction counts: `*` is no allow list, and `[]` is no deny list. */
export function toolRestrictions(
  allowed: Sourced<readonly string[]> | undefined,
  denied?: Sourced<readonly string[]> | undefined,
): Sourced<Restriction>[] {
  return [
    ...restrictionAt(!allowsEveryTool(allowed?.value) && allowed, {
      kind: 'tools',
      tools: allowed?.value ?? [],
    }),
    ...restrictionAt(denied?.value.length !== 0 && denied, {
      kind: 'denied-tools',
      tools: denied?.value ?? [],
    }),
  ];
}

/** What could be done without a restriction. It follows "the agent could". */
export function describeGain(restriction: Restriction): string {
  switch (restriction.kind) {
    case 'tools':
      return restriction.tools.length > 0
        ? `use every tool, not only ${listWords(restriction.tools)}`
        : 'use every tool, where it now has none';
    case 'denied-tools':
      return `use ${listWords(restriction.tools)}`;
    case 'read-only':
      return 'edit files and run commands, where it now only looks';
    case 'manual-only':
      return 'be started by the model, where now only a person starts it';
    case 'switched-off':
      return 'run on its schedule, though it is switched off';
    case 'hooks':
      return `${restriction.isForPrompts ? 'act on prompts' : 'use tools'} that a hook now checks and can block`;
    case 'rules':
    case 'other':
      return restriction.could;
  }
}
