#!/bin/sh
# Run every static check, even after one fails. Needs the environment of scripts/dev-env.sh.
set -eu
. "$(dirname "$0")/install.sh"
status=0

cd "$root"
ruff format --check . || status=1
ruff check . || status=1
python scripts/check_qgis_names.py || status=1
python scripts/manual.py --check || status=1

# The remaining checks read the contents of the zip, where the package has its real name.
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
python -m zipfile --extract "$(python scripts/package.py "$unpacked")" "$unpacked"
cd "$unpacked"
mypy --config-file "$root/pyproject.toml" --cache-dir "$cache/mypy" thematic_accuracy || status=1
bandit --quiet --recursive thematic_accuracy || status=1
find thematic_accuracy -type f -exec detect-secrets-hook --no-verify {} + || status=1
exit $status
