#!/bin/sh
# Stands in for Electron's executable, since Playwright puts its own arguments first.
exec nsenter "$ENTER_NAMESPACE" "$ENTER_PROGRAM" "$@"
