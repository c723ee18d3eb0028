#!/bin/sh
if grep -q 'git push'; then
  echo 'A person publishes the timetable.' >&2
  exit 2
fi
