import { isJsonObject } from '@agentfmt/core/internal/issues';
import { type GenericSchema, safeParse } from 'valibot';

/** Ends a route with one of the store's error replies. */
export class Refusal extends Error {
  readonly response: Response;

  constructor(status: number, error: string, more: object = {}) {
    super(error);
    this.response = Response.json({ error, ...more }, { status });
  }
}

export function refuse(status: number, error: string, more?: object): never {
  throw new Refusal(status, error, more);
}

export const empty = (status: number): Response => new Response(null, { status });

/** One request, as a route sees it. */
export interface Exchange {
  readonly request: Request;
  readonly url: URL;
  /** The variable segment of the path, if the route has one. */
  readonly name: string;
  /** The signed-in account. Refuses where there is none. */
  account(): string;
  /** The body. Refuses anything that is not a JSON object. */
  json(): Record<string, unknown>;
}

export type Handler = (exchange: Exchange) => Response | Promise<Response>;

/** Keyed like `GET /agents/*`, where `*` is the variable segment. */
export type Routes = Record<string, Handler>;

export function parseBody(text: string): Record<string, unknown> {
  try {
    const body: unknown = JSON.parse(text);
    if (isJsonObject(body)) return body;
  } catch {
    // Refused below, like any other body that is not an object.
  }
  return refuse(400, 'invalid_json');
}

/** The value, or a 400 with `error`. */
export function parseOrRefuse<T>(
  schema: GenericSchema<unknown, T>,
  value: unknown,
  error = 'invalid_input',
): T {
  const result = safeParse(schema, value);
  return result.success ? result.output : refuse(400, error);
}

const PAGE_SIZE = 24;

export function pageOf<T>(all: T[], { searchParams }: URL): { items: T[]; hasMore: boolean } {
  const end = Math.max(Math.trunc(Number(searchParams.get('page'))) || 1, 1) * PAGE_SIZE;
  return { items: all.slice(end - PAGE_SIZE, end), hasMore: all.length > end };
}
