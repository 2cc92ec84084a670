#!/bin/sh
# Run Rscript with these arguments, installing environment-r.yml first if necessary.
set -eu
. "$(dirname "$0")/install.sh"

[ -n "$conda" ] || exit_with_error "R is installed with micromamba, mamba or conda. Install one."
run_in_conda_environment r environment-r.yml Rscript "$@"
