/** Stands in for an optional dependency that is left out of the build. */
export default undefined;
