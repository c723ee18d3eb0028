/** Ends a call with an XRPC error. */
export class Refusal extends Error {
  readonly response: Response;

  constructor(status: number, error: string, message: string) {
    super(message);
    this.response = Response.json({ error, message }, { status });
  }

  /** Any other error is a bug, and is thrown on. */
  static toResponse(error: unknown): Response {
    if (error instanceof Refusal) return error.response;
    throw error;
  }
}

export function refuse(status: number, error: string, message: string): never {
  throw new Refusal(status, error, message);
}

export interface Call {
  /** The query of a GET, or the body of a POST. */
  readonly input: Readonly<Record<string, unknown>>;
  readonly token: string | undefined;
}

/** Keyed like `GET repo.getRecord`, with no `com.atproto.`. A route gives the reply's JSON, if it has any. */
export type Routes = Record<string, (call: Call) => object | undefined>;
