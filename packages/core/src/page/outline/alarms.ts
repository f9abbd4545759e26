/** What marks an alert, a toast or an error message. */
export const ALARMS =
  "[role=alert], [role=status], [aria-live=assertive], [class*=toast], [class*=snackbar], [class*=error], [class*=invalid-feedback]";
/** A box of such a class with more text than this only holds a message somewhere. */
export const ALARM_CHARS = 300;
