#!/bin/sh
echo "$((220 + $1))"
