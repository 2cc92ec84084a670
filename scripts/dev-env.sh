#!/bin/sh
# Run a command in the virtual environment of requirements-dev.txt, creating it first if necessary.
# APT_PACKAGES lists additional apt packages.
set -eu
. "$(dirname "$0")/install.sh"

python=python$(cat "$root/.python-version")
prefix=$cache/$python

create_environment() {
    command -v "$python" >/dev/null ||
        exit_with_error "This command needs $python on PATH. 'make demo' and 'make test' do not."
    "$python" -m venv "$prefix"
    "$prefix/bin/pip" install --quiet --requirement "$root/requirements-dev.txt"
}

update_environment "$prefix" "$root/requirements-dev.txt" create_environment
install_apt_packages ${APT_PACKAGES:-}
PATH=$prefix/bin:$PATH exec "$@"
