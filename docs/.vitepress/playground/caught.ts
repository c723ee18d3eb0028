import { ConversionError, ValidationError } from '@agentfmt/core';

/** An action's value, or the library's reason for giving none. Any other error is thrown on. */
export function caught<Value>(action: () => Value): Value | ValidationError | ConversionError {
  try {
    return action();
  } catch (error) {
    if (error instanceof ValidationError || error instanceof ConversionError) return error;
    throw error;
  }
}
