/** Input that we will not take. Its message is written for the user, and names the cause. */
export class Refusal extends Error {}

/** For `catch`: a refusal's message. Any other failure is a fault, and is thrown on. */
export function reasonOf(failure: unknown): string {
  if (!(failure instanceof Refusal)) throw failure;
  return failure.message;
}

/** For `catch`, where a refusal only means that there is no result. */
export function ignoreRefusal(failure: unknown): undefined {
  reasonOf(failure);
}
