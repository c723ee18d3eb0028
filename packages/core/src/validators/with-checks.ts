import { type GenericSchema, type IssuePathItem, pipe, rawCheck, unknown } from 'valibot';
import type { Issue, Path } from './issue.ts';
import type { IssueCode, SpecCode } from './issue-code.ts';
import { assemble, type Checker, type Validator, withSchema } from './validator.ts';

type ObjectValidator<Document> = Validator<Document, GenericSchema & { readonly entries: object }>;

/** A validator that refuses more than its spec does, with `Code` for what it adds. */
export type CheckedValidator<Base extends ObjectValidator<unknown>, Code extends IssueCode> =
  Base extends ObjectValidator<infer Document>
    ? Validator<Document, GenericSchema<Document> & Pick<Base['schema'], 'entries'>, SpecCode | Code>
    : never;

function valibotPath(root: unknown, path: Path): [IssuePathItem, ...IssuePathItem[]] | undefined {
  let value = root;
  const [first, ...others] = path.map((key) => {
    const input = value;
    value = (input as Record<string, unknown> | undefined)?.[key];
    return { type: 'unknown', origin: 'value', input, key, value } as const;
  });
  return first && [first, ...others];
}

/** Adds to the issues of a value that the spec refuses, so that those hide no others. */
export type CheckInvalid<Code extends IssueCode> = (
  value: unknown,
  issues: readonly Issue<SpecCode>[],
) => readonly Issue<Code>[];

/** It also refuses what `check` finds in a document that passes `base`. */
export function stricter<Document, Code extends IssueCode>(
  base: Checker<Document>,
  check: (document: Document) => readonly Issue<Code>[],
  checkInvalid?: CheckInvalid<Code>,
): Checker<Document, SpecCode | Code> {
  const issuesOf = (value: unknown): readonly Issue<SpecCode | Code>[] => {
    const result = base.safeParse(value);
    if (result.success) return check(result.output);
    return [...result.issues, ...(checkInvalid?.(value, result.issues) ?? [])];
  };
  return assemble(base.name, (value) => base.is(value) && check(value).length === 0, issuesOf);
}

/** Like `stricter`, for a whole validator. */
export function withChecks<Document, Base extends ObjectValidator<Document>, Code extends IssueCode>(
  base: Base & ObjectValidator<Document>,
  check: (document: Document) => readonly Issue<Code>[],
  checkInvalid?: CheckInvalid<Code>,
): CheckedValidator<Base, Code> {
  const buildSchema = (): GenericSchema => {
    const checks = rawCheck<unknown>(({ dataset: { value }, addIssue }) => {
      for (const { path, problem } of base.is(value) ? check(value) : [])
        addIssue({ message: problem, path: valibotPath(value, path) });
    });
    // The checks come first, so that they see the input itself and not valibot's copy.
    return Object.assign(pipe(unknown(), checks, base.schema), { entries: base.schema.entries });
  };
  return withSchema(stricter(base, check, checkInvalid), buildSchema) as CheckedValidator<Base, Code>;
}
