import { lintRizom } from '@agentfmt/core/internal/rizom';
import { refuseSecrets } from '@agentfmt/core/internal/secrets';
import { type BrainCard, ValidationError } from '@agentfmt/core/validators';

/**
 * The checks before a card goes public, which a PDS does not make: the secret scan, the lexicon and the lint.
 *
 * @throws {ValidationError} with every finding that is an error.
 */
export function assertPublishable(card: unknown): asserts card is BrainCard {
  refuseSecrets(card);
  const errors = lintRizom(card).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new ValidationError(errors, 'Brains would refuse this card:');
}
