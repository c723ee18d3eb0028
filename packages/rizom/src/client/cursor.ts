import { quote } from '@agentfmt/core/internal/issues';
import { invalidArgument } from './network.ts';

/** A place in the stream. Jetstream replays from a time, inclusively, and several events can share one. */
export interface Position {
  /** Unix microseconds. */
  readonly time: number;
  /** How many events have been taken, from the first that has this time. */
  readonly taken: number;
}

/** Jetstream reads a smaller number as a sequence number. */
const MIN_TIME = 1e15;

/** Callers store this, so every later release must read it: `<time>-<taken>`. */
export const formatCursor = ({ time, taken }: Position): string => `${time}-${taken}`;

export function parseCursor(cursor: string | Date): Position {
  if (cursor instanceof Date) {
    if (Number.isNaN(cursor.getTime())) throw invalidArgument('cursor', 'expected a valid date');
    return { time: Math.max(cursor.getTime() * 1000, MIN_TIME), taken: 0 };
  }
  const [, time, taken = 0] = /^(\d{16})(?:-(\d{1,9}))?$/.exec(String(cursor).trim()) ?? [];
  if (Number(time) >= MIN_TIME) return { time: Number(time), taken: Number(taken) };
  throw invalidArgument(
    'cursor',
    `expected an event's cursor, or Unix microseconds, found ${quote(String(cursor))}`,
  );
}

/** An event that is out of order counts on from the latest time, which is where a replay would meet it. */
export function advance(position: Position | undefined, eventTime: number): Position {
  return !position || eventTime > position.time
    ? { time: eventTime, taken: 1 }
    : { time: position.time, taken: position.taken + 1 };
}

/**
 * For one connection that starts at `position`: tells, event by event, whether it comes before that place. The newer
 * servers begin a replay up to an hour before the time that they are given.
 */
export function replayFilter({ time, taken }: Position): (eventTime: number) => boolean {
  let reached = false;
  let left = taken;
  return (eventTime) => {
    reached ||= eventTime >= time;
    if (eventTime > time) left = 0;
    return !reached || left-- > 0;
  };
}
