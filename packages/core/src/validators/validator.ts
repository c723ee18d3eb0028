import type { StandardSchemaV1 } from '@standard-schema/spec';
import { type GenericSchema, safeParse as runSchema } from 'valibot';
import { type Issue, issueAt, type SpecCode } from './issue.ts';
import { describe } from './valibot/describe.ts';
import { MAX_ISSUES } from './valibot/run.ts';
import { ValidationError } from './validation-error.ts';

export type ParseResult<Document, Code extends string = SpecCode> =
  | { readonly success: true; readonly output: Document }
  | { readonly success: false; readonly issues: readonly Issue<Code>[] };

/** Gives its spec's verdict. A valid input comes back as the same object, untouched. */
export interface Validator<
  Document,
  Schema extends GenericSchema = GenericSchema<Document>,
  Code extends string = SpecCode,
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
export type AnyValidator<Document = unknown> = Validator<Document, GenericSchema, string>;

function explain(schema: GenericSchema, value: unknown): Issue<SpecCode>[] {
  // Set in full, so that an app's global valibot settings change nothing here.
  const { issues = [] } = runSchema(schema, value, { abortEarly: false, abortPipeEarly: false, message: '' });
  // The two can differ only over fields that JSON would not see, such as a class's getters.
  if (issues.length === 0) return [issueAt('wrong-type', [], 'expected plain data, as from JSON.parse')];
  return issues.map((issue, index) => {
    if (index === MAX_ISSUES)
      return issueAt('more-issues', [], `Only the first ${MAX_ISSUES} issues are listed.`);
    const [code, problem] = describe(issue);
    return issueAt(code, issue.path?.map((step) => step.key as string | number) ?? [], problem);
  });
}

/** The members of a validator, from its verdict and the issues of a value that fails. */
export function assemble<Document, Schema extends GenericSchema, Code extends string>(
  name: string,
  accepts: (value: unknown) => boolean,
  issuesOf: (value: unknown, schema: () => Schema) => readonly Issue<Code>[],
  buildSchema: () => Schema,
): Validator<Document, Schema, Code> {
  const is = (value: unknown): value is Document => accepts(value);
  let built: Schema | undefined;
  const schema = (): Schema => {
    built ??= buildSchema();
    return built;
  };
  return {
    name,
    is,
    parse(value) {
      if (is(value)) return value;
      throw new ValidationError(issuesOf(value, schema), `Not a valid ${name}:`);
    },
    safeParse: (value) =>
      is(value) ? { success: true, output: value } : { success: false, issues: issuesOf(value, schema) },
    get schema() {
      return schema();
    },
    '~standard': {
      version: 1,
      vendor: 'agentfmt',
      validate: (value) => (is(value) ? { value } : { issues: issuesOf(value, schema) }),
    },
  };
}

/** `guard` gives the verdict, and the schema is built only to explain a failure. */
export function createValidator<Document, Schema extends GenericSchema>(
  name: string,
  guard: (value: unknown) => boolean,
  buildSchema: () => Schema,
): Validator<Document, Schema> {
  return assemble(name, guard, (value, schema) => explain(schema(), value), buildSchema);
}
