/** Input that we will not take. Its message is written for the user, and names the cause. */
export class Refusal extends Error {}
