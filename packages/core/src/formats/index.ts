export { type BuiltInFormat, builtInFormats } from './built-in.ts';
export * from './list.ts';
export { fixFrontmatter, fixParts } from './shared/fix-frontmatter.ts';
export { lintLinks, lintSymbolicLinks } from './shared/lint-links.ts';
export { lintAgentSkills, type SkillOutcomes } from './shared/lint-skills.ts';
export { type MarkdownDialect, markdownFile } from './shared/markdown.ts';
export { readPrompt, writePrompt } from './shared/prompt.ts';
export { readSkills } from './shared/read-skills.ts';
export { writeSkillFolders } from './shared/write-skills.ts';
