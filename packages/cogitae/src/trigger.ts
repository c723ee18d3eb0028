import type { AgentTransition, Trigger, TriggerSource } from '@agentfmt/core/validators';
import { matchesPath } from './path-pattern.ts';

/** Something that happened on the Mac. Cogitae publishes no event format, so this one is ours. */
export interface TriggerEvent {
  readonly source: TriggerSource;
  /** Absolute, or starting with `~/`. */
  readonly path?: string;
  readonly appBundleId?: string;
  readonly contentType?: string;
  readonly networkInterface?: string;
  readonly calendarId?: string;
  readonly agentRole?: string;
  readonly agentTransition?: AgentTransition;
  /** Compared with `customConditions`. */
  readonly conditions?: Readonly<Record<string, string>>;
}

export interface MatchOptions {
  /** The folder that `~` stands for. Needed where only one of a pattern and the event's path starts with `~`. */
  readonly home?: string | undefined;
}

/** An absent or empty list lets everything through. Any other needs a value that one of its entries covers. */
function allows(
  list: readonly string[] | undefined,
  value: string | undefined,
  covers = (entry: string, found: string): boolean => entry === found,
): boolean {
  return !list?.length || (value !== undefined && list.some((entry) => covers(entry, value)));
}

/** Apple's bundle ids and type identifiers ignore letter case. */
const sameId = (entry: string, found: string): boolean => entry.toLowerCase() === found.toLowerCase();

/**
 * Whether an event has the trigger's source and passes every part of its filter. A timer's schedule plays no
 * part: `nextRuns` tells when it fires.
 */
export function matchesTrigger(trigger: Trigger, event: TriggerEvent, { home }: MatchOptions = {}): boolean {
  const { source, filter = {} } = trigger;
  return (
    source === event.source &&
    allows(filter.pathPatterns, event.path, (pattern, path) => matchesPath(pattern, path, home)) &&
    allows(filter.appBundleIds, event.appBundleId, sameId) &&
    allows(filter.contentTypes, event.contentType, sameId) &&
    allows(filter.networkInterfaces, event.networkInterface) &&
    allows(filter.calendarIds, event.calendarId) &&
    allows(filter.agentRoles, event.agentRole) &&
    allows(filter.agentTransitions, event.agentTransition) &&
    Object.entries(filter.customConditions ?? {}).every(
      ([key, value]) => (source === 'timer' && key === 'schedule') || event.conditions?.[key] === value,
    )
  );
}
