// The manual's page of codes is written from these comments, so each code needs one.

/** The codes of the issues that a spec's validator gives. */
export type SpecCode =
  /** A field is missing. */
  | 'required'
  /** The spec or the app has no such field. Lint reports it where the app would refuse or ignore the key. */
  | 'unknown-key'
  /** A value has the wrong type, such as a fraction for a whole number. */
  | 'wrong-type'
  /** A value is not one of those allowed. */
  | 'wrong-value'
  /** A text is too short. */
  | 'too-short'
  /** A text is too long for the spec, or for the app that reads it. */
  | 'too-long'
  /** A list has too few items. */
  | 'too-few'
  /** A list has too many items. */
  | 'too-many'
  /** A number is too small or too large. */
  | 'out-of-range'
  /** A text is not in the form that is asked for, such as a slug. */
  | 'pattern'
  /** A text is not a date or a URI. */
  | 'format'
  /** There were more than the 100 issues listed. */
  | 'more-issues';

/** The code of any issue or finding, from reading, lint, conversion or a client's checks. */
export type IssueCode =
  | SpecCode
  /** Cogitae: `disallowedTools` overlaps an entry of `tools`. */
  | 'allowed-and-denied'
  /** The input fits several formats. Give `from`. */
  | 'ambiguous-format'
  /** Houston: the store accepts the name, but the app does not, as with a slash or over 64 characters. */
  | 'app-refuses-name'
  /** A symbolic link is broken, or loops. */
  | 'broken-symlink'
  /** Two settings cannot be used together. */
  | 'conflict'
  /** A zip has a wrong checksum. */
  | 'damaged'
  /** Houston refuses a date with an offset, lower-case letters or a leap second. */
  | 'date-not-utc'
  /** Rizom cannot store a date with an offset, even `+00:00`. */
  | 'date-offset'
  /** A Markdown link leads to no file. */
  | 'dead-link'
  /** Claude Code: an `@path` is more than four imports away. */
  | 'deep-import'
  /** Rizom refuses a `brain.did` that is not a did:web for the site's host. */
  | 'did-mismatch'
  /** Two learnings, routines or skills have one id. */
  | 'duplicate-id'
  /** Two subagents or plugins have one name. */
  | 'duplicate-name'
  /** Houston loads only one of two skills with the same `name`. */
  | 'duplicate-skill-name'
  /** Houston refuses two skills with one slug. */
  | 'duplicate-slug'
  /** A skill or a prompt has no text, or an output would do nothing. */
  | 'empty'
  /** A file is not UTF-8, or cannot hold a character. */
  | 'encoding'
  /** Windows refuses a file's name, or a skill's file is not spelt `SKILL.md`. */
  | 'file-name'
  /** `fix` made a repair. */
  | 'fixed'
  /** Frontmatter that must be read cannot be. */
  | 'frontmatter'
  /** Rizom admits no card without a `siteUrl`. */
  | 'headless'
  /** Claude Code: an `@path` touches a bracket or punctuation. */
  | 'import-punctuation'
  /** A text that is about to be published names a home folder. */
  | 'home-path'
  /** Claude Code ignores `hooks`, `mcpServers` and `permissionMode` in a plugin's subagent. */
  | 'ignored-in-plugin'
  /** The tool ignores this restriction, as Copilot does a deny list. */
  | 'ignored-restriction'
  /** A schedule has no exact equivalent in the form that was asked for. */
  | 'inexact-schedule'
  /** A client cannot use an argument. */
  | 'invalid-argument'
  /** Rizom refuses a malformed DID. */
  | 'invalid-did'
  /** Houston cannot read a routine's cron. */
  | 'invalid-schedule'
  /** Houston refuses a URL with no valid host and port. */
  | 'invalid-url'
  /** A client's option is not one of its choices. */
  | 'invalid-value'
  /** The input is past one of `inputLimits`. */
  | 'limit'
  /** A skill is in no folder of its own, so it is not found. */
  | 'loose-skill'
  /** `strict` is set, and the conversion would lose something. */
  | 'lossy'
  /** Cogitae: a calendar, an account or a folder that other Macs may not have. */
  | 'machine-specific'
  /** The target needs a value that has no source, or a chosen part does not exist. */
  | 'missing'
  /** A skill or a subagent has no description, so the model may never be offered it. */
  | 'missing-description'
  /** A path in a manifest or a marketplace leads nowhere. */
  | 'missing-file'
  /** A skill has no frontmatter, so its app may hide it. */
  | 'missing-frontmatter'
  /** An `@path` names no file. */
  | 'missing-import'
  /** Cogitae: a timer has no schedule. */
  | 'missing-schedule'
  /** A skill is in a category folder, where it is not found. */
  | 'nested-skill'
  /** The folder holds no agent. */
  | 'no-agent'
  /** There is no skill or learning with that id. */
  | 'not-found'
  /** Rizom: the card has an older shape, which `fix` upgrades where it can. */
  | 'older-shape'
  /** OpenCode: a later rule overrides this one. */
  | 'overridden-rule'
  /** OpenCode: an agent allows what its project denies or asks about. */
  | 'overrides-project'
  /** A path is malformed, or may not be used. */
  | 'path'
  /** Reading had to repair a value. */
  | 'reading'
  /** A target of `sync` was refused. */
  | 'refused'
  /** An update would remove something, and `prune` is `false`. */
  | 'removes'
  /** The agent could do more than before. */
  | 'restrictions'
  /** A schedule names a day that never comes. */
  | 'schedule-never-fires'
  /** A text holds a credential. Lint makes it an error where Houston would publish a key of a known form. */
  | 'secret'
  /** The input stands for several agents, where one is needed. */
  | 'several-agents'
  /** Cogitae: `actSilently` is set, and every tool is allowed. */
  | 'silent-with-every-tool'
  /** Rizom: `siteUrl` has a user name or a password. */
  | 'site-credentials'
  /** Rizom refuses a `siteUrl` that is not https. */
  | 'site-not-https'
  /** Rizom drops a skill with a blank name or description. */
  | 'skill-dropped'
  /** A skill's name breaks the Agent Skills spec, or differs from its folder's. */
  | 'skill-name'
  /** Houston skips a routine with no id, name or prompt, or nothing to start it. */
  | 'skipped-routine'
  /** Claude Code skips a subagent with a colon in its name. */
  | 'subagent-name'
  /** A file cannot be parsed. */
  | 'syntax'
  /** Rizom keeps only part of this text, as with a line break or backticks. */
  | 'text-lost'
  /** Something does not fit, such as instructions in their target, or a card in `MAX_CARD_BYTES` (261,632). */
  | 'too-large'
  /** Cogitae: we can read the schedule, but it is not written as in the app's examples. */
  | 'undocumented-schedule'
  /** Houston's store has no such category, or Rizom refuses the anchor's. */
  | 'unknown-category'
  /** Cogitae: `activeHours` names no known day. */
  | 'unknown-day'
  /** The input is in no known format. */
  | 'unknown-format'
  /** The app has no tool of that name. */
  | 'unknown-tool'
  /** Houston uses only one of a `CLAUDE.md` and an `AGENTS.md` that differ. */
  | 'unread-instructions'
  /** A file cannot be opened. */
  | 'unreadable'
  /** Strict YAML refuses or misreads the frontmatter, or it is not at the very start. */
  | 'unreadable-frontmatter'
  /** We cannot read a schedule. */
  | 'unreadable-schedule'
  /** A file of settings, hooks or servers is not JSON. */
  | 'unreadable-settings'
  /** The file has a version that this release does not read. */
  | 'unsupported-version'
  /** Houston cannot install a text that is over its limit when an emoji counts as two. */
  | 'utf16-length'
  /** Copilot: an MCP tool's name also switches on one of its own tools. */
  | 'wider-tool'
  /** The agent's file was not read, as when a link leads out of the folder. */
  | 'withheld';
