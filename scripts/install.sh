# Sourced by the other scripts: the cache directory, and functions that install dependencies.

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/thematic-accuracy
conda=$(command -v micromamba || command -v mamba || command -v conda || true)

# exit_with_error LINE...: print each LINE to standard error and exit.
exit_with_error() {
    printf '%s\n' "$@" >&2
    exit 2
}

# run_apt ARGUMENT...: run apt-get as root, without prompts.
run_apt() {
    [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -y -qq "$@" >&2
}

# is_apt_package_installed PACKAGE
is_apt_package_installed() {
    dpkg-query -W -f '${Status}' "$1" 2>/dev/null | grep -q 'ok installed'
}

# install_apt_packages PACKAGE...: install the missing packages. Does nothing without apt.
install_apt_packages() {
    command -v apt-get >/dev/null || return 0
    missing=
    for package; do
        is_apt_package_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing with apt:$missing" >&2
    run_apt update
    run_apt install --no-install-recommends $missing
}

# update_environment DIRECTORY SPECIFICATION COMMAND...: run COMMAND to recreate DIRECTORY, unless
# it was created from a SPECIFICATION file with the same contents.
update_environment() {
    directory=$1 specification=$2
    shift 2
    cmp -s "$specification" "$directory/specification" && return 0
    echo "Installing $(basename "$specification") into $directory" >&2
    rm -rf "$directory"
    mkdir -p "$cache"
    "$@" >&2
    cp "$specification" "$directory/specification"
}

# run_in_conda_environment NAME FILE COMMAND...: replace this process with COMMAND, in the
# environment NAME, which is first created from the specification FILE if necessary.
run_in_conda_environment() {
    export CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true
    prefix=$cache/$1 file=$root/$2
    shift 2
    update_environment "$prefix" "$file" "$conda" env create --quiet --prefix "$prefix" --file "$file"
    [ "$(basename "$conda")" = conda ] && output_option=--no-capture-output || output_option=
    exec "$conda" run $output_option --prefix "$prefix" "$@"
}
