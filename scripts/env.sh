# shellcheck shell=bash
# Sourced by every script. Written for bash 3.2, which macOS ships.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
export PATH="$root/.tools/bin:$PATH"
export DO_NOT_TRACK=1 TURBO_TELEMETRY_DISABLED=1 MASTRA_TELEMETRY_DISABLED=1
export TURBO_NO_UPDATE_NOTIFIER=1 npm_config_update_notifier=false

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

has() { command -v "$1" >/dev/null 2>&1; }

# Exports CHROME_PATH, or returns 1. A CHROME_PATH that is already set is never overruled.
find_chromium() {
  if [ -n "${CHROME_PATH:-}" ]; then
    [ -f "$CHROME_PATH" ] && [ -x "$CHROME_PATH" ] ||
      fail "CHROME_PATH is $CHROME_PATH, which is not a program. Set it to Chrome or Chromium, or unset it."
    return 0
  fi
  local name
  for name in google-chrome-stable google-chrome chromium chromium-browser \
    {,"${HOME:-}"}"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    {,"${HOME:-}"}"/Applications/Chromium.app/Contents/MacOS/Chromium"; do
    if has "$name"; then
      CHROME_PATH=$(command -v "$name")
      export CHROME_PATH
      return 0
    fi
  done
  return 1
}
