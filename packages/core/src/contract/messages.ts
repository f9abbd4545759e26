/** Text that a host may have to write itself, by error code. `{name}` marks a placeholder. */
export const messages = {
  /** How any failure is shown to the model. Some clients hide `isError`, so the text says it. */
  failure: "Failed ({code}): {message}",
  syntax_error:
    "The code does not parse as the body of an async function: {reason}. Nothing ran. Fix it and run it again.",
  run_timeout:
    "The run was stopped after {ms} ms. What it had done stays done. Take a snapshot, then go on in smaller steps.",
  capture_timeout:
    "The {tool} did not finish in {ms} ms, and this page's IDs are void. Take a snapshot again, or go to a lighter page.",
  aborted: "The call was aborted. What it had done stays done. Take a snapshot before going on.",
  session_lost:
    "The browser session is lost ({cause}) and no further call can work. Stop and report what was done.",
  closed: "The browser was closed and no further call can work. Stop and report what was done.",
  modules_unavailable:
    "`import` and `require` are not available in run code. Nothing ran. Use the `page`, `context` and `browser` that are already there.",
  malformed_reply:
    "The browser's reply was malformed ({reason}), so no file was written. The call may have run. Take a snapshot before going on.",
  batch_failed:
    "The browser did not answer the call ({reason}). It may have run. Take a snapshot before going on.",
  value_too_large:
    "The result is {bytes} bytes, over the limit of {limit}. What the call did stays done. Return less.",
  artifact_limit:
    "No file was written: {what} is over the limit of {limit}. What the call did stays done. Save fewer or smaller files.",
  artifact_path:
    "No file was written: the path {path} {reason}. What the call did stays done. Use another relative path, inside the artifact folder.",
  artifact_format:
    "No file was written: {path} must hold {format} and end in {extensions}. What the call did stays done. Make the name and the type agree.",
  artifact_write:
    "{path} could not be written ({reason}). What the call did stays done. Try another path, or tell the user.",
  upload_disabled:
    "Files cannot be uploaded by path, because no upload folder is configured. Tell the user.",
  upload_path: "Nothing was uploaded: the path {path} {reason}. Name a file in the upload folder.",
  upload_limit: "Nothing was uploaded: {path} is over {limit} bytes. Use a smaller file.",
  file_unreadable: "Nothing was read: the file {path} {reason}.",
  storage_state:
    "The saved login in {path} cannot be {verb}: {reason}. It was left as it is. Tell the user.",
  launch_failed: "The browser did not start: {reason}. Nothing ran. Tell the user.",
  cleanup_failed: "The browser could not be closed ({reason}). Stop and report what was done.",
  pool_full:
    "All {max} browsers were in use for {ms} ms. Nothing ran. Try again shortly, or tell the user.",
  /** Also has the code `pool_full`. */
  grid_full:
    "The grid gave no browser in {ms} ms. It may be full. Nothing ran. Try again shortly, or tell the user.",
  waiting:
    "Waiting for a person to approve the step ({step}). It has not been done, and what came before it has. Tell the user, and send no other run meanwhile, since that would deny it.",
  queue_full:
    "This browser already has {max} calls under way. Nothing ran. Wait for their results first.",
  request_too_large: "The request is over {limit} bytes. Nothing ran. Send less at once.",
  unauthorized: "The browser service refused the token. Nothing ran. Tell the user.",
  other_service: "The call was meant for another browser service. Nothing ran. Try again.",
  service_draining:
    "The browser service is shutting down. Nothing ran. Try again shortly, or tell the user.",
  service_unreachable:
    "The browser service cannot be reached ({reason}). Nothing ran. Try again shortly, or tell the user.",
  reply_lost:
    "The call's result was lost ({reason}). It may have run. Check the page before you repeat anything.",
  unknown_call:
    "No call waits under this ID, so nothing was done. It may have ended long ago, or its browser may be gone. Take a snapshot before going on.",
  invalid_value: "The code's value does not fit the schema ({reason}). What it did stays done.",
  unknown_file: "There is no file {name}. Use a name from a result's files.",
  file_refused: "{name} was not added: {reason}.",
  handoff_failed: "No person has helped: {reason}. Stop, and tell the user what is needed.",
  secret_failed: "%{name}% has no value: {reason}. Nothing was entered. Tell the user.",
  /** A notice from a pool, before the first result of a key's new browser. */
  browser_replaced:
    "Note: the last browser {reason}, so this is a new one. Its tabs and IDs are gone, and you may have to log in again.",

  /** Values of `{reason}` in `artifact_path` and `upload_path`. */
  path_invalid: "is not a usable file name",
  path_outside: "leaves its folder",
  path_symlink: "passes through a symbolic link",
  path_not_file: "is not a file",
  path_missing: "does not exist",
  path_not_download: "is not among the downloads. Use the path that the note on its download gave",
  path_too_large: "is over {limit} bytes",
  path_hidden: "names a hidden file or folder",
  path_private: "holds a login, secrets, a trace or a browser's profile",
  path_changed: "changed while it was being read",
  path_taken: "would replace a file that this session did not write",

  /** A value of `{reason}` in `launch_failed`. */
  browser_too_old: "the browser is {product}, and Chrome {version} or later is needed. Update it",

  /** Values of `{reason}` in `handoff_failed` and `secret_failed`, and a reason for a denial. */
  handoff_nobody: "there is nobody to ask",
  person_late: "there was no answer in {ms} ms",
  secret_empty: "its function gave no text",
  overtaken: "Another run was sent before anybody had answered",
  unanswered: "Nobody answered in {ms} ms",
  approve_threw: "The approval failed ({reason})",

  /** Values of `{cause}` in `session_lost`, where no error gives one. */
  lost_connection: "the connection to the browser closed",
  lost_worker: "the browser stopped answering",
  lost_captures: "{count} captures in a row missed their deadline",
} as const;

export function fill(template: string, values: Record<string, string | number>): string {
  return template.replaceAll(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}
