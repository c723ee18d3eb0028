import type { Role, SendMessageRequest } from '@a2a-js/sdk';
import { MalformedReplyError, sleep, UnreachableError, withTimeout } from '@agentfmt/core/internal/http';
import { locateRecord } from '../locate.ts';
import { parseCardName } from '../names.ts';
import { invalidArgument, type Network, positiveInteger } from '../network.ts';
import { type FoundCard, fetchAgentCard, readCard, verifyOwner } from '../read.ts';
import { type Connection, connect } from './connection.ts';
import { Transcript } from './transcript.ts';
import type { Answer, AnswerState, AskOptions } from './types.ts';

const MAX_WAIT = 120_000;
const FIRST_POLL = 100;
const SLOWEST_POLL = 2000;
/** The caller has given up by then, so a brain gets little time to take note of it. */
const CANCEL_TIMEOUT = 2000;
const USER: Role.ROLE_USER = 1;

function requestFor(text: string, { contextId = '', taskId = '' }: AskOptions): SendMessageRequest {
  return {
    tenant: '',
    metadata: undefined,
    message: {
      messageId: crypto.randomUUID(),
      role: USER,
      contextId,
      taskId,
      parts: [{ content: { $case: 'text', value: text }, mediaType: '', filename: '', metadata: undefined }],
      metadata: undefined,
      extensions: [],
      referenceTaskIds: [],
    },
    configuration: {
      acceptedOutputModes: [],
      taskPushNotificationConfig: undefined,
      // The history would count against the limit of size.
      historyLength: 0,
      // At once, a task that is replied to may still show the question that it asked.
      returnImmediately: !taskId,
    },
  };
}

/** Reads the reply or its stream, and then polls for as long as the task goes on. */
async function follow(
  brain: Connection,
  transcript: Transcript,
  message: string,
  options: AskOptions & { signal: AbortSignal },
): Promise<AnswerState> {
  const { signal, onProgress } = options;
  try {
    for await (const event of brain.send(requestFor(message, options), signal)) {
      transcript.add(event);
      // A stream opens with the task as it was, which after a reply still waits for input.
      if (transcript.state && !(options.taskId && event.isWhole && transcript.isWaiting)) break;
      if (!transcript.state) onProgress?.(transcript.partial());
    }
  } catch (error) {
    // A task may outlive its stream.
    if (!(error instanceof UnreachableError && transcript.taskId && !transcript.state)) throw error;
  }
  for (let delay = FIRST_POLL; !transcript.state; delay = Math.min(delay * 2, SLOWEST_POLL)) {
    if (!transcript.taskId)
      throw new MalformedReplyError(`${brain.name} sent neither an answer nor a task`, {
        outcomeUnknown: true,
      });
    await sleep(delay, signal);
    transcript.add(await brain.poll(transcript.taskId, signal));
    if (!transcript.state) onProgress?.(transcript.partial());
  }
  return transcript.state;
}

export async function ask(
  network: Network,
  name: string,
  message: string,
  options: AskOptions,
): Promise<Answer> {
  if (typeof message !== 'string' || !message.trim())
    throw invalidArgument('message', 'expected some text to send, found none');
  const maxWait = positiveInteger('maxWait', options.maxWait ?? MAX_WAIT);
  const { record, askedHost } = await locateRecord(network, await parseCardName(name));
  const { allowUnverified } = options;
  // Without `allowHeadless`, the card has a site.
  const found = (await verifyOwner(network, readCard(record), { allowUnverified, askedHost })) as FoundCard;
  const brain = await connect(network, await fetchAgentCard(network, found.card.siteUrl));
  const transcript = new Transcript(brain.name, network.maxBytes);
  let limit: AbortSignal | undefined;
  try {
    const work = (signal: AbortSignal): Promise<AnswerState> => {
      limit = signal;
      return follow(brain, transcript, message, { ...options, signal });
    };
    return { state: await withTimeout(work, maxWait, network.signal), ...transcript.whole(), brain: found };
  } catch (error) {
    const { taskId, state } = transcript;
    // Nobody is left to take the answer, and its owner pays for the work.
    if (taskId && !state)
      await withTimeout((signal) => brain.cancel(taskId, signal), CANCEL_TIMEOUT, undefined).catch(() => {});
    network.signal?.throwIfAborted();
    if (!limit?.aborted) throw error;
    throw new UnreachableError(`${brain.name} did not finish its answer within ${maxWait} ms`, {
      outcomeUnknown: true,
      cause: error,
    });
  }
}
