import { type Format, formatInfo } from '@agentfmt/core';

/** A format's label without its article, for a heading or a list. */
export const formatName = (format: Format): string => formatInfo(format).label.replace(/^an? /, '');
