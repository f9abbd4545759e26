/** The command was written wrongly, or asks for what its session cannot give. Nothing ran. */
export class UsageError extends Error {}
