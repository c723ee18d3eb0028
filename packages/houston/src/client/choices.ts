export const INSTALL_TARGETS = ['houston', 'claude_skill_zip', 'copy_paste'] as const;

export const REPORT_REASONS = ['spam', 'malicious', 'impersonation', 'inappropriate', 'other'] as const;
