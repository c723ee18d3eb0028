import { MalformedReplyError } from '@agentfmt/core/internal/http';
import { isJsonObject } from '@agentfmt/core/internal/issues';
import { CARD_COLLECTION, CARD_KEY } from '@agentfmt/core/internal/rizom';
import { safeParse } from 'valibot';

/** What a frame says of a card or an account. It leaves out the record, which no signature backs. */
export interface Change {
  readonly type: 'created' | 'updated' | 'deleted' | 'deactivated' | 'reactivated';
  readonly repo: string;
  /** Unix microseconds. */
  readonly time: number;
}

const OPERATIONS = { create: 'created', update: 'updated', delete: 'deleted' } as const;

function parseJson(data: unknown): unknown {
  try {
    return JSON.parse(String(data));
  } catch {
    return undefined;
  }
}

/** The reader gives `undefined` for a frame that does not concern cards. */
export async function loadFrameReader(): Promise<
  (data: unknown) => Change | MalformedReplyError | undefined
> {
  const { jetstreamEventSchema } = await import('@atcute/jetstream');
  return (data) => {
    const frame = parseJson(data);
    if (isJsonObject(frame) && frame.kind && frame.kind !== 'commit' && frame.kind !== 'account')
      return undefined;
    const { success, output: event } = safeParse(jetstreamEventSchema, frame, { abortEarly: true });
    if (!success)
      return new MalformedReplyError('Jetstream sent a frame that cannot be read, which was skipped');
    const { did: repo, time_us: time } = event;
    if (event.kind === 'account')
      return { type: event.account.active ? 'reactivated' : 'deactivated', repo, time };
    const isCard =
      event.kind === 'commit' &&
      event.commit.collection === CARD_COLLECTION &&
      event.commit.rkey === CARD_KEY;
    return isCard ? { type: OPERATIONS[event.commit.operation], repo, time } : undefined;
  };
}
