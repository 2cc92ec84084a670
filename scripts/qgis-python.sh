#!/bin/sh
# Run the Python of QGIS with these arguments, installing QGIS first if necessary.
# QGIS selects the installation. APT_PACKAGES lists additional apt packages.
set -eu
. "$(dirname "$0")/install.sh"

# check_qgis_version VERSION: exit if VERSION is older than the minimum in metadata.txt.
check_qgis_version() {
    minimum=$(sed -n 's/^qgisMinimumVersion=//p' "$root/metadata.txt")
    printf '%s\n' "$minimum" "$1" | sort -C -V || exit_with_error \
        "Thematic Accuracy needs QGIS $minimum or later, but this system's QGIS is ${1:-missing}." \
        "Install micromamba, mamba or conda and run this again without QGIS=system," \
        "or install a newer QGIS from https://qgis.org/download/."
}

# get_apt_qgis_version: print the version that is installed, or else the one that apt offers.
get_apt_qgis_version() {
    state=Installed
    is_apt_package_installed python3-qgis || { state=Candidate && run_apt update; }
    LC_ALL=C apt-cache policy python3-qgis | sed -En "s/^ *$state: ([0-9]+:)?([0-9.]+).*/\2/p"
}

[ -n "$conda" ] && QGIS=${QGIS:-3.44} || QGIS=${QGIS:-system}

case $QGIS in
3.44 | 3.40)
    [ -n "$conda" ] || exit_with_error \
        "QGIS=$QGIS needs micromamba, mamba or conda. Install one, or use QGIS=system."
    install_apt_packages ${APT_PACKAGES:-}
    export PYTHONNOUSERSITE=1
    run_in_conda_environment "qgis-$QGIS" "environment-$QGIS.yml" python "$@"
    ;;
system)
    # The bindings belong to the system's Python, which may not be the first on PATH.
    PATH=/usr/bin:$PATH
    if command -v apt-get >/dev/null; then
        check_qgis_version "$(get_apt_qgis_version)"
    else
        check_qgis_version "$(python3 -c 'from qgis.core import Qgis; print(Qgis.version())')"
    fi
    install_apt_packages qgis qgis-providers python3-qgis python3-scipy python3-matplotlib \
        python3-pandas python3-pytest python3-hypothesis python3-pip python3-setuptools \
        python3-wheel qttools5-dev-tools fonts-dejavu-core ${APT_PACKAGES:-}
    exec python3 "$@"
    ;;
*)
    exit_with_error "QGIS must be 3.44, 3.40 or system; got '$QGIS'."
    ;;
esac
