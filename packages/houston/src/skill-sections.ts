// The store holds one text for each skill, so its files follow that text as marked sections.
import { isJsonObject, issueAt, quote } from '@agentfmt/core/internal/issues';
import { FILES, fold, nameChecker, takeNote, unfold, withNote } from '@agentfmt/core/internal/skill-text';
import { type Issue, ValidationError } from '@agentfmt/core/validators';

/** A text file that goes with a skill, such as a script. */
export interface SkillAttachment {
  /** From the skill's folder, such as `scripts/run.sh`. */
  readonly path: string;
  readonly text: string;
}

export interface Sections {
  readonly files?: readonly SkillAttachment[] | undefined;
  /** What a conversion told the model about this text, such as what a tool is called in Houston. */
  readonly note?: readonly string[] | undefined;
}

/** A section with an unsafe path stays text, as it does in a conversion. */
export function takeSections(whole: string): Sections & { readonly text: string } {
  const isFree = nameChecker();
  const { text, sections } = unfold(FILES, whole, ({ attributes }) => isFree(attributes.path ?? ''));
  const files = sections.map(({ attributes: { path = '' }, text }) => ({ path, text }));
  const noted = takeNote(text);
  return { text: noted?.text ?? text, ...(text !== whole && { files }), ...(noted && { note: noted.lines }) };
}

function fileIssues(files: unknown): Issue[] {
  if (!Array.isArray(files)) return [issueAt('wrong-type', ['files'], 'expected a list of { path, text }')];
  const isFree = nameChecker();
  return files.flatMap((file: unknown, index) => {
    if (!isJsonObject(file) || typeof file.path !== 'string' || typeof file.text !== 'string')
      return issueAt(
        'wrong-type',
        ['files', index],
        'expected { path, text }, since a skill holds only text',
      );
    const problem = `${quote(file.path)} is repeated, private, reserved, or not a plain path inside the skill's folder`;
    return isFree(file.path) ? [] : issueAt('path', ['files', index, 'path'], problem);
  });
}

/** @throws ValidationError where a file could not be taken out again. */
export function withSections(text: string, { files, note = [] }: Sections): string {
  if (!Array.isArray(note) || note.some((line) => typeof line !== 'string'))
    throw new ValidationError([issueAt('wrong-type', ['note'], 'expected a list of texts')]);
  const noted = withNote(text, note);
  if (files === undefined) return noted;
  const issues = fileIssues(files);
  if (issues.length > 0) throw new ValidationError(issues, "The skill's files are not valid:");
  return fold(
    FILES,
    noted,
    files.map(({ path, text }) => ({ kind: 'file', attributes: { path }, text })),
  );
}

/** A whole `SKILL.md` with these files, after any that it has. */
export function addFiles(whole: string, files: readonly SkillAttachment[]): string {
  const { text, files: own = [], note } = takeSections(whole);
  return withSections(text, { note, files: Array.isArray(files) ? [...own, ...files] : files });
}
