// Only an entry, so that @agentfmt/houston keeps a skill's files and its note just as a conversion does.
// biome-ignore-all lint/style/noRestrictedImports: nothing in core imports this file
export { FILES, nameChecker } from '../../kit/skills/embedded-files.ts';
export { takeNote, withNote } from '../../model/text/note.ts';
export { fold, unfold } from '../../model/text/sections.ts';
