/** Input that we will not take. Its message is written for the user, and names the cause. */
export class Refusal extends Error {}

/** For `catch`, where a refusal only means that there is no result. Any other failure is a fault. */
export function ignoreRefusal(failure: unknown): undefined {
  if (!(failure instanceof Refusal)) throw failure;
}
