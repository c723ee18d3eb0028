// The library passes the values of an A2A 0.3 reply on unchecked, whatever its types say.
import type { Artifact, Part, StreamResponse, TaskState, TaskStatus } from '@a2a-js/sdk';
import { MAX_DEPTH, nestsDeeper } from '../request.ts';
import type { AnswerState, Attachment } from './types.ts';

export interface Content {
  readonly text: string;
  readonly attachments: readonly Attachment[];
}

export interface Result extends Content {
  readonly id: string;
  /** It continues the result of the same id, and does not replace it. */
  readonly isMore: boolean;
}

/** Each kind of A2A event, in one shape. */
export interface BrainEvent {
  readonly taskId: string;
  readonly contextId: string;
  /** With no `state`, the brain is still at work. */
  readonly status?: { readonly state: AnswerState | undefined; readonly message: Content };
  readonly results: readonly Result[];
  /** It is the whole task, and not a change to it. */
  readonly isWhole?: true;
}

/** By the numbers of A2A's `TaskState`. */
const STATES: Partial<Record<TaskState, AnswerState>> = {
  3: 'completed',
  4: 'failed',
  5: 'canceled',
  6: 'input-required',
  7: 'rejected',
  8: 'auth-required',
};

function textOf(value: unknown, name: string): string {
  if (typeof value === 'string' || value === undefined || value === null) return value ?? '';
  throw new TypeError(`${name} is not a string`);
}

function attachmentOf({ content, filename, mediaType }: Part): Attachment[] {
  if (!content || content.$case === 'text') return [];
  if (content.$case === 'data') {
    if (nestsDeeper(content.value, MAX_DEPTH))
      throw new RangeError(`its data nests over ${MAX_DEPTH} levels deep`);
    return [{ kind: 'data', data: content.value }];
  }
  const place =
    content.$case === 'url'
      ? { url: textOf(content.value, "a file's URL") }
      : { base64: content.value.toString('base64') };
  const names = {
    ...(filename && { name: textOf(filename, "a file's name") }),
    ...(mediaType && { mediaType: textOf(mediaType, "a file's media type") }),
  };
  return [{ kind: 'file', ...names, ...place }];
}

/** Nothing goes between texts, since a server stores each piece of a stream as a part. */
const contentOf = (parts: readonly Part[] = []): Content => ({
  text: parts
    .map(({ content }) => (content?.$case === 'text' ? textOf(content.value, 'a text') : ''))
    .join(''),
  attachments: parts.flatMap(attachmentOf),
});

const resultOf = ({ artifactId, parts }: Artifact, isMore = false): Result => ({
  id: textOf(artifactId, 'artifactId'),
  isMore,
  ...contentOf(parts),
});

function statusOf(status: TaskStatus | undefined): NonNullable<BrainEvent['status']> {
  if (!status) throw new TypeError('the task has no status');
  return { state: STATES[status.state], message: contentOf(status.message?.parts) };
}

export function readEvent(event: NonNullable<StreamResponse['payload']>): BrainEvent {
  const ids = {
    taskId: textOf(event.$case === 'task' ? event.value.id : event.value.taskId, "the task's id"),
    contextId: textOf(event.value.contextId, 'contextId'),
  };
  switch (event.$case) {
    case 'message':
      return { ...ids, status: { state: 'completed', message: contentOf(event.value.parts) }, results: [] };
    case 'task': {
      const results = event.value.artifacts.map((artifact) => resultOf(artifact));
      return { ...ids, status: statusOf(event.value.status), results, isWhole: true };
    }
    case 'statusUpdate':
      return { ...ids, status: statusOf(event.value.status), results: [] };
    case 'artifactUpdate': {
      const { artifact, append } = event.value;
      return { ...ids, results: artifact ? [resultOf(artifact, append)] : [] };
    }
  }
}
