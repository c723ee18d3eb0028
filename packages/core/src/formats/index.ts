export { type BuiltInFormat, builtInFormats } from './built-in.ts';
export * from './list.ts';
export { type MarkdownDialect, markdownFile } from './shared/markdown.ts';
export { readPrompt, writePrompt } from './shared/prompt.ts';
export { readSkills } from './shared/read-skills.ts';
export { writeSkillFolders } from './shared/write-skills.ts';
