/** The failures of `expect.soft`, which let the code go on and fail the run at its end. */
export const softFailures: Error[] = [];
