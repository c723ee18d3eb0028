import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { GenericSchema } from 'valibot';
import { isJsonObject } from './checks/json.ts';
import { notAnObject } from './faults.ts';
import type { Issue } from './issue.ts';
import type { IssueCode, SpecCode } from './issue-code.ts';
import type { Guard } from './place.ts';
import { ValidationError } from './validation-error.ts';

export type ParseResult<Document, Code extends IssueCode = SpecCode> =
  | { readonly success: true; readonly output: Document }
  | { readonly success: false; readonly issues: readonly Issue<Code>[] };

/** Gives its spec's verdict. A valid input comes back as the same object, untouched. */
export interface Validator<
  Document,
  Schema extends GenericSchema = GenericSchema<Document>,
  Code extends IssueCode = SpecCode,
> extends StandardSchemaV1<Document> {
  /** The name of the type that it checks, such as `AgentIR` or `Skill`. */
  readonly name: string;
  /** The fastest check. It does not say what is wrong. */
  readonly is: (value: unknown) => value is Document;
  /** @throws {@link ValidationError} with the issues that `safeParse` would give. */
  readonly parse: (value: unknown) => Document;
  /** Lists up to 100 issues, and then a last one, `more-issues`, if some were left out. */
  readonly safeParse: (value: unknown) => ParseResult<Document, Code>;
  /** The valibot schema, to compose with. It is built on first use. */
  readonly schema: Schema;
}

/** A validator with any schema and any codes. */
export type AnyValidator<Document = unknown> = Validator<Document, GenericSchema, IssueCode>;

/** A validator without its schemas. Our own code checks with one, so that a builder's or a converter's bundle needs no valibot. */
export type Checker<Document, Code extends IssueCode = SpecCode> = Pick<
  Validator<Document, GenericSchema, Code>,
  'name' | 'is' | 'parse' | 'safeParse'
>;

/** From a verdict and the issues, of which a valid value has none. */
export function assemble<Document, Code extends IssueCode>(
  name: string,
  accepts: (value: unknown) => boolean,
  issuesOf: (value: unknown) => readonly Issue<Code>[],
): Checker<Document, Code> {
  return {
    name,
    // It passes on one argument only, since `filter(AgentIR.is)` gives it three.
    is: (value): value is Document => accepts(value),
    parse(value) {
      if (accepts(value)) return value as Document;
      throw new ValidationError(issuesOf(value), `Not a valid ${name}:`);
    },
    safeParse(value) {
      const issues = issuesOf(value);
      return issues.length ? { success: false, issues } : { success: true, output: value as Document };
    },
  };
}

type Refused = Extract<ParseResult<unknown, IssueCode>, { success: false }>;

export function withSchema<Document, Schema extends GenericSchema, Code extends IssueCode>(
  checker: Checker<Document, Code>,
  buildSchema: () => Schema,
): Validator<Document, Schema, Code> {
  let built: Schema | undefined;
  return {
    ...checker,
    get schema() {
      built ??= buildSchema();
      return built;
    },
    '~standard': {
      version: 1,
      vendor: 'agentfmt',
      // Libraries put the path in front themselves, or show the message beside the field.
      validate: (value) =>
        checker.is(value)
          ? { value }
          : {
              issues: (checker.safeParse(value) as Refused).issues.map((issue) => ({
                ...issue,
                message: issue.problem,
              })),
            },
    },
  };
}

export function createChecker<Document>(name: string, guard: Guard): Checker<Document> {
  return assemble(name, guard, (value) => {
    const issues: Issue<SpecCode>[] = [];
    const at = { issues, path: [] };
    // Of a `Promise` or a `Map`, it helps more to say what it is than which keys it lacks.
    if (isJsonObject(value)) guard(value, at);
    else if (!guard(value)) notAnObject(at, value);
    return issues;
  });
}

export function createValidator<Document, Schema extends GenericSchema>(
  name: string,
  guard: Guard,
  buildSchema: () => Schema,
): Validator<Document, Schema> {
  return withSchema(createChecker<Document>(name, guard), buildSchema);
}
