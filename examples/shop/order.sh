#!/bin/sh
# Places the demo's order with shell commands alone: order.sh SHOP_URL
# It needs `stagehand-facade` on the PATH, and the shop's password in SHOP_PASSWORD.
set -eu
export STAGEHAND_FACADE_SESSION="order-$$"
trap 'stagehand-facade close >/dev/null' EXIT

# The ID of the first control with this role, whose name starts with this text.
id() {
  # Some of the shop arrives after its page has, such as the payment frame.
  for _ in $(seq 50); do
    stagehand-facade snapshot --interactive |
      sed -n "s/.*\[\([0-9-]*\)\] $1 \"$2.*/\1/p" | grep -m 1 . && return
  done
  echo "The page has no $1 \"$2\"." >&2
}
click() { stagehand-facade click "$(id "$@")"; }
fill() { stagehand-facade fill "$(id textbox "$1")" "$2"; }
buy() {
  stagehand-facade fill "$(id searchbox 'Search the shop')" "$1"
  stagehand-facade press Enter
  click button "Add $1 to basket"
  stagehand-facade wait "$1 is in your basket"
}

stagehand-facade open "$1" --secret SHOP_PASSWORD=127.0.0.1,localhost
click button 'Essential only'
click link 'Sign in'
fill Email shopper@example.com
fill Password %SHOP_PASSWORD%
click button 'Sign in'

buy 'Sencha Green Tea'
buy 'Sencha Green Tea'
buy 'Cast Iron Teapot'
click link Basket
click link 'Go to checkout'

fill 'Full name' 'Demo Shopper'
fill Street '1 Example Street'
fill Town Exampleton
fill Postcode 'EX1 1AA'
stagehand-facade select "$(id combobox 'Delivery speed')" 'Express (£4.95)'
fill 'Card number' '4242 4242 4242 4242'
fill Expiry 12/39
fill 'Security code' 123
stagehand-facade check "$(id checkbox 'I accept the terms')"
click button 'Place order'
stagehand-facade wait 'order number is'
stagehand-facade snapshot --find 'order number'
